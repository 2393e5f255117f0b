/* What the game makes of its ini file. */
#include <stdlib.h>

#include "doctor/examinations.h"
#include "doctor/findings.h"
#include "install/effects.h"
#include "util/privacy.h"

static void examine_effects(const struct game *game, const struct game_ini *ini,
                            bool is_prepared_at_start)
{
    const struct locked_effect *locked = &ini->description->locked;
    const struct install_record record = read_install_record(game->directory);
    bool come_on = is_prepared_at_start && are_soft_shadows_due(ini, &record);
    const char *lines = "";
    for (const struct held_effect *held = ini->held; held; held = held->next) {
        if (!come_on || !has_string(LIST(locked->unlock_key, locked->key), held->key))
            lines = text("%s\n    %s: %s%s", lines, held->effect, held->key,
                         held->value ? text("=%.20s", held->value)
                         : is_unseen_by_game(ini, held->key)
                             ? " is written so that the game does not see it"
                             : " is missing");
    }
    if (come_on)
        found_note("ini-at-start", "Soft shadows are switched on when Steam next starts it.");
    if (*lines)
        found_warning("ini-effects-off", run_this("install --enable-effects", game->directory),
                      "%s holds these off:%s", ini->description->name, lines);
    else if (!come_on)
        found_ok("ini", "%s holds no effect off.", ini->description->name);
}

static void examine_spelling(const struct game_ini *ini)
{
    const struct mode_rules *rules = &ini->description->modes;
    for (const char *const *key =
             LIST(rules->width_key, rules->height_key, rules->rate_key, rules->any_rate_key);
         *key; key++) {
        if (!is_unseen_by_game(ini, *key))
            continue;
        found_warning("ini-key-unseen",
                      text("Start its line with exactly %s=, under the first [%s].", *key,
                           ini->description->section),
                      "The game does not see %s in %s, as it is written.", *key,
                      ini->description->name);
        add_fact("key", *key);
    }
}

/* 0 if the game does not see the key. */
static int number_of(const struct game_ini *ini, const char *key)
{
    const char *value = game_ini_value(ini, key);
    return value ? atoi(value) : 0;
}

static void examine_size(const struct game_ini *ini, bool is_patched)
{
    const struct mode_rules *rules = &ini->description->modes;
    int width = number_of(ini, rules->width_key), height = number_of(ini, rules->height_key);
    if (!game_ini_value(ini, rules->width_key) || !game_ini_value(ini, rules->height_key) ||
        has_string(rules->sizes, text("%dx%d", width, height)))
        return;
    const char *sizes = rules->sizes[0];
    for (const char *const *size = rules->sizes + 1; *size; size++)
        sizes = text("%s, %s", sizes, *size);
    const char *fault = text("The game ignores %s=%d with %s=%d, and takes %s", rules->width_key,
                             width, rules->height_key, height, rules->sizes[0]);
    if (is_patched)
        found_note("ini-size-ignored", "%s, unless a widescreen patch has added that size.", fault);
    else
        found_warning("ini-size-ignored", text("Set one of %s.", sizes), "%s.", fault);
    add_fact("key", rules->width_key);
}

static void examine_rate(const struct game_ini *ini)
{
    const struct mode_rules *rules = &ini->description->modes;
    int rate = number_of(ini, rules->rate_key);
    bool is_too_high = rate > rules->highest_rate && number_of(ini, rules->any_rate_key) != 1;
    if (!is_too_high && (rate <= 0 || rate >= rules->lowest_rate))
        return;
    found_warning("ini-rate-ignored",
                  text("Set a rate from %d to %d%s.", rules->lowest_rate, rules->highest_rate,
                       is_too_high ? text(", or add %s=1", rules->any_rate_key) : ""),
                  "The game ignores %s=%d, and takes %d.", rules->rate_key, rate,
                  rules->lowest_rate);
    add_fact("key", rules->rate_key);
}

void examine_game_ini(const struct game *game, bool is_prepared_at_start, bool is_patched)
{
    struct game_ini ini = read_game_ini(game->directory);
    if (ini.problem) {
        found_warning("ini-unreadable", "Move the file away, and let the game write a new one.",
                      "%s cannot be read: %s", ini.path, ini.problem);
        return;
    }
    if (!ini.path) {
        found_note("ini-none", "There is no %s yet. Start the game, then ask again.",
                   ini.description->name);
        return;
    }
    examine_effects(game, &ini, is_prepared_at_start);
    examine_spelling(&ini);
    examine_size(&ini, is_patched);
    examine_rate(&ini);
    if (ini.vertex_buffers_disabled)
        found_note("ini-no-buffers", "%s=1 costs speed, but no effect.",
                   ini.description->no_vertex_buffers_key);
}
