/* Plays a batch. The unixlib does so into the driver; after a fault there, the DLL does so into
 * Wine. Define REPLAY_FUNCTIONS as the type of the table first. */
#pragma once

#include <string.h>

#include "host/protocol.h"

static void replay_commands(const REPLAY_FUNCTIONS *driver, struct replay_request *request)
{
    const unsigned char *commands = (const void *)(uintptr_t)request->address;
    const uint32_t size = request->size;

    for (uint32_t offset = request->progress, header; offset < size;
         offset += COMMAND_SIZE(header)) {
        const void *next = commands + offset;
        memcpy(&header, next, sizeof header);
        request->progress = offset;
        switch (COMMAND_OPCODE(header)) {
#include "replay.gen.h"
        }
    }
}
