/* kotorgl config: lists the settings, prints one, or sets some. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file_names.h"
#include "commands/commands.h"
#include "install/settings_file.h"
#include "util/files.h"

static void warn(const char *message)
{
    notice("%s", message);
}

static const char *origin_text(const struct settings_reading *reading,
                               const struct setting *setting)
{
    const int origin = origin_of(reading, setting);

    if (origin == ORIGIN_VARIABLE)
        return text("the variable %s", variable_of(setting).text);
    return origin == ORIGIN_DEFAULT ? "default" : text("line %d of " SETTINGS_NAME, origin);
}

static void list_settings(const char *path)
{
    const struct settings_reading *reading = read_settings(path, warn);

    printf("# %s%s\n", path, is_regular_file(path) ? "" : ", which does not exist yet");
    FOR_EACH_SETTING (setting)
        printf("%-28s # %s\n",
               text("%s=%s", setting->name, setting_value(setting, &reading->values).text),
               origin_text(reading, setting));
}

static void tell_of_change(const struct settings_reading *reading, const struct setting *setting)
{
    if (origin_of(reading, setting) == ORIGIN_VARIABLE)
        notice("%s is saved, but %s wins over it while that is set", setting->name,
               variable_of(setting).text);
}

/* A word with no value has NULL for one. */
static struct assignment checked_word(const char *word)
{
    const char *equals = strchrnul(word, '=');
    const struct assignment parts = {text("%.*s", (int)(equals - word), word),
                                     *equals ? equals + 1 : NULL};
    const char *refusal = refusal_of((struct assignment){parts.name, *equals ? equals + 1 : ""});

    if (refusal)
        fail_usage("%s", refusal);
    return parts;
}

static int config(char **arguments)
{
    size_t word_count = 0, count = 0, change_count = 0;
    const char *directory = NULL;

    while (arguments[word_count])
        word_count++;
    struct assignment *words = allocate((word_count + 1) * sizeof *words);
    struct assignment *changes = allocate((word_count + 1) * sizeof *changes);
    for (; *arguments; arguments++) {
        if (strcmp(*arguments, "--game") == 0 || after_prefix(*arguments, "--game=")) {
            directory = strchr(*arguments, '=') ? strchr(*arguments, '=') + 1 : *++arguments;
            if (!directory || !*directory)
                fail_usage("--game needs the game's folder");
        } else if (**arguments == '-') {
            fail_usage("config has no option %s", *arguments);
        } else {
            words[count++] = checked_word(*arguments);
            if (words[count - 1].value)
                changes[change_count++] = words[count - 1];
        }
    }

    const char *path = settings_path(choose_game(directory, "config --game"));
    if (!count) {
        list_settings(path);
        return EXIT_SUCCESS;
    }
    if (change_count)
        store_settings(path, changes);

    const struct settings_reading *reading = read_settings(path, warn);
    for (; words->name; words++) {
        if (words->value)
            tell_of_change(reading, find_setting(words->name));
        else
            puts(setting_value(find_setting(words->name), &reading->values).text);
    }
    return EXIT_SUCCESS;
}

const struct command config_command = {
    .name = "config",
    .help = "  kotorgl config [--game GAME_DIR] [NAME[=VALUE]...]\n"
            "      List the settings, print the value of one, or set some. NAME= gives the\n"
            "      default back. A game that is running takes the change up.\n",
    .run = config,
};
