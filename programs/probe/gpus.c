/* Prints for each device: gpu VENDOR DEVICE ERRNO DRIVER, the first three in hexadecimal. */
#include "probe.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>
#include <xf86drm.h>

enum { MAX_DEVICES = 16 };

static void describe(void *drm, const drmDevice *device)
{
    IMPORT(drm, drmGetVersion);
    IMPORT(drm, drmFreeVersion);

    if (device->bustype == DRM_BUS_PCI)
        printf("gpu %x %x ", device->deviceinfo.pci->vendor_id, device->deviceinfo.pci->device_id);
    else
        fputs("gpu 0 0 ", stdout);

    /* Never the primary node: whoever opens that first becomes master of the display. */
    if (!(device->available_nodes & 1 << DRM_NODE_RENDER)) {
        printf("%x\n", ENODEV);
        return;
    }
    int node = open(device->nodes[DRM_NODE_RENDER], O_RDWR | O_CLOEXEC);
    drmVersion *version = node < 0 ? NULL : drmGetVersion(node);
    if (version) {
        printf("0 %s %d.%d.%d\n", version->name, version->version_major, version->version_minor,
               version->version_patchlevel);
        drmFreeVersion(version);
    } else {
        printf("%x\n", errno ? errno : EIO);
    }
    if (node >= 0)
        close(node);
}

void probe_gpus(void)
{
    void *drm = load_library("libdrm.so.2");
    IMPORT(drm, drmGetDevices2);

    drmDevice *devices[MAX_DEVICES];
    int count = drmGetDevices2(0, devices, MAX_DEVICES);
    for (int i = 0; i < count && i < MAX_DEVICES; i++)
        describe(drm, devices[i]);
}
