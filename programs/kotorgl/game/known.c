#include "game/known.h"

#include "games/list.h"
#include "util/files.h"

#define DECLARE(name) extern const struct game_description name##_description;
#define ADDRESS(name) &name##_description,

FOR_EACH_GAME(DECLARE)

static const struct game_description *const games[] = {FOR_EACH_GAME(ADDRESS) NULL};

const struct game_description *game_named_by(const char *path)
{
    size_t i = 0;
    while (games[i] && strcasecmp(basename(path), games[i]->executable) != 0)
        i++;
    return games[i];
}

const struct game_description *game_in(const char *directory)
{
    for (size_t i = 0; games[i]; i++) {
        const char *path = find_in_any_case(directory, games[i]->executable);
        if (path && is_regular_file(path))
            return games[i];
    }
    return NULL;
}

const struct game_description *likeliest_game_in(const char *directory)
{
    const struct game_description *game = game_in(directory);
    for (size_t i = 0; !game && games[i]; i++) {
        if (find_in_any_case(directory, games[i]->ini.name))
            game = games[i];
    }
    return game ? game : games[0];
}

const char *known_executables(void)
{
    const char *names = games[0]->executable;
    for (size_t i = 1; games[i]; i++)
        names = text("%s or %s", names, games[i]->executable);
    return names;
}
