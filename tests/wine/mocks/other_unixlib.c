/* A kotorgl.so of another version. Any call but the one that says so ends the process. */
#include <stdlib.h>

#include "host/protocol.h"

static int get_version(void *argument)
{
    struct version_request *request = argument;
    request->version = PROTOCOL_VERSION + 1;
    return 0;
}

static int misunderstand(void *argument)
{
    (void)argument;
    _Exit(EXIT_FAILURE);
}

#pragma GCC visibility push(default)
int (*const __wine_unix_call_funcs[])(void *) = {get_version, misunderstand, misunderstand};
int (*const __wine_unix_call_wow64_funcs[])(void *) = {get_version, misunderstand, misunderstand};
#pragma GCC visibility pop
