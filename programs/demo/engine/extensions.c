#include "extensions.h"

#include <string.h>

#include "fail.h"
#include "options.h"
#include "unused_names.h"

#define DEFINE_ENTRY_POINT(type, name) type name;
#define FETCH(type, name) name = (type)(void (*)(void))wglGetProcAddress(#name);

ENTRY_POINTS(DEFINE_ENTRY_POINT)

struct gates gates;

/* The game holds both pointers at once. */
static const char *gl_extensions, *wgl_extensions;

static void read_extensions(void)
{
    FETCH(PFNWGLGETEXTENSIONSSTRINGARBPROC, wglGetExtensionsStringARB)
    gl_extensions = (const char *)glGetString(GL_EXTENSIONS);
    wgl_extensions = wglGetExtensionsStringARB ? wglGetExtensionsStringARB(wglGetCurrentDC()) : "";
}

static bool listed(const char *name)
{
    const char *list = name[0] == 'W' ? wgl_extensions : gl_extensions;
    size_t length = strlen(name);
    for (const char *at = strstr(list, name); at; at = strstr(at + 1, name)) {
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    }
    return false;
}

/* The game has paths without these; the stand-in has none. */
static void require(const char *name)
{
    if (!listed(name))
        fail(STATUS_FAILED, "the driver lacks %s", name);
}

void probe_extensions(void)
{
    read_extensions();
    FETCH(PFNWGLCHOOSEPIXELFORMATARBPROC, wglChoosePixelFormatARB)
    FETCH(PFNWGLGETPIXELFORMATATTRIBIVARBPROC, wglGetPixelFormatAttribivARB)
    gates.multisample = listed("WGL_ARB_multisample");
}

static void open_gates(void)
{
    require("GL_ARB_multitexture");
    require("GL_ARB_vertex_program");
    gates.ati = !options.plain && listed("GL_ATI_fragment_shader");

    /* Without depth textures the game takes an ATI card for a Radeon 8500. */
    bool newer_than_8500 = listed("GL_ARB_depth_texture");
    bool render_texture = listed("WGL_ARB_render_texture");
    gates.bumpy_shiny = gates.ati && listed("GL_EXT_bgra") && listed("GL_EXT_texture_cube_map");
    gates.screen_effects = gates.ati && render_texture && newer_than_8500;
    gates.soft_shadows = gates.bumpy_shiny && render_texture;
    gates.vertex_buffers = options.vertex_buffers && gates.bumpy_shiny && newer_than_8500 &&
                           listed("GL_ARB_vertex_buffer_object");
    gates.compression =
        listed("GL_ARB_texture_compression") && listed("GL_EXT_texture_compression_s3tc");
}

void load_extensions(void)
{
    static bool gates_known;

    read_extensions();
    ENTRY_POINTS(FETCH)
    fetch_unused_names();
    if (listed("GL_EXT_texture_filter_anisotropic")) {
        GLfloat most = 1;
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &most);
        options.anisotropy = min(options.anisotropy, (int)most);
    }
    if (!gates_known)
        open_gates();
    gates_known = true;
}
