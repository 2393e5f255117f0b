/* player.exe: the cases that play movies as the game does, through the stand-in for Bink. */
#include <stdio.h>
#include <stdlib.h>

#include "bink.h"
#include "client.h"
#include "ramps.h"

/* Any scaling, and a buffer of whatever type Bink likes. */
#define GAMES_BUFFER_FLAGS 0x5d000000u

enum { DIB_SECTION = 2, GAMES_STACK_SIZE = 32 * 1024 };

struct movie {
    struct bink *bink;
    struct bink_buffer *buffer;
};

static struct ramp identity, tinted, brightest;

__attribute__((constructor)) static void make_ramps(void)
{
    identity = identity_ramp();
    tinted = tinted_ramp();
    brightest = game_ramp(100);
}

static BOOL set_ramp(const struct ramp *ramp)
{
    HDC dc = GetDC(NULL);
    BOOL result = SetDeviceGammaRamp(dc, (void *)ramp);
    ReleaseDC(NULL, dc);
    return result;
}

static struct movie open_movie(struct film film, HWND window)
{
    struct movie movie = {.bink = bink_open(&film, 0)};
    movie.buffer =
        bink_buffer_open(window, movie.bink->width, movie.bink->height, GAMES_BUFFER_FLAGS);
    REQUIRE(movie.buffer);
    return movie;
}

static void play_frame(struct movie movie)
{
    struct bink_buffer *buffer = movie.buffer;

    bink_copy(movie.bink, buffer->pixels, buffer->pitch, buffer->height, 0, 0, buffer->format);
    bink_buffer_blit(buffer, movie.bink->rectangles, bink_get_rects(movie.bink, buffer->format));
    bink_next_frame(movie.bink);
}

static bool shows(struct movie movie, const struct ramp *ramp)
{
    unsigned format = movie.buffer->format, wrong = 0;
    uint8_t curves[3][256];

    for (int i = 0; i < 3 * 256; i++)
        curves[i / 256][i % 256] = HIBYTE(ramp->curves[i / 256][i % 256]);
    for (int y = 0; y < FILM_HEIGHT; y++) {
        for (int x = 0; x < FILM_WIDTH; x++)
            wrong +=
                movie.buffer->shown[y][x] !=
                through_curves(format, curves, film_pixel(format, movie.bink->copied_frame, x, y));
    }
    return !wrong;
}

static void play_and_check(struct movie movie, int count, const struct ramp *ramp)
{
    while (count--) {
        play_frame(movie);
        CHECK_THAT(shows(movie, ramp), "frame %u is wrong in format %u with a pitch of %d",
                   movie.bink->frame - 1, movie.buffer->format, movie.buffer->pitch);
    }
}

static void close_movie(struct movie movie)
{
    size_t row_size = FILM_WIDTH * surface_formats[movie.buffer->format].size;
    uint8_t margins = 0;

    for (int y = 0; y < FILM_HEIGHT + 2; y++) {
        for (size_t i = y && y <= FILM_HEIGHT ? row_size : 0; i < sizeof movie.buffer->memory[y];
             i++)
            margins |= movie.buffer->memory[y][i];
    }
    CHECK_EQUAL(margins, 0);
    bink_close(movie.bink);
    bink_buffer_close(movie.buffer);
}

MANUAL_CASE(every_rgb_format_gets_the_ramp_once)
{
    set_ramp(&tinted);
    for (unsigned format = FIRST_RGB_FORMAT; format <= LAST_RGB_FORMAT; format++) {
        for (int is_bottom_up = 0; is_bottom_up < 2; is_bottom_up++) {
            struct movie movie =
                open_movie((struct film){format, is_bottom_up, .skipped_frame = 4}, NULL);
            CHECK_EQUAL(movie.buffer->open_flags, GAMES_BUFFER_FLAGS | DIB_SECTION);
            play_and_check(movie, 7, &tinted);
            close_movie(movie);
        }
    }
}

MANUAL_CASE(a_new_ramp_repaints_the_whole_movie)
{
    const struct ramp *const ramps[] = {&identity, &tinted, &brightest, &identity, &tinted};
    struct movie movie = open_movie((struct film){.format = FORMAT_BGRX}, NULL);

    for (size_t i = 0; i < COUNT_OF(ramps); i++) {
        set_ramp(ramps[i]);
        play_and_check(movie, 3, ramps[i]);
    }
    close_movie(movie);

    /* Even if Bink skips the first frame under it. */
    for (size_t i = 1; i < COUNT_OF(ramps); i++) {
        set_ramp(ramps[i - 1]);
        movie = open_movie((struct film){FORMAT_BGRX, .skipped_frame = 3}, NULL);
        play_and_check(movie, 2, ramps[i - 1]);
        set_ramp(ramps[i]);
        play_frame(movie);
        CHECK(shows(movie, ramps[i - 1]) || shows(movie, ramps[i]));
        play_and_check(movie, 2, ramps[i]);
        close_movie(movie);
    }
}

static void check_left_to_bink(struct film film, unsigned format)
{
    struct movie movie = open_movie(film, NULL);

    CHECK_EQUAL(movie.buffer->format, format);
    play_and_check(movie, 4, &identity);
    CHECK_EQUAL(movie.bink->copy_flags, format);
    CHECK(movie.bink->copy_target == movie.buffer->pixels);
    close_movie(movie);
}

MANUAL_CASE(a_neutral_ramp_leaves_the_copy_to_bink)
{
    const struct ramp usual = game_ramp(57);

    set_ramp(&usual);
    check_left_to_bink((struct film){.format = FORMAT_BGRX}, FORMAT_BGRX);
}

MANUAL_CASE(a_yuv_movie_plays_without_the_ramp)
{
    set_ramp(&tinted);
    check_left_to_bink((struct film){.has_no_dib = true}, FORMAT_YUY2);
    CHECK_EQUAL(count_log_lines("no brightness in a movie of 52x21 in Bink's format 13"), 1);
}

MANUAL_CASE(brightness_off_leaves_movies_and_frames_alone)
{
    const struct color color = {200, 120, 40, 255};
    struct window window = open_window();

    /* The ramp goes to the system, and this X server takes none. */
    CHECK(!set_ramp(&tinted));
    check_left_to_bink((struct film){.format = FORMAT_BGRX}, FORMAT_YUY2);
    clear_to(color);
    SwapBuffers(window.dc);
    CHECK_COLOR(read_screen_pixel(&window, 5, 5), color, 0);
}

/* Wine makes every stack far larger than was asked for, so the use is measured. */
enum { UNUSED_STACK = 0xa5 };

__attribute__((noinline)) static uintptr_t mark_stack(void)
{
    volatile uint8_t room[2 * GAMES_STACK_SIZE];
    volatile uintptr_t bottom = (uintptr_t)room;

    for (size_t i = 0; i < sizeof room; i++)
        room[i] = UNUSED_STACK;
    return bottom; /* NOLINT(clang-analyzer-core.StackAddressEscape): it is there to be searched */
}

static DWORD WINAPI play_movies(void *unused)
{
    const volatile uint8_t *deepest = (uint8_t *)mark_stack();
    unsigned seen[3] = {0};

    (void)unused;
    for (int has_no_dib = 0; has_no_dib < 2; has_no_dib++) {
        struct movie movie = open_movie((struct film){FORMAT_BGRX, .has_no_dib = has_no_dib}, NULL);
        for (int frame = 0; frame < 300 || !seen[0] || !seen[1] || !seen[2]; frame++) {
            play_frame(movie);
            int ramp = shows(movie, &identity) ? 0 : shows(movie, &tinted) ? 1 : 2;
            REQUIRE(ramp < 2 || shows(movie, &brightest));
            seen[ramp]++;
        }
        close_movie(movie);
    }
    while (*deepest == UNUSED_STACK)
        deepest++;
    return (uint8_t *)__builtin_frame_address(0) - deepest;
}

MANUAL_CASE(each_frame_has_one_ramp_while_another_thread_sets_them)
{
    const struct ramp *const ramps[] = {&identity, &tinted, &brightest};
    HDC dc = GetDC(NULL);
    HANDLE thread = CreateThread(NULL, GAMES_STACK_SIZE, play_movies, NULL,
                                 STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    DWORD stack_used = 0;

    REQUIRE(thread);
    for (unsigned i = 0; WaitForSingleObject(thread, 0) == WAIT_TIMEOUT; i++)
        SetDeviceGammaRamp(dc, (void *)ramps[i % COUNT_OF(ramps)]);
    GetExitCodeThread(thread, &stack_used);
    printf("the movie thread used %lu bytes of its stack\n", stack_used);
    CHECK(stack_used > 0 && stack_used < GAMES_STACK_SIZE / 4);
}

MANUAL_CASE(a_movie_and_a_gl_frame_reach_the_screen_alike)
{
    struct window window = open_window_of(FILM_WIDTH, FILM_HEIGHT, 0);
    uint32_t pixels[FILM_HEIGHT][FILM_WIDTH];
    struct color drawn[FILM_WIDTH];

    set_ramp(&tinted);
    for (int y = 0; y < FILM_HEIGHT; y++) {
        for (int x = 0; x < FILM_WIDTH; x++)
            pixels[FILM_HEIGHT - 1 - y][x] = film_pixel(FORMAT_BGRX, 1, x, y);
    }
    glDrawPixels(FILM_WIDTH, FILM_HEIGHT, GL_BGRA, GL_UNSIGNED_BYTE, pixels);
    SwapBuffers(window.dc);
    for (int x = 0; x < FILM_WIDTH; x++) {
        uint32_t pixel = pixels[x % FILM_HEIGHT][x];
        drawn[x] = read_screen_pixel(&window, x, x % FILM_HEIGHT);
        CHECK_COLOR(drawn[x],
                    through_ramp(&tinted, (struct color){pixel >> 16, pixel >> 8, pixel, 255}), 0);
    }
    clear_to((struct color){0});
    SwapBuffers(window.dc);

    /* The movie gets a window of its own, over the other. */
    window = create_bare_window(FILM_WIDTH, FILM_HEIGHT);
    struct movie movie = open_movie((struct film){.format = FORMAT_BGRX}, window.handle);
    play_frame(movie);
    /* A window's drawing may wait in Wine until its thread is idle. */
    MsgWaitForMultipleObjects(0, NULL, FALSE, 1, 0);
    for (int x = 0; x < FILM_WIDTH; x++)
        CHECK_COLOR(read_screen_pixel(&window, x, x % FILM_HEIGHT), drawn[x], 0);
    close_movie(movie);
}
