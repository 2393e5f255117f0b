#include "sequence.h"

enum { MAX_HISTORY = 1024 };

static struct {
    GLuint slots[SLOT_COUNT];
    GLuint history[MAX_HISTORY];
    int history_length;
} kinds[KIND_COUNT];

/* Small enough for a float to hold it, and those that a driver generates after it. */
static GLuint large_name(int slot)
{
    return 600001 * (slot + 1);
}

static void remember(enum kind kind, GLuint name)
{
    if (kinds[kind].history_length == MAX_HISTORY)
        REQUIRE(!"the history has room");
    kinds[kind].history[kinds[kind].history_length++] = name;
}

int ordinal_of(enum kind kind, GLuint name)
{
    for (int i = 0; i < kinds[kind].history_length; i++) {
        if (kinds[kind].history[i] == name)
            return i;
    }
    return -1;
}

GLuint name_in_slot(enum kind kind, int slot)
{
    return kinds[kind].slots[slot];
}

GLuint random_name(enum kind kind)
{
    return chance(10) ? 0 : name_in_slot(kind, below(SLOT_COUNT));
}

static GLuint generate(enum kind kind, GLenum texture_target)
{
    GLuint name = 0;
    if (kind == LISTS)
        name = glGenLists(1);
    else if (kind == PROGRAMS)
        glGenProgramsARB(1, &name);
    else if (kind == FRAMEBUFFERS)
        glGenFramebuffers(1, &name);
    else if (texture_target)
        glCreateTextures(texture_target, 1, &name);
    else
        glGenTextures(1, &name);
    return name;
}

static void delete_names(enum kind kind, GLsizei count, const GLuint *names)
{
    if (kind == TEXTURES)
        glDeleteTextures(count, names);
    else if (kind == PROGRAMS)
        glDeleteProgramsARB(count, names);
    else if (kind == FRAMEBUFFERS)
        glDeleteFramebuffers(count, names);
    else
        for (GLsizei i = 0; i < count; i++)
            glDeleteLists(names[i], 1);
}

/* A name that came back in one run only would give a stale use of it another meaning there, so
 * those are handed back. If one of them was still in use, its loss shows. */
static void generate_into_slot(enum kind kind, int slot, GLenum texture_target)
{
    static const char *const functions[] = {"glGenTextures", "glGenProgramsARB",
                                            "glGenFramebuffers", "glGenLists"};
    GLuint seen_before[MAX_HISTORY], name;
    GLsizei count = 0;

    while (ordinal_of(kind, name = generate(kind, texture_target)) >= 0) {
        if (!name || count == MAX_HISTORY)
            REQUIRE(!"a new name is generated");
        seen_before[count++] = name;
    }
    if (count)
        delete_names(kind, count, seen_before);
    trace_call(texture_target ? "glCreateTextures" : functions[kind], NULL, 0);
    trace_array(&name, 1);
    remember(kind, name);
    kinds[kind].slots[slot] = name;
}

void renew_slot(enum kind kind, int slot)
{
    if (chance(2))
        generate_into_slot(kind, slot, 0);
    else if (chance(8))
        kinds[kind].slots[slot] = large_name(slot);
    else
        kinds[kind].slots[slot] = slot + 1;
}

void create_texture_in_slot(int slot, GLenum target)
{
    generate_into_slot(TEXTURES, slot, target);
}

void start_names(void)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        kinds[kind].history_length = 0;
        for (GLuint name = 0; name <= LAST_SMALL_NAME; name++)
            remember(kind, name);
        for (int slot = 0; slot < SLOT_COUNT; slot++)
            remember(kind, large_name(slot));
        for (int slot = 0; slot < SLOT_COUNT; slot++)
            renew_slot(kind, slot);
    }
}

ACTION(renew_name, 3, OUTSIDE_PRIMITIVES)
{
    enum kind kind = below(KIND_COUNT);
    renew_slot(kind, below(SLOT_COUNT));
}

ACTION(delete_objects, 4, ANYWHERE)
{
    enum kind kind = ONE_OF(TEXTURES, TEXTURES, PROGRAMS, FRAMEBUFFERS);
    const GLuint names[] = {random_name(kind), random_name(kind)};
    GLsizei count = chance(4) ? below(4) - 1 : 1;

    if ((kind == TEXTURES && sequence.mixes_targets) ||
        (kind == PROGRAMS && !may_free_vertex_program()))
        return;
    sequence.has_deleted_textures |= kind == TEXTURES;
    if (kind == TEXTURES)
        CALL_WITH(names, glDeleteTextures, count);
    else if (kind == PROGRAMS)
        CALL_WITH(names, glDeleteProgramsARB, count);
    else
        CALL_WITH(names, glDeleteFramebuffers, count);
    trace_array(names, max(count, 0));
    if (kind == FRAMEBUFFERS)
        unbind_deleted_framebuffers();
}

ACTION(ask_whether_name_is_object, 3, ANYWHERE)
{
    enum kind kind = below(KIND_COUNT);
    GLuint name = random_name(kind);

    observe(kind == TEXTURES   ? CALL(glIsTexture, name)
            : kind == PROGRAMS ? CALL(glIsProgramARB, name)
            : kind == LISTS    ? CALL(glIsList, name)
                               : CALL(glIsFramebuffer, name));
}
