#include "state/enables.h"

#include "state/context.h"
#include "state/geometry/array_calls.h"
#include "state/materials.h"
#include "state/quirks.h"
#include "state/texture_units.h"

enum { ATI_UNIT_COUNT = 6, SENT_WITH_GROUP = (1 << CAP_FRAGMENT_PROGRAM) - 1 };

static const struct {
    GLenum name;
    GLbitfield attribute_group; /* besides GL_ENABLE_BIT */
    uint32_t dirty;
} capabilities[CAP_COUNT] = {
    [CAP_ALPHA_TEST] = {GL_ALPHA_TEST, GL_COLOR_BUFFER_BIT, GROUP_ENABLES},
    [CAP_BLEND] = {GL_BLEND, GL_COLOR_BUFFER_BIT, GROUP_ENABLES},
    [CAP_CULL_FACE] = {GL_CULL_FACE, GL_POLYGON_BIT, GROUP_ENABLES},
    [CAP_DEPTH_TEST] = {GL_DEPTH_TEST, GL_DEPTH_BUFFER_BIT, GROUP_ENABLES},
    [CAP_DITHER] = {GL_DITHER, GL_COLOR_BUFFER_BIT, GROUP_ENABLES},
    [CAP_FOG] = {GL_FOG, GL_FOG_BIT, GROUP_ENABLES | GROUP_FRAGMENT_AS_DRAWN},
    [CAP_LIGHTING] = {GL_LIGHTING, GL_LIGHTING_BIT, GROUP_ENABLES},
    [CAP_NORMALIZE] = {GL_NORMALIZE, GL_TRANSFORM_BIT, GROUP_ENABLES},
    [CAP_STENCIL_TEST] = {GL_STENCIL_TEST, GL_STENCIL_BUFFER_BIT, GROUP_ENABLES},
    [CAP_VERTEX_PROGRAM] = {GL_VERTEX_PROGRAM_ARB, 0, GROUP_ENABLES},
    [CAP_FRAGMENT_PROGRAM] = {GL_FRAGMENT_PROGRAM_ARB, 0, GROUP_FRAGMENT_AS_DRAWN},
    [CAP_ATI_SHADER] = {GL_FRAGMENT_SHADER_ATI, 0, GROUP_FRAGMENT_AS_DRAWN},
    [CAP_MULTISAMPLE] = {GL_MULTISAMPLE, GL_MULTISAMPLE_BIT, GROUP_VIEWPORT},
};

static inline int find_capability(const struct context *context, GLenum name)
{
#pragma GCC unroll 16
    for (int i = 0; i < CAP_COUNT; i++) {
        if (capabilities[i].name == name)
            return context->enables.untracked >> i & 1 ? -1 : i;
    }
    return -1;
}

/* A shader may sample six units, though NVIDIA has four with enables of their own. */
static GLuint units_with_enables(void)
{
    return min(driver.units, max(driver.fixed_function_units, ATI_UNIT_COUNT));
}

static inline int find_texture_enable(GLuint unit, GLenum name)
{
    int target = unit < units_with_enables() ? texture_target_index(name) : -1;
    return target < ENABLED_TARGET_COUNT ? target : -1;
}

static void set_bit(uint16_t *bits, unsigned bit, bool on)
{
    *bits = (*bits & ~(1u << bit)) | (unsigned)on << bit;
}

static uint16_t unsent(const struct switches *switches)
{
    return (switches->wanted ^ switches->sent) | switches->unknown;
}

static void send_switch(struct switches *switches, unsigned bit, GLenum name, bool on)
{
    (on ? host.glEnable : host.glDisable)(name);
    set_bit(&switches->sent, bit, on);
    set_bit(&switches->unknown, bit, false);
}

void switches_restore(struct switches *switches, const struct switches *saved, uint16_t mask)
{
    /* Where the driver had the same value at the push, it has it now, whatever its pop covers. */
    switches->unknown |= mask & (saved->unknown | (saved->sent ^ switches->sent));
    switches->wanted = (switches->wanted & ~mask) | (saved->wanted & mask);
}

void enables_send_one(struct context *context, enum capability capability, bool on)
{
    struct switches *switches = &context->enables.switches;
    if ((switches->sent >> capability & 1) != on || switches->unknown >> capability & 1)
        send_switch(switches, capability, capabilities[capability].name, on);
}

static void send_texture_enables(struct context *context)
{
    GLuint count = min(context->textures.units_in_use, (GLuint)driver.fixed_function_units);

    for (GLuint unit = 0; unit < count; unit++) {
        struct switches *targets = &context->textures.units[unit].enables;
        uint16_t withheld = quirks.confine_high_cube_maps && unit >= 4 ? 1 << TARGET_CUBE : 0;

        for (uint16_t bits = unsent(targets) & ~withheld; bits; bits &= bits - 1) {
            unsigned target = __builtin_ctz(bits);
            textures_select_unit(context, unit);
            send_switch(targets, target, texture_target_name(target),
                        switch_is_on(targets, target));
        }
    }
}

void enables_send(struct context *context)
{
    struct switches *switches = &context->enables.switches;
    uint16_t bits = unsent(switches) & SENT_WITH_GROUP & ~context->enables.untracked;

    for (; bits; bits &= bits - 1) {
        unsigned bit = __builtin_ctz(bits);
        send_switch(switches, bit, capabilities[bit].name, switch_is_on(switches, bit));
    }
    send_texture_enables(context);
    mark_clean(context, GROUP_ENABLES);
}

uint16_t enables_in_groups(GLbitfield attribute_mask)
{
    uint16_t bits = 0;
    for (int i = 0; i < CAP_COUNT; i++)
        set_bit(&bits, i, attribute_mask & (GL_ENABLE_BIT | capabilities[i].attribute_group));
    return bits;
}

bool enables_query_unit(const struct context *context, GLuint unit, GLenum name, GLint *value)
{
    int target = find_texture_enable(unit, name);

    if (target >= 0)
        *value = switch_is_on(&context->textures.units[unit].enables, target);
    return target >= 0;
}

bool enables_query(const struct context *context, GLenum name, GLint *value)
{
    int capability = find_capability(context, name);

    if (capability >= 0)
        *value = switch_is_on(&context->enables.switches, capability);
    return capability >= 0 || enables_query_unit(context, context->textures.active, name, value);
}

static inline void set_switch(struct context *context, struct switches *switches, unsigned bit,
                              bool on, uint32_t groups)
{
    if (switch_is_on(switches, bit) == on)
        return;
    switches->wanted ^= 1u << bit;
    mark_dirty(context, groups);
}

static inline bool track_texture_enable(struct context *context, GLuint unit, GLenum name, bool on)
{
    int target = find_texture_enable(unit, name);
    if (target >= 0)
        set_switch(context, &textures_use_unit(context, unit)->enables, target, on,
                   GROUP_ENABLES | GROUP_FRAGMENT_AS_DRAWN);
    return target >= 0;
}

static inline bool track_enable(struct context *context, GLenum name, bool on)
{
    /* The game switches these two at every bind. */
    int capability =
        name == GL_TEXTURE_2D || name == GL_TEXTURE_CUBE_MAP ? -1 : find_capability(context, name);
    if (capability < 0)
        return track_texture_enable(context, context->textures.active, name, on);
    set_switch(context, &context->enables.switches, capability, on, capabilities[capability].dirty);
    return true;
}

/* Drivers let glEnable switch the arrays too. */
static bool acts_on_arrays(GLenum name)
{
    return (name >= GL_VERTEX_ARRAY && name <= GL_EDGE_FLAG_ARRAY) || name == GL_FOG_COORD_ARRAY ||
           name == GL_SECONDARY_COLOR_ARRAY || name == GL_PRIMITIVE_RESTART ||
           name == GL_PRIMITIVE_RESTART_NV || name == GL_PRIMITIVE_RESTART_FIXED_INDEX;
}

/* The unit counts as an argument, since only the driver knows all switches that belong to one. */
static NOINLINE bool repeats_enable(struct context *context, GLenum name, bool on)
{
    const GLuint unit = context->textures.active;
    const bool is_per_unit = name >= GL_TEXTURE_GEN_S && name <= GL_TEXTURE_GEN_Q;
    const uint32_t state = is_per_unit ? STATE_OF(unit, name) : name;

    return !acts_on_arrays(name) && repeats_last_call(&context->repeats, executes_now(context),
                                                      (struct call_words){{state, on, unit, name}});
}

bool keep_enable(struct context *context, GLenum name, bool on)
{
    return (executes_now(context) && track_enable(context, name, on)) ||
           repeats_enable(context, name, on);
}

/* Those that a pass has to switch off, and that old programs seldom switch on. */
static bool disturbs_passes(GLenum name)
{
    switch (name) {
    case GL_COLOR_LOGIC_OP:
    case GL_DEPTH_BOUNDS_TEST_EXT:
    case GL_FRAMEBUFFER_SRGB:
    case GL_POLYGON_SMOOTH:
    case GL_POLYGON_STIPPLE:
    case GL_RASTERIZER_DISCARD:
    case GL_SAMPLE_ALPHA_TO_COVERAGE:
    case GL_SAMPLE_ALPHA_TO_ONE:
    case GL_SAMPLE_COVERAGE:
    case GL_SAMPLE_MASK:
    case GL_SCISSOR_TEST:
        return true;
    default:
        return name >= GL_CLIP_DISTANCE0 && name <= GL_CLIP_DISTANCE7;
    }
}

static void set_enable(struct context *context, GLenum name, bool on)
{
    if (track_enable(context, name, on))
        return;
    if (acts_on_arrays(name))
        stop_tracking_arrays(context, "glEnable or glDisable on an array or on primitive restart");
    if (name == GL_COLOR_MATERIAL && on)
        before_enabling_color_material(context);
    if (name == GL_COLOR_MATERIAL)
        context->materials.follows_color = on;
    context->has_untracked_state |= on && disturbs_passes(name);
    textures_send_unit(context);
    (on ? host.glEnable : host.glDisable)(name);
}

static void set_indexed_enable(struct context *context, GLenum name, GLuint index, bool on)
{
    if (track_texture_enable(context, index, name, on))
        return;
    if (name == GL_BLEND) {
        enables_send(context);
        set_bit(&context->enables.untracked, CAP_BLEND, true);
    }
    context->has_untracked_state = true;
    repeats_forget(&context->repeats);
    (on ? host.glEnablei : host.glDisablei)(name, index);
}

void handle_glEnable(struct context *context, GLenum cap)
{
    set_enable(context, cap, true);
}

void handle_glDisable(struct context *context, GLenum cap)
{
    set_enable(context, cap, false);
}

void handle_glEnablei(struct context *context, GLenum target, GLuint index)
{
    set_indexed_enable(context, target, index, true);
}

void handle_glDisablei(struct context *context, GLenum target, GLuint index)
{
    set_indexed_enable(context, target, index, false);
}
