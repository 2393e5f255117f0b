/* Steams, Protons and games for the command's fixture. Paths are relative to it. */
#pragma once

#include "command_fixture.h"

#define NATIVE "home/.local/share/Steam"
#define FLATPAK "home/.var/app/com.valvesoftware.Steam/.local/share/Steam"
#define SNAP "home/snap/steam/common/.local/share/Steam"
#define COMMON "/steamapps/common"
#define TOOLS "/compatibilitytools.d"
#define TOOL TOOLS "/kotorgl"

#define SNIPER "1628350"
#define RUNTIME_4 "4183110"

/* Everything that Wine can open, and that a shell, a pattern, printf or Steam could take for more
 * than text. If it is ever run, it creates a file in HOME. */
#define ODD "K\u00f6tor's [1] (2) {3} $HOME $(touch $MOCK_TRAP) `false` & %s %command% #\u6e38"
/* Wine cannot open this one, but a Proton or kotorgl may lie in it. */
#define ODDER ODD " \"quoted\" back\\slash\\n *?"

#define expect_no_text(haystack, needle)                                                  \
    do {                                                                                  \
        const char *whole = (haystack), *part = (needle);                                 \
        cr_expect_null(strstr(whole, part), "\"%s\" should not be in:\n%s", part, whole); \
    } while (0)

/* These run the built command in the fixture. The first expects status 0 and returns the output. */
#define kotorgl(...) succeed(WORDS(KOTORGL, __VA_ARGS__), NULL)
#define try_kotorgl(...) run_mocked(WORDS(KOTORGL, __VA_ARGS__), NULL)

void set_up_home(void);
/* Fails if a name was run as a command. */
void expect_no_injection(void);

/* With its list of libraries as Steam writes it. "others" ends with NULL, or is NULL. */
void put_steam(const char *root, const char *const *others);
/* "version" is the line of the file of that name; "runtime" may be NULL. */
void put_proton(const char *folder, const char *version, const char *runtime);
/* One in the native Steam's compatibilitytools.d, such as "GE-Proton10-34". */
void put_custom_proton(const char *name, const char *runtime);
/* The native Steam's choice of tool for the game, and for all games. Either may be NULL. */
void put_mapping(const char *for_game, const char *for_all);
/* The game's launch options, as one of the native Steam's accounts has saved them. */
void put_launch_options(const char *account, const char *options);
/* Starts the tool as Steam would, and expects it to start this Proton. Returns the output. */
const char *expect_proton(const char *tool, const char *name);
/* A native Steam with Proton 9.0, and the game in STEAM_GAME. */
void put_usual_steam(void);
#define STEAM_GAME NATIVE COMMON "/swkotor"

/* The top folder of an unpacked release tarball. This runs make, as the suites "command_installed*"
 * may. */
void put_tarball(const char *folder);

/* The words with which Steam would start the tool for a game. */
const char *const *from_steam(const char *tool, const char *game,
                              const char *const *verb_and_words);
/* Runs those for swkotor.exe, with the mock wine. */
struct outcome play(const char *tool, const char *game, const char *const *environment);

/* Runs a line that kotorgl printed, in a shell. Expects status 0, and returns the output. */
const char *paste(const char *line);

/* The name, kind, mode and checksum of everything below a folder. */
const char *snapshot(const char *folder);
void expect_snapshot(const char *folder, const char *expected);

/* The indented line that follows the one with this text. */
const char *line_after(const char *output, const char *heading);
/* Puts a command in the place of %command%, as Steam does with launch options. */
const char *fill_in_command(const char *options, const char *command);
