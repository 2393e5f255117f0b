#include "state/context.h"

#include <stdlib.h>

#include "state/geometry/arrays.h"
#include "state/geometry/immediate.h"
#include "state/geometry/vertex_store.h"

/* A driver may keep several flags, and a lost context reports its error for ever. */
enum { MAX_ERROR_FLAGS = 8 };

DWORD context_slot;
bool layer_stands_aside;
struct quirks quirks = {.hidden_gl_extensions = "", .hidden_wgl_extensions = ""};

struct context *context_create(struct share_group *share_group)
{
    struct context *context = calloc(1, sizeof *context);
    if (!context || !textures_create(&context->textures)) {
        free(context);
        return NULL;
    }
    context->dirty = GROUP_ANY_TEXTURE;
    context->driver_is_reachable = true;
    context->share_group = share_group;
    context->fog_mode = GL_EXP;
    context->shade_model = GL_SMOOTH;
    repeats_forget(&context->repeats);
    arrays_start(&context->arrays);
    gathering_start(&context->gathering);
    return context;
}

void context_destroy(struct context *context)
{
    if (quirks.destroy_context)
        quirks.destroy_context(context);
    attributes_destroy(context);
    framebuffers_destroy(context);
    programs_destroy(context);
    queries_destroy(context);
    textures_destroy(context);
    recent_objects_release(context);
    vertex_store_destroy(&context->store);
    free(context);
}

static GLenum take_driver_errors(void)
{
    GLenum first = host.glGetError();
    for (int i = 1; first && i < MAX_ERROR_FLAGS && host.glGetError(); i++)
        continue;
    return first;
}

/* Any call that the record took for done may be the one that the driver refused. */
static void note_driver_error(struct context *context, GLenum error)
{
    repeats_forget(&context->repeats);
    context->share_group->parameter_epoch++;
    if (!context->error)
        context->error = error;
}

void internal_calls_begin(struct context *context)
{
    flush_vertices(context);
    GLenum pending = take_driver_errors();
    if (pending)
        note_driver_error(context, pending);
}

GLenum internal_calls_end(void)
{
    return take_driver_errors();
}

void raise_error(struct context *context, GLenum error)
{
    if (context->error || !error)
        return;
    if (!context->inside_begin)
        internal_calls_begin(context);
    if (!context->error)
        context->error = error;
}

bool refuse_inside_begin(struct context *context)
{
    flush_vertices(context);
    /* Inside a primitive this returns nothing and raises the very error that is due. After a Begin
     * that failed, as with an incomplete framebuffer, it has that error to return. */
    GLenum pending = host.glGetError();
    if (!pending)
        return true;
    context->inside_begin = false;
    note_driver_error(context, pending);
    return false;
}

GLenum handle_glGetError(struct context *context)
{
    internal_calls_begin(context);
    GLenum error = context->error;
    context->error = GL_NO_ERROR;
    return error;
}

void handle_glFinish(struct context *context)
{
    (void)context;
    host.glFinish();
}

bool is_needless_finish(const struct context *context, const void *caller)
{
    const char *base = (const char *)GetModuleHandleW(NULL);
    const IMAGE_NT_HEADERS *headers =
        (const void *)(base + ((const IMAGE_DOS_HEADER *)base)->e_lfanew);

    return quirks.ignore_own_finish && !context->inside_begin &&
           (uintptr_t)caller - (uintptr_t)base < headers->OptionalHeader.SizeOfImage;
}
