/* kotorgl verify: checks what the layer assumes against the player's own copy of the game. */
#include <stdio.h>
#include <string.h>

#include "commands/commands.h"
#include "commands/game_arguments.h"
#include "game/search.h"
#include "games/kotor/description.h"
#include "util/locations.h"
#include "verify/checks.h"
#include "verify/results.h"

static void check_run(struct last_run run)
{
    if (!run.record)
        add_row(RESULT_NOT_CHECKED, "last run", "the game has not yet run through the layer");
    else if (!run.is_of_this_executable)
        add_row(RESULT_NOT_CHECKED, "last run",
                "it was of another executable, so what it found in memory does not count");
    else
        add_row(RESULT_OK, "last run", "recorded by kotorgl %s", run.record->layer_version);
}

static void check_driver(const struct drawing *drawing)
{
    const char *native = drawing->ways[WAY_NATIVE].failure;

    if (drawing->obstacle) {
        add_row(RESULT_NOT_CHECKED, "driver", "%s; see kotorgl doctor", drawing->obstacle);
        return;
    }
    if (drawing->driver)
        add_row(RESULT_OK, "driver", "%s", drawing->driver);
    for (enum way look = WAY_RADEON; look <= WAY_GEFORCE; look++) {
        if (drawing->ways[look].failure)
            add_row(RESULT_FAILED, way_name(look), "the layer %s", drawing->ways[look].failure);
    }
    if (!native)
        add_row(RESULT_OK, "reference", "the driver's own ATI extension");
    else
        add_row(strcmp(native, NO_EXTENSION) == 0 ? RESULT_OK : RESULT_NOTE, "reference",
                "the evaluator, since the driver %s", native);
}

static void advise_a_run(const struct game *game)
{
    printf("\nTo check the rest, start the game through kotorgl, with Frame Buffer Effects and "
           "Soft Shadows\non. Load a saved game, quit, and run this again. To start it, either\n"
           "    %s run %s\nor, for a launcher, follow\n    %s install %s\n",
           own_command(), shell_word(game->executable), own_command(), shell_word(game->directory));
}

static int verify(char **arguments)
{
    const struct game *game =
        choose_game(parse_game_arguments(arguments, "verify", NULL), "verify");
    const struct game_build build = read_game_build(game);
    struct contents texts[GAME_PROGRAM_COUNT];

    /* The checks read KOTOR's own tables of repairs, vertex programs and shaders. */
    if (game->description != &kotor_description)
        fail("cannot verify %s: only " KOTOR_EXECUTABLE " has checks", game->executable);
    if (build.problem)
        fail("cannot verify %s: %s.\nRestore it from a backup, or have the launcher verify the "
             "game's files.",
             game->executable, build.problem);
    const struct last_run run = read_last_run(game->executable);

    start_results();
    add_heading("Executable");
    check_build(&build);
    check_imports(build.pe);
    check_run(run);
    add_heading("Virtual display");
    check_display(&build);
    add_heading("Repairs in memory");
    check_repairs(&build, run);

    add_heading("Drawing");
    assemble_programs(build.pe, run, texts);
    const struct drawing drawing = draw(texts, run);
    check_driver(&drawing);
    add_heading("Vertex programs");
    check_programs(build.pe, run, texts, &drawing);
    if (run.record) {
        add_heading("Shaders");
        check_shaders(run.record, &drawing);
    }

    int status = finish_results();
    if (!run.is_of_this_executable)
        advise_a_run(game);
    return status;
}

const struct command verify_command = {
    .name = "verify",
    .help = "  kotorgl verify [GAME_DIR]\n"
            "      Check what kotorgl assumes against your copy of the game and its last\n"
            "      run, and write kotorgl-report.txt, which holds nothing of the game's.\n"
            "      The status is 1 if a check fails.\n",
    .run = verify,
};
