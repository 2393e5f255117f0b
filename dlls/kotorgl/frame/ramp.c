#include "frame/ramp.h"

#include <stdlib.h>
#include <string.h>

#include "base/imports.h"
#include "base/log.h"
#include "base/modules.h"
#include "state/context.h"

typedef BOOL(WINAPI *ramp_function)(HDC dc, void *ramp);

static struct {
    SRWLOCK lock;
    WORD curves[3][RAMP_LENGTH];
    _Atomic bool neutral;
    _Atomic uint32_t version;
    ramp_function system_set, system_get;
} gamma_ramp = {.neutral = true, .version = 1};

static void store(const void *ramp)
{
    AcquireSRWLockExclusive(&gamma_ramp.lock);
    memcpy(gamma_ramp.curves, ramp, sizeof gamma_ramp.curves);
    int deviation = 0;
    for (int channel = 0; channel < 3; channel++) {
        for (int i = 0; i < RAMP_LENGTH; i++)
            deviation = max(deviation, abs(HIBYTE(gamma_ramp.curves[channel][i]) - i));
    }
    gamma_ramp.neutral = deviation <= 1;
    gamma_ramp.version++;
    ReleaseSRWLockExclusive(&gamma_ramp.lock);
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
 * between. So its calls go to the system. */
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
        return gamma_ramp.system_set(dc, ramp);
    if (layer_stands_aside) {
        /* Or movies would get the last stored ramp as well as the system's. */
        store_identity();
        return gamma_ramp.system_set(dc, ramp);
    }
    /* A DLL that failed to read the system's ramp may restore zeros. Wine refuses them too. */
    if (!ramp || is_black(ramp))
        return FALSE;
    store(ramp);
    return TRUE;
}

static BOOL WINAPI get_ramp(HDC dc, void *ramp)
{
    if (layer_stands_aside || is_direct3d(__builtin_return_address(0)))
        return gamma_ramp.system_get(dc, ramp);
    if (!ramp)
        return FALSE;

    AcquireSRWLockShared(&gamma_ramp.lock);
    memcpy(ramp, gamma_ramp.curves, sizeof gamma_ramp.curves);
    ReleaseSRWLockShared(&gamma_ramp.lock);
    return TRUE;
}

/* Each of gdi32's two functions is a jump through its own import from win32u. All calls pass there,
 * however they found the function, and after any hook of a mod's has seen them. */
void ramp_install(void)
{
    HMODULE gdi32 = GetModuleHandleW(L"gdi32.dll");

    store_identity();
    if (replace_import(gdi32, "win32u.dll", "NtGdiSetDeviceGammaRamp", set_ramp,
                       &gamma_ramp.system_set)) {
        replace_import(gdi32, "win32u.dll", "NtGdiGetDeviceGammaRamp", get_ramp,
                       &gamma_ramp.system_get);
        return;
    }
    log_line(LOG_INFO, "this Wine's gdi32 is unfamiliar, so a DLL's gamma ramp goes to the system");
    replace_import(NULL, "gdi32.dll", "SetDeviceGammaRamp", set_ramp, &gamma_ramp.system_set);
    replace_import(NULL, "gdi32.dll", "GetDeviceGammaRamp", get_ramp, &gamma_ramp.system_get);
}

bool ramp_is_neutral(void)
{
    return gamma_ramp.neutral;
}

uint32_t ramp_version(void)
{
    return gamma_ramp.version;
}

uint32_t ramp_copy(struct ramp_table *table)
{
    AcquireSRWLockShared(&gamma_ramp.lock);
    for (int i = 0; i < RAMP_LENGTH; i++) {
        for (int channel = 0; channel < 3; channel++)
            table->entries[i][channel] = HIBYTE(gamma_ramp.curves[channel][i]);
        table->entries[i][3] = i;
    }
    uint32_t copied = gamma_ramp.version;
    ReleaseSRWLockShared(&gamma_ramp.lock);
    return copied;
}
