/* A machine with three GPUs and a gamma ramp. With MOCK_CRASH set, libdrm crashes. */
#include <signal.h>
#include <stdlib.h>
#include <xf86drm.h>

#include <X11/Xlib.h>
#include <X11/extensions/xf86vmode.h>

int drmGetDevices2(uint32_t flags, drmDevicePtr devices[], int max_devices)
{
    static drmPciDeviceInfo amd = {.vendor_id = 0x1002, .device_id = 0x163f},
                            intel = {.vendor_id = 0x8086, .device_id = 0x46a6};
    static char *usable[DRM_NODE_MAX] = {[DRM_NODE_RENDER] = "/dev/null"},
                *gone[DRM_NODE_MAX] = {[DRM_NODE_RENDER] = "/nonexistent"};
    static drmDevice all[] = {
        {usable, 1 << DRM_NODE_RENDER, DRM_BUS_PCI, .deviceinfo.pci = &amd},
        {gone, 1 << DRM_NODE_RENDER, DRM_BUS_PCI, .deviceinfo.pci = &intel},
        {gone, 1 << DRM_NODE_PRIMARY, DRM_BUS_PLATFORM, .deviceinfo.platform = NULL},
    };
    (void)flags;
    if (getenv("MOCK_CRASH"))
        raise(SIGSEGV);
    int count = 0;
    for (; count < max_devices && count < (int)(sizeof all / sizeof all[0]); count++)
        devices[count] = &all[count];
    return count;
}

drmVersionPtr drmGetVersion(int fd)
{
    static drmVersion version = {.version_major = 3, .version_minor = 54, .name = "amdgpu"};
    (void)fd;
    return &version;
}

void drmFreeVersion(drmVersionPtr version)
{
    (void)version;
}

Bool XF86VidModeQueryExtension(Display *display, int *first_event, int *first_error)
{
    (void)display;
    *first_event = *first_error = 0;
    return True;
}

Bool XF86VidModeGetGammaRampSize(Display *display, int screen, int *size)
{
    (void)display, (void)screen;
    *size = 1024;
    return True;
}
