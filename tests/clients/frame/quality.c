/* What render_scale, antialiasing and anisotropy gain, in an ordinary window. Each case draws its
 * scene at 16 samples a pixel too, and prints how far the screen is from that. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/wine/mocks/controls.h"
#include "virtual.h"

enum { WIDTH = 160, HEIGHT = 96, SAMPLES_ACROSS = 4, TEXTURE_SIDE = 128 };

static float reference[HEIGHT][WIDTH];

static void draw_spokes(void)
{
    clear_to((struct color){10, 20, 60, 255});
    glColor3ub(90, 240, 30);
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 23; i++) {
        glVertex2f(0.03f, -0.02f);
        glVertex2f(2 * cosf(i * 0.273f), 2 * sinf(i * 0.273f));
        glVertex2f(2 * cosf(i * 0.273f + 0.11f), 2 * sinf(i * 0.273f + 0.11f));
    }
    glEnd();
}

/* Bars that run away from the eye, with gaps that the alpha test can cut out. */
static void bind_bars(GLenum filter)
{
    static struct color texels[TEXTURE_SIDE * TEXTURE_SIDE];

    for (int i = 0; i < TEXTURE_SIDE * TEXTURE_SIDE; i++)
        texels[i] = i / 4 % 2 ? (struct color){90, 240, 30, 255} : (struct color){10, 20, 60, 0};
    glBindTexture(GL_TEXTURE_2D, filter == GL_LINEAR ? 2 : 1);
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, TEXTURE_SIDE, TEXTURE_SIDE, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, texels);
    glEnable(GL_TEXTURE_2D);
}

/* Its texels are far denser upwards than across, as on a floor. */
static void draw_floor(void)
{
    clear_to((struct color){10, 20, 60, 255});
    glColor3f(1, 1, 1);
    glBegin(GL_QUADS);
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner == 1 || corner == 2, up = corner >= 2;
        glTexCoord2f(0.83f * right + 0.07f * up, 5.0f * up);
        glVertex2i(2 * right - 1, 2 * up - 1);
    }
    glEnd();
}

/* In a framebuffer of the program's own, which no setting scales. */
static void draw_reference(void (*draw)(void))
{
    enum { FINE_WIDTH = WIDTH * SAMPLES_ACROSS, FINE_HEIGHT = HEIGHT * SAMPLES_ACROSS };
    static struct color samples[FINE_HEIGHT][FINE_WIDTH];
    GLuint renderbuffer;

    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, FINE_WIDTH, FINE_HEIGHT);
    glBindFramebuffer(GL_FRAMEBUFFER, 1);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, renderbuffer);
    glViewport(0, 0, FINE_WIDTH, FINE_HEIGHT);
    draw();
    glReadPixels(0, 0, FINE_WIDTH, FINE_HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, samples);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, WIDTH, HEIGHT);
    for (int y = 0; y < FINE_HEIGHT; y++) {
        for (int x = 0; x < FINE_WIDTH; x++)
            reference[y / SAMPLES_ACROSS][x / SAMPLES_ACROSS] +=
                (float)samples[y][x].green / (SAMPLES_ACROSS * SAMPLES_ACROSS);
    }
}

/* The root of the mean square, in steps of the green channel. */
static double error_on_screen(const struct window *window, void (*draw)(void))
{
    double sum = 0;

    draw();
    show(window);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            sum += pow(screen_at(x, y).green - reference[y][x], 2);
    }
    CHECK_ERROR(GL_NO_ERROR);
    return sqrt(sum / (WIDTH * HEIGHT));
}

static void report(double error)
{
    printf("error: %.2f\n", error);
}

MANUAL_CASE(error_of_edges)
{
    const struct window window = open_window_of(WIDTH, HEIGHT, strtol(case_arguments[0], NULL, 10));
    const GLint samples = get_integer(GL_SAMPLES);

    /* As the game does when its own option is off. */
    if (!samples)
        glDisable(GL_MULTISAMPLE);
    draw_reference(draw_spokes);
    report(error_on_screen(&window, draw_spokes));
    CHECK_EQUAL(samples, strtol(case_arguments[0], NULL, 10));
    CHECK_EQUAL(get_integer(GL_SAMPLE_BUFFERS), samples > 0);
    CHECK_EQUAL(glIsEnabled(GL_MULTISAMPLE), samples > 0);
}

MANUAL_CASE(error_of_a_fence)
{
    const struct window window = open_window_of(WIDTH, HEIGHT, 0);

    bind_bars(GL_LINEAR);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glAlphaFunc(GL_GREATER, 0.5f);
    glEnable(GL_ALPHA_TEST);
    draw_reference(draw_floor);
    report(error_on_screen(&window, draw_floor));
}

/* The reference has no mipmaps, so that it depends on no filtering but its own samples. */
MANUAL_CASE(error_of_a_floor)
{
    const struct window window = open_window_of(WIDTH, HEIGHT, 0);
    GLfloat anisotropy = 0;

    bind_bars(GL_LINEAR);
    draw_reference(draw_floor);
    printf("with one level: %.2f\n", error_on_screen(&window, draw_floor));

    bind_bars(GL_LINEAR_MIPMAP_LINEAR);
    const double error = error_on_screen(&window, draw_floor);
    glGetTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, &anisotropy);
    CHECK(anisotropy == 1);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 1);
    CHECK(error_on_screen(&window, draw_floor) == error);
    report(error);

    glMatrixMode(GL_PROJECTION);
    glPushMatrix();
    glOrtho(0, 1, 0, 1, -1, 1);
    glLoadIdentity();
    printf("in the interface: %.2f\n", error_on_screen(&window, draw_floor));
}

/* At half the size, a step between two levels has to stay steep, and must not overshoot. */
CASE_WITH(a_small_render_scale_is_enlarged_sharply, "KOTORGL_RENDER_SCALE=50")
{
    const struct window window = open_window_of(WIDTH, HEIGHT, 0);

    clear_to((struct color){10, 40, 60, 255});
    glColor3ub(90, 200, 30);
    draw_rectangle(0, -1, 1, 1);
    show(&window);
    for (int x = 0; x < WIDTH; x++)
        CHECK(screen_at(x, 40).green >= 40 && screen_at(x, 40).green <= 200);
    /* Catmull-Rom climbs 95 steps between these two. Bilinear filtering would climb 80, and none
     * 160. */
    CHECK_THAT(abs(screen_at(WIDTH / 2, 40).green - screen_at(WIDTH / 2 - 1, 40).green - 95) <= 2,
               "the step goes from %d to %d", screen_at(WIDTH / 2 - 1, 40).green,
               screen_at(WIDTH / 2, 40).green);
}

static void check_stepped_down(const struct window *window, const char *size)
{
    for (int frame = 0; frame < 3; frame++) {
        clear_to((struct color){10, 40, 60, 255});
        glColor3ub(90, 200, 30);
        draw_rectangle(0, -1, 1, 0);
        show(window);
    }
    CHECK_COLOR(screen_at(WIDTH / 2 + 1, 1), ((struct color){90, 200, 30, 255}), 0);
    CHECK_COLOR(screen_at(WIDTH / 2 - 2, 1), ((struct color){10, 40, 60, 255}), 0);
    CHECK_EQUAL(count_log_lines("the driver cannot draw"), 1);
    CHECK_EQUAL(count_log_lines(size), 1);
    CHECK_ERROR(GL_NO_ERROR);
}

MANUAL_CASE(past_the_largest_texture_the_scale_steps_down)
{
    const struct window window = open_window_of(WIDTH, HEIGHT, 0);

    check_stepped_down(&window, "drawn at 240x144");
}

MANUAL_CASE(past_the_memory_the_scale_steps_down)
{
    struct window window = open_window_of(20, 10, 0);

    glHint(MOCK_WIDEST_IMAGE, 210);
    close_window(&window);
    window = open_window_of(WIDTH, HEIGHT, 0);
    check_stepped_down(&window, "drawn at 200x120");
}

MANUAL_CASE(without_memory_for_a_screen_copy_the_scale_steps_down)
{
    const struct window window = open_window_of(WIDTH, HEIGHT, 0);

    glHint(MOCK_WIDEST_IMAGE, 460);
    make_texture(GL_TEXTURE_2D, (struct color){0});
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 256, 128, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, 256, 128);
    check_stepped_down(&window, "drawn at 280x168");
}
