/* Swaps and gamma ramps, as the X server shows them. The judge sets no ramp, so that no pass of the
 * layer's runs in it, and looks each pixel up in the ramp itself. */
#include <stdlib.h>

#include "sequence.h"
#include "ramps.h"

static struct ramp ramp;
static bool back_buffer_survives;

/* Such a ramp is not applied at all: see docs/internals/brightness.md. */
static bool is_neutral(const struct ramp *chosen)
{
    for (int channel = 0; channel < 3; channel++) {
        for (int i = 0; i < 256; i++) {
            if (abs(HIBYTE(chosen->curves[channel][i]) - i) > 1)
                return false;
        }
    }
    return true;
}

static void set_ramp(struct ramp chosen)
{
    ramp = is_neutral(&chosen) ? identity_ramp() : chosen;
    if (!run.is_judge)
        REQUIRE(SetDeviceGammaRamp(wglGetCurrentDC(), &chosen));
}

/* GL leaves the back buffer undefined after a swap, but most drivers leave it as it was. */
void probe_swaps(void)
{
    static const struct color colors[] = {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}};

    back_buffer_survives = true;
    for (size_t i = 0; i < COUNT_OF(colors); i++) {
        clear_to(colors[i]);
        SwapBuffers(wglGetCurrentDC());
        back_buffer_survives &= !color_distance(read_pixel(1, 1), colors[i]);
    }
    /* The HUD is dark, and covers the lower right of the last blue. */
    if (run.has_overlay && !run.is_judge) {
        const struct window window = {.handle = WindowFromDC(wglGetCurrentDC())};
        REQUIRE(read_screen_pixel(&window, PICTURE_WIDTH - 2, 4).blue < 128);
    }
}

void start_swaps(void)
{
    set_ramp(chance(2) ? identity_ramp() : tinted_ramp());
}

static void observe_screen(HDC dc)
{
    const BITMAPINFO layout = {.bmiHeader = {sizeof layout.bmiHeader, PICTURE_WIDTH, PICTURE_HEIGHT,
                                             .biPlanes = 1, .biBitCount = 32}};
    struct color colors[PICTURE_WIDTH * PICTURE_HEIGHT];
    HDC screen = GetDC(NULL), memory = CreateCompatibleDC(screen);
    POINT corner = {0, 0};
    RGBQUAD *pixels;
    HBITMAP bitmap = CreateDIBSection(screen, &layout, DIB_RGB_COLORS, (void **)&pixels, NULL, 0);

    ClientToScreen(WindowFromDC(dc), &corner);
    SelectObject(memory, bitmap);
    REQUIRE(
        BitBlt(memory, 0, 0, PICTURE_WIDTH, PICTURE_HEIGHT, screen, corner.x, corner.y, SRCCOPY));
    for (size_t i = 0; i < COUNT_OF(colors); i++) {
        colors[i] = (struct color){pixels[i].rgbRed, pixels[i].rgbGreen, pixels[i].rgbBlue, 255};
        if (run.is_judge)
            colors[i] = through_ramp(&ramp, colors[i]);
    }
    observe_bytes(colors, sizeof colors);
    DeleteDC(memory);
    DeleteObject(bitmap);
    ReleaseDC(NULL, screen);
}

static void start_frame(void)
{
    finish_list();
    CALL(glBindFramebuffer, GL_FRAMEBUFFER, 0);
    CALL(glDrawBuffer, GL_BACK);
    CALL(glDisable, GL_SCISSOR_TEST);
    CALL(glColorMask, true, true, true, true);
    /* If a clear is the first call to see a new target, Mesa goes on drawing as for the old one.
     * The layer sees to that by itself. */
    if (is_stock_wine())
        get_integer(GL_DEPTH_BITS);
    CALL(glClear, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

ACTION(swap_buffers, 3, OUTSIDE_PRIMITIVES)
{
    if (sequence.draws_to_front || is_in_pbuffer())
        return;
    trace_call("SwapBuffers", NULL, 0);
    REQUIRE(SwapBuffers(wglGetCurrentDC()));
    if (!run.has_overlay)
        observe_screen(wglGetCurrentDC());
    if (chance(4) || !back_buffer_survives)
        start_frame();
}

ACTION(change_ramp, 1, OUTSIDE_PRIMITIVES)
{
    const int brightness = below(101);

    if (is_in_pbuffer())
        return;
    trace_call("SetDeviceGammaRamp", &(double){brightness}, 1);
    set_ramp(chance(4) ? identity_ramp() : game_ramp(brightness));
}
