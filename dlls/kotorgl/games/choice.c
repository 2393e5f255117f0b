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
#define CHOICE(name) {.word = L"" #name},

FOR_EACH_GAME(DECLARE)

static const struct {
    const struct game_description *description;
    const struct game_profile *profile;
} games[] = {FOR_EACH_GAME(GAME)};

const struct choice profile_choices[] = {
    {.word = L"auto"}, FOR_EACH_GAME(CHOICE){.word = L"generic"}, {0}};

/* The index of a game in profile_choices is one more than in games. */
enum { AUTO = 0, GENERIC = COUNT_OF(games) + 1 };

static int chosen = AUTO;

static void choose(int choice)
{
    log_line(LOG_INFO, "profile: %ls", profile_choices[choice].word);
    chosen = choice;
    if (choice != GENERIC)
        games[choice - 1].profile->turn_on();
}

static void choose_by_contents(void)
{
    if (chosen != AUTO)
        return;
    const struct image image = running_image();
    int index = 0;
    while (index + 1 < GENERIC && games[index].description->difference(&image))
        index++;
    choose(index + 1);
}

static void choose_by_name(void)
{
    for (size_t i = 0; i < COUNT_OF(games) && chosen == AUTO; i++) {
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
    if (settings.profile == AUTO)
        choose_by_name();
    else
        choose(settings.profile);
}
