/* Drivers that have less: units, framebuffer objects or memory. */
#include <stdlib.h>
#include <string.h>

#include "mock.h"

enum { FIXED_FUNCTION_UNITS = 4, SMALL_TEXTURE_SIZE = 256 };

static bool refuses_images, is_out_of_memory;
static int widest_image;

HOOK(ALWAYS, void, glGetIntegerv, GLenum name, int *value)
{
    next_glGetIntegerv(name, value);
    if (name == GL_MAX_TEXTURE_UNITS && has_trait("four-units"))
        *value = FIXED_FUNCTION_UNITS;
    if (name == GL_MAX_TEXTURE_SIZE && has_trait("small-textures"))
        *value = SMALL_TEXTURE_SIZE;
}

/* NVIDIA's other units have images and coordinates, but no enables. */
static bool admits_enable(GLenum name)
{
    bool is_target = name == GL_TEXTURE_1D || name == GL_TEXTURE_2D || name == GL_TEXTURE_3D ||
                     name == GL_TEXTURE_CUBE_MAP;

    if (!is_target || driver_integer(GL_ACTIVE_TEXTURE) < GL_TEXTURE0 + FIXED_FUNCTION_UNITS)
        return true;
    DRIVER(glEnd, ); /* raises GL_INVALID_OPERATION */
    return false;
}

HOOK("four-units", void, glEnable, GLenum name)
{
    if (admits_enable(name))
        next_glEnable(name);
}

HOOK("four-units", void, glDisable, GLenum name)
{
    if (admits_enable(name))
        next_glDisable(name);
}

/* A GPU gets only the vertices in the range, where llvmpipe reads the program's memory as it likes.
 */
HOOK("strict-ranges", void, glDrawRangeElements, GLenum mode, unsigned start, unsigned end,
     int count, GLenum type, const uint16_t *indices)
{
    for (int i = 0; i < count; i++) {
        if (indices[i] < start || indices[i] > end)
            return;
    }
    next_glDrawRangeElements(mode, start, end, count, type, indices);
}

/* Wine hands out no function of an extension that is not listed, unless the version has it. */
HOOK("no-framebuffers", const char *, glGetString, GLenum name)
{
    static char *list;
    const char *text = next_glGetString(name);

    if (name != GL_EXTENSIONS || !text)
        return text;
    if (!list && (list = strdup(text))) {
        for (char *at = list; (at = strstr(at, "_framebuffer_"));)
            *at = '-';
    }
    return list;
}

/* Wine 11.0 on EGL has multisampled formats too, and does not say so. */
HOOK("unlisted-samples", const char *, glXQueryExtensionsString, void *display, int screen)
{
    char *list = strdup(next_glXQueryExtensionsString(display, screen));

    for (char *at = list; at && (at = strstr(at, "_multisample"));)
        *at = '-';
    return list;
}

HOOK(ALWAYS, void, glHint, GLenum target, GLenum value)
{
    if (target == MOCK_REFUSE_IMAGES)
        refuses_images = value;
    else if (target == MOCK_WIDEST_IMAGE)
        widest_image = (int)value;
    else
        next_glHint(target, value);
}

HOOK(ALWAYS, void, glTexImage2D, GLenum target, int level, int internal_format, int width,
     int height, int border, GLenum format, GLenum type, const void *pixels)
{
    if (refuses_images || (widest_image && width > widest_image))
        is_out_of_memory = true;
    else
        next_glTexImage2D(target, level, internal_format, width, height, border, format, type,
                          pixels);
}

HOOK(ALWAYS, GLenum, glGetError, void)
{
    if (!is_out_of_memory)
        return next_glGetError();
    is_out_of_memory = false;
    return GL_OUT_OF_MEMORY;
}
