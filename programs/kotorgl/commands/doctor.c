/* kotorgl doctor: its options, and the report in both forms. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "commands/game_arguments.h"
#include "doctor/examinations.h"
#include "doctor/findings.h"

/* Raise it when a key or an id goes, or changes its meaning. */
enum { JSON_FORMAT = 1 };

static struct {
    bool as_json, skips_self_test;
    const struct game *game; /* NULL for all that can be found */
} options;

static void examine_chosen_games(void)
{
    examine_games(options.game ? options.game : without_leftovers(find_games()),
                  text("doctor%s%s", options.as_json ? " --json" : "",
                       options.skips_self_test ? " --no-self-test" : ""));
}

static void run_self_test_if_wanted(void)
{
    if (options.skips_self_test)
        found_note("self-test-skipped", "Not run, because of --no-self-test.");
    else
        run_self_test();
}

static const struct topic {
    const char *key, *title;
    void (*examine)(void);
} topics[] = {
    {"system", "System", examine_system},       {"gpu", "GPU", examine_gpus},
    {"display", "Display", examine_display},    {"opengl", "OpenGL", examine_opengl},
    {"wine", "Wine and Proton", examine_wines}, {"steam", "Steam", examine_steam_tools},
    {"game", "Game", examine_chosen_games},     {"self-test", "Self-test", run_self_test_if_wanted},
};

static const char *field(const json_t *finding, const char *key)
{
    return json_string_value(json_object_get(finding, key));
}

/* Lines are not wrapped, so that commands and paths can be copied. */
static void print_labelled(const char *label, const char *lines)
{
    for (const char *end; *lines; lines = end + (*end == '\n'), label = "") {
        end = strchrnul(lines, '\n');
        printf("  %-8s %.*s\n", label, (int)(end - lines), lines);
    }
}

static void print_finding(const json_t *finding)
{
    print_labelled(field(finding, "level"), field(finding, "text"));
    if (field(finding, "cure"))
        print_labelled("  cure", field(finding, "cure"));
}

static int count_of(const json_t *findings, const char *level)
{
    int count = 0;
    for (size_t i = 0; i < json_array_size(findings); i++)
        count += strcmp(field(json_array_get(findings, i), "level"), level) == 0;
    return count;
}

static void examine(const struct topic *topic, json_t *all)
{
    if (!options.as_json)
        puts(topic->title);
    json_t *findings = collect_findings(topic->examine);
    for (size_t i = 0; i < json_array_size(findings); i++) {
        json_t *finding = json_array_get(findings, i);
        json_object_set_new(finding, "topic", json_string(topic->key));
        json_array_append(all, finding);
        if (!options.as_json)
            print_finding(finding);
    }
}

static int doctor(char **arguments)
{
    const struct flag flags[] = {
        {"--json", &options.as_json}, {"--no-self-test", &options.skips_self_test}, {0}};
    const char *game_directory = parse_game_arguments(arguments, "doctor", flags);
    if (game_directory || game_in("."))
        options.game = choose_game(game_directory, "doctor");

    json_t *findings = json_array();
    for (size_t i = 0; i < sizeof topics / sizeof topics[0]; i++)
        examine(&topics[i], findings);

    int problems = count_of(findings, "problem"), warnings = count_of(findings, "warning");
    if (options.as_json) {
        json_dumpf(json_pack("{si ss si si so}", "format", JSON_FORMAT, "version", PACKAGE_VERSION,
                             "problems", problems, "warnings", warnings, "findings", findings),
                   stdout, JSON_INDENT(2));
        putchar('\n');
    } else {
        printf("\n%d problem%s, %d warning%s.\n", problems, problems == 1 ? "" : "s", warnings,
               warnings == 1 ? "" : "s");
    }
    return problems ? EXIT_FAILURE : EXIT_SUCCESS;
}

const struct command doctor_command = {
    .name = "doctor",
    .help = "  kotorgl doctor [--json] [--no-self-test] [GAME_DIR]\n"
            "      Examine the GPU, the display, Wine and the game, draw through the\n"
            "      layer, and give a cure for each fault. The status is 1 if there is a\n"
            "      problem. The report holds no user name or home folder.\n",
    .run = doctor,
};
