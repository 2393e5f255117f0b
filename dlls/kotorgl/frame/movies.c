/* Applies the gamma ramp to Bink's movies, which GL does not draw. The game's movie thread has a
 * stack of 32 KB, so no local variable here is large. */
#include "frame/movies.h"

#include <stdlib.h>
#include <string.h>

#include "base/imports.h"
#include "base/log.h"
#include "frame/movie_pixels.h"
#include "frame/ramp.h"

#define COPY_EVERY_PIXEL 0x80000000u

enum { FORMAT_MASK = 0xf, BUFFER_TYPE_MASK = 0x1f, BLOCK_SIDE = 16, MAX_MOVIE_SIDE = 8192 };
enum { BUFFER_DIB_SECTION = 2, BUFFER_FIRST_RGB_SURFACE = 9 };

/* The first members of Bink's handle. */
struct movie {
    uint32_t width, height;
};

struct rows {
    uint8_t *first;
    int pitch; /* negative in a bottom-up bitmap */
    unsigned count;
};

/* Bink's own functions. */
static struct {
    int(WINAPI *copy)(struct movie *movie, void *pixels, int pitch, unsigned height, unsigned left,
                      unsigned top, unsigned flags);
    void *(WINAPI *open_buffer)(HWND window, unsigned width, unsigned height, unsigned flags);
    void(WINAPI *blit)(void *buffer, const RECT *rectangles, unsigned count);
} bink;

static struct {
    SRWLOCK lock;
    /* Bink copies here, and the correction goes from here to the game's buffer. In place it would
     * be applied twice to whatever Bink leaves out: unchanged blocks, or a frame that it skips. */
    struct rows frame;
    struct ramp_table table;
    uint32_t ramp_version; /* that the buffer was last filled under, or 0 */
    RECT repaint;          /* the whole movie after a new ramp, or else empty */
} state;

static void *WINAPI open_buffer(HWND window, unsigned width, unsigned height, unsigned flags)
{
    void *buffer = NULL;

    AcquireSRWLockExclusive(&state.lock);
    free(state.frame.first);
    state.frame = (struct rows){0};
    state.ramp_version = 0;
    state.repaint = (RECT){0};
    ReleaseSRWLockExclusive(&state.lock);

    /* Left to itself, Bink may choose a YUV surface. */
    if ((flags & BUFFER_TYPE_MASK) < BUFFER_FIRST_RGB_SURFACE)
        buffer = bink.open_buffer(window, width, height,
                                  (flags & ~BUFFER_TYPE_MASK) | BUFFER_DIB_SECTION);
    return buffer ? buffer : bink.open_buffer(window, width, height, flags);
}

/* Returns whether the ramp is neutral. The main thread may set another at any moment. */
static bool take_ramp(const struct movie *movie)
{
    uint32_t version;
    bool is_neutral;

    do {
        version = ramp_version();
        is_neutral = ramp_is_neutral();
    } while (ramp_copy(&state.table) != version);
    if (state.ramp_version && state.ramp_version != version)
        state.repaint = (RECT){0, 0, movie->width, movie->height};
    state.ramp_version = version;
    return is_neutral;
}

static uint8_t *row_of(struct rows rows, unsigned y)
{
    return rows.first + (int)y * rows.pitch;
}

/* A new frame starts as what the game's buffer holds, in case Bink skips the next copy. */
static bool reserve_frame(const struct movie *movie, unsigned pixel_size, struct rows destination)
{
    if (!pixel_size || movie->width > MAX_MOVIE_SIDE || movie->height > MAX_MOVIE_SIDE)
        return false;
    /* Bink works in blocks, and may write to the end of the last one. */
    int pitch = (movie->width + BLOCK_SIDE - 1) / BLOCK_SIDE * BLOCK_SIDE * pixel_size;
    if (state.frame.first && state.frame.pitch == pitch && state.frame.count == movie->height)
        return true;

    free(state.frame.first);
    state.frame = (struct rows){calloc(movie->height + BLOCK_SIDE, pitch), pitch, movie->height};
    for (unsigned y = 0; state.frame.first && y < destination.count; y++)
        memcpy(row_of(state.frame, y), row_of(destination, y), movie->width * pixel_size);
    return state.frame.first;
}

static int WINAPI copy_frame(struct movie *movie, uint8_t *pixels, int pitch, unsigned height,
                             unsigned left, unsigned top, unsigned flags)
{
    unsigned format = flags & FORMAT_MASK, pixel_size = movie_pixel_size(format);
    int result;

    if (!movie || !pixels || top >= height)
        return bink.copy(movie, pixels, pitch, height, left, top, flags);
    const struct rows destination = {pixels + (int)top * pitch + left * pixel_size, pitch,
                                     min(movie->height, height - top)};

    AcquireSRWLockExclusive(&state.lock);
    bool is_neutral = take_ramp(movie);
    /* Once the game's buffer has been corrected, Bink cannot build on it again. */
    if ((!is_neutral || state.frame.first) && reserve_frame(movie, pixel_size, destination)) {
        result = bink.copy(movie, state.frame.first, state.frame.pitch, movie->height, 0, 0,
                           flags | COPY_EVERY_PIXEL);
        for (unsigned y = 0; y < destination.count; y++) {
            if (is_neutral)
                memcpy(row_of(destination, y), row_of(state.frame, y), movie->width * pixel_size);
            else
                movie_correct_row(format, state.table.entries, row_of(state.frame, y),
                                  row_of(destination, y), movie->width);
        }
    } else {
        if (!is_neutral)
            LOG_ONCE(LOG_WARN, "no brightness in a movie of %ux%u in Bink's format %u",
                     movie->width, movie->height, format);
        result = bink.copy(movie, pixels, pitch, height, left, top, flags);
    }
    ReleaseSRWLockExclusive(&state.lock);
    return result;
}

/* The game blits only what Bink says has changed, but a new ramp changes everything. */
static void WINAPI blit(void *buffer, const RECT *rectangles, unsigned count)
{
    AcquireSRWLockExclusive(&state.lock);
    RECT repaint = state.repaint;
    state.repaint = (RECT){0};
    ReleaseSRWLockExclusive(&state.lock);

    if (repaint.right)
        bink.blit(buffer, &repaint, 1);
    else
        bink.blit(buffer, rectangles, count);
}

#define TAKE_OVER(original, name, replacement) \
    replace_import(NULL, "binkw32.dll", name, replacement, &(original))

void movies_install(void)
{
    if (!TAKE_OVER(bink.copy, "_BinkCopyToBuffer@28", copy_frame))
        return;
    TAKE_OVER(bink.open_buffer, "_BinkBufferOpen@16", open_buffer);
    TAKE_OVER(bink.blit, "_BinkBufferBlit@12", blit);
    log_line(LOG_INFO, "brightness applies to Bink's movies too");
}
