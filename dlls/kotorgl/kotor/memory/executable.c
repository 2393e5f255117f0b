#include "kotor/memory/executable.h"

#include <string.h>

#include "config/log.h"
#include "config/paths.h"
#include "kotor/memory/game.h"

enum { IMAGE_BASE = 0x00400000, TIME_STAMP = 0x402bc2d9 };

struct mark {
    uintptr_t address;
    const char *bytes;
    size_t size;
};

static const IMAGE_NT_HEADERS *headers(void)
{
    const char *base = (const char *)GetModuleHandleW(NULL);
    return (const void *)(base + ((const IMAGE_DOS_HEADER *)base)->e_lfanew);
}

static bool is_readable(uintptr_t address, size_t size)
{
    const uintptr_t end = address + size;
    MEMORY_BASIC_INFORMATION region;

    for (; address < end; address = (uintptr_t)region.BaseAddress + region.RegionSize) {
        if (!VirtualQuery((const void *)address, &region, sizeof region) ||
            region.AllocationBase != GetModuleHandleW(NULL) || region.State != MEM_COMMIT ||
            region.Protect & (PAGE_NOACCESS | PAGE_GUARD))
            return false;
    }
    return true;
}

bool memory_holds(uintptr_t address, const void *bytes, size_t size)
{
    return is_readable(address, size) && !memcmp((const void *)address, bytes, size);
}

static size_t count_marks(const struct mark *marks, size_t count)
{
    size_t found = 0;
    for (size_t i = 0; i < count; i++)
        found += memory_holds(marks[i].address, marks[i].bytes, marks[i].size);
    return found;
}

static bool has_sections(void)
{
    static const DWORD offsets[] = {0x001000, 0x33d000, 0x38d000}; /* .text, .rdata, .data */
    const IMAGE_SECTION_HEADER *sections = IMAGE_FIRST_SECTION(headers());

    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        if (i >= headers()->FileHeader.NumberOfSections || sections[i].VirtualAddress != offsets[i])
            return false;
    }
    return true;
}

static bool has_constants(void)
{
    static const float floats[] = {1000, 0, 0.001f, 9};
    static const struct mark marks[] = {
        {0x0073f42c, BYTES("GL_ATI_fragment_shader\0")},
        {0x00743950, BYTES("END\0")},
        {0x0073d6fc, (const char *)&floats[0], sizeof(float)},
        {0x0073d700, (const char *)&floats[1], sizeof(float)},
        {0x0073d708, (const char *)&floats[2], sizeof(float)},
        {0x00742f00, (const char *)&floats[3], sizeof(float)},
        {0x0078e5ec, BYTES("\1\0\0\0")}, /* ARB programs rather than NVIDIA's */
    };
    return count_marks(marks, COUNT_OF(marks)) == COUNT_OF(marks);
}

static bool has_program(uintptr_t address, const char *header, size_t length)
{
    return memory_holds(address, header, strlen(header)) && is_readable(address, length + 1) &&
           memchr((const void *)address, 0, length + 1) == (const char *)address + length;
}

const char *executable_difference(void)
{
    if ((uintptr_t)GetModuleHandleW(NULL) != IMAGE_BASE)
        return "it is not loaded at 0x00400000";
    if (!has_sections())
        return "its sections lie elsewhere";
    if (!has_constants())
        return "its constants differ";
    if (!has_program(0x0078e8c8, "!!ARBvp1.0", 1834) ||
        !has_program(0x007938c8, "!!ARBvp1.0", 3376) || !has_program(0x0079a600, "!!VP1.0", 879) ||
        !has_program(0x0079a218, "!!VP1.0", 993))
        return "its vertex programs differ";
    /* The stamp is confirmed only for Steam's build, so it decides nothing. */
    if (headers()->FileHeader.TimeDateStamp != TIME_STAMP)
        LOG_ONCE(LOG_INFO, "the game has an unusual time stamp, %#lx",
                 headers()->FileHeader.TimeDateStamp);
    return NULL;
}

/* An overlay's thread can ask while the wrapper is part of the way through, so both ends of the
 * code that repairs touch must be plain. A mod may have changed any one mark. */
bool code_is_decrypted(void)
{
    static const struct mark first[] = {
        {0x004260cf, BYTES("\xf3\xa5\x8b\xc8\x83\xc4\x04")},
        {0x004367d4, BYTES("\xe8\xa7\x91\x02\x00")},
    };
    static const struct mark last[] = {
        {0x0048c59f, BYTES("\x84\xc0\x75\x38")},
        {0x004a8380, BYTES("\x8b\x46\x3c\x50")},
        {0x004a847c, BYTES("\x8b\x56\x3c\x52")},
    };
    bool game_has_run =
        !memory_holds((uintptr_t)GAME_DISPATCHER, &(game_dispatcher){NULL}, sizeof(void *));

    return game_has_run ||
           (count_marks(first, COUNT_OF(first)) && count_marks(last, COUNT_OF(last)));
}

bool k1dc_is_installed(void)
{
    /* The test for ATI's extension, and the call that builds the ATI shaders. */
    static const struct mark marks[] = {
        {0x004367d4, BYTES("\xe8\xa7\x91\x02\x00")},
        {0x004373bd, BYTES("\xe8\x1e\x21\x04\x00")},
    };
    return count_marks(marks, COUNT_OF(marks)) < COUNT_OF(marks) ||
           GetModuleHandleW(L"k1-modern-driver-compatibility.asi");
}

bool patch_manager_is_present(void)
{
    static const WCHAR *const files[] = {L"KotorPatcher.dll", L"binkw32Hooked.dll"};
    WCHAR path[PATH_LENGTH];

    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (GetModuleHandleW(files[i]) || (path_beside_game(files[i], path) &&
                                           GetFileAttributesW(path) != INVALID_FILE_ATTRIBUTES))
            return true;
    }
    return false;
}
