#include "verify_game.h"

#include <stdlib.h>

#include "tests/clients/games/kotor/memory/variants.h"
#include "tests/clients/games/kotor/record/stand_in.h"
#include "tests/clients/games/kotor/vertex/samples.h"

enum { BASE = 0x400000, PE_OFFSET = 0x3C, FIRST_SECTION = 0xF8, SECTION_SIZE = 40 };
enum { SECTION_ADDRESS = 12, SECTION_DATA = 20, CODE_START = 0x401000 };
enum { SOUND = SAMPLE_COUNT };

#define SOUND_PROGRAM                                                                       \
    "!!ARBvp1.0TEMP vReg0,vReg1,vReg2,vReg3,vReg10,vNormalWorld,vFinalColour;"              \
    "MOV vReg10,vertex.position;MOV vNormalWorld,vertex.normal;MOV result.position,vReg10;" \
    "MOV result.fogcoord.x,vReg10.z;"

/* The published sizes of the game's arrays, which include a terminator. */
static const struct {
    uint32_t address;
    int size, sample;
} programs[] = {
    {0x78E8C8, 1835, SOUND},
    {0x78EFF8, 1537, SOUND},
    {PLAIN_PROGRAM_ADDRESS, 1095, SOUND},
    {0x790300, 1463, SOUND},
    {0x7908B8, 1463, SOUND},
    {0x792658, 2926, SOUND},
    {0x7931C8, 1788, SOUND},
    {0x7938C8, 3377, SOUND},
    {0x795170, 3758, SOUND},
    {0x796020, 5220, SAMPLE_BUMP_LIGHT},
    {0x7978B0, 4571, SAMPLE_NORMAL_MAP},
    {0x79A600, 880, SAMPLE_DIFFUSE_LIGHTMAP},
    {0x79A218, 994, SAMPLE_SPECULAR_LIGHTMAP},
    {0x79E958, 1994, SAMPLE_SPHERE_MAP},
};

static uint32_t dword_at(const char *bytes)
{
    uint32_t value;
    memcpy(&value, bytes, sizeof value);
    return value;
}

char *pe_header(struct game_file game)
{
    return game.bytes + dword_at(game.bytes + PE_OFFSET);
}

char *at_address(struct game_file game, uint32_t address)
{
    const char *section = pe_header(game) + FIRST_SECTION;
    while (dword_at(section + SECTION_SIZE + SECTION_ADDRESS) <= address - BASE)
        section += SECTION_SIZE;
    return game.bytes + dword_at(section + SECTION_DATA) +
           (address - BASE - dword_at(section + SECTION_ADDRESS));
}

/* Without what the game appends. */
static const char *source_of(int sample)
{
    if (sample == SOUND)
        return SOUND_PROGRAM;
    char *whole = sample_text(sample, NULL, NULL), *light_code = strstr(whole, START_OF_LIGHT_CODE);
    *(light_code ? light_code : strchr(whole, 0) - strlen("END")) = 0;
    return whole;
}

struct game_file make_stand_in(void)
{
    struct game_file game;

    set_up_fixture();
    /* llvmpipe would take ten times as long, to compile each variant of each shader. */
    setenv("GALLIUM_DRIVER", "softpipe", false);
    game.bytes = read_file(BUILD_DIR "/tests/clients/played_game.exe", &game.size);
    cr_assert_not_null(game.bytes);
    for (size_t i = 0; i < sizeof programs / sizeof programs[0]; i++) {
        const char *padded = text("%-*s", programs[i].size - 1, source_of(programs[i].sample));
        cr_assert_eq(strlen(padded) + 1, (size_t)programs[i].size);
        memcpy(at_address(game, programs[i].address), padded, programs[i].size);
    }
    copy_file(BUILD_DIR "/tests/clients/binkw32.dll", at("game/binkw32.dll"));
    save_stand_in(game);
    return game;
}

void save_stand_in(struct game_file game)
{
    write_file(at(EXECUTABLE), game.bytes, game.size);
}

void encrypt_code(struct game_file game)
{
    char *code = at_address(game, CODE_START);
    for (size_t i = 0; i < CODE_SIZE; i++)
        code[i] ^= ENCRYPTION_KEY;
}

void play_stand_in(const char *const *words, const char *setting)
{
    const char *command[8] = {KOTORGL, "run", EXECUTABLE, "play"};
    for (size_t i = 0; words && words[i]; i++)
        command[4 + i] = words[i];
    struct outcome outcome = run_command(fixture, command, WORDS(setting), 0);
    cr_assert_eq(outcome.status, 0, "%s", outcome.output);
}

struct outcome verify(const char *const *environment)
{
    return run_command(fixture, WORDS(KOTORGL, "verify", "game"), environment, 0);
}

struct outcome verify_on_disk(void)
{
    return verify(WORDS("DISPLAY"));
}

void expect_row(const char *table, const char *result, const char *subject, const char *part)
{
    const char *row = strstr(table, text("\n  %-9s  %-23s  ", result, subject));
    cr_expect(row && strstr(text("%.*s", (int)strcspn(row + 1, "\n") + 1, row), part),
              "no row \"%s, %s, %s\" in:\n%s", result, subject, part, table);
}

int count_of_text(const char *whole, const char *part)
{
    int count = 0;
    for (; (whole = strstr(whole, part)); whole++)
        count++;
    return count;
}
