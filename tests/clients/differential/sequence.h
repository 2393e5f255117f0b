/* A random sequence of GL calls. Each step runs one action, with random numbers of its own, so that
 * a failing sequence can be cut down. No choice may depend on the value of a generated name. */
#pragma once

#include "names.h"
#include "trace.h"
#include "tests/common/random.h"

enum { PICTURE_WIDTH = 24, PICTURE_HEIGHT = 14, UNITS_IN_PLAY = 3 };

enum action_flags {
    ANYWHERE = 0,
    /* The sequence would lose track of it between Begin and End, where it fails. */
    OUTSIDE_PRIMITIVES = 1 << 0,
    /* Every sequence has it. The others are each left out of some, and favoured in some. */
    ESSENTIAL = 1 << 1,
};

#define ACTION(name, weight, flags)                                       \
    static void name(void);                                               \
    __attribute__((constructor)) static void register_action_##name(void) \
    {                                                                     \
        register_action(name, weight, flags);                             \
    }                                                                     \
    static void name(void)

#define ONE_OF(...) \
    ((const GLuint[]){__VA_ARGS__}[below(COUNT_OF(((const GLuint[]){__VA_ARGS__})))])

/* What the process was started for. */
extern struct run {
    bool is_judge, is_kotor, has_overlay;
    /* If so, the judge is not stock Wine, and pbuffers are used without restraint too. */
    bool has_shaders;
    /* On EGL, Wine gives the back buffer for the front. A flush then swaps, and changes the read
     * buffer, to GL_NONE if it was never set. */
    bool has_front_buffer;
    /* Wine 11.10 answers for the bound framebuffers and the window's buffers from notes of its own.
     * They miss pops, lists, deletions and most failures, so as the judge it is spared those. */
    bool judge_keeps_notes;
} run;

extern struct sequence {
    bool is_on_mesa_25, is_on_llvmpipe, is_on_64_bit_mesa;
    struct random random;
    GLuint open_list;
    bool inside_begin;
    /* Rectangle textures are either drawn into or sampled, since a feedback loop is undefined. */
    bool draws_into_textures;
    /* Such draws show only by their absence from the back buffer. The front is never read, since
     * Mesa's software drivers reload it from the X server as they please. */
    bool draws_to_front;
    /* A pop of the draw buffer onto another framebuffer fails in Mesa only if the group changed
     * since the push. So a sequence either leaves those buffers pushed, or binds framebuffers. */
    bool pushes_buffers;
    /* Mesa can crash in glEndList if the list calls an undefined one. So a sequence either nests
     * lists, or has undefined ones. */
    bool nests_lists;
    /* A pop is undefined for a name that has since been deleted and given another target. So a
     * sequence either binds names to wrong targets, or deletes textures. */
    bool mixes_targets;
    /* Mesa applies only the red of a back material that varies by vertex. So a sequence either
     * lights back faces, or sets their material or has it follow the colour. */
    bool lights_back_faces;
    /* A deleted texture that stays attached has no name left, and the layer does not keep the
     * stale one that Mesa answers with. */
    bool has_deleted_textures;
    bool has_pbuffers;
    /* Where the random numbers of those steps start that come again and again. */
    struct random habits[8];
    bool is_in_habit;
} sequence;

void register_action(void (*perform)(void), unsigned weight, enum action_flags flags);
void run_random_action(void);

static inline bool is_stock_wine(void)
{
    return run.is_judge && !run.has_shaders;
}

static inline GLint below(GLuint limit)
{
    return random_below(&sequence.random, limit);
}

static inline bool chance(GLuint one_in_how_many)
{
    return one_in(&sequence.random, one_in_how_many);
}

/* A multiple of a sixteenth, which a trace shows exactly. */
static inline GLfloat between(GLfloat low, GLfloat high)
{
    return low + below((high - low) * 16 + 1) / 16.0f;
}

/* Now and then an enum that no call accepts. */
static inline GLenum mostly(GLenum value)
{
    return chance(40) ? 0x7777 : value;
}

/* A limit of the layer: in a list, a call of EXT_direct_state_access that changes an object by name
 * keeps the object that had the name when the list was compiled. */
static inline bool may_name_objects(void)
{
    return !sequence.open_list;
}

/* Both stay valid until the next call. The floats lie between 0 and 1. */
const void *random_bytes(void);
const GLfloat *random_floats(void);

GLuint random_unit(void);
GLenum random_capability(void);
GLenum random_stage(void);
GLenum random_texture_target(void);

/* Each file's part in the start of a sequence. */
void start_attributes(void);
void start_draws(void);
void start_fallback_textures(void);
void start_framebuffers(void);
void start_geometry(void);
void start_lists(void);
void start_pbuffers(void);
void start_programs(void);
void start_shaders(void);
void start_swaps(void);
void start_textures(void);

/* And in its end, which looks at all that the steps have left behind. */
void finish_attributes(void);
void finish_framebuffers(void);
void finish_list(void);
void finish_pbuffers(void);
void finish_textures(void);
void observe_all_state(void);

void observe_error(void);
void ask_for_modelview_roughly(void);
void observe_picture(void);
void observe_arrays(void);
void observe_material(void);
void probe_swaps(void);
bool probe_front_buffer(void);
bool is_in_pbuffer(void);
void flush_stock_wines_attributes(void);
void flush_attributes_in_list(void);
bool may_free_vertex_program(void);
void pop_client_state(void);
void unbind_deleted_framebuffers(void);
bool can_draw(void);
/* Often to what it is already. */
void change_drawing_state(void);
void change_shader_state(void);
void change_material(void);
/* The bare call, for use between Begin and End. */
void start_materials(void);
void set_material(void);
void draw_run_of_primitives(void);
void emit_vertices(int count);
void finish_draw(void);
