#include "kotor/memory/repairs.h"

#include "config/log.h"
#include "config/settings.h"
#include "kotor/memory/dispatcher.h"
#include "kotor/memory/executable.h"
#include "kotor/memory/repair.h"
#include "kotor/memory/routines.h"

/* clang-format off */
#define CHECK(address, bytes) {address, BYTES(bytes), EDIT_NONE, 0, 0, NULL}
#define CALL(address, bytes, offset, size, routine) {address, BYTES(bytes), EDIT_CALL, offset, size, routine}
#define FLAG(address) {address, NULL, 0, EDIT_FLAG, 0, 0, NULL}

/* The calls by which a skin asks whether the ATI shaders are off, with what follows them. */
#define SKIN_ASKS_FOR_BUMP "\xe8\x38\x48\xfd\xff\x84\xc0\x0f\x84\xc4\x07\x00\x00"
#define SKIN_ASKS_FOR_NORMAL_MAP "\xe8\x57\x40\xfd\xff"
#define SKIN_ASKS_FOR_BLENDING "\xe8\x01\x30\xfd\xff\x84\xc0\x75\x38"

/* In this order, since a row may check a site that a later one edits. */
static const struct repair repairs[] = {
    /* The flag caches the answer to "are the ATI shaders off?", which only bump lighting asks. */
    {"bump lighting", NULL, false, {
        FLAG(0x0078e504),
        CHECK(0x00470eb6, "\xe8\xe5\xe6\xfe\xff\xf6\xd8\x1b\xc0\x83\xc0\x06"),
        CHECK(0x0048ad63, SKIN_ASKS_FOR_BUMP),
        CHECK(0x0048b544, SKIN_ASKS_FOR_NORMAL_MAP),
        CHECK(0x0048c59a, SKIN_ASKS_FOR_BLENDING)}},
    /* The fourth site leads to an abandoned route, which the flag above would open to a skin that
     * the other three have turned away. */
    {"fading skins", NULL, false, {
        CALL(0x0048ab8f, "\xe8\xec\x4a\xfd\xff\x85\xc0\x0f\x84\xb7\x01\x00\x00", 0, 5, shiny_unless_fading),
        CALL(0x0048ad63, SKIN_ASKS_FOR_BUMP, 0, 5, bump_unless_fading),
        CALL(0x0048b544, SKIN_ASKS_FOR_NORMAL_MAP, 0, 5, bump_unless_fading),
        CALL(0x0048bc70, "\xe8\x2b\x39\xfd\xff", 0, 5, answer_no),
        CALL(0x0048c59a, SKIN_ASKS_FOR_BLENDING, 0, 5, blend_while_fading)}},
    /* The game's own way to this lock also clears the player's switch. */
    {"soft shadows", NULL, false, {
        FLAG(0x007bb860),
        CHECK(0x0045f7e0, "\xa1\x60\xb8\x7b\x00")}},
    /* The callee always says no, and its body is shared with unrelated methods. */
    {"normal maps", &settings.normal_maps, false, {
        CALL(0x0043d0f0, "\x8b\xcd\xe8\x59\x21\xfe\xff\x84\xc0", 2, 5, material_has_normal_map),
        CALL(0x00470d4a, "\x8b\x4e\x44\x88\x44\x24\x10\xe8\xfa\xe4\xfa\xff\x8b\x4e\x44", 7, 5, material_has_normal_map),
        CALL(0x0048b534, "\x8b\x4d\x44\xe8\x14\x3d\xf9\xff\x84\xc0\x0f\x84\x1c\x07\x00\x00", 3, 5, material_has_normal_map)}},
    {"TGA normal maps", &settings.normal_maps, false, {
        CALL(0x004260cf, "\xf3\xa5\x8b\xc8\x83\xc4\x04\x83\xe1\x03\xf3\xa4\x8b\x7c\x24\x1c\xeb\x24", 10, 6, finish_copy_and_swap_channels)}},
    {"grass freed twice", NULL, true, {
        CALL(0x004a847c, "\x8b\x56\x3c\x52\xe8\x0b\x1f\x25\x00", 4, 5, free_unless_freed),
        CALL(0x004a8380, "\x8b\x46\x3c\x50\xe8\x07\x20\x25\x00", 4, 5, free_unless_freed)}},
    /* The flag caches "can the driver make mipmaps?", which the game denies of any ATI card. */
    {"mipmap stall", NULL, false, {
        FLAG(0x0078e538)}},
};
/* clang-format on */

static enum { UNDECIDED, REFUSED, IN_CHARGE } verdict;

static void decide(void)
{
    const char *difference = executable_difference();

    if (!difference && !code_is_decrypted()) {
        LOG_ONCE(LOG_INFO, "repairs in memory: waiting, because the code is still encrypted");
        return;
    }
    verdict = REFUSED;
    if (difference) {
        log_line(LOG_INFO, "no repairs in memory, because this is not swkotor.exe 1.0.3: %s",
                 difference);
    } else if (k1dc_is_installed()) {
        log_line(LOG_INFO, "no repairs in memory, because K1DC (K1 Modern Driver Compatibility) is "
                           "installed");
    } else {
        verdict = IN_CHARGE;
        for (size_t i = 0; i < COUNT_OF(repairs); i++)
            repair_apply(&repairs[i]);
    }
}

void repairs_attempt(void)
{
    if (verdict == UNDECIDED)
        decide();
    if (verdict == IN_CHARGE)
        dispatcher_wrap();
}
