#include "frame/ramp.h"

#include <stdlib.h>
#include <string.h>

#include "base/imports.h"
#include "base/log.h"
#include "base/modules.h"
#include "state/context.h"

typedef BOOL(WINAPI *ramp_function)(HDC dc, void *ramp);

static SRWLOCK lock;
static WORD curves[3][RAMP_LENGTH];
static _Atomic bool neutral = true;
static _Atomic uint32_t version = 1;
static ramp_function system_set, system_get;

static void store(const void *ramp)
{
    AcquireSRWLockExclusive(&lock);
    memcpy(curves, ramp, sizeof curves);
    int deviation = 0;
    for (int channel = 0; channel < 3; channel++) {
        for (int i = 0; i < RAMP_LENGTH; i++)
            deviation = max(deviation, abs(HIBYTE(curves[channel][i]) - i));
    }
    neutral = deviation <= 1;
    version++;
    ReleaseSRWLockExclusive(&lock);
    log_line(LOG_DEBUG, "a new gamma ramp, up to %d steps from neutral", deviation);
}

static void store_identity(void)
{
    WORD identity[3][RAMP_LENGTH];

    for (int channel = 0; channel < 3; channel++) {
        for (int i = 0; i < RAMP_LENGTH; i++)
            identity[channel][i] = MAKEWORD(i, i);
    }
    store(identity);
}

/* Direct3D's and DirectDraw's frames never get the layer's pass. And wined3d saves the ramp with
 * each swap chain and puts it back afterwards, which would undo one that the program has set in
 * between. So it keeps the system's. */
static bool is_direct3d(const void *caller)
{
    return address_is_in_module(caller, L"wined3d.dll");
}

static bool is_black(const WORD *entries)
{
    for (int i = 0; i < 3 * RAMP_LENGTH; i++) {
        if (entries[i])
            return false;
    }
    return true;
}

static BOOL WINAPI set_ramp(HDC dc, void *ramp)
{
    if (is_direct3d(__builtin_return_address(0)))
        return system_set(dc, ramp);
    if (layer_stands_aside) {
        /* Movies would get an earlier ramp on top of the system's. */
        store_identity();
        return system_set(dc, ramp);
    }
    /* Zeros are what a DLL puts back if the system had no ramp to give it. Wine refuses them too.
     */
    if (!ramp || is_black(ramp))
        return FALSE;
    store(ramp);
    return TRUE;
}

static BOOL WINAPI get_ramp(HDC dc, void *ramp)
{
    if (layer_stands_aside || is_direct3d(__builtin_return_address(0)))
        return system_get(dc, ramp);
    if (!ramp)
        return FALSE;

    AcquireSRWLockShared(&lock);
    memcpy(ramp, curves, sizeof curves);
    ReleaseSRWLockShared(&lock);
    return TRUE;
}

/* Each of gdi32's two functions is a jump through its own import from win32u. All calls pass there,
 * however they found the function, and after any hook of a mod's has seen them. */
void ramp_install(void)
{
    HMODULE gdi32 = GetModuleHandleW(L"gdi32.dll");

    store_identity();
    if (replace_import(gdi32, "win32u.dll", "NtGdiSetDeviceGammaRamp", set_ramp, &system_set)) {
        replace_import(gdi32, "win32u.dll", "NtGdiGetDeviceGammaRamp", get_ramp, &system_get);
        return;
    }
    log_line(LOG_INFO, "this Wine's gdi32 is unfamiliar, so a DLL's gamma ramp goes to the system");
    replace_import(NULL, "gdi32.dll", "SetDeviceGammaRamp", set_ramp, &system_set);
    replace_import(NULL, "gdi32.dll", "GetDeviceGammaRamp", get_ramp, &system_get);
}

bool ramp_is_neutral(void)
{
    return neutral;
}

uint32_t ramp_version(void)
{
    return version;
}

uint32_t ramp_copy(struct ramp_table *table)
{
    AcquireSRWLockShared(&lock);
    for (int i = 0; i < RAMP_LENGTH; i++) {
        for (int channel = 0; channel < 3; channel++)
            table->entries[i][channel] = HIBYTE(curves[channel][i]);
        table->entries[i][3] = i;
    }
    uint32_t copied = version;
    ReleaseSRWLockShared(&lock);
    return copied;
}
