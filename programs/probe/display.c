#include "probe.h"

#include <stdio.h>

#include <X11/extensions/xf86vmode.h>

static int ignore_error(Display *display, XErrorEvent *error)
{
    (void)display;
    (void)error;
    return 0;
}

Display *open_display(void *x11)
{
    IMPORT(x11, XOpenDisplay);
    IMPORT(x11, XSetErrorHandler);

    Display *display = XOpenDisplay(NULL);
    if (!display)
        give_up("no-display", "");
    XSetErrorHandler(ignore_error);
    return display;
}

/* Wine sets a ramp through this extension. Only the size is asked for, so the screen is as it was.
 */
static int gamma_ramp_size(Display *display)
{
    void *vidmode = load_library("libXxf86vm.so.1");
    IMPORT(vidmode, XF86VidModeQueryExtension);
    IMPORT(vidmode, XF86VidModeGetGammaRampSize);

    int first_event, first_error, size = 0;
    if (XF86VidModeQueryExtension(display, &first_event, &first_error))
        XF86VidModeGetGammaRampSize(display, DefaultScreen(display), &size);
    return size;
}

void probe_display(void)
{
    void *x11 = load_library("libX11.so.6");
    IMPORT(x11, XQueryExtension);

    Display *display = open_display(x11);
    int screen = DefaultScreen(display), opcode, first_event, first_error;
    printf("size %dx%d\n", DisplayWidth(display, screen), DisplayHeight(display, screen));
    printf("depth %d\n", DefaultDepth(display, screen));
    if (XQueryExtension(display, "XWAYLAND", &opcode, &first_event, &first_error))
        puts("xwayland yes");
    printf("ramp %d\n", gamma_ramp_size(display));
}
