#include "games/kotor/memory/table.h"

/* clang-format off */
#define CHECK(address, bytes) {address, BYTES(bytes), EDIT_NONE, 0, 0, NO_ROUTINE, NULL}
#define CALL(address, bytes, offset, size, routine) {address, BYTES(bytes), EDIT_CALL, offset, size, routine, NULL}
#define REPLACE(address, bytes, replacement) {address, BYTES(bytes), EDIT_BYTES, 0, sizeof(bytes) - 1, NO_ROUTINE, replacement}
#define FLAG(address) {address, NULL, 0, EDIT_FLAG, 0, 0, NO_ROUTINE, NULL}

/* The calls by which a skin asks whether the ATI shaders are off, with what follows them. */
#define SKIN_ASKS_FOR_BUMP "\xe8\x38\x48\xfd\xff\x84\xc0\x0f\x84\xc4\x07\x00\x00"
#define SKIN_ASKS_FOR_NORMAL_MAP "\xe8\x57\x40\xfd\xff"
#define SKIN_ASKS_FOR_BLENDING "\xe8\x01\x30\xfd\xff\x84\xc0\x75\x38"

/* In this order, since a row may check a site that a later one edits. */
const struct repair repair_table[REPAIR_COUNT] = {
    /* The flag caches the answer to "are the ATI shaders off?", which only bump lighting asks. */
    {"bump lighting", ALWAYS, {
        FLAG(0x0078e504),
        CHECK(0x00470eb6, "\xe8\xe5\xe6\xfe\xff\xf6\xd8\x1b\xc0\x83\xc0\x06"),
        CHECK(0x0048ad63, SKIN_ASKS_FOR_BUMP),
        CHECK(0x0048b544, SKIN_ASKS_FOR_NORMAL_MAP),
        CHECK(0x0048c59a, SKIN_ASKS_FOR_BLENDING)}},
    /* The fourth site leads to an abandoned route, which the flag above would open to a skin that
     * the other three have turned away. */
    {"fading skins", ALWAYS, {
        CALL(0x0048ab8f, "\xe8\xec\x4a\xfd\xff\x85\xc0\x0f\x84\xb7\x01\x00\x00", 0, 5, SHINY_UNLESS_FADING),
        CALL(0x0048ad63, SKIN_ASKS_FOR_BUMP, 0, 5, BUMP_UNLESS_FADING),
        CALL(0x0048b544, SKIN_ASKS_FOR_NORMAL_MAP, 0, 5, BUMP_UNLESS_FADING),
        CALL(0x0048bc70, "\xe8\x2b\x39\xfd\xff", 0, 5, ANSWER_NO),
        CALL(0x0048c59a, SKIN_ASKS_FOR_BLENDING, 0, 5, BLEND_WHILE_FADING)}},
    /* The game's own way to this lock also clears the player's switch. */
    {"soft shadows", ALWAYS, {
        FLAG(0x007bb860),
        CHECK(0x0045f7e0, "\xa1\x60\xb8\x7b\x00")}},
    /* The callee always says no, and its body is shared with unrelated methods. */
    {"normal maps", WITH_NORMAL_MAPS, {
        CALL(0x0043d0f0, "\x8b\xcd\xe8\x59\x21\xfe\xff\x84\xc0", 2, 5, MATERIAL_HAS_NORMAL_MAP),
        CALL(0x00470d4a, "\x8b\x4e\x44\x88\x44\x24\x10\xe8\xfa\xe4\xfa\xff\x8b\x4e\x44", 7, 5, MATERIAL_HAS_NORMAL_MAP),
        CALL(0x0048b534, "\x8b\x4d\x44\xe8\x14\x3d\xf9\xff\x84\xc0\x0f\x84\x1c\x07\x00\x00", 3, 5, MATERIAL_HAS_NORMAL_MAP)}},
    {"TGA normal maps", WITH_NORMAL_MAPS, {
        CALL(0x004260cf, "\xf3\xa5\x8b\xc8\x83\xc4\x04\x83\xe1\x03\xf3\xa4\x8b\x7c\x24\x1c\xeb\x24", 10, 6, FINISH_COPY_AND_SWAP_CHANNELS)}},
    {"grass freed twice", WITHOUT_PATCH_MANAGER, {
        CALL(0x004a847c, "\x8b\x56\x3c\x52\xe8\x0b\x1f\x25\x00", 4, 5, FREE_UNLESS_FREED),
        CALL(0x004a8380, "\x8b\x46\x3c\x50\xe8\x07\x20\x25\x00", 4, 5, FREE_UNLESS_FREED)}},
    /* The flag caches "can the driver make mipmaps?", which the game denies of any ATI card. */
    {"mipmap stall", ALWAYS, {
        FLAG(0x0078e538)}},
    /* ESI is a grass bin. "lea eax, [esi + 0x40]" passes the bin's own fields as vertices, and
     * becomes "mov eax, [esi + 0x38]", its buffer. Grass with no lightmap takes the second site.
     * Other grass would take the first on a driver with no shaders. */
    {"grass vertices", WITHOUT_PATCH_MANAGER, {
        REPLACE(0x004a7114, "\x8d\x46\x40", "\x8b\x46\x38"),
        REPLACE(0x004a71ce, "\x8d\x46\x40", "\x8b\x46\x38")}},
};
/* clang-format on */

size_t repair_site_count(const struct repair *repair)
{
    size_t count = 0;
    while (count < MAX_SITES && repair->sites[count].address)
        count++;
    return count;
}

bool repair_edits_code(const struct repair *repair)
{
    for (size_t i = 0; i < MAX_SITES; i++) {
        if (repair->sites[i].edit == EDIT_CALL || repair->sites[i].edit == EDIT_BYTES)
            return true;
    }
    return false;
}

static bool flag_is(const struct image *image, const struct site *site, int32_t value)
{
    return image_holds(image, site->address, &value, sizeof value);
}

bool flag_is_set(const struct image *image, const struct site *site)
{
    return flag_is(image, site, 1);
}

static bool is_as_expected(const struct image *image, const struct site *site)
{
    if (site->edit != EDIT_FLAG)
        return image_holds(image, site->address, site->original, site->original_size);
    return flag_is(image, site, 0) || flag_is(image, site, -1) || flag_is_set(image, site);
}

uint32_t repair_changed_sites(const struct image *image, const struct repair *repair)
{
    uint32_t mask = 0;
    for (size_t i = 0; i < repair_site_count(repair); i++)
        mask |= (uint32_t)!is_as_expected(image, &repair->sites[i]) << i;
    return mask;
}
