#include "debug/trace.h"

#include "debug/files.h"
#include "debug/frame_folder.h"

/* Each line is left open for its outcome, and the next one ends it. */
static struct {
    HANDLE file;
    struct text text, outcome;
    uint32_t frame;
    DWORD thread; /* these two are the open line's */
    const struct call *call;
} trace;

static void mark_thread(void)
{
    if (trace.thread != GetCurrentThreadId())
        text_add(&trace.text, "\n# thread %lu", trace.thread = GetCurrentThreadId());
}

void trace_call(const struct call *call)
{
    text_clear(&trace.text);
    if (!trace.file) {
        trace.file = dump_create("trace.txt");
        text_add(&trace.text, "# kotorgl trace, format %d", DUMP_FORMAT_VERSION);
    }
    if (trace.frame != frame_number())
        text_add(&trace.text, "\n# frame %u", trace.frame = frame_number());
    mark_thread();
    text_add(&trace.text, "\n");
    call_describe(&trace.text, call);
    dump_append(trace.file, &trace.text);
    trace.call = call;
}

void trace_outcome(const struct call *call)
{
    text_clear(&trace.outcome);
    call_describe_outcome(&trace.outcome, call);
    if (call->error)
        text_add(&trace.outcome, " raises %s", constant_text(call->error).text);
    if (!trace.outcome.length || !trace.file)
        return;

    text_clear(&trace.text);
    if (trace.call != call) {
        mark_thread();
        text_add(&trace.text, "\n... %s", call_name(call));
    }
    text_add_bytes(&trace.text, trace.outcome.bytes, trace.outcome.length);
    dump_append(trace.file, &trace.text);
    trace.call = NULL;
}

void trace_finish(void)
{
    dump_append(trace.file, &(struct text){.bytes = "\n", .length = 1});
}
