/* Kills, full disks and read-only folders. strace brings about the first two at each system call
 * that changes a file, in turn. */
#include "tests/wine/programs/kotorgl/setup_fixture.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

TestSuite(command_faults, .init = set_up_home);

/* Each has two words, of which the second may be NULL. */
#define INSTALL WORDS("install", "--enable-effects")
#define UNINSTALL WORDS("uninstall", NULL)
#define ADD_TOOL WORDS("steam-tool", NULL)
#define REMOVE_TOOL WORDS("steam-tool", "--remove")

#define OLD_INI "[Graphics Options]\r\nGrass=0\r\n"
#define KILL "signal=KILL"
#define FULL_DISK "error=ENOSPC"

/* Flushing a file changes nothing that a later command could see, and takes most of the time. */
#define SKIP_FLUSHING "--inject=fsync:retval=0"

struct fault {
    const char *kind;
    const char *const *calls; /* the starts of the system calls' names */
    int number;               /* which of the calls of the first name failed last */
    int count;
    struct outcome outcome;
};

/* Runs the command with the next fault. Once every call has had its turn, the command has instead
 * run to its end, and this returns false. */
static bool strike(struct fault *fault, const char *const *words)
{
    const char *trace = at("trace");
    const char *injection =
        text("--inject=/^%s:%s:when=%d", *fault->calls, fault->kind, ++fault->number);
    fault->outcome = run_mocked(
        WORDS("strace", "-o", trace, SKIP_FLUSHING, injection, KOTORGL, words[0], words[1]), NULL);
    bool struck = fault->outcome.status == 128 + SIGKILL ||
                  strstr(read_file(trace, NULL), "on device) (INJECTED)");
    cr_assert(struck || fault->outcome.status == 0, "%s", fault->outcome.output);
    fault->count += struck;
    if (!struck) {
        fault->calls++;
        fault->number = 0;
    }
    return struck;
}

static void quickly(const char *const *words)
{
    succeed(WORDS("strace", "-o", "/dev/null", "--seccomp-bpf", "-f", "--trace=fsync",
                  SKIP_FLUSHING, KOTORGL, words[0], words[1]),
            NULL);
}

/* A forwarder without the layer would keep the game from starting. */
static void expect_playable(void)
{
    if (exists(STEAM_GAME "/opengl32.dll"))
        expect_layer_in(STEAM_GAME);
}

struct states {
    const char *folder, *without, *with;
};

static struct states find_states(const char *folder, const char *const *add,
                                 const char *const *remove)
{
    put_usual_steam();
    put_file(STEAM_GAME "/swkotor.ini", OLD_INI);
    put_file(NATIVE TOOLS "/another/run", "another tool");
    struct states states = {folder, snapshot(folder), NULL};
    quickly(add);
    states.with = snapshot(folder);
    quickly(remove);
    return states;
}

/* After each kill, runs "next" and expects its state; then goes back to the start. */
static int kill_everywhere(const char *const *command, const char *const *calls,
                           const char *const *next, const char *folder, const char *expected,
                           const char *const *reset)
{
    struct fault fault = {.kind = KILL, .calls = calls};
    while (*fault.calls) {
        if (reset)
            quickly(reset);
        strike(&fault, command);
        expect_playable();
        quickly(next);
        expect_snapshot(folder, expected);
    }
    return fault.count;
}

#define WRITING WORDS("write", "chmod", "rename")

Test(command_faults, a_killed_install_is_finished_by_another_or_undone_by_uninstall)
{
    struct states game = find_states(STEAM_GAME, INSTALL, UNINSTALL);
    cr_expect_geq(kill_everywhere(INSTALL, WRITING, INSTALL, game.folder, game.with, UNINSTALL), 9);
    quickly(UNINSTALL);
    cr_expect_geq(kill_everywhere(INSTALL, WRITING, UNINSTALL, game.folder, game.without, NULL), 9);
}

Test(command_faults, a_killed_uninstall_is_finished_by_another_or_undone_by_install)
{
    struct states game = find_states(STEAM_GAME, INSTALL, UNINSTALL);
    const char *const *calls = WORDS("unlink", "write", "chmod", "rename");
    cr_expect_geq(kill_everywhere(UNINSTALL, calls, UNINSTALL, game.folder, game.without, INSTALL),
                  6);
    quickly(INSTALL);
    cr_expect_geq(kill_everywhere(UNINSTALL, calls, INSTALL, game.folder, game.with, NULL), 6);
}

#define PLAIN_INSTALL WORDS("install", NULL)

Test(command_faults, soft_shadows_and_a_launchers_settings_survive_a_kill_of_either_command)
{
    put_file("home/.config/lutris/games/k.yml",
             text("# mine\ngame:\n  exe: %s\n", at(STEAM_GAME "/swkotor.exe")));
    struct states home = find_states("home", PLAIN_INSTALL, UNINSTALL);
    expect_text(home.with, "k.yml.kotorgl-backup");
    const char *const *renaming = WORDS("rename"), *const *removing = WORDS("unlink", "rename");
    cr_expect_geq(kill_everywhere(PLAIN_INSTALL, WRITING, UNINSTALL, "home", home.without, NULL),
                  14);
    cr_expect_geq(
        kill_everywhere(PLAIN_INSTALL, renaming, PLAIN_INSTALL, "home", home.with, UNINSTALL), 7);
    cr_expect_geq(
        kill_everywhere(UNINSTALL, removing, UNINSTALL, "home", home.without, PLAIN_INSTALL), 6);
}

Test(command_faults, a_killed_steam_tool_is_finished_by_another_or_removed)
{
    struct states tools = find_states(NATIVE TOOLS, ADD_TOOL, REMOVE_TOOL);
    cr_expect_geq(
        kill_everywhere(ADD_TOOL, WORDS("rename"), ADD_TOOL, tools.folder, tools.with, REMOVE_TOOL),
        8);
    quickly(REMOVE_TOOL);
    cr_expect_geq(kill_everywhere(ADD_TOOL, WORDS("mkdir", "rename"), REMOVE_TOOL, tools.folder,
                                  tools.without, NULL),
                  8);
    cr_expect_geq(kill_everywhere(REMOVE_TOOL, WORDS("rmdir"), REMOVE_TOOL, tools.folder,
                                  tools.without, ADD_TOOL),
                  5);
}

/* A failed write to standard output comes after the work, and is left out. */
static int fill_disk_everywhere(const char *const *command, const char *const *calls,
                                struct states states, const char *const *reset)
{
    struct fault fault = {.kind = FULL_DISK, .calls = calls};
    int refusals = 0;
    while (*fault.calls) {
        if (strike(&fault, command) && strstr(fault.outcome.output, "Free some space")) {
            expect_refusal(fault.outcome, 1, "No space left on device");
            expect_snapshot(states.folder, states.without);
            refusals++;
        } else {
            expect_snapshot(states.folder, states.with);
            quickly(reset);
        }
    }
    return refusals;
}

Test(command_faults, a_full_disk_stops_install_with_nothing_changed)
{
    struct states game = find_states(STEAM_GAME, INSTALL, UNINSTALL);
    cr_expect_geq(fill_disk_everywhere(INSTALL, WORDS("write"), game, UNINSTALL), 4);
    expect_refusal(run_mocked(WORDS("strace", "-o", "trace", "--inject=fsync:error=EDQUOT:when=4",
                                    KOTORGL, "install"),
                              NULL),
                   1, "kotorgl.dll: Disk quota exceeded");
    expect_snapshot(game.folder, game.without);
}

Test(command_faults, a_full_disk_stops_steam_tool_with_nothing_changed)
{
    struct states tools = find_states(NATIVE TOOLS, ADD_TOOL, REMOVE_TOOL);
    cr_expect_geq(fill_disk_everywhere(ADD_TOOL, WORDS("mkdir", "write"), tools, REMOVE_TOOL), 12);
}

Test(command_faults, a_full_disk_stops_uninstall_with_the_old_values_still_known)
{
    struct states game = find_states(STEAM_GAME, INSTALL, UNINSTALL);
    quickly(INSTALL);
    struct fault fault = {.kind = FULL_DISK, .calls = WORDS("write")};
    cr_assert(strike(&fault, UNINSTALL));
    expect_refusal(fault.outcome, 1, "swkotor.ini: No space left on device");
    quickly(UNINSTALL);
    expect_snapshot(game.folder, game.without);
}

Test(command_faults, a_limit_on_file_size_is_an_error_too)
{
    const char *before = snapshot("game");
    expect_refusal(
        run_mocked(WORDS("sh", "-c", "ulimit -f 4; exec \"$0\" install game", KOTORGL), NULL), 1,
        "kotorgl.dll: File too large");
    expect_snapshot("game", before);
}

static void expect_refused_when_read_only(const char *folder, const char *const *words)
{
    chmod(at(folder), 0555);
    const char *before = snapshot(NATIVE);
    expect_refusal(run_mocked(unprivileged(WORDS(KOTORGL, words[0], words[1])), NULL), 1,
                   "Permission denied");
    expect_snapshot(NATIVE, before);
    chmod(at(folder), 0755);
    quickly(words);
}

Test(command_faults, a_read_only_folder_stops_each_command_with_nothing_changed)
{
    find_states(NATIVE, INSTALL, UNINSTALL);
    expect_refused_when_read_only(STEAM_GAME, INSTALL);
    expect_refused_when_read_only(STEAM_GAME, UNINSTALL);
    expect_refused_when_read_only(NATIVE TOOLS, ADD_TOOL);
    expect_refused_when_read_only(NATIVE TOOL, REMOVE_TOOL);
}

Test(command_faults, installs_at_the_same_time_take_turns)
{
    struct states game = find_states(STEAM_GAME, INSTALL, UNINSTALL);
    succeed(WORDS("sh", "-c", "seq 4 | xargs -P 4 -I {} \"$0\" install --enable-effects", KOTORGL),
            NULL);
    expect_snapshot(game.folder, game.with);
}
