#include "host/batch.h"

#include <stdlib.h>

#include "base/log.h"
#include "host/functions.h"
#include "host/unixlib.h"

#define REPLAY_FUNCTIONS struct gl_functions
#include "replay.gen.h"

DWORD batch_slot;

static bool unixlib_has_failed;

bool batch_start(void)
{
    batch_slot = TlsAlloc();
    return batch_slot != TLS_OUT_OF_INDEXES;
}

bool batch_attach_thread(void)
{
    if (read_thread_slot(batch_slot))
        return true;
    struct batch *batch = calloc(1, sizeof *batch);
    return batch && TlsSetValue(batch_slot, batch);
}

void batch_detach_thread(void)
{
    batch_flush();
    /* The program's own destructors run after this, and may still draw in that context. */
    if (wine.wglGetCurrentContext())
        return;
    free(read_thread_slot(batch_slot));
    TlsSetValue(batch_slot, NULL);
}

/* Other threads may still have commands waiting, so every call has to flush first. */
static void abandon_unixlib(LONG status, const void *command)
{
#define NAME(name, parameters) #name,
    static const char *const names[] = {BATCHED_CALLS(NAME)};

    unixlib_has_failed = true;
    host = through_wine;
    LOG_ONCE(LOG_WARN,
             "road: direct from here on, because of a fault inside kotorgl.so (%#lx in %s)", status,
             names[command_opcode(command)]);
}

static NOINLINE void submit(struct batch *batch)
{
    struct replay_request request = {(uintptr_t)batch->commands, batch->used, 0};

    batch->submitted += batch->used;
    batch->used = 0;
    if (!unixlib_has_failed) {
        LONG status = unixlib.call(unixlib.handle, UNIX_REPLAY, &request);
        if (!status)
            return;
        abandon_unixlib(status, batch->commands + request.progress);
    }
    /* Wine gets the rest, from the command that faulted, as it would without the layer. */
    for (uint32_t at = request.progress; at < request.size;
         at += command_size(batch->commands + at))
        replay_command(&wine, batch->commands + at);
}

void batch_flush(void)
{
    struct batch *batch = read_thread_slot(batch_slot);
    if (batch && batch->used)
        submit(batch);
}

uint32_t batch_position(void)
{
    const struct batch *batch = read_thread_slot(batch_slot);
    return batch ? batch->submitted + batch->used : 0;
}
