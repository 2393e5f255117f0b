/* Under Xwayland the root window reads as black, and only each window has its pixels. That is the
 * trait "dark-screen"; with "dark-windows", nothing can be read. Wine is linked with libX11, so
 * this takes the function's place by its name. */
#include <dlfcn.h>
#include <string.h>

#include <X11/Xlib.h>

#include "mock.h"

__attribute__((visibility("default"))) XImage *XGetImage(Display *display, Drawable drawable, int x,
                                                         int y, unsigned width, unsigned height,
                                                         unsigned long planes, int format)
{
    __typeof__(XGetImage) *next = dlsym(dlopen("libX11.so.6", RTLD_LAZY), "XGetImage");
    XImage *image = next(display, drawable, x, y, width, height, planes, format);

    if (image && (has_trait("dark-windows") ||
                  (has_trait("dark-screen") && drawable == DefaultRootWindow(display))))
        memset(image->data, 0, (size_t)image->bytes_per_line * image->height);
    return image;
}
