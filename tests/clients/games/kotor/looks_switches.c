/* The switches for narrowing down a fault. That for bump maps is in looks_shaders.c. */
#include "tests/clients/emulate/ati/game_scene.h"

static void check_gates(bool render_texture, bool cube_maps)
{
    struct window window = open_shader_window();
    const char *extensions = (const char *)glGetString(GL_EXTENSIONS);

    CHECK_EQUAL(has_word(wglGetExtensionsStringARB(window.dc), "WGL_ARB_render_texture"),
                render_texture);
    CHECK_EQUAL(has_word(extensions, "GL_EXT_texture_cube_map"), cube_maps);
    CHECK_EQUAL(has_word(extensions, "GL_ARB_texture_cube_map"), cube_maps);
}

CASE_WITH(framebuffer_off_closes_its_gate_alone, "KOTORGL_PROFILE=kotor KOTORGL_FRAMEBUFFER=off")
{
    check_gates(false, true);
}

CASE_WITH(cubemap_off_closes_its_gate_alone, "KOTORGL_PROFILE=kotor KOTORGL_CUBEMAP=off")
{
    check_gates(true, false);
}

CASE_WITH(generic_closes_no_gate, "KOTORGL_FRAMEBUFFER=off KOTORGL_CUBEMAP=off")
{
    check_gates(true, true);
}

/* No unit has a texture, so each of these shaders would draw black. */
MANUAL_CASE(draw_with_decal_and_film_noise_disabled)
{
    open_shader_window();
    make_game_shader("decal");
    CHECK_DRAW(PLAIN);
    make_game_shader("decal4");
    CHECK_DRAW(((struct color){0, 0, 0, PLAIN.alpha}));
    make_game_shader("filmNoise");
    CHECK_DRAW(PLAIN);
    CHECK_ERROR(GL_NO_ERROR);
}
