#include "api/finish.h"

#include "base/modules.h"
#include "state/quirks.h"

void handle_glFinish(struct context *context)
{
    (void)context;
    host.glFinish();
}

bool is_needless_finish(const struct context *context, const void *caller)
{
    HMODULE executable = GetModuleHandleW(NULL);

    return quirks.ignore_own_finish && !context->inside_begin &&
           (uintptr_t)caller - (uintptr_t)executable <
               module_headers(executable)->OptionalHeader.SizeOfImage;
}
