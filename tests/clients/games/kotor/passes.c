#include "passes.h"

#include <stdlib.h>
#include <string.h>

#include "tests/clients/emulate/ati/define.h"
#include "tests/clients/emulate/pbuffer/offscreen.h"

enum { TABLE_LENGTH = 256, UNITS = 4 };

const struct blur_tap blur_taps[BLUR_TAPS] = {
    {0, 0, 0.268f}, {0, 1, 0.232f}, {0, 2, 0.116f}, {1, -2, 0.1f}};

static const int sides[STAGES] = {512, 512, 512, 256, 128, 64, 256, 128};

static struct {
    struct window window;
    SIZE size, padded;
    GLuint copy, tables[3], textures[STAGES];
    GLuint flare, decal, decal4, soft_shadow;
    struct offscreen pbuffers[STAGES];
} game;

static void clamp_and_filter(GLenum target)
{
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

static void switch_to(HDC dc, int width, int height)
{
    wglMakeContextCurrentARB(dc, dc, game.window.context);
    glViewport(0, 0, width, height);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(0, width, 0, height, -1, 1);
    glMatrixMode(GL_MODELVIEW);
}

static void enter_stage(enum stage stage)
{
    switch_to(game.pbuffers[stage].dc, sides[stage], sides[stage]);
    glDrawBuffer(GL_FRONT);
}

void finish_pass(void)
{
    glDisable(GL_FRAGMENT_SHADER_ATI);
    for (int unit = UNITS; unit--;) {
        glActiveTextureARB(GL_TEXTURE0 + unit);
        glDisable(GL_TEXTURE_1D);
        glDisable(GL_TEXTURE_2D);
        glBindTexture(GL_TEXTURE_1D, 0);
        glBindTexture(GL_TEXTURE_2D, 0);
    }
    glFlush();
    switch_to(game.window.dc, game.size.cx, game.size.cy);
    glDrawBuffer(GL_BACK);
    glDisable(GL_BLEND);
}

static GLubyte table_entry(int channel, int i)
{
    int threshold = channel == RED_CHANNEL ? 234 : 216;
    return 178.5 * max(i - threshold, 0) / (255 - threshold);
}

struct image glow_tables(void)
{
    struct image tables = image_create(TABLE_LENGTH, 1);
    for (int i = 0; i < TABLE_LENGTH; i++)
        tables.texels[i] = (texel){table_entry(0, i), table_entry(1, i), table_entry(2, i), 255};
    return tables;
}

static void create_textures(void)
{
    for (int channel = 0; channel < 3; channel++) {
        GLubyte entries[TABLE_LENGTH][4] = {0};
        for (int i = 0; i < TABLE_LENGTH; i++)
            entries[i][channel] = table_entry(channel, i);
        game.tables[channel] = make_empty_texture(GL_TEXTURE_1D);
        glTexImage1D(GL_TEXTURE_1D, 0, GL_RGBA, TABLE_LENGTH, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     entries);
    }

    size_t size = (size_t)game.padded.cx * game.padded.cy * 4;
    void *junk = malloc(size);
    REQUIRE(junk);
    game.copy = make_empty_texture(GL_TEXTURE_2D);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 0, 0, game.padded.cx, game.padded.cy, 0);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, game.padded.cx, game.padded.cy, GL_RGBA,
                    GL_UNSIGNED_BYTE, memset(junk, 0xff, size));
    free(junk);
}

/* clang-format off */
#define SAMPLE_TAP(n) {SAMPLE(n, SET(n), STR)}
/* clang-format on */
#define ADD_TAP(n) BOTH(MAD, 0, ARG(REG(n)), ARG(CON(n)), ARG(REG(0)))
#define WEIGH_FOUR                                              \
    SAMPLE_TAP(0), SAMPLE_TAP(1), SAMPLE_TAP(2), SAMPLE_TAP(3), \
        BOTH(MUL, 0, ARG(REG(0)), ARG(CON(0))), ADD_TAP(1), ADD_TAP(2), ADD_TAP(3)

static void create_shaders(void)
{
    game.flare = make_shader(SCRIPT(
        {SAMPLE(0, SET(0), STR)}, {COLOR(DOT3, 1, ARG(REG(0)), ARG(CON(0)))},
        {COLOR(DOT3, 2, ARG(REG(0)), ARG(CON(1)))}, {COLOR(DOT3, 3, ARG(REG(0)), ARG(CON(2)))},
        {SAMPLE(1, REG(1), STR)}, {SAMPLE(2, REG(2), STR)}, {SAMPLE(3, REG(3), STR)},
        {COLOR(ADD, 0, ARG(REG(1)), ARG(REG(2)))}, {COLOR(ADD, 0, ARG(REG(0)), ARG(REG(3)))},
        {ALPHA(MOV, 0, ARG(GL_ONE))}));
    game.decal = make_shader(SCRIPT({SAMPLE(0, SET(0), STR)}, {ALPHA(MOV, 0, ARG(GL_ONE))}));
    game.decal4 = make_shader(SCRIPT(WEIGH_FOUR, {ALPHA(MOV, 0, ARG(GL_PRIMARY_COLOR))}));
    game.soft_shadow = make_shader(SCRIPT(WEIGH_FOUR));
}

static int power_of_two_above(int length)
{
    return 2 << (31 - __builtin_clz(length));
}

static void stop_renderer(void)
{
    for (int i = 0; i < STAGES; i++)
        offscreen_close(&game.pbuffers[i]);
    close_window(&game.window);
}

void start_renderer(int width, int height, int samples)
{
    if (game.window.handle)
        stop_renderer();
    game.window = open_window_of(width, height, samples);
    REQUIRE(get_integer(GL_SAMPLES) == samples);
    game.size = (SIZE){width, height};
    game.padded = (SIZE){power_of_two_above(width), power_of_two_above(height)};
    create_shaders();
    create_textures();
    for (int i = 0; i < STAGES; i++) {
        game.pbuffers[i] = offscreen_open_format(offscreen_format(game.window.dc, NULL), sides[i],
                                                 sides[i], ATTRIBUTES(RGBA_2D));
        game.textures[i] = make_empty_texture(GL_TEXTURE_2D);
    }
    finish_pass();
}

static void use_texture(GLenum target, GLuint texture)
{
    glEnable(target);
    glBindTexture(target, texture);
    clamp_and_filter(target);
}

static void use_stage(enum stage stage)
{
    use_texture(GL_TEXTURE_2D, game.textures[stage]);
    bind_front(&game.pbuffers[stage]);
}

static void use_shader(GLuint shader)
{
    glEnable(GL_FRAGMENT_SHADER_ATI);
    glBindFragmentShaderATI(shader);
}

static void copy_window(void)
{
    use_texture(GL_TEXTURE_2D, game.copy);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, game.padded.cx, game.padded.cy);
    glFlush();
}

static void clear_and_add(void)
{
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE);
    clear_to((struct color){0});
}

static const int corners[4][2] = {{0, 1}, {0, 0}, {1, 0}, {1, 1}};

static void draw_quad(int width, int height, float s, float t)
{
    glBegin(GL_QUADS);
    for (int i = 0; i < 4; i++) {
        glColor4f(1, 1, 1, 1);
        glMultiTexCoord2fARB(GL_TEXTURE0, corners[i][0] * s, corners[i][1] * t);
        glVertex3f(corners[i][0] * width, corners[i][1] * height, 0);
    }
    glEnd();
}

static void draw_copy(int width, int height)
{
    draw_quad(width, height, (float)game.size.cx / game.padded.cx,
              (float)game.size.cy / game.padded.cy);
}

/* This one keeps the window's projection. */
void run_shadow_shrink(void)
{
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ZERO);
    copy_window();
    switch_to(game.pbuffers[MASK].dc, game.size.cx, game.size.cy);
    glDrawBuffer(GL_FRONT);
    glViewport(0, 0, sides[MASK], sides[MASK]);
    draw_copy(game.size.cx, game.size.cy);
    finish_pass();
}

void prepare_bright_pass(void)
{
    copy_window();
    enter_stage(GLOW_512);
    clear_and_add();
    use_shader(game.flare);
    for (int i = 0; i < 3; i++) {
        glActiveTextureARB(GL_TEXTURE1 + i);
        use_texture(GL_TEXTURE_1D, game.tables[i]);
        glSetFragmentShaderConstantATI(CON(i), (GLfloat[]){i == 0, i == 1, i == 2, 0});
    }
}

void draw_bright_pass(void)
{
    draw_copy(sides[GLOW_512], sides[GLOW_512]);
}

void run_bright_pass(void)
{
    prepare_bright_pass();
    draw_bright_pass();
    finish_pass();
}

static void draw_decal(enum stage source, int width, int height)
{
    use_stage(source);
    use_shader(game.decal);
    draw_quad(width, height, 1, 1);
    glBindTexture(GL_TEXTURE_2D, 0);
    release_front(&game.pbuffers[source]);
}

void run_halvings(void)
{
    for (enum stage target = GLOW_256; target <= GLOW_64; target++) {
        enter_stage(target);
        clear_and_add();
        draw_decal(target - 1, sides[target], sides[target]);
        glFlush();
    }
    finish_pass();
}

void run_blur_pass(enum stage source, enum stage target)
{
    enter_stage(target);
    clear_and_add();
    use_shader(source == MASK ? game.soft_shadow : game.decal4);
    for (int unit = 0; unit < BLUR_TAPS; unit++) {
        GLfloat weight = blur_taps[unit].weight;
        glActiveTextureARB(GL_TEXTURE0 + unit);
        use_stage(source);
        glSetFragmentShaderConstantATI(CON(unit), (GLfloat[]){weight, weight, weight, weight});
    }
    glBegin(GL_QUADS);
    for (int i = 0; i < 4; i++) {
        glColor4f(1, 1, 1, BLUR_ALPHA);
        for (int unit = 0; unit < BLUR_TAPS; unit++) {
            glActiveTextureARB(GL_TEXTURE0 + unit);
            glMultiTexCoord2fARB(GL_TEXTURE0 + unit,
                                 corners[i][0] + (float)blur_taps[unit].right / sides[source],
                                 corners[i][1] + (float)blur_taps[unit].up / sides[source]);
        }
        glVertex3f(corners[i][0] * sides[target], corners[i][1] * sides[target], 0);
    }
    glEnd();
    for (int unit = 0; unit < BLUR_TAPS; unit++)
        release_front(&game.pbuffers[source]);
    finish_pass();
}

void run_capture(void)
{
    copy_window();
    enter_stage(HISTORY);
    use_shader(game.decal);
    draw_copy(sides[HISTORY], sides[HISTORY]);
    finish_pass();
}

void run_composite(enum stage source)
{
    clear_and_add();
    draw_decal(source, game.size.cx, game.size.cy);
    finish_pass();
}

struct image read_stage(enum stage stage)
{
    enter_stage(stage);
    glReadBuffer(GL_FRONT);
    struct image image = image_read(sides[stage], sides[stage]);
    finish_pass();
    glReadBuffer(GL_BACK);
    return image;
}
