/* Counts the calls that reach the driver, and can rename textures as newer Wines do. */
#include "mock.h"

enum { RENAMING_OFFSET = 1000 };

static int counters[MOCK_COUNTERS_END - MOCK_COPIED_PIXELS];

#define COUNTER(name) counters[(name)-MOCK_COPIED_PIXELS]
/* The counter for Wine follows the one for the unixlib. */
#define COUNT_BY_SENDER(name) COUNTER((name) + !is_in_unixlib(__builtin_return_address(0)))++

#define STATE_CALL(name, arguments, ...)   \
    HOOK(TRAFFIC, void, name, __VA_ARGS__) \
    {                                      \
        COUNTER(MOCK_STATE_CALLS)++;       \
        next_##name arguments;             \
    }

STATE_CALL(glEnable, (name), GLenum name)
STATE_CALL(glDisable, (name), GLenum name)
STATE_CALL(glMaterialfv, (face, name, values), GLenum face, GLenum name, const float *values)
STATE_CALL(glProgramEnvParameter4fvARB, (target, index, values), GLenum target, unsigned index,
           const float *values)
STATE_CALL(glEnableClientState, (name), GLenum name)
STATE_CALL(glDisableClientState, (name), GLenum name)
STATE_CALL(glActiveTexture, (unit), GLenum unit)
STATE_CALL(glBlendFunc, (source, destination), GLenum source, GLenum destination)
STATE_CALL(glDepthMask, (on), unsigned char on)
STATE_CALL(glTexEnvi, (target, name, value), GLenum target, GLenum name, int value)
STATE_CALL(glTexParameteri, (target, name, value), GLenum target, GLenum name, int value)
STATE_CALL(glBindProgramARB, (target, program), GLenum target, unsigned program)
STATE_CALL(glVertexPointer, (size, type, stride, address), int size, GLenum type, int stride,
           const void *address)

HOOK(TRAFFIC, void, glBegin, GLenum mode)
{
    COUNT_BY_SENDER(MOCK_DRAWS_FROM_UNIXLIB);
    next_glBegin(mode);
}

HOOK(TRAFFIC, void, glDrawArrays, GLenum mode, int first, int count)
{
    COUNT_BY_SENDER(MOCK_DRAWS_FROM_UNIXLIB);
    next_glDrawArrays(mode, first, count);
}

HOOK(TRAFFIC, void, glBindTexture, GLenum target, unsigned texture)
{
    bool renames = has_trait("renaming") && !is_in_unixlib(__builtin_return_address(0));

    COUNT_BY_SENDER(MOCK_BINDS_FROM_UNIXLIB);
    next_glBindTexture(target, texture && renames ? texture + RENAMING_OFFSET : texture);
}

HOOK(TRAFFIC, void, glCopyTexSubImage2D, GLenum target, int level, int left, int bottom, int x,
     int y, int width, int height)
{
    COUNTER(MOCK_COPIED_PIXELS) = width * height;
    next_glCopyTexSubImage2D(target, level, left, bottom, x, y, width, height);
}

HOOK(TRAFFIC, void, glGetIntegerv, GLenum name, int *value)
{
    if (name < MOCK_COPIED_PIXELS || name >= MOCK_COUNTERS_END) {
        next_glGetIntegerv(name, value);
        return;
    }
    *value = COUNTER(name);
    COUNTER(name) = 0;
}
