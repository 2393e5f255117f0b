#include "commands/game_arguments.h"

#include <string.h>

#include "util/text.h"

static void set_flag(const char *command, const struct flag *flag, const char *word)
{
    while (flag && flag->name && strcmp(flag->name, word) != 0)
        flag++;
    if (!flag || !flag->name)
        fail_usage("%s has no option %s", command, word);
    *flag->is_given = true;
}

const char *parse_game_arguments(char **arguments, const char *command, const struct flag *flags)
{
    const char *directory = NULL;
    bool options_ended = false;
    for (; *arguments; arguments++) {
        const char *word = *arguments;
        if (options_ended || word[0] != '-') {
            if (directory)
                fail_usage("%s takes one folder; put quotes around a path with spaces", command);
            if (!*word)
                fail_usage("the folder's name is empty");
            directory = word;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else {
            set_flag(command, flags, word);
        }
    }
    return directory;
}

const char *as_typed(const char *command, char **arguments)
{
    for (; *arguments; arguments++)
        command = text("%s %s", command, shell_word(*arguments));
    return command;
}
