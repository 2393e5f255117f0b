/* A material that Mesa still has pending must not outlast the call that replaces it. */
#include <limits.h>

#include "client.h"

static const GLfloat grey[] = {0.4f, 0.4f, 0.4f, 1}, red[] = {0.8f, 0, 0, 1},
                     green[] = {0, 0.6f, 0.2f, 1};

static void set_diffuse(const GLfloat *color)
{
    glMaterialfv(GL_FRONT_AND_BACK, GL_DIFFUSE, color);
}

/* Light 0 shines straight at the quad, which so has the diffuse colour. */
static bool draws(const GLfloat *color)
{
    fill_viewport();
    return color_distance(read_pixel(5, 5),
                          (struct color){255 * color[0], 255 * color[1], 255 * color[2], 255}) <= 1;
}

static void start_grey(void)
{
    glDisable(GL_COLOR_MATERIAL);
    glColorMaterial(GL_FRONT_AND_BACK, GL_DIFFUSE);
    glMaterialfv(GL_FRONT_AND_BACK, GL_EMISSION, (const GLfloat[]){0, 0, 0, 1});
    glColor4fv(green);
    set_diffuse(grey);
    REQUIRE(draws(grey));
}

static void pop_lighting(void (*set_red)(void))
{
    start_grey();
    glPushAttrib(GL_LIGHTING_BIT);
    set_red();
    glPopAttrib();
    CHECK(draws(grey));
}

static void pop_within_outer_push(void (*set_red)(void))
{
    start_grey();
    glPushAttrib(GL_LIGHTING_BIT);
    glPushAttrib(GL_ENABLE_BIT);
    set_red();
    glPopAttrib();
    CHECK(draws(red));
    glPopAttrib();
    CHECK(draws(grey));
}

static void check_material_took_color(void)
{
    glDisable(GL_COLOR_MATERIAL);
    CHECK(draws(green));
}

static void enable_color_material(void (*set_red)(void))
{
    start_grey();
    set_red();
    glEnable(GL_COLOR_MATERIAL);
    check_material_took_color();
}

static void pop_color_material(void (*set_red)(void))
{
    start_grey();
    glEnable(GL_COLOR_MATERIAL);
    glPushAttrib(GL_ENABLE_BIT);
    glDisable(GL_COLOR_MATERIAL);
    set_red();
    glPopAttrib();
    check_material_took_color();
}

static void pop_followed_material(void (*set_red)(void))
{
    start_grey();
    glColor4fv(red);
    glEnable(GL_COLOR_MATERIAL);
    glPushAttrib(GL_LIGHTING_BIT);
    set_red();
    glColor4fv(green);
    glPopAttrib();
    check_material_took_color();
}

static void choose_color_material(void (*set_red)(void))
{
    start_grey();
    glColorMaterial(GL_FRONT_AND_BACK, GL_SPECULAR);
    glEnable(GL_COLOR_MATERIAL);
    set_red();
    glColorMaterial(GL_FRONT_AND_BACK, GL_DIFFUSE);
    glMaterialfv(GL_FRONT_AND_BACK, GL_SPECULAR, (const GLfloat[]){0, 0, 0, 1});
    check_material_took_color();
}

static void set_red_alone(void)
{
    set_diffuse(red);
}

static void set_red_after_quad(void)
{
    fill_viewport();
    set_diffuse(red);
}

static void set_red_from_list(void)
{
    glCallList(1);
}

static void start_lighting(void)
{
    open_window();
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, (const GLfloat[]){0, 0, 0, 1});
    glNewList(1, GL_COMPILE);
    set_diffuse(red);
    glEndList();
}

CASE(a_pending_material_yields_to_a_pop_and_to_the_color)
{
    void (*const ways[])(void) = {set_red_alone, set_red_after_quad, set_red_from_list};

    start_lighting();
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        pop_lighting(ways[i]);
        pop_within_outer_push(ways[i]);
        enable_color_material(ways[i]);
        pop_color_material(ways[i]);
        pop_followed_material(ways[i]);
        choose_color_material(ways[i]);
    }
    CHECK_ERROR(GL_NO_ERROR);
}

static void set_both_to_red(void)
{
    glMaterialfv(GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE, red);
}

static void set_front_to_red(void)
{
    glMaterialfv(GL_FRONT, GL_DIFFUSE, red);
}

static void set_red_as_integers(void)
{
    glMaterialiv(GL_FRONT_AND_BACK, GL_DIFFUSE, (const GLint[]){INT_MAX / 5 * 4, 0, 0, INT_MAX});
}

static void set_red_within_primitive(void)
{
    glBegin(GL_POINTS);
    set_diffuse(red);
    glVertex2f(0, 0);
    glEnd();
}

static void follow_red_for_a_while(void)
{
    glEnable(GL_COLOR_MATERIAL);
    set_diffuse(grey);
    glColor4fv(red);
    glDisable(GL_COLOR_MATERIAL);
}

static void follow_red_at_once(void)
{
    glColor4fv(red);
    glEnable(GL_COLOR_MATERIAL);
    glDisable(GL_COLOR_MATERIAL);
}

CASE(the_same_material_takes_effect_again_after_any_other_change)
{
    void (*const ways[])(void) = {
        set_both_to_red,        set_front_to_red,   set_red_as_integers, set_red_within_primitive,
        follow_red_for_a_while, follow_red_at_once, set_red_from_list};

    start_lighting();
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        start_grey();
        ways[i]();
        CHECK_THAT(draws(red), "way %u sets no red", (unsigned)i);
        set_diffuse(grey);
        CHECK_THAT(draws(grey), "the call after way %u is lost", (unsigned)i);
    }
    CHECK_ERROR(GL_NO_ERROR);
}
