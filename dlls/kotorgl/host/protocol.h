/* What kotorgl.dll and kotorgl.so agree on. Every field has a fixed width, and addresses are 32
 * bits, so that one table of functions serves 32-bit Wine and new WoW64. */
#pragma once

#include <stdint.h>
#include <string.h>

#include "commands.gen.h"

/* The checksum covers the commands. Raise the revision when anything in this file changes. */
#define PROTOCOL_REVISION 2u
#define PROTOCOL_VERSION (COMMANDS_CHECKSUM + PROTOCOL_REVISION)

/* A command starts with these, and its arguments follow. */
static inline uint32_t command_header(enum batch_opcode opcode, uint32_t size)
{
    return size << 16 | opcode;
}

static inline enum batch_opcode command_opcode(const void *command)
{
    uint16_t opcode;
    memcpy(&opcode, command, sizeof opcode);
    return opcode;
}

static inline uint32_t command_size(const void *command)
{
    uint16_t size;
    memcpy(&size, (const char *)command + sizeof size, sizeof size);
    return size;
}

/* The first call and its request must stay as they are, so that versions can be compared. */
enum unix_call { UNIX_GET_VERSION, UNIX_CONNECT, UNIX_REPLAY, UNIX_GET_INTEGER, UNIX_CALL_COUNT };

struct version_request {
    uint32_t version;
};

enum window_system { WINDOW_SYSTEM_NONE, WINDOW_SYSTEM_GLX, WINDOW_SYSTEM_EGL };

struct connect_request {
    uint32_t window_system;
    uint32_t pointer_bits;
};

struct replay_request {
    uint32_t address;
    uint32_t size;
    /* The offset of the command being replayed, which after a fault is the one that caused it. */
    volatile uint32_t progress;
};

struct integer_request {
    uint32_t program_target; /* if not 0, the query is glGetProgramivARB */
    uint32_t name;
    int32_t value;
};
