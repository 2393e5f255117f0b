#include "games/running_image.h"

#include <windows.h>

static const void *find_in_memory(const struct image *image, uint32_t address, size_t size)
{
    MEMORY_BASIC_INFORMATION region;

    for (uintptr_t next = address; next < address + size;
         next = (uintptr_t)region.BaseAddress + region.RegionSize) {
        if (!VirtualQuery((const void *)next, &region, sizeof region) ||
            (uintptr_t)region.AllocationBase != image->base || region.State != MEM_COMMIT ||
            region.Protect & (PAGE_NOACCESS | PAGE_GUARD))
            return NULL;
    }
    return (const void *)address;
}

struct image running_image(void)
{
    const char *base = (const char *)GetModuleHandleW(NULL);
    const IMAGE_NT_HEADERS *headers =
        (const void *)(base + ((const IMAGE_DOS_HEADER *)base)->e_lfanew);
    struct image image = {.base = (uintptr_t)base,
                          .time_stamp = headers->FileHeader.TimeDateStamp,
                          .find = find_in_memory};

    for (int i = 0; i < IMAGE_SECTIONS_KEPT && i < headers->FileHeader.NumberOfSections; i++)
        image.section_offsets[i] = IMAGE_FIRST_SECTION(headers)[i].VirtualAddress;
    return image;
}
