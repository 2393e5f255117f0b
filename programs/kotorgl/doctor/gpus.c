#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "doctor/examinations.h"
#include "doctor/findings.h"
#include "launch/probing.h"

static const char *name_of(unsigned long vendor, unsigned long device)
{
    static const struct {
        unsigned id;
        const char *name;
    } vendors[] = {{0x1002, "AMD"},
                   {0x10de, "NVIDIA"},
                   {0x15ad, "VMware"},
                   {0x1af4, "Virtio"},
                   {0x8086, "Intel"}};
    for (size_t i = 0; i < sizeof vendors / sizeof vendors[0]; i++) {
        if (vendors[i].id == vendor)
            return text("%s %04lx:%04lx", vendors[i].name, vendor, device);
    }
    return vendor ? text("PCI device %04lx:%04lx", vendor, device) : "A built-in device";
}

static void describe_gpu(const char *line)
{
    char *rest = NULL;
    unsigned long vendor = strtoul(line, &rest, 16), device = strtoul(rest, &rest, 16);
    int error = (int)strtol(rest, &rest, 16);
    const char *name = name_of(vendor, device), *driver = rest + strspn(rest, " ");

    if (!error) {
        found_ok("gpu", "%s, kernel driver %s", name, driver);
        add_fact("driver", driver);
    } else if (error == ENODEV) {
        found_note("gpu-display-only", "%s can show a picture, but not draw one.", name);
    } else {
        found_warning("gpu-closed",
                      error == EACCES ? "Run this: sudo usermod -aG render \"$USER\"\n"
                                        "Then log out and in again."
                                      : "Restart the computer, and look for errors in dmesg.",
                      "%s cannot be opened: %s", name, strerror(error));
    }
    add_fact("pci", vendor ? text("%04lx:%04lx", vendor, device) : NULL);
}

void examine_gpus(void)
{
    struct child answer = ask_probe(64, "gpus");
    const char *lines = answer.output;
    for (const char *line; (line = next_line(&lines));) {
        if (after_prefix(line, "gpu "))
            describe_gpu(after_prefix(line, "gpu "));
    }

    if (probe_failure(answer))
        found_warning("gpu-unknown", "Install libdrm, which comes with Mesa.",
                      "The GPUs cannot be listed: %s", probe_failure(answer));
    else if (!value_of(answer.output, "gpu"))
        found_warning("gpu-none",
                      "Install the GPU's driver and firmware, and take nomodeset off the kernel's "
                      "command line.\nGive a container or a virtual machine access to /dev/dri.",
                      "The kernel offers no GPU.");
}
