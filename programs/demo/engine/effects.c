#include "effects.h"

#include "errors.h"
#include "glow.h"
#include "options.h"
#include "programs.h"
#include "screen.h"

#define BLUR_RATIO 0.75f
#define DISTORTION_REACH 0.1f
#define NOISE_REPEATS 7.5f

enum { HISTORY_SIZE = 128 };

static const vec4 white = {1, 1, 1, 1};

/* The speed blur's earlier frames. The pbuffer must keep them from one frame to the next. */
static struct {
    struct pbuffer history;
    bool has_history;
} speed_blur;

void create_effects(void)
{
    build_shaders(SHADER_OVERBRIGHTEN, SHADER_DECAL4);
    /* With no filter set, this one is incomplete until an effect uses it. */
    if (!frame_texture)
        frame_texture = create_screen_texture();
    create_glow();
    speed_blur.history = create_pbuffer(HISTORY_SIZE, BY_MAKE_CURRENT);
    speed_blur.has_history = false;
    build_programs(PROGRAM_DISTORTION, PROGRAM_DISTORTION);
    create_overbrighten_tables();
}

void destroy_effects(void)
{
    delete_screen_texture(&frame_texture);
    delete_glow_tables();
    destroy_glow_pbuffers();
    destroy_pbuffer(&speed_blur.history);
    delete_programs(PROGRAM_DISTORTION, PROGRAM_DISTORTION);
    delete_shaders(SHADER_OVERBRIGHTEN, SHADER_DECAL4);
}

static void copy_frame(void)
{
    copy_screen(frame_texture);
    glFlush();
}

static void blend_with_history(void)
{
    copy_frame();
    set_ortho_and_viewport(options.width, options.height);
    glBlendFunc(GL_ONE, GL_ZERO);
    bind_pbuffer(&speed_blur.history);
    set_clamped();
    bind_clamped(1, frame_texture);

    vec4 earlier = {BLUR_RATIO, BLUR_RATIO, BLUR_RATIO, 1};
    set_constant(0, earlier);
    set_constant(1, white - earlier);
    use_shader(SHADER_ACCUMULATION_BLUR);
    draw_quad_selecting_units(options.width, options.height, (vec4){1, 0, 1, 1},
                              (struct span[]){WHOLE_TEXTURE, screen_span()}, 2);

    release_pbuffer(&speed_blur.history);
    for (int unit = 1; unit >= 0; unit--) {
        select_unit(unit);
        glBindTexture(GL_TEXTURE_2D, 0);
        glDisable(GL_TEXTURE_2D);
    }
    glDisable(GL_FRAGMENT_SHADER_ATI);
    glFlush();
}

static void capture_history(void)
{
    copy_frame();
    switch_to_pbuffer(&speed_blur.history);
    glDrawBuffer(GL_FRONT);
    set_ortho_and_viewport(HISTORY_SIZE, HISTORY_SIZE);
    use_shader(SHADER_DECAL);
    bind_clamped(0, frame_texture);
    glBlendFunc(GL_ONE, GL_ZERO);
    draw_quad(HISTORY_SIZE, HISTORY_SIZE, screen_span());
    reset_effect_state();
    glFlush();
    switch_to_window();
    glDrawBuffer(GL_BACK);
}

void mark_distortion(const struct mesh *shape)
{
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glDepthMask(GL_FALSE);
    glDisable(GL_ALPHA_TEST);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 1, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    draw_mesh(shape, ARRAYS_PLAIN);
    glDisable(GL_STENCIL_TEST);
    glDepthMask(GL_TRUE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

static void draw_distortion(const struct texture *ripples)
{
    copy_frame();
    push_window_view();
    set_parameter(PARAMETER_ZERO_ONE, vec(0, 1, 0));
    use_program(PROGRAM_DISTORTION);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ZERO);

    bind_clamped(0, ripples->name);
    select_unit(1); /* it carries a coordinate only */
    glEnable(GL_TEXTURE_2D);
    glBindTexture(GL_TEXTURE_2D, 0);
    bind_clamped(2, frame_texture);
    use_shader(SHADER_FORCE_DISTORTION);

    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_LESS, 0, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    struct span frame = screen_span();
    float s = DISTORTION_REACH * frame.right, t = DISTORTION_REACH * frame.top;
    draw_quad_selecting_units(options.width, options.height, white,
                              (struct span[]){{0, 1, 1, 0}, {s, t, s, t}, frame}, 3);
    glDisable(GL_STENCIL_TEST);

    reset_effect_state();
    glDisable(GL_VERTEX_PROGRAM_ARB);
    glBindProgramARB(GL_VERTEX_PROGRAM_ARB, 0);
    glFlush();
    pop_matrices();
}

static void draw_scan_noise(const struct texture *noise)
{
    copy_frame();
    push_matrices();
    set_ortho(options.width, options.height);
    glBlendFunc(GL_ONE, GL_ZERO);
    bind_clamped(0, frame_texture);
    select_unit(1);
    glEnable(GL_TEXTURE_2D);
    glBindTexture(GL_TEXTURE_2D, noise->name);
    set_sampling(GL_TEXTURE_2D, GL_REPEAT, GL_LINEAR);
    use_shader(SHADER_FILM_NOISE);
    draw_quad_selecting_units(options.width, options.height, white,
                              (struct span[]){screen_span(), {0, NOISE_REPEATS, 0, 0}}, 2);
    reset_effect_state();
    glFlush();
    pop_matrices();
}

static void begin_group(void)
{
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_LIGHTING);
    glDepthMask(GL_FALSE);
    push_matrices();
    set_ortho(options.width, options.height);
}

static void end_group(const char *name)
{
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_ALPHA_TEST);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHTING);
    glDepthMask(GL_TRUE);
    pop_matrices();
    check_errors(name);
}

void draw_first_effects(const struct texture *ripples, const struct texture *noise)
{
    glDisable(GL_ALPHA_TEST);
    glDisable(GL_BLEND);
    begin_group();

    if (options.effects[EFFECT_SPEED_BLUR] && speed_blur.has_history)
        blend_with_history();
    if (options.effects[EFFECT_SPEED_BLUR])
        capture_history();
    speed_blur.has_history = options.effects[EFFECT_SPEED_BLUR];

    /* The game cannot switch the glow off by itself, and counts on it to restore the viewport. */
    if (options.effects[EFFECT_GLOW])
        draw_glow();
    else
        glViewport(0, 0, options.width, options.height);

    if (options.effects[EFFECT_DISTORTION])
        draw_distortion(ripples);
    if (options.effects[EFFECT_SCAN_NOISE])
        draw_scan_noise(noise);
    end_group("the first group of effects");
}

/* The alpha test stays on, so the shader must keep the frame's alpha. */
void draw_saturation(float saturation, vec4 tint)
{
    static const vec4 luminance = {0.3086f, 0.6094f, 0.0820f};
    static const vec4 channels[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

    glEnable(GL_BLEND);
    begin_group();
    copy_screen(frame_texture);
    push_matrices();
    set_ortho(options.width, options.height);
    glBlendFunc(GL_ONE, GL_ZERO);
    bind_clamped(0, frame_texture);
    for (int i = RED; i <= BLUE; i++)
        set_constant(3 + i, channels[i]);
    use_shader(SHADER_SATURATION);

    /* The game caps every element at 1 but the very last. */
    for (int i = RED; i <= BLUE; i++) {
        vec4 row = mix(luminance, channels[i], saturation) * tint[i];
        for (int j = RED; j <= (i == BLUE ? GREEN : BLUE); j++)
            row[j] = fminf(row[j], 1);
        set_constant(i, row);
    }
    draw_quad(options.width, options.height, screen_span());
    reset_effect_state();
    pop_matrices();
    end_group("the saturation");
}
