/* Each thread's buffer of commands: calls that have not reached the driver yet. On the batch road,
 * host.glNAME is a generated encoder, which stores its arguments in what batch_append returns. A
 * flush hands the buffer to replay() in unixlib/unixlib.c, which makes the calls. */
#pragma once

#include <string.h>

#include "base/thread_slot.h"
#include "host/argument_counts.h"
#include "host/protocol.h"

enum { BATCH_SIZE = 32 * 1024, MAX_BATCHED_ARRAY = 4096 };

struct batch {
    uint32_t used;
    uint32_t submitted; /* bytes since the thread started */
    _Alignas(4) unsigned char commands[BATCH_SIZE];
};

extern DWORD batch_slot;

bool batch_start(void);

/* A thread needs its batch before it calls a batched function. */
bool batch_attach_thread(void);
void batch_detach_thread(void);

/* Points the host table's batched functions at their encoders. */
void batch_install_encoders(void);
/* The same for the binds, which take an object's name. */
void batch_install_name_encoders(void);

void batch_flush(void);

/* Changes whenever the thread appends a command. */
uint32_t batch_position(void);

static inline void *batch_append(enum batch_opcode opcode, uint32_t size)
{
    struct batch *batch = read_thread_slot(batch_slot);

    size = (size + 3) & ~3u;
    if (UNLIKELY(batch->used + size > BATCH_SIZE))
        batch_flush();
    void *command = batch->commands + batch->used;
    batch->used += size;

    uint32_t header = command_header(opcode, size);
    memcpy(command, &header, sizeof header);
    return command;
}
