/* kotorgl report: one archive with all that a bug report needs. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands/commands.h"
#include "commands/game_arguments.h"
#include "report/archive.h"
#include "report/gathering.h"
#include "util/child.h"
#include "util/files.h"
#include "util/locations.h"

/* Both may have to create a Wine prefix first. */
enum { PATIENCE_SECONDS = 900 };

struct errand {
    const struct command *command;
    const char *words[4];
};

static void run_errand(const void *argument)
{
    const struct errand *errand = argument;

    if (chdir(cache_directory("report")) != 0)
        fail("cannot enter %s: %m", cache_directory("report"));
    errand->command->run((char **)errand->words);
}

static const char *output_of(struct errand errand)
{
    printf("Running kotorgl %s...\n", errand.command->name);

    const struct child child = run_child(run_errand, &errand, PATIENCE_SECONDS);
    return child.mishap
               ? text("%s\nkotorgl %s %s.\n", child.output, errand.command->name, child.mishap)
               : child.output;
}

/* Its file has more detail than its output, which is all there is if it could not finish. */
static void add_verify_report(const struct game *game)
{
    const char *path = text("%s/kotorgl-report.txt", cache_directory("report"));

    unlink(path);
    const char *output = output_of((struct errand){&verify_command, {game->directory}});
    const char *report = read_text(path);
    archive_add_text("verify.txt", report ? report : output);
    unlink(path);
    rmdir(directory_of(path));
}

/* Takes "--output FILE" or "--output=FILE" out of the words. */
static const char *take_output(char **words)
{
    const char *path = "kotorgl-report.zip";
    char **kept = words;

    for (bool options_ended = false; *words; words++) {
        options_ended |= strcmp(*words, "--") == 0;
        if (options_ended ||
            (strcmp(*words, "--output") != 0 && !after_prefix(*words, "--output=")))
            *kept++ = *words;
        else if (!(path = strchr(*words, '=') ? strchr(*words, '=') + 1 : *++words) || !*path)
            fail_usage("--output needs the name of a file");
    }
    *kept = NULL;
    return path;
}

static int report(char **arguments)
{
    bool with_shaders = false, skips_self_test = false;
    const struct flag flags[] = {
        {"--with-shaders", &with_shaders}, {"--no-self-test", &skips_self_test}, {0}};
    const char *again = as_typed("report", arguments), *path = take_output(arguments);
    const char *directory = parse_game_arguments(arguments, "report", flags);
    const struct game *game =
        directory || game_in(".") || find_games() ? choose_game(directory, again) : NULL;

    if (access(path, F_OK) == 0 && !is_regular_file(path))
        fail("cannot write the report to %s, which is not a file", path);
    if (access(directory_of(path), W_OK) != 0)
        fail("cannot write %s: %m\nName another place with --output.", path);

    archive_start();
    archive_add_text("doctor.txt",
                     output_of((struct errand){&doctor_command,
                                               {skips_self_test ? "--no-self-test" : "--",
                                                game ? game->directory : NULL}}));
    if (game) {
        add_verify_report(game);
        gather_files(game, with_shaders);
    } else {
        archive_note("No game was found; name its folder to add its files");
    }
    const char *list = archive_finish(path);
    printf("\nThe report holds:\n%sYour user name and home folder are taken out of its text.\n"
           "Attach %s\n",
           list, absolute_path(path));
    return EXIT_SUCCESS;
}

const struct command report_command = {
    .name = "report",
    .help = "  kotorgl report [--output FILE] [--with-shaders] [--no-self-test] [GAME_DIR]\n"
            "      Gather all that a bug report needs into kotorgl-report.zip. It holds no\n"
            "      user name, and none of the game's code or shaders unless you ask.\n",
    .run = report,
};
