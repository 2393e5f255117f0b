#include "overlay/menu.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/file_names.h"
#include "base/settings_file.h"

const struct menu_action *menu_actions = &(struct menu_action){0};
struct menu menu;

struct menu_row menu_row(int index)
{
    FOR_EACH_SETTING (setting) {
        if (setting->page == menu.page && index-- == 0)
            return (struct menu_row){.setting = setting};
    }
    for (const struct menu_action *action = menu_actions; action->title; action++) {
        if (action->page == menu.page && index-- == 0)
            return (struct menu_row){.action = action};
    }
    return (struct menu_row){0};
}

int menu_row_count(void)
{
    int count = 0;

    while (menu_row(count).setting || menu_row(count).action)
        count++;
    return count;
}

bool menu_can_change(const struct setting *setting)
{
    return setting->kind == SETTING_VALUE &&
           origin_of(settings_stored(), setting) != ORIGIN_VARIABLE;
}

struct setting_text menu_caution(const struct setting *setting)
{
    struct setting_text caution = {0};

    if (settings_overrule(setting))
        snprintf(caution.text, sizeof caution.text,
                 "It is %.60s for this run. " LOG_NAME " says why.",
                 setting_value(setting, &settings).text);
    else if (origin_of(settings_stored(), setting) == ORIGIN_VARIABLE)
        snprintf(caution.text, sizeof caution.text,
                 "The variable %.40s sets this. To change it here, take that out of the launch "
                 "options.",
                 variable_of(setting).text);
    else if (setting_differs(setting, &settings_stored()->values, &settings))
        snprintf(caution.text, sizeof caution.text, "Restart the game for this. It is still %.60s.",
                 setting_value(setting, &settings).text);
    else if (!setting->is_live || setting->kind != SETTING_VALUE)
        snprintf(caution.text, sizeof caution.text, "%s%s",
                 setting->kind == SETTING_VALUE ? "" : "Type it into " SETTINGS_NAME ". ",
                 setting->is_live ? "" : "A change needs a restart of the game.");
    return caution;
}

void menu_tell(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(menu.outcome, sizeof menu.outcome, format, arguments);
    va_end(arguments);
    menu.has_changed = true;
}

void menu_select(enum setting_page page, int index)
{
    if (page != menu.page || index != menu.selected)
        menu = (struct menu){page, index, .has_changed = true};
}

static void turn_page(int step, int index)
{
    menu_select((menu.page + PAGE_COUNT + step) % PAGE_COUNT, index);
}

/* The tabs come between the last row and the first. */
static void move(int step)
{
    const int places = menu_row_count() + 1;

    menu_select(menu.page, (menu.selected + 1 + places + step) % places - 1);
}

static void store(const struct setting *setting, const char *text)
{
    const DWORD error = settings_change(setting, text);

    if (error)
        menu_tell("This is not saved: " SETTINGS_NAME " cannot be written (%s %lu).",
                  error == ERROR_DISK_FULL ? "the disk is full: error" : "error", error);
    else
        menu_tell("%s", "");
}

/* Goes to the nearest of the offered values in one direction, and round from the end. */
static void step_value(const struct setting *setting, int step)
{
    struct settings values = settings_stored()->values;
    int *value = (int *)((char *)&values + setting->offset);
    const struct choice *choice = setting->choices;
    const int *number = setting->steps;
    int nearest = INT_MAX, first = INT_MAX;

    while ((choice && choice->word) || (number && *number)) {
        const int offer = step * (choice && choice->word ? choice++->value : *number++);
        first = min(first, offer);
        if (offer > step * *value)
            nearest = min(nearest, offer);
    }
    *value = step * (nearest == INT_MAX ? first : nearest);
    store(setting, setting_value(setting, &values).text);
}

void menu_obey(struct context *context, enum command command)
{
    const struct menu_row row = menu_row(menu.selected);
    const int step =
        command == COMMAND_UP || command == COMMAND_LEFT || command == COMMAND_PREVIOUS_PAGE ? -1
                                                                                             : 1;

    if (command == COMMAND_UP || command == COMMAND_DOWN)
        move(step);
    else if (command == COMMAND_PREVIOUS_PAGE || command == COMMAND_NEXT_PAGE)
        turn_page(step, 0);
    else if (menu.selected == ROW_OF_TABS && command != COMMAND_DEFAULT)
        turn_page(step, ROW_OF_TABS);
    else if (row.action && command == COMMAND_ACCEPT)
        row.action->run(context);
    else if (row.setting && menu_can_change(row.setting) && command == COMMAND_DEFAULT)
        store(row.setting, row.setting->initial);
    else if (row.setting && menu_can_change(row.setting))
        step_value(row.setting, step);
}
