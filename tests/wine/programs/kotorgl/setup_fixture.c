#include "setup_fixture.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define MOCKS SOURCE_DIR "/tests/wine/mocks"
#define TRAP "home/injected"

enum { MAX_WORDS = 16, MAX_ENTRIES = 256, OPEN_FOLDERS = 16 };

void set_up_home(void)
{
    set_up_fixture();
    for (const char *const *name = WORDS("XDG_DATA_HOME", "XDG_CONFIG_HOME"); *name; name++)
        unsetenv(*name);
    setenv("MOCK_TRAP", at(TRAP), true);
    setenv("MOCK_CONTAINER", at("container"), true);
    cr_assert_eq(mkdir(at("container"), 0755), 0);
    for (const char *const *name = WORDS("cat", "cmp", "dirname", "grep", "mv", "readlink", "rm",
                                         "sed", "sh", "sort", "timeout");
         *name; name++) {
        const char *path = text("/usr/bin/%s", *name);
        cr_assert_eq(symlink(access(path, X_OK) == 0 ? path : text("/bin/%s", *name),
                             at(text("container/%s", *name))),
                     0);
    }
}

void expect_no_injection(void)
{
    cr_expect_not(exists(TRAP), "a name was run as a command");
}

static const char *vdf_escaped(const char *string)
{
    const char *escaped = "";
    for (; *string; string++)
        escaped = text("%s%s%c", escaped, strchr("\\\"", *string) ? "\\" : "", *string);
    return escaped;
}

static const char *library_entry(int index, const char *path)
{
    put_file(text("%s" COMMON "/.keep", path), "");
    return text("\t\"%d\"\n\t{\n\t\t\"path\"\t\t\"%s\"\n\t\t\"label\"\t\t\"\"\n"
                "\t\t\"contentid\"\t\t\"7318046420385176214\"\n\t\t\"totalsize\"\t\t\"0\"\n"
                "\t\t\"apps\"\n\t\t{\n\t\t\t\"32370\"\t\t\"3652163584\"\n\t\t}\n\t}\n",
                index, vdf_escaped(at(path)));
}

void put_steam(const char *root, const char *const *others)
{
    const char *entries = library_entry(0, root);
    for (int i = 0; others && others[i]; i++)
        entries = text("%s%s", entries, library_entry(i + 1, others[i]));
    put_file(text("%s/steamapps/libraryfolders.vdf", root),
             text("\"libraryfolders\"\n{\n%s}\n", entries));
}

void put_proton(const char *folder, const char *version, const char *runtime)
{
    put_file(text("%s/version", folder), text("%s\n", version));
    put_file(text("%s/toolmanifest.vdf", folder),
             text("\"manifest\"\n{\n  \"version\" \"2\"\n  \"commandline\" \"/proton %%verb%%\"\n%s"
                  "  \"use_sessions\" \"1\"\n  \"compatmanager_layer_name\" \"proton\"\n}\n",
                  runtime ? text("  \"require_tool_appid\" \"%s\"\n", runtime) : ""));
    const char *script = at(text("%s/proton", folder));
    copy_file(MOCKS "/proton.sh", script);
    cr_assert_eq(chmod(script, 0755), 0);
}

void put_custom_proton(const char *name, const char *runtime)
{
    put_proton(text(NATIVE TOOLS "/%s", name), text("1750000000 %s", name), runtime);
    put_file(
        text(NATIVE TOOLS "/%s/compatibilitytool.vdf", name),
        text("\"compatibilitytools\"\n{\n  \"compat_tools\"\n  {\n    \"%s\" // Internal name\n"
             "    {\n      \"install_path\" \".\"\n    }\n  }\n}\n",
             name));
}

static void put_settings(const char *path, const char *store, const char *entries)
{
    put_file(path, text("\"%s\"\n{\n\"Software\"\n{\n\"Valve\"\n{\n\"Steam\"\n{\n%s}\n}\n}\n}\n",
                        store, entries));
}

static const char *mapping_entry(const char *app_id, const char *name)
{
    return name ? text("\"%s\"\n{\n\"name\" \"%s\"\n\"config\" \"\"\n\"priority\" \"250\"\n}\n",
                       app_id, name)
                : "";
}

void put_mapping(const char *for_game, const char *for_all)
{
    put_settings(NATIVE "/config/config.vdf", "InstallConfigStore",
                 text("\"CompatToolMapping\"\n{\n%s%s}\n", mapping_entry("0", for_all),
                      mapping_entry("32370", for_game)));
}

void put_launch_options(const char *account, const char *options)
{
    put_settings(
        text(NATIVE "/userdata/%s/config/localconfig.vdf", account), "UserLocalConfigStore",
        text("\"apps\"\n{\n\"32370\"\n{\n\"LaunchOptions\" \"%s\"\n}\n}\n", vdf_escaped(options)));
}

void put_usual_steam(void)
{
    put_steam(NATIVE, NULL);
    put_proton(NATIVE COMMON "/Proton 9.0 (Beta)", "1727000000 proton-9.0-3", SNIPER);
    put_file(STEAM_GAME "/swkotor.exe", "a game");
}

void put_tarball(const char *folder)
{
    const char *kept = text("%s/tarball", getenv("TMPDIR"));
    if (access(kept, F_OK) != 0) {
        succeed(WORDS("make", "-C", BUILD_DIR, "install", text("DESTDIR=%s", at("stage")),
                      "prefix=/kotorgl", "libdir=/kotorgl/lib"),
                WORDS("MAKEFLAGS"));
        succeed(WORDS("cp", "-a", "stage/kotorgl/share/kotorgl/steam-tool/.", "stage/kotorgl"),
                NULL);
        succeed(WORDS("cp", "-p", text("%s/packaging/setup.sh", SOURCE_DIR), "stage/kotorgl"),
                NULL);
        succeed(WORDS("mv", "stage/kotorgl", kept), NULL);
    }
    succeed(WORDS("mkdir", "-p", folder), NULL);
    succeed(WORDS("cp", "-a", text("%s/.", kept), folder), NULL);
}

const char *const *from_steam(const char *tool, const char *game, const char *const *verb_and_words)
{
    const char **words = calloc(MAX_WORDS, sizeof *words);
    words[0] = MOCKS "/steam.sh";
    words[1] = at(tool);
    words[2] = at(game);
    for (size_t count = 3; *verb_and_words; verb_and_words++) {
        cr_assert_lt(count, MAX_WORDS - 1);
        words[count++] = *verb_and_words;
    }
    return words;
}

struct outcome play(const char *tool, const char *game, const char *const *environment)
{
    const char *program = at(text("%s/swkotor.exe", game));
    struct outcome outcome =
        run_mocked(from_steam(tool, game, WORDS("waitforexitandrun", program)), environment);
    expect_no_injection();
    return outcome;
}

/* The mock Proton fails in another runtime than its own. */
const char *expect_proton(const char *tool, const char *name)
{
    struct outcome outcome = play(tool, "game", NULL);
    cr_expect_eq(outcome.status, 0, "%s", outcome.output);
    expect_text(text("\n%s", outcome.output), text("\n%s: [waitforexitandrun]", name));
    return outcome.output;
}

const char *paste(const char *line)
{
    const char *output = succeed(WORDS("sh", "-c", line), NULL);
    expect_no_injection();
    return output;
}

static struct {
    const char *lines[MAX_ENTRIES];
    size_t count, top_length;
} entries;

static int describe_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)place;
    size_t size = 0;
    char *bytes = type == FTW_F ? read_file(path, &size) : NULL;
    uint64_t checksum = 0;
    for (size_t i = 0; i < size; i += sizeof checksum) {
        uint64_t word = 0;
        memcpy(&word, bytes + i, size - i < sizeof word ? size - i : sizeof word);
        checksum = (checksum ^ checksum >> 29 ^ word) * 0x9e3779b97f4a7c15;
    }
    free(bytes);
    cr_assert_lt(entries.count, MAX_ENTRIES);
    entries.lines[entries.count++] = text(".%s %o %zu %jx\n", path + entries.top_length,
                                          status->st_mode, size, (uintmax_t)checksum);
    return 0;
}

static int compare_lines(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char *snapshot(const char *folder)
{
    entries.count = 0;
    entries.top_length = strlen(at(folder));
    cr_assert_eq(nftw(at(folder), describe_entry, OPEN_FOLDERS, FTW_PHYS), 0, "no %s", folder);
    qsort(entries.lines, entries.count, sizeof entries.lines[0], compare_lines);
    const char *listing = "";
    for (size_t i = 0; i < entries.count; i++)
        listing = text("%s%s", listing, entries.lines[i]);
    return listing;
}

void expect_snapshot(const char *folder, const char *expected)
{
    const char *actual = snapshot(folder);
    cr_assert_str_eq(actual, expected, "%s holds\n%sin place of\n%s", folder, actual, expected);
}

const char *line_after(const char *output, const char *heading)
{
    const char *place = strstr(output, heading);
    const char *line = place ? strstr(place, "\n    ") : NULL;
    cr_assert_not_null(line, "no line follows \"%s\" in:\n%s", heading, output);
    line += strspn(line, "\n ");
    return text("%.*s", (int)strcspn(line, "\n"), line);
}

const char *fill_in_command(const char *options, const char *command)
{
    const char *place = strstr(options, "%command%");
    cr_assert_not_null(place, "%s", options);
    return text("%.*s%s%s", (int)(place - options), options, command, place + strlen("%command%"));
}
