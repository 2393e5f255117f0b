/* The game's pointer, in the game's pixels. */
#pragma once

#include <stdbool.h>
#include <windows.h>

extern struct pointer {
    POINT place;
    POINT click; /* of the left button, if has_click */
    bool has_click, is_looking;
} pointer;

/* Any mouse message, and WM_SETCURSOR. Returns whether it was one. */
bool handle_pointer_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam);

void move_pointer(POINT place);
void show_hardware_cursor(bool shown);

/* From -1 to 1: DirectInput's travel across since the last call, while the right button is down. */
float take_look(void);
