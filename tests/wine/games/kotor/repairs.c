/* The repairs in memory, on the stand-in executable of tests/clients/games/kotor/memory. */
#include <stdint.h>
#include <string.h>

#include "harness.h"
#include "tests/clients/games/kotor/memory/lightmapped_glsl.h"
#include "tests/clients/games/kotor/memory/variants.h"

#define GAME_EXE BUILD_DIR "/tests/clients/game.exe"
#define EVERY_SITE "start_and_run_every_site"
#define NOT_THE_GAME "not swkotor.exe 1.0.3"

/* Offsets in a PE file: of the first from its start, and of the others from the PE signature. */
enum { PE_OFFSET = 0x3C, TIME_STAMP = 8, CHARACTERISTICS = 22, FIRST_SECTION_DATA = 0xF8 + 20 };
enum { LARGE_ADDRESS_AWARE = 0x20, MAX_WORDS = 16 };

static const struct {
    enum repair repair;
    const char *name;
} names[] = {
    {BUMP, "bump lighting"},
    {FADING, "fading skins"},
    {SHADOWS, "soft shadows"},
    {LIGHTMAPPED, "lightmapped bump"},
    {NORMAL_MAPS, "normal maps"},
    {TGA_SWAP, "TGA normal maps"},
    {GRASS, "grass freed twice"},
    {MIPMAPS, "mipmap stall"},
    {GRASS_VERTICES, "grass vertices"},
};

struct variant {
    const char *test_case; /* default: EVERY_SITE */
    unsigned left_out;     /* the repairs that must not be made */
    const char *const *alterations;
    const char *setting;
    struct launch launch;
};

static int count(const char *log, const char *part)
{
    int found = 0;
    for (; (log = strstr(log, part)); log++)
        found++;
    return found;
}

#define EXPECT_LINES(log, part, lines) \
    cr_expect_eq(count((log), (part)), (lines), "\"%s\" in:\n%s", (part), (log))

static const char *run_game(struct launch description, const char *setting)
{
    description.program = description.program ? description.program : GAME_EXE;
    description.environment = WORDS("KOTORGL_PROFILE", "KOTORGL_NORMAL_MAPS=on", setting);
    return launch_and_pass(description).log;
}

static const char *run_variant(struct variant variant)
{
    unsigned repaired = ALL_REPAIRS & ~variant.left_out;
    const char *arguments[MAX_WORDS] = {variant.test_case ? variant.test_case : EVERY_SITE,
                                        text("%u", repaired)};
    for (size_t i = 0; variant.alterations && variant.alterations[i]; i++)
        arguments[2 + i] = variant.alterations[i];
    variant.launch.arguments = arguments;
    const char *log = run_game(variant.launch, variant.setting);

    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        EXPECT_LINES(log, text("repair %s: applied", names[i].name),
                     !!(repaired & names[i].repair));
        EXPECT_LINES(log, text("repair %s: ", names[i].name), repaired != 0);
    }
    return log;
}

TEST_ON_BOTH_ROADS(repairs, all_apply_under_any_name)
{
    const char *log = run_variant((struct variant){.launch = {.road = road, .name = "k1 hd.exe"}});
    EXPECT_LINES(log, "profile: kotor", 1);
}

Test(repairs, they_apply_once_and_outlast_restarts)
{
    run_variant((struct variant){.test_case = "restart_and_run_every_site"});
}

Test(repairs, altered_code_is_not_taken_for_encrypted_once_the_game_runs)
{
    run_variant((struct variant){.test_case = "start_with_altered_marks",
                                 .left_out = BUMP | FADING | GRASS,
                                 .alterations = WORDS("48C59F", "4A8380", "4A847C")});
}

Test(repairs, normal_maps_are_off_by_default)
{
    run_variant(
        (struct variant){.left_out = NORMAL_MAPS | TGA_SWAP, .setting = "KOTORGL_NORMAL_MAPS"});
}

Test(repairs, settings_turn_them_all_off)
{
    run_variant((struct variant){.left_out = ALL_REPAIRS, .setting = "KOTORGL_REPAIRS=off"});
    run_variant((struct variant){.left_out = ALL_REPAIRS, .setting = "KOTORGL_PROFILE=generic"});

    /* The game then builds its shaders with the driver's extension. */
    launch_and_pass((struct launch){
        .program = GAME_EXE,
        .arguments = WORDS(EVERY_SITE, "0"),
        .environment = WORDS("KOTORGL_PROFILE", "KOTORGL_DECLINE=on", "MESA_EXTENSION_OVERRIDE"),
    });
}

static uint32_t read_dword(const char *bytes)
{
    uint32_t value;
    memcpy(&value, bytes, sizeof value);
    return value;
}

/* As Steam's file: the confirmed time stamp, and code that is unreadable during DllMain. */
static const char *write_wrapped_game(void)
{
    size_t size;
    char *file = read_file(GAME_EXE, &size);
    cr_assert_not_null(file);
    char *header = file + read_dword(file + PE_OFFSET);
    memcpy(header + TIME_STAMP, &(uint32_t){0x402BC2D9}, sizeof(uint32_t));
    char *code = file + read_dword(header + FIRST_SECTION_DATA);
    for (size_t i = 0; i < CODE_SIZE; i++)
        code[i] ^= ENCRYPTION_KEY;

    const char *path = text("%s/wrapped.exe", make_directory());
    write_file(path, file, size);
    return path;
}

Test(repairs, they_wait_for_encrypted_code)
{
    const struct launch wrapped = {.program = write_wrapped_game()};
    const char *log =
        run_variant((struct variant){.alterations = WORDS("decrypt"), .launch = wrapped});
    EXPECT_LINES(log, "encrypted", 0);
    EXPECT_LINES(log, "time stamp", 0);

    log = run_variant(
        (struct variant){.test_case = "decrypt_after_the_first_context", .launch = wrapped});
    EXPECT_LINES(log, "encrypted", 1);
}

Test(repairs, another_time_stamp_the_4_gb_flag_and_widescreen_do_not_matter)
{
    size_t size;
    char *file = read_file(GAME_EXE, &size);
    cr_assert_not_null(file);
    char *header = file + read_dword(file + PE_OFFSET);
    memset(header + TIME_STAMP, 0x41, sizeof(uint32_t));
    header[CHARACTERISTICS] |= LARGE_ADDRESS_AWARE;
    const char *path = text("%s/patched.exe", make_directory());
    write_file(path, file, size);

    const char *log = run_variant((struct variant){
        .alterations = WORDS("403D6C", "44DC0C", "68C4E3", "740968"),
        .launch = {.program = path},
    });
    EXPECT_LINES(log, "time stamp", 1);
}

Test(repairs, a_wrong_byte_leaves_out_the_repairs_that_rely_on_it)
{
    /* The last byte of each site's instruction or of what is published after it. */
    static const struct {
        const char *address;
        unsigned left_out;
    } sites[] = {
        {"470EC1", BUMP},          {"48AB93", FADING},         {"48AD6F", BUMP | FADING},
        {"48B548", BUMP | FADING}, {"48BC74", FADING},         {"48C59E", BUMP | FADING},
        {"45F7E4", SHADOWS},       {"43D0F6", NORMAL_MAPS},    {"470D55", NORMAL_MAPS},
        {"48B53B", NORMAL_MAPS},   {"4260DE", TGA_SWAP},       {"4A8484", GRASS},
        {"4A8388", GRASS},         {"78E53B", MIPMAPS},        {"78E507", BUMP},
        {"7BB863", SHADOWS},       {"4A7116", GRASS_VERTICES}, {"4A71D0", GRASS_VERTICES},
    };
    for (size_t i = 0; i < sizeof sites / sizeof sites[0]; i++) {
        const char *log = run_variant((struct variant){.left_out = sites[i].left_out,
                                                       .alterations = WORDS(sites[i].address)});
        EXPECT_LINES(log, "already changed", __builtin_popcount(sites[i].left_out));
    }
}

Test(repairs, the_patch_managers_sites_are_left_to_it)
{
    const char *directory = make_directory();
    copy_file(BUILD_DIR "/tests/clients/KotorPatcher.dll", text("%s/KotorPatcher.dll", directory));
    const char *log = run_variant((struct variant){
        .test_case = "start_with_the_patch_manager",
        .left_out = GRASS | GRASS_VERTICES,
        .alterations = WORDS("KotorPatcher.dll", "45F7E7=EB", "45FA6C=90", "45FA6D=90"),
        .launch = {.directory = directory},
    });
    EXPECT_LINES(log, "Patch Manager", 2);

    log = run_game((struct launch){.arguments = WORDS("let_the_patch_manager_bring_k1dc_late"),
                                   .directory = directory},
                   NULL);
    EXPECT_LINES(log, "no further repairs in memory, because K1DC", 1);
}

/* As after AllowSoftShadows=1. */
Test(repairs, a_flag_that_is_set_already_needs_no_repair)
{
    const char *log =
        run_variant((struct variant){.left_out = SHADOWS, .alterations = WORDS("7BB860=01")});
    EXPECT_LINES(log, "repair soft shadows: not needed", 1);
}

Test(repairs, the_first_context_never_waits_for_the_loader_under_the_wgl_lock)
{
    run_game((struct launch){.arguments = WORDS("start_while_the_loader_is_busy"), .seconds = 30},
             NULL);
}

Test(repairs, another_mods_grass_and_shadow_edits_stay)
{
    run_variant((struct variant){
        .left_out = GRASS,
        .alterations = WORDS("4A847C=E9", "4A8380=E9", "45F7E7=EB", "45FA6C=90", "45FA6D=90"),
    });
}

Test(repairs, k1dc_keeps_the_whole_game)
{
    for (const char *const *call = WORDS("4367D5", "4373BD=90"); *call; call++) {
        const char *log =
            run_variant((struct variant){.left_out = ALL_REPAIRS, .alterations = WORDS(*call)});
        EXPECT_LINES(log, "K1DC", 1);
    }
}

Test(repairs, any_other_executable_gets_no_edit_and_one_line)
{
    const struct variant others[] = {
        {.test_case = "start_with_a_smaller_image"},
        {.test_case = "start_at_another_base",
         .launch = {.program = BUILD_DIR "/tests/clients/moved_game.exe"}},
        {.test_case = "draw_one_sampling_shader", .launch = {.program = CLIENT_EXE}},
        {.alterations = WORDS("742F03")},    /* a constant */
        {.alterations = WORDS("79A96F=2E")}, /* the end of a vertex program */
    };
    for (size_t i = 0; i < sizeof others / sizeof others[0]; i++) {
        struct variant variant = others[i];
        variant.left_out = ALL_REPAIRS;
        EXPECT_LINES(run_variant(variant), NOT_THE_GAME, 1);
    }
}

static const char *run_case(enum road road, const char *name)
{
    return run_game((struct launch){.road = road, .arguments = WORDS(name)}, NULL);
}

Test(repairs, the_reference_glsl_is_valid)
{
    const char *directory = make_directory();
    write_file(text("%s/diffuse.frag", directory), DIFFUSE_GLSL, strlen(DIFFUSE_GLSL));
    write_file(text("%s/specular.frag", directory), SPECULAR_GLSL, strlen(SPECULAR_GLSL));
    struct outcome outcome =
        run_command(directory, WORDS("glslangValidator", "diffuse.frag", "specular.frag"), NULL, 0);
    cr_assert_eq(outcome.status, 0, "%s", outcome.output);
}

TEST_ON_BOTH_ROADS(repairs, modes_8_and_9_match_glsl_across_restarts)
{
    EXPECT_LINES(run_case(road, "modes_8_and_9_match_glsl_across_restarts"), "lightmapped bump", 1);
}

TEST_ON_BOTH_ROADS(repairs, modes_8_and_9_leave_nothing_behind)
{
    run_case(road, "the_games_closing_modes_leave_nothing_of_modes_8_and_9");
}

Test(repairs, other_modes_reach_the_game_unchanged)
{
    run_case(ROAD_BATCH, "other_modes_do_what_the_game_does_and_no_more");
}

Test(repairs, a_dispatcher_of_another_mod_stays)
{
    EXPECT_LINES(run_case(ROAD_BATCH, "a_dispatcher_of_another_mod_stays"),
                 "repair lightmapped bump: not applied", 1);
}

static void compare_pictures(enum road road, const char *name)
{
    run_game((struct launch){.road = road, .arguments = WORDS(name, "repaired")}, NULL);
    if (road == ROAD_BATCH)
        run_game((struct launch){.arguments = WORDS(name, "stock")}, "KOTORGL_REPAIRS=off");
}

TEST_ON_BOTH_ROADS(repairs, a_creature_is_bump_lit_and_fades)
{
    compare_pictures(road, "draw_a_creature_that_fades");
}

TEST_ON_BOTH_ROADS(repairs, a_lightmapped_wall_is_bump_lit)
{
    compare_pictures(road, "draw_a_lightmapped_wall");
}
