#include "glow.h"

#include "options.h"
#include "screen.h"
#include "texture.h"

enum { SMALLEST, QUARTER, HALF, BRIGHT, NEVER_USED, BLURRED, PBUFFER_COUNT };

static struct {
    struct pbuffer pbuffers[PBUFFER_COUNT];
    GLuint tables[3], overbrighten_tables[3];
} glow;

static float glow_curve(int channel, int i)
{
    int threshold = channel == RED ? 234 : 216;
    return i < threshold ? 0 : 178.5f * (i - threshold) / (255 - threshold);
}

static float overbrighten_curve(int channel, int i)
{
    (void)channel;
    float x = i / 255.0f;
    return 255 * (x < 0.5f ? 2 * x * x : 0.5f + sqrtf((x - 0.5f) / 2));
}

static void create_tables(GLuint tables[3], float (*curve)(int channel, int i))
{
    for (int channel = RED; channel <= BLUE; channel++) {
        unsigned char texels[256][4] = {0};
        for (int i = 0; i < 256; i++)
            texels[i][channel] = curve(channel, i);
        glGenTextures(1, &tables[channel]);
        glBindTexture(GL_TEXTURE_1D, tables[channel]);
        set_sampling(GL_TEXTURE_1D, GL_CLAMP, GL_LINEAR);
        glTexImage1D(GL_TEXTURE_1D, 0, GL_RGBA, 256, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    }
}

void create_glow(void)
{
    static const int sizes[PBUFFER_COUNT] = {64, 128, 256, 512, 256, 256};
    create_tables(glow.tables, glow_curve);
    for (int i = 0; i < PBUFFER_COUNT; i++)
        glow.pbuffers[i] = create_pbuffer(sizes[i], BY_MAKE_CURRENT);
}

void create_overbrighten_tables(void)
{
    create_tables(glow.overbrighten_tables, overbrighten_curve);
}

void delete_glow_tables(void)
{
    glDeleteTextures(3, glow.tables);
    glDeleteTextures(3, glow.overbrighten_tables);
}

void destroy_glow_pbuffers(void)
{
    for (int i = 0; i < PBUFFER_COUNT; i++)
        destroy_pbuffer(&glow.pbuffers[i]);
}

static void draw_bright_pass(const struct pbuffer *target)
{
    switch_to_pbuffer(target);
    glDrawBuffer(GL_FRONT);
    set_ortho_and_viewport(target->size, target->size);
    clear_to_nothing(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT); /* it asked for no depth */

    bind_clamped(0, frame_texture);
    for (int channel = RED; channel <= BLUE; channel++) {
        select_unit(1 + channel);
        glEnable(GL_TEXTURE_1D);
        glBindTexture(GL_TEXTURE_1D, glow.tables[channel]);
        set_sampling(GL_TEXTURE_1D, GL_CLAMP, GL_LINEAR);
    }
    use_shader(SHADER_PER_PIXEL_FLARE);
    for (int channel = RED; channel <= BLUE; channel++)
        set_constant(channel, vec(channel == RED, channel == GREEN, channel == BLUE));
    draw_multitexture_quad(target->size, target->size, screen_span());
    reset_effect_state();
    glFlush();
    switch_to_window();
}

static void begin_decal(const struct pbuffer *source)
{
    bind_pbuffer(source);
    set_clamped();
    use_shader(SHADER_DECAL);
}

/* The texture is unbound before the pbuffer is released. */
static void end_decal(const struct pbuffer *source)
{
    glBindTexture(GL_TEXTURE_2D, 0);
    release_pbuffer(source);
}

/* GL_FRONT is still the draw buffer, from the bright pass. */
static void halve(const struct pbuffer *source, const struct pbuffer *target)
{
    switch_to_pbuffer(target);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE);
    set_ortho_and_viewport(target->size, target->size);
    clear_to_nothing(GL_COLOR_BUFFER_BIT);
    begin_decal(source);
    draw_multitexture_quad(target->size, target->size, WHOLE_TEXTURE);
    end_decal(source);
    glFlush();
}

void draw_glow(void)
{
    copy_screen(frame_texture);
    glFlush();
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE);
    draw_bright_pass(&glow.pbuffers[BRIGHT]);
    for (int i = BRIGHT; i > SMALLEST; i--)
        halve(&glow.pbuffers[i], &glow.pbuffers[i - 1]);
    blur(&glow.pbuffers[SMALLEST], &glow.pbuffers[BLURRED], SHADER_DECAL4, 1);

    switch_to_window();
    glBlendFunc(GL_SRC_ALPHA, GL_ONE);
    push_window_view();
    begin_decal(&glow.pbuffers[BLURRED]);
    glDrawBuffer(GL_BACK);
    draw_quad(options.width, options.height, WHOLE_TEXTURE);
    pop_matrices();
    end_decal(&glow.pbuffers[BLURRED]);
    reset_effect_state();
}
