/* The gamma ramp, judged by the X server's pixels. */
#include <string.h>

#include "client.h"
#include "ramps.h"
#include "small_frame.h"

static const struct color scene = {200, 120, 40, 90}, marker = {30, 180, 220, 255};

#define CHECK_SCREEN(window, x, y, expected) \
    CHECK_COLOR(read_screen_pixel((window), (x), (y)), (expected), 0)

static void draw_all_levels(void)
{
    for (int level = 0; level < 256; level++) {
        glColor4ub(level, 255 - level, level ^ 0x55, 255);
        draw_rectangle(level / 128.0f - 1, -1, (level + 1) / 128.0f - 1, 1);
    }
}

static void check_all_levels(const struct window *window, const struct ramp *ramp)
{
    for (int level = 0; level < 256; level++)
        CHECK_SCREEN(window, level, 3,
                     through_ramp(ramp, (struct color){level, 255 - level, level ^ 0x55, 255}));
}

CASE(each_channel_follows_its_own_curve)
{
    struct window window = open_window_of(256, 8, 0);
    struct ramp ramp = tinted_ramp();

    CHECK(SetDeviceGammaRamp(window.dc, &ramp));
    draw_all_levels();
    SwapBuffers(window.dc);
    check_all_levels(&window, &ramp);

    ramp = game_ramp(100);
    SetDeviceGammaRamp(window.dc, &ramp);
    draw_all_levels();
    SwapBuffers(window.dc);
    check_all_levels(&window, &ramp);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(a_neutral_ramp_is_exact)
{
    struct window window = open_window_of(256, 8, 0);
    struct ramp identity = identity_ramp(), usual = game_ramp(57), tinted = tinted_ramp();

    SetDeviceGammaRamp(window.dc, &tinted);
    SwapBuffers(window.dc);
    for (int i = 0; i < 2; i++) {
        SetDeviceGammaRamp(window.dc, i ? &usual : &identity);
        draw_all_levels();
        SwapBuffers(window.dc);
        check_all_levels(&window, &identity);
    }
}

CASE(get_returns_what_was_set_and_the_system_gets_nothing)
{
    typedef BOOL(WINAPI * ramp_function)(HDC, void *);
    ramp_function system_set = (ramp_function)(void (*)(void))GetProcAddress(
        GetModuleHandleA("win32u"), "NtGdiSetDeviceGammaRamp");
    struct ramp identity = identity_ramp(), tinted = tinted_ramp(), read;
    HDC dc = GetDC(NULL);

    CHECK(GetDeviceGammaRamp(dc, &read));
    CHECK(!memcmp(&read, &identity, sizeof read));
    /* This X server takes no ramp, so a TRUE cannot have come from the system. */
    CHECK(!system_set(dc, &tinted));
    CHECK(SetDeviceGammaRamp(dc, &tinted));
    CHECK(!SetDeviceGammaRamp(dc, &(struct ramp){0}));
    CHECK(GetDeviceGammaRamp(dc, &read));
    CHECK(!memcmp(&read, &tinted, sizeof read));
    CHECK(!SetDeviceGammaRamp(dc, NULL));
    CHECK(!GetDeviceGammaRamp(dc, NULL));

    /* The ramp outlives windows and contexts, and is in force from their first frame. */
    for (int i = 0; i < 2; i++) {
        struct window window = open_window();
        clear_to(scene);
        SwapBuffers(window.dc);
        CHECK_SCREEN(&window, 50, 30, through_ramp(&tinted, scene));
        close_window(&window);
    }
}

static struct window open_with_ramp(const struct ramp *ramp)
{
    struct window window = open_window();
    SetDeviceGammaRamp(window.dc, (void *)ramp);
    clear_to(scene);
    return window;
}

static void draw_marker(void)
{
    glColor4ubv(&marker.red);
    draw_rectangle(-1, 0, 0, 1);
}

CASE(the_ramp_never_compounds_or_shows_in_a_read)
{
    const struct ramp ramp = tinted_ramp();
    struct window window = open_with_ramp(&ramp);

    for (int i = 0; i < 3; i++)
        SwapBuffers(window.dc);
    CHECK_SCREEN(&window, 80, 10, through_ramp(&ramp, scene));

    /* As on the game's load screens: more drawing with no clear. */
    draw_marker();
    SwapBuffers(window.dc);
    CHECK_SCREEN(&window, 80, 10, through_ramp(&ramp, scene));
    CHECK_SCREEN(&window, 10, 50, through_ramp(&ramp, marker));
    CHECK_COLOR(read_pixel(80, 10), scene, 0);

    SwapBuffers(window.dc);
    glReadBuffer(GL_FRONT);
    CHECK_COLOR(read_pixel(10, 50), marker, 0);
    glReadBuffer(GL_BACK);

    /* A clear of a part, or of some channels, leaves the rest to be put back. */
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 4, 4);
    clear_to(marker);
    glDisable(GL_SCISSOR_TEST);
    SwapBuffers(window.dc);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    clear_to(marker);
    SwapBuffers(window.dc);
    CHECK_SCREEN(&window, 1, 1, through_ramp(&ramp, marker));
    CHECK_SCREEN(&window, 80, 10, through_ramp(&ramp, scene));
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(any_dc_of_the_window_swaps_with_the_ramp)
{
    const struct ramp ramp = tinted_ramp();
    struct window window = open_with_ramp(&ramp);

    HDC other = GetDC(window.handle);
    CHECK(other != window.dc);
    SwapBuffers(other);
    CHECK_SCREEN(&window, 50, 30, through_ramp(&ramp, scene));

    clear_to(marker);
    wglMakeCurrent(NULL, NULL);
    SwapBuffers(other);
    CHECK(!wglGetCurrentContext());
    wglMakeCurrent(window.dc, window.context);
    CHECK_COLOR(read_pixel(50, 30), marker, 0);
    SwapBuffers(other);
    CHECK_SCREEN(&window, 50, 30, through_ramp(&ramp, marker));
}

static const GLenum hostile_switches[] = {
    GL_ALPHA_TEST,
    GL_BLEND,
    GL_CLIP_PLANE3,
    GL_COLOR_LOGIC_OP,
    GL_CULL_FACE,
    GL_DEPTH_TEST,
    GL_FOG,
    GL_FRAGMENT_PROGRAM_ARB,
    GL_LIGHTING,
    GL_FRAGMENT_SHADER_ATI,
    GL_POLYGON_STIPPLE,
    GL_RASTERIZER_DISCARD,
    GL_SCISSOR_TEST,
    GL_SAMPLE_ALPHA_TO_COVERAGE,
    GL_STENCIL_TEST,
    GL_TEXTURE_CUBE_MAP,
};

static void use_black_glsl(void)
{
    const char *source = "void main() { gl_FragColor = vec4(0.0); }";
    GLuint shader = glCreateShader(GL_FRAGMENT_SHADER), program = glCreateProgram();

    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glLinkProgram(program);
    glUseProgram(program);
}

static void leave_hostile_state(void)
{
    static const GLubyte empty_stipple[128];
    GLuint sampler;

    glGenSamplers(1, &sampler);
    for (GLuint unit = 0; unit < 3; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        make_texture(GL_TEXTURE_2D, marker);
        glBindSampler(unit, sampler);
    }
    for (size_t i = 0; i < COUNT_OF(hostile_switches); i++)
        glEnable(hostile_switches[i]);
    glAlphaFunc(GL_NEVER, 0);
    glBlendFunc(GL_ZERO, GL_ONE);
    glClipPlane(GL_CLIP_PLANE3, (GLdouble[]){0, 0, 0, -1});
    glLogicOp(GL_INVERT);
    glCullFace(GL_FRONT_AND_BACK);
    glDepthFunc(GL_NEVER);
    glStencilFunc(GL_NEVER, 0, 0);
    glPolygonStipple(empty_stipple);
    glPolygonMode(GL_FRONT, GL_POINT);
    glPolygonMode(GL_BACK, GL_LINE);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_TRUE);
    glScissor(3, 4, 5, 6);
    glViewport(7, 8, 9, 10);
    glPixelTransferf(GL_RED_SCALE, 0.25f);
    glPixelTransferf(GL_BLUE_BIAS, 0.5f);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 9);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 4);
    glProgramEnvParameter4fARB(GL_FRAGMENT_PROGRAM_ARB, 0, 1, 2, 3, 4);
    glBindProgramARB(GL_VERTEX_PROGRAM_ARB, 11);
    glBindProgramARB(GL_FRAGMENT_PROGRAM_ARB, 12);
    glColor4f(0.1f, 0.2f, 0.3f, 0.4f);
    glDrawBuffer(GL_FRONT);
    glReadBuffer(GL_FRONT);
    use_black_glsl();
    for (GLint i = get_integer(GL_MAX_ATTRIB_STACK_DEPTH); i > 0; i--)
        glPushAttrib(GL_LINE_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, 5);
}

static const GLenum watched[] = {
    GL_ACTIVE_TEXTURE,
    GL_ATTRIB_STACK_DEPTH,
    GL_BLUE_BIAS,
    GL_COLOR_WRITEMASK,
    GL_CURRENT_COLOR,
    GL_CURRENT_PROGRAM,
    GL_DITHER,
    GL_DRAW_FRAMEBUFFER_BINDING,
    GL_POLYGON_MODE,
    GL_PIXEL_UNPACK_BUFFER_BINDING,
    GL_RED_SCALE,
    GL_READ_FRAMEBUFFER_BINDING,
    GL_SAMPLER_BINDING,
    GL_TEXTURE_BINDING_2D,
    GL_UNPACK_SKIP_PIXELS,
    GL_VERTEX_PROGRAM_ARB,
    GL_VIEWPORT,
};

struct snapshot {
    GLfloat values[3][COUNT_OF(watched)][4], parameter[4];
    GLint switches[COUNT_OF(hostile_switches)];
};

static void take_snapshot(struct snapshot *snapshot)
{
    memset(snapshot, 0, sizeof *snapshot);
    for (size_t i = 0; i < COUNT_OF(hostile_switches); i++)
        snapshot->switches[i] = glIsEnabled(hostile_switches[i]);
    for (GLuint unit = 0; unit < 3; unit++) {
        for (size_t i = 0; i < COUNT_OF(watched); i++)
            glGetFloatv(watched[i], snapshot->values[unit][i]);
        glActiveTexture(GL_TEXTURE0 + unit);
    }
    glGetProgramEnvParameterfvARB(GL_FRAGMENT_PROGRAM_ARB, 0, snapshot->parameter);
}

CASE(the_pass_ignores_and_keeps_all_state)
{
    const struct ramp ramp = tinted_ramp();
    struct window window = open_with_ramp(&ramp);
    struct snapshot before, after;

    draw_marker();
    leave_hostile_state();
    take_snapshot(&before);
    CHECK_ERROR(GL_NO_ERROR);
    glLineWidth(-1);
    SwapBuffers(window.dc);
    CHECK_ERROR(GL_INVALID_VALUE);
    SwapBuffers(window.dc);
    CHECK_ERROR(GL_NO_ERROR);

    take_snapshot(&after);
    CHECK(!memcmp((void *)&before, (void *)&after, sizeof before));
    CHECK_SCREEN(&window, 0, WINDOW_HEIGHT - 1, through_ramp(&ramp, marker));
    CHECK_SCREEN(&window, WINDOW_WIDTH - 1, 0, through_ramp(&ramp, scene));
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    CHECK_EQUAL(get_integer(GL_DRAW_BUFFER), GL_FRONT);
    CHECK_EQUAL(get_integer(GL_READ_BUFFER), GL_FRONT);
}

/* Queries could be answered from tracked state; only a draw shows what the driver has. */
static void scale_red(void)
{
    glPixelTransferf(GL_RED_SCALE, 0.25f);
}

static void bind_incomplete_sampler(void)
{
    GLuint sampler;
    glGenSamplers(1, &sampler);
    glBindSampler(0, sampler);
}

static void mask_by_index(void)
{
    glColorMaski(0, GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
}

static void narrow_by_index(void)
{
    glViewportIndexedf(0, 7, 8, 9, 10);
}

static void scissor_by_index(void)
{
    glEnablei(GL_SCISSOR_TEST, 0);
}

static void pop_raster_state(void)
{
    glViewport(7, 8, 9, 10);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_TRUE);
    glPolygonMode(GL_FRONT, GL_POINT);
    glDisable(GL_DITHER);
    glPushAttrib(GL_VIEWPORT_BIT | GL_COLOR_BUFFER_BIT | GL_POLYGON_BIT);
    glViewport(1, 2, 3, 4);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glEnable(GL_DITHER);
    glPopAttrib();
}

/* A pass asks the driver for state only once some call has given it reason to. So each such call
 * is tried alone, in a context of its own. */
CASE(the_pass_ignores_and_keeps_each_state_alone)
{
    static const GLubyte empty_stipple[128];
    static void (*const setters[])(void) = {
        scale_red,        bind_incomplete_sampler, mask_by_index, narrow_by_index,
        scissor_by_index, pop_raster_state,        use_black_glsl};
    const struct ramp ramp = tinted_ramp();
    struct window window = open_with_ramp(&ramp);

    for (size_t i = 0; i < COUNT_OF(hostile_switches) + COUNT_OF(setters); i++) {
        struct snapshot before, after;

        wglDeleteContext(wglGetCurrentContext());
        add_context(&window, NULL);
        glViewport(0, 0, WINDOW_WIDTH, WINDOW_HEIGHT);
        clear_to(i % 2 ? scene : marker);
        glClipPlane(GL_CLIP_PLANE3, (GLdouble[]){0, 0, 0, -1});
        glLogicOp(GL_INVERT);
        glPolygonStipple(empty_stipple);
        glScissor(3, 4, 5, 6);
        if (i < COUNT_OF(hostile_switches))
            glEnable(hostile_switches[i]);
        else
            setters[i - COUNT_OF(hostile_switches)]();
        take_snapshot(&before);
        glActiveTexture(GL_TEXTURE0);
        SwapBuffers(window.dc);
        glActiveTexture(GL_TEXTURE0);
        take_snapshot(&after);
        CHECK_THAT(!memcmp((void *)&before, (void *)&after, sizeof before), "state %u is kept", i);
        CHECK_SCREEN(&window, WINDOW_WIDTH - 1, 0, through_ramp(&ramp, i % 2 ? scene : marker));
        CHECK_ERROR(GL_NO_ERROR);
    }
}

CASE(the_next_frame_draws_with_the_programs_state)
{
    const struct ramp ramp = tinted_ramp();
    struct window window = open_with_ramp(&ramp);

    make_texture(GL_TEXTURE_2D, marker);
    glEnable(GL_TEXTURE_2D);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (int frame = 0; frame < 2; frame++) {
        clear_to((struct color){10, 20, 30, 0});
        fill_viewport();
        CHECK_PIXEL(50, 30, 40, 200, 250, 255);
        SwapBuffers(window.dc);
    }
}

/* An overlay hooks the host's swap, and draws with whatever the driver has then. */
CASE(an_overlay_finds_the_programs_state_at_the_swap)
{
    GLboolean(WINAPI * is_enabled)(GLenum) = wine_function("glIsEnabled");
    void(WINAPI * get)(GLenum, GLint *) = wine_function("glGetIntegerv");
    const struct ramp ramp = tinted_ramp();
    struct window window = open_with_ramp(&ramp);
    GLint unit = 0, texture = -1;

    SwapBuffers(window.dc);
    CHECK_SCREEN(&window, 50, 30, through_ramp(&ramp, scene));
    CHECK(!is_enabled(GL_FRAGMENT_PROGRAM_ARB) && !is_enabled(GL_VERTEX_PROGRAM_ARB));
    get(GL_ACTIVE_TEXTURE, &unit);
    get(GL_TEXTURE_BINDING_2D, &texture);
    CHECK_EQUAL(unit, GL_TEXTURE0);
    CHECK_EQUAL(texture, 0);
}
