/* Who gets the player's input: the program, or the panel. Window messages are taken as the program
 * retrieves them, and so before any window procedure has translated them. Any thread may call
 * these. */
#pragma once

#include "base/util.h"

enum command {
    COMMAND_NONE,
    COMMAND_UP,
    COMMAND_DOWN,
    COMMAND_LEFT,
    COMMAND_RIGHT,
    COMMAND_ACCEPT,
    COMMAND_DEFAULT,
    COMMAND_PREVIOUS_PAGE,
    COMMAND_NEXT_PAGE,
    COMMAND_POINT,
    COMMAND_CLICK,
};

struct input_event {
    enum command command;
    POINT place; /* of the pointer, on the screen */
};

/* For every swap. */
void input_follow_window(HWND window);

bool input_panel_is_open(void);
/* At the opening, the program hears that the keys which it saw pressed are released. */
void input_open_panel(bool is_open);

void input_add_event(struct input_event event);
bool input_take_event(struct input_event *event);

/* Whether the program is to get no input now. The count goes up whenever that starts or ends. */
bool input_is_withheld(uint32_t *count);

/* Whether this virtual key, with the modifiers as GetKeyState or its like has them, is the panel's.
 */
bool input_is_panel_key(int code, SHORT(WINAPI *state_of)(int));
