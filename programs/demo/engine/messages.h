/* The window procedure that the game's hidden window and its render window share. */
#pragma once

#include <stdbool.h>
#include <windows.h>

extern bool restart_pending;

LRESULT CALLBACK handle_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam);
