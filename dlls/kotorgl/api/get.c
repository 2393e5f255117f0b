/* Queries. The layer answers for what it keeps, and no answer shows an object of the layer's. */
#include <math.h>

#include "api/list_compiler.h"
#include "api/state_table.h"
#include "api/wgl/extensions.h"
#include "emulate/ati/shaders.h"
#include "frame/enlarged_textures.h"
#include "frame/surface.h"
#include "host/host.h"
#include "state/enables.h"
#include "state/errors.h"
#include "state/geometry/array_calls.h"
#include "state/matrices.h"
#include "state/quirks.h"
#include "state/texture_names.h"
#include "state/texture_units.h"
#include "state/viewport.h"

enum { MAX_ANSWERS = 16 };

static GLuint name_of(const struct object *object)
{
    return object ? object->name : 0;
}

static bool query_color_buffers(const struct framebuffer_state *state, GLenum name, GLint *value)
{
    GLuint index = name == GL_DRAW_BUFFER ? 0 : name - GL_DRAW_BUFFER0;

    if (!state->draw.object && index < MAX_DRAW_BUFFERS)
        *value = state->draw_buffers.names[index];
    else if (!state->read.object && name == GL_READ_BUFFER)
        *value = state->read_buffer;
    else
        return false;
    return true;
}

static bool query_framebuffers(const struct context *context, GLenum name, GLint *value)
{
    const struct framebuffer_state *state = &context->framebuffers;
    const bool is_on_target = is_on_hidden_object(&state->draw) && is_on_window(&state->draw);

    if (driver.framebuffers && name == GL_DRAW_FRAMEBUFFER_BINDING)
        *value = name_of(state->draw.object);
    else if (driver.framebuffers && name == GL_READ_FRAMEBUFFER_BINDING)
        *value = name_of(state->read.object);
    else if (is_on_hidden_object(&state->draw) && name == GL_DOUBLEBUFFER)
        *value = state->draw.drawable->double_buffered;
    else if (is_on_target && name == GL_SAMPLES)
        *value = window_surface(context)->samples;
    else if (is_on_target && name == GL_SAMPLE_BUFFERS)
        *value = window_surface(context)->samples > 0;
    else if (is_on_pbuffer(&state->draw) && name == GL_STENCIL_BITS && quirks.window_stencil_bits)
        *value = window_surface(context)->stencil_bits;
    else
        return query_color_buffers(state, name, value);
    return true;
}

static bool limits_query(GLenum name, GLint *value)
{
    if (name == GL_MAX_TEXTURE_SIZE)
        *value = driver.texture_size;
    else if (name == GL_MAX_TEXTURE_UNITS)
        *value = driver.fixed_function_units;
    else
        return false;
    return true;
}

static bool query_tracked_state(struct context *context, GLenum name, GLint *value)
{
    if (name == GL_ACTIVE_TEXTURE)
        *value = GL_TEXTURE0 + context->textures.active;
    else if (name == GL_NUM_EXTENSIONS && driver.version >= 30)
        *value = extensions_count();
    else if (name == GL_PROGRAM_ERROR_POSITION_ARB && context->programs.error_string)
        *value = context->programs.error_position;
    else if (name == GL_CURRENT_PROGRAM && context->programs.internal_glsl)
        *value = 0;
    else
        return enables_query(context, name, value) ||
               textures_query(context, context->textures.active, name, value) ||
               query_framebuffers(context, name, value) || arrays_query(context, name, value) ||
               list_query(context, name, value) || ati_query(name, value) ||
               limits_query(name, value);
    return true;
}

/* The number of values. 0 if the driver has to answer, which it then can. */
static int answer(struct context *context, GLenum name, GLdouble values[MAX_ANSWERS])
{
    GLfloat pixels[4];
    GLint value;

    if (query_tracked_state(context, name, &value)) {
        *values = value;
        return 1;
    }
    const GLfloat *matrix = matrices_query(context, name);
    const int count = matrix ? MAX_ANSWERS : viewport_query(context, name, pixels);
    for (int i = 0; i < count; i++)
        values[i] = (matrix ? matrix : pixels)[i];
    if (count)
        return count;

    bool is_matrix = name == GL_MODELVIEW_MATRIX || name == GL_PROJECTION_MATRIX;
    send_state(context, is_matrix ? 0 : NEEDS_QUERIED_STATE);
    return 0;
}

static bool answer_indexed(struct context *context, GLenum name, GLuint index, GLint *value)
{
    if (name != GL_IMAGE_BINDING_NAME || !HOST_HAS(glGetIntegeri_v))
        return textures_query(context, index, name, value) ||
               enables_query_unit(context, index, name, value);

    /* A refusal leaves this alone, and is then repeated in the program's own type. */
    GLint driver_name = -1;
    host.glGetIntegeri_v(name, index, &driver_name);
    *value = texture_program_name(context, driver_name);
    return driver_name != -1;
}

/* Defines the plain and the indexed query of one type. */
#define DEFINE_QUERIES(Type, pointer, convert)                                         \
    void handle_glGet##Type##v(struct context *context, GLenum pname, pointer data)    \
    {                                                                                  \
        GLdouble values[MAX_ANSWERS];                                                  \
        const int count = answer(context, pname, values);                              \
        if (!count)                                                                    \
            host.glGet##Type##v(pname, data);                                          \
        for (int i = 0; data && i < count; i++)                                        \
            data[i] = convert(values[i]);                                              \
    }                                                                                  \
    void handle_glGet##Type##i_v(struct context *context, GLenum target, GLuint index, \
                                 pointer data)                                         \
    {                                                                                  \
        GLint value;                                                                   \
        if (!answer_indexed(context, target, index, &value))                           \
            host.glGet##Type##i_v(target, index, data);                                \
        else if (data)                                                                 \
            *data = convert(value);                                                    \
    }

DEFINE_QUERIES(Boolean, GLboolean *, (bool))
DEFINE_QUERIES(Integer, GLint *, lround)
DEFINE_QUERIES(Integer64, GLint64 *, lround)
DEFINE_QUERIES(Float, GLfloat *, (GLfloat))
DEFINE_QUERIES(Double, GLdouble *, (GLdouble))

void handle_glGetTexLevelParameteriv(struct context *context, GLenum target, GLint level,
                                     GLenum pname, GLint *params)
{
    const GLint side = believed_texture_side(context, target, level, pname);

    if (side && params)
        *params = side;
    else
        host.glGetTexLevelParameteriv(target, level, pname, params);
}

void handle_glGetTexLevelParameterfv(struct context *context, GLenum target, GLint level,
                                     GLenum pname, GLfloat *params)
{
    const GLint side = believed_texture_side(context, target, level, pname);

    if (side && params)
        *params = side;
    else
        host.glGetTexLevelParameterfv(target, level, pname, params);
}

GLboolean handle_glIsEnabled(struct context *context, GLenum cap)
{
    GLint value;
    if (enables_query(context, cap, &value) ||
        (array_slot_named(context, cap) != ARRAY_COUNT && arrays_query(context, cap, &value)))
        return value;
    send_state(context, GROUP_UNIT);
    return host.glIsEnabled(cap);
}

GLboolean handle_glIsEnabledi(struct context *context, GLenum target, GLuint index)
{
    GLint value;
    return enables_query_unit(context, index, target, &value) ? value
                                                              : host.glIsEnabledi(target, index);
}

const GLubyte *handle_glGetString(struct context *context, GLenum name)
{
    if (name == GL_EXTENSIONS)
        return (const GLubyte *)extensions_string();
    if (name == GL_PROGRAM_ERROR_STRING_ARB && context->programs.error_string)
        return (const GLubyte *)context->programs.error_string;

    const GLubyte *text = host.glGetString(name);
    /* The game reads this one without a test for NULL. */
    return !text && name == GL_PROGRAM_ERROR_STRING_ARB ? (const GLubyte *)"" : text;
}

const GLubyte *handle_glGetStringi(struct context *context, GLenum name, GLuint index)
{
    if (name != GL_EXTENSIONS)
        return host.glGetStringi(name, index);
    if (index < extensions_count())
        return (const GLubyte *)extension_at(index);
    raise_error(context, GL_INVALID_VALUE);
    return NULL;
}
