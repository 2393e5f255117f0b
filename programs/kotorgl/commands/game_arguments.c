#include "commands/game_arguments.h"

#include <string.h>

#include "util/text.h"

const char *parse_game_arguments(char **arguments, const char *command, const char *flag,
                                 bool *has_flag)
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
        } else if (flag && strcmp(word, flag) == 0) {
            *has_flag = true;
        } else {
            fail_usage("%s has no option %s", command, word);
        }
    }
    return directory;
}
