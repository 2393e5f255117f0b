/* Surfaces drawn by whichever branch the stand-in game's code chooses. The argument says whether
 * to expect the "repaired" picture or the "stock" one. */
#include <math.h>
#include <string.h>

#include "sites.h"

/* The left half of the bump map faces the light, and the right half is tilted away from it. */
enum { LEFT = 25, RIGHT = 75, MIDDLE = 30 };
static const struct color FACING = {128, 128, 255, 255}, TILTED = {238, 128, 191, 255};
static const float TILTED_LIGHT = 0.5f;

static const struct color HIDE = {200, 120, 40, 255}, BACKGROUND = {20, 60, 180, 255},
                          LIGHTMAP = {51, 26, 77, 255};

static struct texture bump_map, light_cube, lightmap, hide;

static bool start_scene(void)
{
    REQUIRE(case_arguments[0] != NULL);
    start_graphics();
    glDisable(GL_FRAGMENT_SHADER_ATI);
    /* Only colour is compared. */
    clear_to(BACKGROUND);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);

    light_cube = load_texture(GL_TEXTURE_CUBE_MAP, FACING);
    lightmap = load_texture(GL_TEXTURE_2D, LIGHTMAP);
    hide = load_texture(GL_TEXTURE_2D, HIDE);
    bump_map = load_texture(GL_TEXTURE_2D, FACING);
    glBindTexture(GL_TEXTURE_2D, bump_map.name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 2, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 (const struct color[]){FACING, TILTED});
    glBindTexture(GL_TEXTURE_2D, 0);
    glMultiTexCoord3f(GL_TEXTURE1, 0, 0, 1);
    return !strcmp(case_arguments[0], "repaired");
}

static struct color mix(struct color a, struct color b, float share_of_b)
{
#define MIX(channel) lroundf(a.channel + (b.channel - a.channel) * share_of_b)
    return (struct color){MIX(red), MIX(green), MIX(blue), 255};
}

static void check_halves(struct color left, struct color right)
{
    CHECK_COLOR(read_pixel(LEFT, MIDDLE), left, 2);
    CHECK_COLOR(read_pixel(RIGHT, MIDDLE), right, 2);
    CHECK_ERROR(GL_NO_ERROR);
}

static void draw_surface(bool bump_lit, bool blended, float alpha)
{
    clear_to(BACKGROUND);
    glEnable(GL_BLEND);
    glBlendFunc(blended ? GL_SRC_ALPHA : GL_ONE, blended ? GL_ONE_MINUS_SRC_ALPHA : GL_ZERO);
    glColor4f(1, 1, 1, alpha);
    glDisable(GL_LIGHTING);
    if (bump_lit)
        send_mode(MODE_BUMP,
                  (const struct texture *[]){&bump_map, &light_cube, &light_cube, &hide});
    else
        bind_texture(&hide);
    fill_viewport();
    send_mode(MODE_END_BUMP, NULL);
}

static void draw_creature(float alpha)
{
    const struct material material = {.bump = &bump_map};
    LAST_ALPHA = alpha;
    enum skin_branch branch =
        choose_skin_branch(&(struct part){.material = &material, .has_tangents = true});
    draw_surface(branch == SKIN_BUMP_LIT || branch == SKIN_OLD_BUMP, branch == SKIN_BLENDED, alpha);
}

MANUAL_CASE(draw_a_creature_that_fades)
{
    bool repaired = start_scene();
    const struct color shaded = repaired ? mix(OPAQUE_BLACK, HIDE, TILTED_LIGHT) : HIDE;
    draw_surface(choose_rigid_path() == PATH_BUMP_LIT, false, 1);
    check_halves(HIDE, shaded);

    draw_creature(1);
    check_halves(HIDE, shaded);
    for (int quarters = 3; quarters >= 0; quarters--) {
        draw_creature(quarters / 4.0f);
        const struct color faded = repaired ? mix(BACKGROUND, HIDE, quarters / 4.0f) : HIDE;
        check_halves(faded, faded);
    }
    draw_creature(1);
    check_halves(HIDE, shaded);
}

static void draw_wall(int mode)
{
    send_mode(mode, (const struct texture *[]){&bump_map, &light_cube, &lightmap, &hide});
    set_constant(0, (struct color){100, 140, 60, 0});
    set_constant(1, (struct color){102, 153, 51, 0});
    fill_viewport();
    end_lightmapped_bump();
}

MANUAL_CASE(draw_a_lightmapped_wall)
{
    bool repaired = start_scene();
    glColor3f(0, 0, 0);
    glSecondaryColor3f(1, 1, 1);

    /* HIDE (LIGHTMAP + d CON1), with d = 1 and 0.5. The stock modes bind nothing. */
    draw_wall(MODE_LIGHTMAPPED_DIFFUSE);
    if (repaired)
        check_halves((struct color){120, 84, 20, 255}, (struct color){80, 48, 16, 255});
    else
        check_halves(OPAQUE_BLACK, OPAQUE_BLACK);

    /* HIDE LIGHTMAP + d CON0. */
    glDisable(GL_LIGHTING);
    draw_wall(MODE_LIGHTMAPPED_SPECULAR);
    if (repaired)
        check_halves((struct color){140, 152, 72, 255}, (struct color){90, 82, 42, 255});
    else
        check_halves(OPAQUE_BLACK, OPAQUE_BLACK);
}
