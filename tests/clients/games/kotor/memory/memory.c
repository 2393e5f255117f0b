/* What the layer does to the game's memory. tests/wine/games/kotor/repairs.c chooses the variants.
 */
#include <stdlib.h>
#include <string.h>

#include "sites.h"

enum {
    GAME_BASE = 0x400000,
    CODE_START = 0x401000,
    IMAGE_SIZE = 0x436000,
    PAGE = 0x1000,
    MAX_ALTERATIONS = 16,
};

/* All that each repair may write. It must write to every one of its places, or to none. */
static const struct place {
    enum repair repair;
    uintptr_t address;
    size_t size;
} places[] = {
    {BUMP, 0x78E504, 4},           {FADING, 0x48AB8F, 5},         {FADING, 0x48AD63, 5},
    {FADING, 0x48B544, 5},         {FADING, 0x48BC70, 5},         {FADING, 0x48C59A, 5},
    {SHADOWS, 0x7BB860, 4},        {LIGHTMAPPED, 0x7A47E0, 4},    {TGA_SWAP, 0x4260D9, 6},
    {NORMAL_MAPS, 0x43D0F2, 5},    {NORMAL_MAPS, 0x470D51, 5},    {NORMAL_MAPS, 0x48B537, 5},
    {GRASS, 0x4A8380, 9},          {GRASS, 0x4A847C, 9},          {MIPMAPS, 0x78E538, 4},
    {GRASS_VERTICES, 0x4A7114, 3}, {GRASS_VERTICES, 0x4A71CE, 3},
};

static struct {
    uint8_t bytes[IMAGE_SIZE];
    DWORD protections[IMAGE_SIZE / PAGE];
} snapshot;

static struct {
    uintptr_t address;
    uint8_t original;
} alterations[MAX_ALTERATIONS];
static size_t alteration_count;

/* Where an address of the game lies in this executable, whatever its base. */
static uint8_t *locate(uintptr_t address)
{
    return (uint8_t *)GetModuleHandleA(NULL) + (address - GAME_BASE);
}

static void read_protections(DWORD protections[])
{
    MEMORY_BASIC_INFORMATION region = {0};
    for (size_t page = 0; page < IMAGE_SIZE / PAGE; page++) {
        uint8_t *start = locate(GAME_BASE + page * PAGE);
        if (start >= (uint8_t *)region.BaseAddress + region.RegionSize)
            REQUIRE(VirtualQuery(start, &region, sizeof region));
        /* The first write to a page turns the one into the other. */
        protections[page] = region.Protect == PAGE_WRITECOPY ? PAGE_READWRITE : region.Protect;
    }
}

static void take_snapshot(void)
{
    memcpy(snapshot.bytes, locate(GAME_BASE), IMAGE_SIZE);
    read_protections(snapshot.protections);
}

static void check_memory(unsigned repaired)
{
    static uint8_t now[IMAGE_SIZE];
    memcpy(now, locate(GAME_BASE), IMAGE_SIZE);
    for (const struct place *place = places; place < places + COUNT_OF(places); place++) {
        size_t offset = place->address - GAME_BASE;
        bool changed = memcmp(now + offset, snapshot.bytes + offset, place->size) != 0;
        CHECK_THAT(changed == ((repaired & place->repair) != 0), "%#x is %s", place->address,
                   changed ? "changed" : "unchanged");
        memcpy(now + offset, snapshot.bytes + offset, place->size);
    }
    size_t same = 0;
    while (same < IMAGE_SIZE && now[same] == snapshot.bytes[same])
        same++;
    CHECK_THAT(same == IMAGE_SIZE, "%#x is changed, and belongs to no repair", GAME_BASE + same);

    DWORD protections[IMAGE_SIZE / PAGE];
    read_protections(protections);
    CHECK(!memcmp(protections, snapshot.protections, sizeof protections));
}

static void flip_bits(uintptr_t address, size_t size, uint8_t bits)
{
    uint8_t *start = locate(address);
    DWORD protection;
    REQUIRE(VirtualProtect(start, size, PAGE_EXECUTE_READWRITE, &protection));
    for (size_t i = 0; i < size; i++)
        start[i] ^= bits;
    REQUIRE(VirtualProtect(start, size, protection, &protection));
}

static void write_byte(uintptr_t address, uint8_t value)
{
    flip_bits(address, 1, *locate(address) ^ value);
}

static void decrypt(void)
{
    REQUIRE(*locate(CODE_START) == (0xCC ^ ENCRYPTION_KEY));
    flip_bits(CODE_START, CODE_SIZE, ENCRYPTION_KEY);
}

/* A word is "decrypt", a library, ADDRESS=BYTE, or an ADDRESS whose byte is to be wrong. */
static void alter(const char *word)
{
    if (!strcmp(word, "decrypt")) {
        decrypt();
        return;
    }
    if (strstr(word, ".dll")) {
        REQUIRE(LoadLibraryA(word) != NULL);
        return;
    }
    char *rest;
    uintptr_t address = strtoul(word, &rest, 16);
    REQUIRE(address >= GAME_BASE && address < GAME_BASE + IMAGE_SIZE);
    REQUIRE(alteration_count < MAX_ALTERATIONS);
    uint8_t original = *locate(address);
    alterations[alteration_count].address = address;
    alterations[alteration_count++].original = original;
    write_byte(address, *rest == '=' ? strtoul(rest + 1, NULL, 16) : original ^ 1u);
}

static void undo_alterations(void)
{
    while (alteration_count--)
        write_byte(alterations[alteration_count].address, alterations[alteration_count].original);
}

/* The arguments are the set of repairs to expect, and then the alterations. */
static unsigned prepare_variant(void)
{
    REQUIRE(case_arguments[0] != NULL);
    for (char **word = case_arguments + 1; *word; word++)
        alter(*word);
    return strtoul(case_arguments[0], NULL, 0);
}

/* The game sets its dispatch pointer after the first context, which is not the layer's doing. */
static void expect_dispatcher(void)
{
    const uintptr_t dispatcher = ATI_DISPATCHER;
    memcpy(snapshot.bytes + ((uintptr_t)&DISPATCH_POINTER - GAME_BASE), &dispatcher,
           sizeof dispatcher);
}

static void check_after_start(unsigned repaired)
{
    check_memory(repaired);
    undo_alterations();
    check_sites(repaired);
}

MANUAL_CASE(start_and_run_every_site)
{
    unsigned repaired = prepare_variant();
    take_snapshot();
    open_window();
    check_memory(repaired & ~LIGHTMAPPED);

    expect_dispatcher();
    init_extensions();
    check_after_start(repaired);
}

/* The Patch Manager may still be at work when the first context comes. */
MANUAL_CASE(start_with_the_patch_manager)
{
    unsigned repaired = prepare_variant();
    take_snapshot();
    open_window();
    check_memory(repaired & (BUMP | SHADOWS | MIPMAPS));

    expect_dispatcher();
    init_extensions();
    check_after_start(repaired);
}

MANUAL_CASE(let_the_patch_manager_bring_k1dc_late)
{
    alter("KotorPatcher.dll");
    take_snapshot();
    struct window window = open_window();
    check_memory(BUMP | SHADOWS | MIPMAPS);

    alter("4367D5");
    take_snapshot();
    close_window(&window);
    open_window();
    CHECK(glGenFragmentShadersATI(1) != 0);
    check_memory(0);
}

static void check_nothing_changes(void)
{
    take_snapshot();
    struct window window = open_window();
    CHECK(glGenFragmentShadersATI(1) != 0);
    close_window(&window);
    check_memory(0);
}

/* An overlay can make a context before Steam's wrapper has finished. */
MANUAL_CASE(decrypt_after_the_first_context)
{
    enum { AMONG_THE_SITES = 0x480000 - CODE_START };
    unsigned repaired = prepare_variant();
    check_nothing_changes();
    flip_bits(CODE_START, AMONG_THE_SITES, ENCRYPTION_KEY);
    check_nothing_changes();
    flip_bits(CODE_START, CODE_SIZE, ENCRYPTION_KEY);
    check_nothing_changes();
    flip_bits(CODE_START, AMONG_THE_SITES, ENCRYPTION_KEY);

    take_snapshot();
    expect_dispatcher();
    start_graphics();
    check_after_start(repaired);
}

/* With nothing left by which to tell plain code, the game's own start has to show it. */
MANUAL_CASE(start_with_altered_marks)
{
    unsigned repaired = prepare_variant();
    check_nothing_changes();
    expect_dispatcher();
    start_graphics();
    check_after_start(repaired);
}

/* The first run fills the game's caches with its own answers. */
MANUAL_CASE(restart_and_run_every_site)
{
    unsigned repaired = prepare_variant();
    check_sites(0);
    struct window window = start_graphics();
    take_snapshot();
    for (int restart = 0; restart < 2; restart++) {
        close_window(&window);
        window = start_graphics();
        check_memory(0);
    }
    check_sites(repaired);
}

MANUAL_CASE(start_at_another_base)
{
    REQUIRE(locate(GAME_BASE) != (uint8_t *)GAME_BASE);
    check_nothing_changes();
}

/* The image ends in the middle of a text that the layer knows, and a read beyond it faults. */
MANUAL_CASE(start_with_a_smaller_image)
{
    enum { SMALLER_SIZE = 0x38F000 };
    uint8_t *base = locate(GAME_BASE);
    IMAGE_NT_HEADERS *headers = (void *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
    IMAGE_SECTION_HEADER *data = IMAGE_FIRST_SECTION(headers) + 2;
    DWORD protection;
    REQUIRE(VirtualProtect(base, PAGE, PAGE_READWRITE, &protection));
    headers->OptionalHeader.SizeOfImage = SMALLER_SIZE;
    data->Misc.VirtualSize = SMALLER_SIZE - data->VirtualAddress;

    take_snapshot();
    uint8_t *beyond = base + SMALLER_SIZE;
    REQUIRE(VirtualProtect(beyond, IMAGE_SIZE - SMALLER_SIZE, PAGE_NOACCESS, &protection));
    open_window();
    CHECK(glGenFragmentShadersATI(1) != 0);
    REQUIRE(VirtualProtect(beyond, IMAGE_SIZE - SMALLER_SIZE, protection, &protection));
    check_memory(0);
}
