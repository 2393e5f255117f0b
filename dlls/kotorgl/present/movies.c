/* The game's movie thread has a stack of 32 KB, so nothing large lives on it here. */
#include "present/movies.h"

#include <stdlib.h>

#include "config/log.h"
#include "present/imports.h"
#include "present/movie_pixels.h"
#include "present/ramp.h"

#define COPY_EVERY_PIXEL 0x80000000u

enum { FORMAT_MASK = 0xf, BUFFER_TYPE_MASK = 0x1f, MAX_MOVIE_SIDE = 8192 };
enum { BUFFER_DIB_SECTION = 2, BUFFER_FIRST_RGB_SURFACE = 9 };

/* The start of Bink's handle. */
struct movie {
    uint32_t width, height;
};

static int(WINAPI *bink_copy)(struct movie *movie, void *pixels, int pitch, unsigned height,
                              unsigned x, unsigned y, unsigned flags);
static void *(WINAPI *bink_open_buffer)(HWND window, unsigned width, unsigned height,
                                        unsigned flags);
static void(WINAPI *bink_blit)(void *buffer, const RECT *rectangles, unsigned count);

static SRWLOCK lock;
static struct {
    /* Bink copies here, and the correction goes from here to the game's buffer. In place it would
     * be applied twice to whatever Bink leaves out: unchanged blocks, or a frame that it skips. */
    uint8_t *frame;
    size_t frame_size;
    struct ramp_table table;
    uint32_t ramp_version; /* that the buffer was last filled under, or 0 */
    RECT repaint;          /* not empty if more has changed than Bink knows of */
} state;

static void *WINAPI open_buffer(HWND window, unsigned width, unsigned height, unsigned flags)
{
    void *buffer = NULL;

    AcquireSRWLockExclusive(&lock);
    free(state.frame);
    state.frame = NULL;
    state.frame_size = state.ramp_version = 0;
    ReleaseSRWLockExclusive(&lock);

    /* Left to itself, Bink may choose a YUV surface. */
    if ((flags & BUFFER_TYPE_MASK) < BUFFER_FIRST_RGB_SURFACE)
        buffer = bink_open_buffer(window, width, height,
                                  (flags & ~BUFFER_TYPE_MASK) | BUFFER_DIB_SECTION);
    return buffer ? buffer : bink_open_buffer(window, width, height, flags);
}

static bool reserve_frame(const struct movie *movie, unsigned pixel_size)
{
    if (!pixel_size || movie->width > MAX_MOVIE_SIDE || movie->height > MAX_MOVIE_SIDE)
        return false;
    /* Bink works in blocks, and may write to the end of the last one. */
    size_t size = (movie->width + 16) * (movie->height + 16) * pixel_size;
    if (size != state.frame_size) {
        free(state.frame);
        state.frame = calloc(size, 1);
        state.frame_size = state.frame ? size : 0;
    }
    return state.frame;
}

static int WINAPI copy_frame(struct movie *movie, void *pixels, int pitch, unsigned height,
                             unsigned x, unsigned y, unsigned flags)
{
    unsigned format = flags & FORMAT_MASK, pixel_size = movie_pixel_size(format);
    int result;

    if (!movie || !pixels)
        return bink_copy(movie, pixels, pitch, height, x, y, flags);

    AcquireSRWLockExclusive(&lock);
    uint32_t version = ramp_copy(&state.table);
    if (version != state.ramp_version && state.ramp_version) {
        flags |= COPY_EVERY_PIXEL;
        state.repaint = (RECT){0, 0, movie->width, movie->height};
    }
    state.ramp_version = version;

    bool is_neutral = ramp_is_neutral();
    if (!is_neutral && reserve_frame(movie, pixel_size)) {
        size_t own_pitch = (movie->width + 15) / 16 * 16 * pixel_size;
        result =
            bink_copy(movie, state.frame, own_pitch, movie->height, 0, 0, flags | COPY_EVERY_PIXEL);
        for (unsigned row = 0; row < movie->height && y + row < height; row++)
            movie_correct_row(format, state.table.entries, state.frame + row * own_pitch,
                              (uint8_t *)pixels + (int)(y + row) * pitch + x * pixel_size,
                              movie->width);
    } else {
        if (!is_neutral)
            LOG_ONCE(LOG_WARN, "no brightness in a movie of %ux%u in Bink's format %u",
                     movie->width, movie->height, format);
        result = bink_copy(movie, pixels, pitch, height, x, y, flags);
    }
    ReleaseSRWLockExclusive(&lock);
    return result;
}

/* The game blits only what Bink says has changed, but a new ramp changes everything. */
static void WINAPI blit(void *buffer, const RECT *rectangles, unsigned count)
{
    AcquireSRWLockExclusive(&lock);
    RECT repaint = state.repaint;
    state.repaint = (RECT){0};
    ReleaseSRWLockExclusive(&lock);

    if (repaint.right)
        bink_blit(buffer, &repaint, 1);
    else
        bink_blit(buffer, rectangles, count);
}

#define TAKE_OVER(original, name, replacement) \
    ((original) =                              \
         (__typeof__(original))replace_import("binkw32.dll", name, (host_function)(replacement)))

void movies_install(void)
{
    if (!TAKE_OVER(bink_copy, "_BinkCopyToBuffer@28", copy_frame))
        return;
    TAKE_OVER(bink_open_buffer, "_BinkBufferOpen@16", open_buffer);
    TAKE_OVER(bink_blit, "_BinkBufferBlit@12", blit);
    log_line(LOG_INFO, "brightness applies to Bink's movies too");
}
