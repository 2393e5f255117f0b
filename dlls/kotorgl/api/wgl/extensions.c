#include "api/wgl/extensions.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "emulate/pbuffer/formats.h"
#include "host/capabilities.h"
#include "host/host.h"
#include "state/quirks.h"

struct addition {
    const char *name;
    bool available;
};

static const char hidden_gl[] =
    /* The game would take NVIDIA's path, or half of it. */
    "GL_NV_register_combiners GL_NV_register_combiners2 GL_NV_texture_shader "
    "GL_NV_texture_shader2 GL_NV_texture_shader3 GL_NV_vertex_program "
    /* These take lists of texture or framebuffer names, which the layer does not map. */
    "GL_EXT_semaphore GL_EXT_semaphore_fd GL_EXT_semaphore_win32 GL_NV_command_list "
    "GL_NV_vdpau_interop GL_NV_vdpau_interop2";

/* These describe Wine's pbuffers, not the layer's. */
static const char hidden_wgl[] =
    "WGL_ARB_pbuffer WGL_ARB_render_texture WGL_ATI_render_texture_rectangle WGL_EXT_pbuffer "
    "WGL_NV_float_buffer WGL_NV_render_depth_texture WGL_NV_render_texture_rectangle";

/* The extensions that the program is told of. */
static struct {
    char *gl_string, *wgl_string;
    const char **gl_names;
    GLuint gl_name_count;
} offered;

/* Every word ends with a space, the last one too, as old programs expect. */
static char *edit_list(const char *list, const char *hidden, const char *switched_off,
                       const struct addition *additions, size_t addition_count)
{
    size_t size = strlen(list) + 2;
    for (size_t i = 0; i < addition_count; i++)
        size += strlen(additions[i].name) + 1;
    char *result = calloc(size, 1), *end = result;
    if (!result)
        return NULL;

    for (size_t length; (length = strcspn(list += strspn(list, " "), " ")); list += length) {
        memcpy(end, list, length);
        end[length] = 0;
        if (!has_word(hidden, end) && !has_word(switched_off, end)) {
            end += length;
            *end++ = ' ';
        }
        *end = 0;
    }
    for (size_t i = 0; i < addition_count; i++) {
        if (additions[i].available && !has_word(result, additions[i].name) &&
            !has_word(switched_off, additions[i].name)) {
            memcpy(end, additions[i].name, strlen(additions[i].name));
            end += strlen(additions[i].name);
            *end++ = ' ';
            *end = 0;
        }
    }
    return result;
}

static bool build_gl_string(void)
{
    bool cube_maps = driver_has(13, "GL_ARB_texture_cube_map");
    /* The game knows these features only by these names, though each is part of a core version. */
    const struct addition additions[] = {
        {"GL_ATI_fragment_shader", true},
        {"GL_ARB_depth_texture", driver.version >= 14},
        {"GL_ARB_multitexture", driver.version >= 13},
        {"GL_ARB_texture_cube_map", cube_maps},
        {"GL_ARB_vertex_buffer_object", driver.version >= 15},
        {"GL_EXT_bgra", driver.version >= 12},
        {"GL_EXT_texture_cube_map", cube_maps},
    };
    offered.gl_string = edit_list(driver.extensions, hidden_gl, quirks.hidden_gl_extensions,
                                  additions, COUNT_OF(additions));
    return offered.gl_string;
}

static bool split_gl_string(void)
{
    size_t count = 0;
    for (const char *space = offered.gl_string; (space = strchr(space, ' ')); space++)
        count++;
    /* One block: the pointers, then the text that they point into. */
    offered.gl_names = malloc(count * sizeof *offered.gl_names + strlen(offered.gl_string) + 1);
    if (!offered.gl_names)
        return false;

    char *name = memcpy(offered.gl_names + count, offered.gl_string, strlen(offered.gl_string) + 1);
    for (offered.gl_name_count = 0; offered.gl_name_count < count; offered.gl_name_count++) {
        offered.gl_names[offered.gl_name_count] = name;
        name = strchr(name, ' ');
        *name++ = 0;
    }
    return true;
}

static bool build_wgl_string(HDC dc)
{
    bool formats = HOST_HAS(wglGetPixelFormatAttribivARB);
    bool pbuffers = formats && driver.framebuffers;
    const char *list = HOST_HAS(wglGetExtensionsStringARB) ? host.wglGetExtensionsStringARB(dc) : 0;

    if (!pbuffers)
        log_line(LOG_WARN | LOG_SHOWN,
                 "no pbuffers, and so no screen effects or soft shadows: the driver has "
                 "no framebuffer objects");
    if (!(driver.wgl_extensions = _strdup(list ? list : "")))
        return false;

    bool samples = has_word(driver.wgl_extensions, "WGL_ARB_multisample");
    if (formats && !samples) {
        if (formats_load(dc))
            samples = formats_have_samples();
        else if (GetLastError() == ERROR_NO_SYSTEM_RESOURCES)
            return false;
    }
    const struct addition additions[] = {
        {"WGL_ARB_extensions_string", true}, {"WGL_ARB_make_current_read", true},
        {"WGL_ARB_multisample", samples},    {"WGL_ARB_pbuffer", pbuffers},
        {"WGL_ARB_pixel_format", formats},   {"WGL_ARB_render_texture", pbuffers},
        {"WGL_EXT_extensions_string", true},
    };
    offered.wgl_string = edit_list(driver.wgl_extensions, hidden_wgl, quirks.hidden_wgl_extensions,
                                   additions, COUNT_OF(additions));
    return offered.wgl_string;
}

bool extensions_build(HDC dc)
{
    return build_gl_string() && split_gl_string() && build_wgl_string(dc);
}

const char *extensions_string(void)
{
    return offered.gl_string;
}

GLuint extensions_count(void)
{
    return offered.gl_name_count;
}

const char *extension_at(GLuint index)
{
    return offered.gl_names[index];
}

const char *handle_wglGetExtensionsStringEXT(void)
{
    return offered.wgl_string;
}

const char *handle_wglGetExtensionsStringARB(HDC dc)
{
    (void)dc;
    return offered.wgl_string;
}
