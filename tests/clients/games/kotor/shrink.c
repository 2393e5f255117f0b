/* The shrink filter against one on the CPU, and the draws that it has to leave alone. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "passes.h"
#include "tests/clients/emulate/pbuffer/offscreen.h"
#include "tests/common/random.h"
#include "tests/wine/mocks/controls.h"

/* In steps of 8 bits. A driver may interpolate between texels with no more bits than that. */
#define EXACT 0.05f
#define INTERPOLATED 1.5f

#define CHECK_IMAGE(actual, expected, tolerance) \
    check_image((actual), (expected), (tolerance), #actual, __LINE__)

/* Frees both. */
static void check_image(struct image actual, struct image expected, float tolerance,
                        const char *name, int line)
{
    float distance = image_distance(actual, expected);

    printf("%s: %.3f steps off at most\n", name, distance);
    check_that(distance <= tolerance, __FILE__, line, "%s is too far off", name);
    free(actual.texels);
    free(expected.texels);
}

/* The colours lie on both sides of the glow's thresholds, and their mean lies below. */
static struct image paint_noise(int width, int height)
{
    struct image image = image_create(width, height);
    size_t count = (size_t)width * height;
    uint32_t *painted = calloc(2 * count, sizeof *painted), *read = painted + count;
    struct random random = {width};

    REQUIRE(painted);
    for (size_t i = 0; i < count; i++) {
        painted[i] = random_bits(&random) | 0x808080;
        const GLubyte *bytes = (GLubyte *)&painted[i];
        image.texels[i] = (texel){bytes[0], bytes[1], bytes[2], bytes[3]};
    }
    glWindowPos2i(0, 0);
    glDrawPixels(width, height, GL_RGBA, GL_UNSIGNED_BYTE, painted);
    /* The window may be larger than the screen, and has to hold all its pixels even then. */
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, read);
    REQUIRE(!memcmp(painted, read, count * sizeof *read));
    free(painted);
    return image;
}

static void apply_glow_tables(struct image image)
{
    struct image tables = glow_tables();
    texel results[256];

    for (int level = 0; level < 256; level++)
        results[level] = image_sample(tables, level / 255.0f, 0);
    for (int i = 0; i < image.width * image.height; i++) {
        for (int channel = 0; channel < 4; channel++)
            image.texels[i][channel] = results[(int)image.texels[i][channel]][channel];
    }
    free(tables.texels);
}

static void check_filter_in(int bits, int width, int height, int samples)
{
    float tolerance = bits == 16 ? EXACT : INTERPOLATED;

    start_renderer(width, height, samples);
    struct image screen = paint_noise(width, height);

    run_shadow_shrink();
    CHECK_IMAGE(read_stage(MASK), image_shrink(screen, 512), tolerance);

    run_bright_pass();
    apply_glow_tables(screen);
    CHECK_IMAGE(read_stage(GLOW_512), image_shrink(screen, 512), INTERPOLATED);
    free(screen.texels);

    run_halvings();
    for (enum stage halved = GLOW_256; halved <= GLOW_64; halved++) {
        struct image source = read_stage(halved - 1);
        CHECK_IMAGE(read_stage(halved), image_shrink(source, source.width / 2), tolerance);
        free(source.texels);
    }
    CHECK_ERROR(GL_NO_ERROR);
    CHECK_EQUAL(count_log_lines(bits == 16 ? "works in 16 bits" : "works in 8 bits"), 1);
}

/* The first enlarges the picture's height. */
CASE_WITH(the_filter_is_a_triangle_at_640x480_and_after_a_restart_at_1280x800,
          "KOTORGL_PROFILE=kotor")
{
    check_filter_in(16, 640, 480, 0);
    check_filter_in(16, 1280, 800, 0);
}

CASE_WITH(the_filter_is_a_triangle_on_a_multisampled_window, "KOTORGL_PROFILE=kotor")
{
    check_filter_in(16, 1024, 767, 4);
}

CASE_WITH(the_filter_is_a_triangle_at_3440x1440, "KOTORGL_PROFILE=kotor")
{
    check_filter_in(16, 3440, 1440, 0);
}

CASE_WITH(the_filter_is_a_triangle_at_3840x2160, "KOTORGL_PROFILE=kotor")
{
    check_filter_in(16, 3840, 2160, 0);
}

CASE_WITH(the_filter_leaves_the_programs_sampler_bound, "KOTORGL_PROFILE=kotor")
{
    GLuint samplers[2] = {0};

    start_renderer(640, 480, 0);
    glGenSamplers(1, &samplers[1]);
    glSamplerParameteri(samplers[1], GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    for (int i = 0; i < 2; i++) {
        if (i)
            glBindSampler(0, samplers[i]);
        run_bright_pass();
        CHECK_EQUAL(get_integer(GL_SAMPLER_BINDING), samplers[i]);
    }
    CHECK_ERROR(GL_NO_ERROR);
}

/* The layer tries 16 bits once, for the first pbuffer. */
MANUAL_CASE(the_filter_falls_back_to_8_bits)
{
    struct window window = open_window();
    int format = offscreen_format(window.dc, NULL);

    glHint(MOCK_REFUSE_IMAGES, GL_TRUE);
    wglCreatePbufferARB(window.dc, format, 64, 64, ATTRIBUTES(RGBA_2D));
    glHint(MOCK_REFUSE_IMAGES, GL_FALSE);
    check_filter_in(8, 1280, 800, 0);
}

/* As the game's own quad would draw it. */
static struct image stretch(struct image source, int width, int height, bool is_opaque)
{
    struct image result = image_create(width, height);

    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            texel color = image_sample(source, (x + 0.5f) / width, (y + 0.5f) / height);
            color[ALPHA_CHANNEL] = is_opaque ? 255 : color[ALPHA_CHANNEL];
            result.texels[y * width + x] = color;
        }
    }
    return result;
}

static struct image blur(enum stage stage, int side)
{
    struct image source = read_stage(stage), result = image_create(side, side);

    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            texel sum = {0};
            for (const struct blur_tap *tap = blur_taps; tap < blur_taps + BLUR_TAPS; tap++) {
                float s = (x + 0.5f) / side + (float)tap->right / source.width;
                float t = (y + 0.5f) / side + (float)tap->up / source.height;
                sum += image_sample(source, s, t) * tap->weight;
            }
            if (stage != MASK)
                sum[ALPHA_CHANNEL] = 255 * BLUR_ALPHA;
            result.texels[y * side + x] = sum * (sum[ALPHA_CHANNEL] / 255);
        }
    }
    free(source.texels);
    return result;
}

CASE_WITH(the_blurs_the_capture_and_the_composite_are_the_games_own, "KOTORGL_PROFILE=kotor")
{
    start_renderer(640, 576, 0);
    struct image screen = paint_noise(640, 576);

    run_shadow_shrink();
    run_blur_pass(MASK, SOFT_MASK);
    CHECK_IMAGE(read_stage(SOFT_MASK), blur(MASK, 512), INTERPOLATED);
    run_capture();
    CHECK_IMAGE(read_stage(HISTORY), stretch(screen, 128, 128, true), INTERPOLATED);
    run_bright_pass();
    run_halvings();
    run_blur_pass(GLOW_64, BLURRED);
    CHECK_IMAGE(read_stage(BLURRED), blur(GLOW_64, 256), INTERPOLATED);
    run_composite(SOFT_MASK);
    CHECK_IMAGE(image_read(640, 576), stretch(read_stage(SOFT_MASK), 640, 576, true), INTERPOLATED);
    CHECK_ERROR(GL_NO_ERROR);
}

static void check_unfiltered(bool is_short_of_memory)
{
    start_renderer(1280, 768, 0);
    struct image screen = paint_noise(1280, 768);

    /* A pbuffer gets its memory at its first use. */
    for (enum stage stage = 0; stage < STAGES; stage++)
        free(read_stage(stage).texels);
    if (is_short_of_memory)
        glHint(MOCK_REFUSE_IMAGES, GL_TRUE);
    run_shadow_shrink();
    CHECK_IMAGE(read_stage(MASK), stretch(screen, 512, 512, false), INTERPOLATED);
    run_bright_pass();
    run_halvings();
    CHECK_IMAGE(read_stage(GLOW_256), stretch(read_stage(GLOW_512), 256, 256, true), INTERPOLATED);
    CHECK_ERROR(GL_NO_ERROR);
    CHECK_EQUAL(count_log_lines("no shrink filter"), is_short_of_memory);
}

CASE_WITH(with_shrink_off_each_pixel_is_one_sample, "KOTORGL_PROFILE=kotor KOTORGL_SHRINK=off")
{
    check_unfiltered(false);
}

CASE(for_other_programs_each_pixel_is_one_sample)
{
    check_unfiltered(false);
}

MANUAL_CASE(without_memory_for_the_filter_each_pixel_is_one_sample)
{
    check_unfiltered(true);
}

struct snapshot {
    GLfloat values[24][4], units[4][4][4], parameters[4][4];
};

static struct snapshot take_snapshot(void)
{
    static const GLenum names[] = {
        GL_VIEWPORT,           GL_BLEND,
        GL_CULL_FACE,          GL_DITHER,
        GL_DRAW_BUFFER,        GL_DRAW_FRAMEBUFFER_BINDING,
        GL_ACTIVE_TEXTURE,     GL_READ_FRAMEBUFFER_BINDING,
        GL_CURRENT_COLOR,      GL_FRAGMENT_SHADER_ATI,
        GL_VERTEX_PROGRAM_ARB, GL_FRAGMENT_PROGRAM_ARB,
    };
    static const GLenum unit_names[] = {GL_TEXTURE_1D, GL_TEXTURE_2D, GL_TEXTURE_BINDING_1D,
                                        GL_TEXTURE_BINDING_2D};
    struct snapshot snapshot = {0};
    GLint active = get_integer(GL_ACTIVE_TEXTURE);

    for (size_t i = 0; i < COUNT_OF(names); i++)
        glGetFloatv(names[i], snapshot.values[i]);
    for (int i = 0; i < 4; i++) {
        glActiveTextureARB(GL_TEXTURE0 + i);
        for (size_t j = 0; j < COUNT_OF(unit_names); j++)
            glGetFloatv(unit_names[j], snapshot.units[i][j]);
        glGetProgramEnvParameterfvARB(GL_FRAGMENT_PROGRAM_ARB, i, snapshot.parameters[i]);
    }
    glActiveTextureARB(active);
    return snapshot;
}

static bool is_same_snapshot(struct snapshot a, struct snapshot b)
{
    return !memcmp((char *)&a, (char *)&b, sizeof a);
}

CASE_WITH(the_filter_leaves_state_and_errors_as_they_were, "KOTORGL_PROFILE=kotor")
{
    start_renderer(640, 480, 0);
    free(paint_noise(640, 480).texels);
    glProgramEnvParameter4fARB(GL_FRAGMENT_PROGRAM_ARB, 1, 0.1f, 0.2f, 0.3f, 0.4f);
    glEnable(GL_CULL_FACE);
    prepare_bright_pass();

    struct snapshot before = take_snapshot();
    glDepthFunc(GL_RED);
    draw_bright_pass();
    CHECK_ERROR(GL_INVALID_ENUM);
    CHECK(is_same_snapshot(before, take_snapshot()));
    for (GLuint name = 1; name < 32; name++)
        CHECK(!glIsProgramARB(name));

    /* With no call between them, each draw has to find the game's shader, constants and copy. */
    struct image once = image_read(512, 512);
    glClear(GL_COLOR_BUFFER_BIT);
    glBlendFunc(GL_ONE, GL_ZERO);
    draw_bright_pass();
    draw_bright_pass();
    CHECK_IMAGE(image_read(512, 512), once, EXACT);

    /* The next draw is no shrink, and gets nothing of the filter's. */
    glActiveTextureARB(GL_TEXTURE0);
    make_texture(GL_TEXTURE_2D, (struct color){255, 0, 255, 0});
    draw_bright_pass();
    CHECK_PIXEL(300, 200, 178, 0, 178, 255);
    finish_pass();
    CHECK_ERROR(GL_NO_ERROR);
}

/* A window manager may take rows away, while the game goes on drawing for all of them. */
static void check_window_cut_short(void)
{
    start_renderer(640, 600, 0);
    SetWindowPos(WindowFromDC(wglGetCurrentDC()), NULL, 0, 0, 640, 520,
                 SWP_NOMOVE | SWP_NOZORDER | SWP_NOACTIVATE);
    pump_messages();
    SwapBuffers(wglGetCurrentDC());
    glViewport(0, 0, 640, 600);
    clear_to((struct color){0});
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 300, 640, 150);
    clear_to((struct color){0, 0, 0, 200});
    glDisable(GL_SCISSOR_TEST);

    run_shadow_shrink();
    struct image mask = read_stage(MASK);
    /* Rows 300 to 450 of 600 are rows 256 to 384 of 512. */
    for (int row = 0; row < 512; row += 13)
        CHECK_EQUAL(mask.texels[row * 512 + 100][3] + 0.5f, row > 256 && row < 384 ? 200 : 0);
    free(mask.texels);
}

CASE_WITH(a_window_that_was_cut_short_does_not_stretch_the_mask, "KOTORGL_PROFILE=kotor")
{
    check_window_cut_short();
}

CASE_WITH(nor_does_it_at_a_render_scale, "KOTORGL_PROFILE=kotor KOTORGL_RENDER_SCALE=200")
{
    check_window_cut_short();
}
