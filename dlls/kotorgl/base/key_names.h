/* Keys by name, such as "Ctrl+Shift+F5". Pure C. */
#pragma once

#include <stddef.h>

/* A key is Windows's virtual-key code, with these. */
enum { KEY_CODE_MASK = 0xff, KEY_WITH_CTRL = 0x100, KEY_WITH_ALT = 0x200, KEY_WITH_SHIFT = 0x400 };

#define KEY_NAMES_HELP                                                                      \
    "or F1 to F24, a letter, a digit, Insert, Delete, Home, End, PageUp, PageDown, Pause, " \
    "ScrollLock, Backspace, Tab or Grave, after any of Ctrl+, Alt+ and Shift+"

/* In any letter case and order, with any spaces. 0 if it is no key. */
int key_from_name(const char *name);
void key_to_name(int key, char *name, size_t size);
