#include "sites.h"

#include <string.h>

#define HAS(repair) ((repaired & (repair)) != 0)

static const struct registers SENTINELS = {
    .edi = 0xD1D1D1D1,
    .esi = 0x51515151,
    .ebp = 0xB9B9B9B9,
    .ebx = 0xB8B8B8B8,
    .edx = 0xD8D8D8D8,
    .ecx = 0xC8C8C8C8,
    .eax = 0xA8A8A8A8,
};

static struct registers run(enum routine routine, struct registers registers)
{
    run_routine(routine, &registers);
    return registers;
}

static void check_registers(enum routine routine, struct registers actual,
                            struct registers expected)
{
#define COMPARE(name)                                                                         \
    CHECK_THAT(actual.name == expected.name, "after %#x, " #name " is %#x, not %#x", routine, \
               actual.name, expected.name)
    COMPARE(edi);
    COMPARE(esi);
    COMPARE(ebp);
    COMPARE(esp);
    COMPARE(ebx);
    COMPARE(edx);
    COMPARE(ecx);
    COMPARE(eax);
}

/* The game's predicates change EAX alone, and its compiler was free to rely on that. */
static uintptr_t ask(enum routine routine, struct registers before)
{
    struct registers after = run(routine, before);
    before.eax = after.eax;
    check_registers(routine, after, before);
    return after.eax;
}

enum rigid_path choose_rigid_path(void)
{
    return ask(RIGID_BUMP_PATH, SENTINELS);
}

enum skin_branch choose_skin_branch(const struct part *part)
{
    struct registers registers = SENTINELS;
    registers.ebp = (uintptr_t)part;
    registers.ecx = (uintptr_t)part->material;
    return ask(CHOOSE_SKIN_BRANCH, registers);
}

static const struct texture HEIGHT_MAP = {.vtable = TEXTURE_VTABLE},
                            NORMAL_MAP = {.vtable = TEXTURE_VTABLE, .is_normal_map = true};
static const struct material BARE = {.bump = NULL}, WITH_HEIGHT_MAP = {.bump = &HEIGHT_MAP},
                             WITH_NORMAL_MAP = {.bump = &NORMAL_MAP};

static void check_branches(unsigned repaired, float alpha)
{
    const struct part plain = {.material = &BARE}, mapped = {.material = &WITH_NORMAL_MAP},
                      bumpy = {.material = &WITH_HEIGHT_MAP, .has_tangents = true},
                      shiny = {
                          .material = &WITH_HEIGHT_MAP, .has_tangents = true, .is_shiny = true};
    bool fades = HAS(FADING) && alpha < 1, lit = HAS(BUMP) && !fades;
    enum skin_branch bump_branch = fades ? SKIN_BLENDED : lit ? SKIN_BUMP_LIT : SKIN_SOLID;

    LAST_ALPHA = alpha;
    CHECK_EQUAL(choose_rigid_path(), HAS(BUMP) ? PATH_BUMP_LIT : PATH_BUMP_FALLBACK);
    CHECK_EQUAL(choose_skin_branch(&plain), SKIN_BLENDED);
    CHECK_EQUAL(choose_skin_branch(&bumpy), bump_branch);
    CHECK_EQUAL(choose_skin_branch(&mapped),
                HAS(NORMAL_MAPS) && lit ? SKIN_NORMAL_MAPPED : SKIN_BLENDED);
    BUMPY_SHINY_AVAILABLE = false;
    CHECK_EQUAL(choose_skin_branch(&shiny), bump_branch);
    BUMPY_SHINY_AVAILABLE = true;
    CHECK_EQUAL(choose_skin_branch(&shiny), fades ? SKIN_BLENDED : SKIN_SHINY);
}

static void check_has_normal_map(const struct material *material, bool expected)
{
    struct registers registers = SENTINELS;
    registers.ebp = registers.ecx = (uintptr_t)material;
    CHECK_EQUAL(ask(POST_PROCESS_HAS_NORMAL_MAP, registers), expected);

    const struct part part = {.material = material};
    registers.ebp = SENTINELS.ebp;
    registers.esi = (uintptr_t)&part;
    CHECK_EQUAL(ask(RIGID_HAS_NORMAL_MAP, registers), expected);
}

/* A length that is no multiple of four leaves work for the replaced instruction. */
static void check_normal_map_copy(size_t length, bool swapped)
{
    static const char source[] = "abcdefghijklmnop";
    char copy[] = "................", expected[] = "................";
    memcpy(expected, source, length);
    for (size_t texel = 0; swapped && texel + 4 <= length; texel += 4) {
        expected[texel] = source[texel + 2];
        expected[texel + 2] = source[texel];
    }

    struct registers registers = SENTINELS;
    registers.esi = (uintptr_t)source;
    registers.ebx = (uintptr_t)copy;
    registers.eax = length;
    struct registers after = run(COPY_NORMAL_MAP, registers);
    registers.esi += length;
    registers.ecx = 0;
    check_registers(COPY_NORMAL_MAP, after, registers);
    CHECK_THAT(!strcmp(copy, expected), "the copy is %s, not %s", copy, expected);
}

/* Above 2 GB, as in a game with the 4 GB flag. */
static const uintptr_t FIRST_BUFFER = 0x80001000, SECOND_BUFFER = 0x80002000;
static int first_frees, second_frees;

void free_buffer(uintptr_t buffer)
{
    CHECK(!buffer || buffer == FIRST_BUFFER || buffer == SECOND_BUFFER);
    first_frees += buffer == FIRST_BUFFER;
    second_frees += buffer == SECOND_BUFFER;
}

static void check_grass(enum routine routine, uintptr_t second, bool repaired)
{
    const uintptr_t bin[] = {[0x38 / 4] = FIRST_BUFFER, [0x3C / 4] = second};
    struct registers before = SENTINELS;
    before.esi = (uintptr_t)bin;
    first_frees = second_frees = 0;

    struct registers after = run(routine, before);
    before.eax = after.eax;
    before.ecx = after.ecx;
    before.edx = after.edx;
    check_registers(routine, after, before);
    CHECK_EQUAL(first_frees, second == FIRST_BUFFER && !repaired ? 2 : 1);
    CHECK_EQUAL(second_frees, second == SECOND_BUFFER);
}

static void check_grass_vertices(enum routine routine, bool repaired)
{
    const uintptr_t bin[] = {[0x38 / 4] = FIRST_BUFFER, [0x3C / 4] = SECOND_BUFFER, [0x40 / 4] = 0};
    struct registers registers = SENTINELS;

    registers.esi = (uintptr_t)bin;
    CHECK_EQUAL(ask(routine, registers), repaired ? FIRST_BUFFER : (uintptr_t)&bin[0x40 / 4]);
}

void check_sites(unsigned repaired)
{
    const float alphas[] = {1, 0.999f, 0.5f, 0, 1.5f};
    for (size_t i = 0; i < COUNT_OF(alphas); i++)
        check_branches(repaired, alphas[i]);

    check_has_normal_map(&BARE, false);
    check_has_normal_map(&WITH_HEIGHT_MAP, false);
    check_has_normal_map(&WITH_NORMAL_MAP, HAS(NORMAL_MAPS));
    for (size_t length = 0; length <= 12; length++)
        check_normal_map_copy(length, HAS(TGA_SWAP));

    const uintptr_t seconds[] = {FIRST_BUFFER, SECOND_BUFFER, 0};
    for (size_t i = 0; i < COUNT_OF(seconds); i++) {
        check_grass(DESTROY_GRASS_BIN, seconds[i], HAS(GRASS));
        check_grass(DESTROY_GRASS_POLYGONS, seconds[i], HAS(GRASS));
    }
    check_grass_vertices(MULTITEXTURED_GRASS_VERTICES, HAS(GRASS_VERTICES));
    check_grass_vertices(PLAIN_GRASS_VERTICES, HAS(GRASS_VERTICES));

    CHECK_EQUAL(ask(SOFT_SHADOWS_AVAILABLE, SENTINELS), HAS(SHADOWS));
    CHECK_EQUAL(run(SOFT_SHADOWS_AVAILABLE_INLINED, SENTINELS).eax, HAS(SHADOWS));
    CHECK_EQUAL(ask(DRIVER_MAKES_MIPMAPS, SENTINELS), HAS(MIPMAPS));
}
