#include "desktop.h"

#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xfixes.h>

enum { MAX_WORDS = 32, TOLERANCE = 2, PATIENCE_SECONDS = 30 };

struct box screen;
int desktop_width;

/* Wine's server, and the one that has the pixels and the pointer. They are mostly the same. */
static Display *inner, *outer;
static struct process manager;
static XImage *image;
static struct box grabbed;

void sleep_milliseconds(int count)
{
    usleep(1000 * count);
}

bool keep_waiting(double *start, const char *what)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    const double now = time.tv_sec + time.tv_nsec / 1e9;
    if (*start)
        sleep_milliseconds(10);
    else
        *start = now;
    cr_assert_lt(now - *start, PATIENCE_SECONDS, "it never came true that %s", what);
    return true;
}

static bool is_nested(void)
{
    return getenv("TEST_OUTER_DISPLAY");
}

static bool is_viewable(Window window)
{
    XWindowAttributes attributes;

    return XGetWindowAttributes(inner, window, &attributes) && attributes.map_state == IsViewable;
}

/* As large as the screen, so that it shows wherever the game's windows leave a gap. */
static void open_other_window(void)
{
    const Window window = XCreateSimpleWindow(inner, DefaultRootWindow(inner), 0, 0, screen.width,
                                              screen.height, 0, 0, DESKTOP_COLOR);

    XSetWMNormalHints(inner, window, &(XSizeHints){.flags = USPosition | USSize});
    XMapWindow(inner, window);
    UNTIL(is_viewable(window));
}

void start_desktop(void)
{
    const char *primary_width = getenv("TEST_PRIMARY_WIDTH");

    inner = XOpenDisplay(NULL);
    outer = is_nested() ? XOpenDisplay(getenv("TEST_OUTER_DISPLAY")) : inner;
    cr_assert(inner && outer, "cannot open the display");
    desktop_width = DisplayWidth(inner, 0);
    screen = (struct box){0, 0, primary_width ? strtol(primary_width, NULL, 10) : desktop_width,
                          DisplayHeight(inner, 0)};
    if (!is_nested()) {
        const char *directory = make_directory(), *sign = text("%s/ready", directory);
        manager = start_command(
            directory, WORDS("openbox", "--sm-disable", "--startup", text("touch %s", sign)), NULL,
            3600);
        UNTIL(access(sign, F_OK) == 0);
    }
    open_other_window();
    /* Weston's pointer follows by steps, so after a warp it is off until it has met the edges. */
    xdotool("mousemove 0 0 sleep 0.02 mousemove %d %d", desktop_width - 1, screen.height - 1);
    xdotool("mousemove %d %d", screen.width / 2, screen.height / 2);
}

/* The server goes on to serve tests that expect no window manager. */
void end_desktop(void)
{
    const Window root = DefaultRootWindow(inner);
    int count = 0;

    if (!manager.id)
        return;
    xdotool("mousemove %d %d", screen.width / 2, screen.height / 2);
    kill(manager.id, SIGTERM);
    wait_for(manager);
    const Atom *properties = XListProperties(inner, root, &count);
    for (int i = 0; i < count; i++) {
        if (!strncmp(XGetAtomName(inner, properties[i]), "_NET_", strlen("_NET_")))
            XDeleteProperty(inner, root, properties[i]);
    }
    XCloseDisplay(inner);
}

void xdotool(const char *format, ...)
{
    const char *words[MAX_WORDS] = {"xdotool"};
    char *line = NULL;
    va_list arguments;

    va_start(arguments, format);
    cr_assert_geq(vasprintf(&line, format, arguments), 0);
    va_end(arguments);
    for (int i = 1; (words[i] = strsep(&line, " ")); i++)
        cr_assert_lt(i, MAX_WORDS - 1);
    const struct outcome outcome =
        run_command("/", words, WORDS(text("DISPLAY=%s", DisplayString(outer))), 0);
    cr_assert_eq(outcome.status, 0, "%s", outcome.output);
}

void switch_window(int steps)
{
    const char *modifier = is_nested() ? "super" : "alt";

    /* Weston gives a new window the focus only once it shows. */
    sleep_milliseconds(is_nested() ? 1000 : 0);
    xdotool("keydown %s key --repeat %d Tab sleep 0.05 keyup %s", modifier, steps, modifier);
}

void pointer_position(int *x, int *y)
{
    Window window;
    unsigned buttons;

    XQueryPointer(inner, DefaultRootWindow(inner), &window, &window, x, y, &(int){0}, &(int){0},
                  &buttons);
}

void grab_screen(struct box area)
{
    if (image)
        XDestroyImage(image);
    image = XGetImage(outer, DefaultRootWindow(outer), area.x, area.y, area.width, area.height,
                      AllPlanes, ZPixmap);
    cr_assert(image && image->bits_per_pixel == 32);
    grabbed = area;
}

int color_at(int x, int y)
{
    const char *row = image->data + (size_t)(y - grabbed.y) * image->bytes_per_line;

    return ((const uint32_t *)row)[x - grabbed.x] & WHITE;
}

static bool is_near(int color, int other)
{
    for (int shift = 0; shift < 24; shift += 8) {
        if (abs((color >> shift & 0xff) - (other >> shift & 0xff)) > TOLERANCE)
            return false;
    }
    return true;
}

/* The pixels come row by row, from the top. */
static void include(struct box *box, int x, int y)
{
    if (!box->width)
        *box = (struct box){x, y, 1, 1};
    if (x < box->x) {
        box->width += box->x - x;
        box->x = x;
    }
    if (x >= box->x + box->width)
        box->width = x + 1 - box->x;
    box->height = y + 1 - box->y;
}

struct box bounds_of(int color)
{
    struct box bounds = {0};

    for (int y = grabbed.y; y < grabbed.y + grabbed.height; y++) {
        for (int x = grabbed.x; x < grabbed.x + grabbed.width; x++) {
            if (is_near(color_at(x, y), color))
                include(&bounds, x, y);
        }
    }
    return bounds;
}

int count_lit_outside(struct box inner_box)
{
    int count = 0;

    for (int y = grabbed.y; y < grabbed.y + grabbed.height; y++) {
        for (int x = grabbed.x; x < grabbed.x + grabbed.width; x++) {
            count +=
                color_at(x, y) != BLACK && (x < inner_box.x || x >= inner_box.x + inner_box.width ||
                                            y < inner_box.y || y >= inner_box.y + inner_box.height);
        }
    }
    return count;
}

struct box cursor_bounds(void)
{
    XFixesCursorImage *cursor = XFixesGetCursorImage(inner);
    struct box bounds = {0};

    cr_assert_not_null(cursor);
    for (int i = 0; i < cursor->width * cursor->height; i++) {
        if (cursor->pixels[i] & RGB(0x80, 0, 0))
            include(&bounds, i % cursor->width - cursor->xhot, i / cursor->width - cursor->yhot);
    }
    XFree(cursor);
    return bounds;
}

int count_x_windows(void)
{
    Window root, parent, *children = NULL;
    unsigned count = 0;

    XQueryTree(inner, DefaultRootWindow(inner), &root, &parent, &children, &count);
    XFree(children);
    return count;
}
