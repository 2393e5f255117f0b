#include "present/ramp.h"

#include <stdlib.h>
#include <string.h>

#include "config/log.h"
#include "present/imports.h"
#include "state/context.h"

typedef BOOL(WINAPI *ramp_function)(HDC dc, void *ramp);

static SRWLOCK lock;
static WORD curves[3][RAMP_LENGTH];
static _Atomic bool neutral = true;
static _Atomic uint32_t version = 1;
static ramp_function system_set, system_get;

static BOOL WINAPI set_ramp(HDC dc, void *ramp)
{
    if (layer_stands_aside)
        return system_set(dc, ramp);
    if (!ramp)
        return FALSE;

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
    return TRUE;
}

static BOOL WINAPI get_ramp(HDC dc, void *ramp)
{
    if (layer_stands_aside)
        return system_get(dc, ramp);
    if (!ramp)
        return FALSE;

    AcquireSRWLockShared(&lock);
    memcpy(ramp, curves, sizeof curves);
    ReleaseSRWLockShared(&lock);
    return TRUE;
}

void ramp_install(void)
{
    for (int channel = 0; channel < 3; channel++) {
        for (int i = 0; i < RAMP_LENGTH; i++)
            curves[channel][i] = MAKEWORD(i, i);
    }
    system_set =
        (ramp_function)replace_import("gdi32.dll", "SetDeviceGammaRamp", (host_function)set_ramp);
    system_get =
        (ramp_function)replace_import("gdi32.dll", "GetDeviceGammaRamp", (host_function)get_ramp);
    log_line(LOG_DEBUG, "the program %s SetDeviceGammaRamp",
             system_set ? "imports" : "does not import");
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
