#include "games/choice.h"

#include "base/log.h"
#include "base/paths.h"
#include "games/description.h"
#include "games/list.h"
#include "games/profile.h"
#include "games/running_image.h"
#include "state/quirks.h"

#define DECLARE(name)                                        \
    extern const struct game_description name##_description; \
    extern const struct game_profile name##_profile;
#define GAME(name) {&name##_description, &name##_profile},

FOR_EACH_GAME(DECLARE)

static const struct {
    const struct game_description *description;
    const struct game_profile *profile;
} games[] = {FOR_EACH_GAME(GAME)};

/* The number of a game's profile is one more than its index in games. */
static int chosen = PROFILE_AUTO;

static void choose(int choice)
{
    log_line(LOG_INFO, "profile: %s", profile_choices[choice].word);
    chosen = choice;
    if (choice != PROFILE_GENERIC)
        games[choice - 1].profile->turn_on();
}

static void choose_by_contents(void)
{
    if (chosen != PROFILE_AUTO)
        return;
    const struct image image = running_image();
    int index = 0;
    while (index + 1 < PROFILE_GENERIC && games[index].description->difference(&image))
        index++;
    choose(index + 1);
}

static void choose_by_name(void)
{
    for (size_t i = 0; i < COUNT_OF(games) && chosen == PROFILE_AUTO; i++) {
        WCHAR name[MAX_PATH];
        if (MultiByteToWideChar(CP_UTF8, 0, games[i].description->executable, -1, name, MAX_PATH) &&
            module_is_named(NULL, name))
            choose((int)i + 1);
    }
}

void profile_install(void)
{
    for (size_t i = 0; i < COUNT_OF(games); i++)
        games[i].profile->prepare();
    quirks.look_at_program = choose_by_contents;
    if (settings.profile == PROFILE_AUTO)
        choose_by_name();
    else
        choose(settings.profile);
}
