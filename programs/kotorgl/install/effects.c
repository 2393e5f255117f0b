#include "install/effects.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "games/kotor/record/format.h"
#include "util/child.h"

enum { OFFER_SECONDS = 20 };

/* A repair in memory unlocks the menu too. One in a run that this kotorgl started does not count,
 * since the game may have written its ini file only then. */
static bool was_unlocked_by_earlier_run(const struct game_ini *ini,
                                        const struct install_record *record)
{
    return record->soft_shadows == OFFER_UNKNOWN &&
           file_contains(text("%s/" PLAY_RECORD_NAME, directory_of(record->path)),
                         text("repair applied %s", ini->description->locked.repair));
}

bool are_soft_shadows_due(const struct game_ini *ini, const struct install_record *record)
{
    return record->soft_shadows != OFFER_SETTLED && !was_unlocked_by_earlier_run(ini, record) &&
           !(ini->contents && game_ini_value(ini, ini->description->locked.unlock_key));
}

/* Players make the file read-only in order to keep it as it is. */
static bool can_be_changed(const struct game_ini *ini)
{
    return ini->contents && access(ini->path, W_OK) == 0 &&
           access(directory_of(absolute_path(ini->path)), W_OK) == 0;
}

static struct strings keys_to_switch_on(const struct game_ini *ini, bool every_effect)
{
    const struct locked_effect *locked = &ini->description->locked;
    const char *base = game_ini_value(ini, locked->base_key);
    bool base_is_off = base && atoi(base) == 0;
    struct strings keys = {0};
    for (const struct held_effect *held = ini->held; held; held = held->next) {
        if (every_effect || strcmp(held->key, locked->unlock_key) == 0 ||
            (strcmp(held->key, locked->key) == 0 && !base_is_off))
            append_string(&keys, held->key);
    }
    return keys;
}

/* The changes are recorded before the ini file has them, and the offer is settled only after that,
 * so a kill in between loses neither. */
struct strings stage_effects(struct update *update, struct game_ini ini,
                             struct install_record *record, bool every_effect)
{
    bool is_due = are_soft_shadows_due(&ini, record);
    bool edits = every_effect || (is_due && can_be_changed(&ini));
    struct strings keys = edits ? keys_to_switch_on(&ini, every_effect) : (struct strings){0};
    for (size_t i = 0; i < keys.count; i++)
        switch_key_on(&ini, keys.items[i], &record->ini_changes);

    record->soft_shadows = is_due ? OFFER_WAITING : OFFER_SETTLED;
    stage_file(update, record->path, contents_of(format_install_record(record)), 0);
    if (edits)
        stage_edit(update, ini.path, ini.contents);
    if (edits && is_due) {
        record->soft_shadows = OFFER_SETTLED;
        stage_file(update, record->path, contents_of(format_install_record(record)), 0);
    }
    return keys;
}

static void make_offer(const void *directory)
{
    take_over_directory(directory);
    struct install_record record = read_install_record(directory);
    struct update update = {0};
    stage_effects(&update, read_game_ini(directory), &record, false);
    commit_update(&update);
}

void offer_soft_shadows(const char *directory)
{
    struct install_record record = read_install_record(directory);
    if (!game_in(directory) || record.problem || record.soft_shadows == OFFER_SETTLED ||
        access(directory, W_OK) != 0)
        return;
    struct child child = run_child(make_offer, directory, OFFER_SECONDS);
    if (child.mishap)
        notice("The game starts, but soft shadows could not be switched on:\n%s",
               *child.output ? child.output : child.mishap);
}
