#include "display/subclass.h"

static const WCHAR property[] = L"kotorgl display";

bool is_subclassed(HWND window)
{
    return GetPropW(window, property);
}

void subclass_window(HWND window, WNDPROC procedure)
{
    if (!is_subclassed(window) &&
        SetPropW(window, property, (HANDLE)GetWindowLongPtrA(window, GWLP_WNDPROC)))
        SetWindowLongPtrA(window, GWLP_WNDPROC, (LONG_PTR)procedure);
}

LRESULT pass_to_program(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    return CallWindowProcA((WNDPROC)GetPropW(window, property), window, message, wparam, lparam);
}
