/* The second gamepad is whatever a test writes here. */
#include <windows.h>

#define XInputGetState declared_by_the_header
#include <xinput.h>
#undef XInputGetState

__declspec(dllexport) XINPUT_GAMEPAD gamepad;

__declspec(dllexport) DWORD WINAPI XInputGetState(DWORD index, XINPUT_STATE *state)
{
    state->Gamepad = gamepad;
    return index == 1 ? ERROR_SUCCESS : ERROR_DEVICE_NOT_CONNECTED;
}
