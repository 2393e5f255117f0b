#include "screen.h"

#include "errors.h"
#include "options.h"
#include "texture.h"

enum { TAPS_PER_PASS = 4 };

GLuint frame_texture;

static int power_of_two_above(int n)
{
    int power = 1;
    while (power <= n)
        power *= 2;
    return power;
}

GLuint create_screen_texture(void)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 0, 0, power_of_two_above(options.width),
                     power_of_two_above(options.height), 0);
    return texture;
}

void delete_screen_texture(GLuint *texture)
{
    if (*texture)
        glDeleteTextures(1, texture);
    *texture = 0;
}

/* The rectangle is larger than the window, and the excess undefined. */
void copy_screen(GLuint texture)
{
    glBindTexture(GL_TEXTURE_2D, texture);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, power_of_two_above(options.width),
                        power_of_two_above(options.height));
}

struct span screen_span(void)
{
    if (options.faults[FAULT_COORDINATE_SCALE])
        return WHOLE_TEXTURE;
    return (struct span){0, 0, (float)options.width / power_of_two_above(options.width),
                         (float)options.height / power_of_two_above(options.height)};
}

void set_clamped(void)
{
    set_sampling(GL_TEXTURE_2D, GL_CLAMP, GL_LINEAR);
}

void bind_clamped(int unit, GLuint texture)
{
    select_unit(unit);
    glEnable(GL_TEXTURE_2D);
    glBindTexture(GL_TEXTURE_2D, texture);
    set_clamped();
}

static void on_both_matrices(void(APIENTRY *operation)(void))
{
    glMatrixMode(GL_PROJECTION);
    operation();
    glMatrixMode(GL_MODELVIEW);
    operation();
}

void push_matrices(void)
{
    on_both_matrices(glPushMatrix);
}

void pop_matrices(void)
{
    on_both_matrices(glPopMatrix);
}

void set_ortho(int width, int height)
{
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(0, width, 0, height, -1, 1);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
}

void set_ortho_and_viewport(int width, int height)
{
    set_ortho(width, height);
    glViewport(0, 0, width, height);
}

void push_window_view(void)
{
    push_matrices();
    set_ortho_and_viewport(options.width, options.height);
}

void clear_to_nothing(GLbitfield buffers)
{
    glClearColor(0, 0, 0, 0);
    glClear(buffers);
}

enum coordinate_calls { TEX_COORD, MULTI_TEX_COORD, SELECT_AND_MULTI_TEX_COORD };

static void send_quad(int width, int height, vec4 color, const struct span *spans, int count,
                      enum coordinate_calls calls)
{
    glBegin(GL_QUADS);
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner >= 2, top = corner == 0 || corner == 3;
        glColor4f(color[RED], color[GREEN], color[BLUE], color[ALPHA]);
        for (int unit = 0; unit < count; unit++) {
            float s = right ? spans[unit].right : spans[unit].left;
            float t = top ? spans[unit].top : spans[unit].bottom;
            if (calls == SELECT_AND_MULTI_TEX_COORD)
                select_unit(unit);
            if (calls == TEX_COORD)
                glTexCoord2f(s, t);
            else
                glMultiTexCoord2fARB(GL_TEXTURE0_ARB + unit, s, t);
        }
        /* Only the blur has four units, and only it selects the first again at each vertex. */
        if (count == TAPS_PER_PASS)
            select_unit(0);
        glVertex3f(right ? width : 0, top ? height : 0, 0);
    }
    glEnd();
}

void draw_quad(int width, int height, struct span span)
{
    send_quad(width, height, (vec4){1, 1, 1, 1}, &span, 1, TEX_COORD);
}

void draw_multitexture_quad(int width, int height, struct span span)
{
    send_quad(width, height, (vec4){1, 1, 1, 1}, &span, 1, MULTI_TEX_COORD);
}

void draw_quad_selecting_units(int width, int height, vec4 color, const struct span *spans,
                               int count)
{
    check_errors("the calls before an effect's quad");
    send_quad(width, height, color, spans, count, SELECT_AND_MULTI_TEX_COORD);
    excuse_error(GL_INVALID_OPERATION, "an effect's quad");
}

void reset_effect_state(void)
{
    glDisable(GL_FRAGMENT_SHADER_ATI);
    for (int unit = 0; unit < 4; unit++) {
        select_unit(unit);
        glDisable(GL_TEXTURE_2D);
        glBindTexture(GL_TEXTURE_2D, 0);
        if (unit > 0) {
            glDisable(GL_TEXTURE_1D);
            glDisable(GL_TEXTURE_CUBE_MAP);
            glBindTexture(GL_TEXTURE_1D, 0);
        }
    }
    glBindTexture(GL_TEXTURE_CUBE_MAP, 0);
    select_unit(0);
}

/* In the game's order. The last three lie outside the kernel and weigh nothing. */
static const signed char taps[][TAPS_PER_PASS][2] = {
    {{-2, -2}, {-2, -1}, {-2, 0}, {-2, 1}}, {{2, -2}, {-1, -2}, {-1, -1}, {-1, 0}},
    {{1, -1}, {-1, 2}, {0, -2}, {0, -1}},   {{0, 0}, {0, 1}, {0, 2}, {1, -2}},
    {{-1, 1}, {1, 0}, {1, 1}, {1, 2}},      {{-2, 2}, {2, -1}, {2, 0}, {2, 1}},
    {{2, 2}, {3, -2}, {3, -1}, {3, 0}},
};

/* By distance from the centre along each axis. */
static const float weights[4][3] = {
    {0.67f, 0.58f, 0.29f}, {0.58f, 0.49f, 0.25f}, {0.29f, 0.25f, 0.12f}, {0}};

void blur(const struct pbuffer *source, const struct pbuffer *target, enum demo_shader_index shader,
          float scale)
{
    reset_effect_state();
    switch_to_pbuffer(target);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE);
    set_ortho_and_viewport(target->size, target->size);
    glDisable(GL_DEPTH_TEST);
    clear_to_nothing(GL_COLOR_BUFFER_BIT);

    /* The specification allows one bind of a pbuffer; the game makes four. */
    for (int unit = 0; unit < TAPS_PER_PASS; unit++) {
        select_unit(unit);
        bind_pbuffer(source);
        set_clamped();
    }
    use_shader(shader);

    for (int pass = 0; pass < COUNT(taps); pass++) {
        struct span spans[TAPS_PER_PASS];
        for (int unit = 0; unit < TAPS_PER_PASS; unit++) {
            const signed char *tap = taps[pass][unit];
            float weight = scale * weights[abs(tap[X])][abs(tap[Y])];
            float s = (float)tap[X] / source->size, t = (float)tap[Y] / source->size;
            set_constant(unit, (vec4){weight, weight, weight, weight});
            spans[unit] = (struct span){s, t, 1 + s, 1 + t};
        }
        draw_quad_selecting_units(target->size, target->size, (vec4){1, 1, 1, 0.35f}, spans,
                                  TAPS_PER_PASS);
    }

    for (int unit = 0; unit < TAPS_PER_PASS; unit++) {
        select_unit(unit);
        release_pbuffer(source);
        glBindTexture(GL_TEXTURE_2D, 0);
        if (unit > 0)
            glDisable(GL_TEXTURE_2D);
    }
    select_unit(0);
    glFlush();
}
