/* The panel's rows, which come from the table of settings, and what they do. */
#pragma once

#include "base/setting_values.h"
#include "overlay/input.h"

struct context;

/* A row that is no setting. The instruments supply them. */
struct menu_action {
    const char *title, *help;
    enum setting_page page;
    void (*run)(struct context *context);
};

/* Ends with an empty one. */
extern const struct menu_action *menu_actions;

/* It has one of the two. */
struct menu_row {
    const struct setting *setting;
    const struct menu_action *action;
};

enum { ROW_OF_TABS = -1 };

extern struct menu {
    enum setting_page page;
    int selected;
    char outcome[300]; /* of the last thing done, or "" */
    bool has_changed;  /* since it was painted */
} menu;

int menu_row_count(void);
/* An empty one for the tabs. */
struct menu_row menu_row(int index);

bool menu_can_change(const struct setting *setting);
/* What the player should know of the setting now, or "". */
struct setting_text menu_caution(const struct setting *setting);

void menu_select(enum setting_page page, int index);
/* Any but the pointer's. */
void menu_obey(struct context *context, enum command command);

/* For the swapping thread. */
__attribute__((format(printf, 1, 2))) void menu_tell(const char *format, ...);
