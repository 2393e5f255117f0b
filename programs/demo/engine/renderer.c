#include "renderer.h"

#include "ati.h"
#include "effects.h"
#include "errors.h"
#include "font.h"
#include "mesh.h"
#include "options.h"
#include "pbuffer.h"
#include "programs.h"
#include "shadows.h"
#include "texture.h"
#include "window.h"

/* With no viewport: the game learns its drawing size from the one that a new context has. */
static void set_default_state(void)
{
    static const GLenum enabled[] = {GL_CULL_FACE,  GL_DEPTH_TEST, GL_LIGHTING,
                                     GL_TEXTURE_2D, GL_BLEND,      GL_ALPHA_TEST};
    for (int i = 0; i < COUNT(enabled); i++)
        glEnable(enabled[i]);
    glClearColor(0, 0, 0, 0);
    glClearStencil(stencil_clear_value());
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glAlphaFunc(GL_GREATER, 0);
    glDepthFunc(GL_LEQUAL);
}

static void set_up(struct mode mode)
{
    open_window_and_context(mode);
    load_extensions();
    create_unused_texture(); /* the game's attenuation texture takes the context's first name */
    if (gates.ati)
        build_shaders(SHADER_LIGHTMAP, SHADER_DIFFUSE_BLEND);
    upload_meshes();
    remember_window();
    refresh_textures();
    forget_console_font();
    if (gates.soft_shadows)
        create_soft_shadows();
    if (gates.screen_effects)
        create_effects();
    build_programs(PROGRAM_SKIN, PROGRAM_FOG);
    if (options.sphere_skin)
        build_programs(PROGRAM_SPHERE_SKIN, PROGRAM_SPHERE_SKIN);
    if (options.samples && !is_movie_mode(mode))
        glEnable(GL_MULTISAMPLE_ARB);
    wglSwapIntervalEXT(!options.frames);
    set_default_state();
    set_brightness(options.brightness);
    check_errors("the set-up");
}

static void tear_down(void)
{
    delete_programs(PROGRAM_SKIN, PROGRAM_FOG);
    if (options.sphere_skin)
        delete_programs(PROGRAM_SPHERE_SKIN, PROGRAM_SPHERE_SKIN);
    read_back_meshes();
    if (gates.soft_shadows)
        destroy_soft_shadows();
    if (gates.screen_effects)
        destroy_effects();
    check_errors("the tear-down");
    close_context();
}

void start_renderer(struct mode mode)
{
    open_hidden_window();
    probe_driver();
    set_up(mode);
}

void restart_renderer(struct mode mode)
{
    HWND old_window = render_window;
    GLfloat color[4];

    glGetFloatv(GL_COLOR_CLEAR_VALUE, color);
    tear_down();
    if (is_full_screen && options.fullscreen) {
        cover_desktop(old_window);
        set_up(largest_mode_within(mode));
        uncover_desktop();
        DestroyWindow(old_window);
        SetCapture(render_window);
    } else {
        close_window();
        set_up(mode);
    }
    glClearColor(color[RED], color[GREEN], color[BLUE], color[ALPHA]);
}

void stop_renderer(void)
{
    tear_down();
    set_gamma(1);
    close_window();
}
