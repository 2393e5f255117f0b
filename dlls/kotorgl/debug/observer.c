#include "debug/observer.h"

#include <stdlib.h>

#include "base/log.h"
#include "base/settings.h"
#include "base/wgl_lock.h"
#include "debug/asking.h"
#include "debug/census.h"
#include "debug/draw_dump.h"
#include "debug/files.h"
#include "debug/frame_dump.h"
#include "debug/frame_folder.h"
#include "debug/program_dump.h"
#include "debug/texture_dump.h"
#include "debug/trace.h"
#include "debug/traffic.h"
#include "debug/trampolines.h"
#include "emulate/ati/shaders.h"
#include "host/batch.h"

struct observed_thread {
    const void *caller; /* NULL between calls */
    bool call_is_traced;
    uint32_t wine_calls;
    struct open_draw draw;
    /* The list that is being compiled. */
    GLuint list;
    bool list_is_executed, list_draws;
};

bool observer_is_on;
PROC tapped_functions[HOST_FUNCTION_COUNT];

static struct {
    DWORD thread_slot;
    bool is_always_on, dumps_next_frame;
    struct name_map lists_without_draws;
} observer;

static bool is_tracing(void)
{
    return !dumping_has_stopped && (settings.trace == TRACE_ON ||
                                    (settings.trace == TRACE_DUMPED_FRAMES && frame_is_dumped()));
}

/* glGetError after every call is slow, so it is left out while dump_frames only waits. */
static bool wants_error_of(const struct call *call)
{
    return call_name(call)[0] == 'g' && !CALL_IS(call, glGetError) &&
           (settings.census != CENSUS_OFF || is_tracing() || frame_is_dumped() ||
            call_role(call) == ROLE_UPLOAD || CALL_IS(call, glProgramStringARB));
}

static bool is_draw(const struct call *call)
{
    if (CALL_IS(call, glCallList))
        return !name_map_find(&observer.lists_without_draws, call->words[0]);
    return role_draws(call_role(call));
}

static void start_draw(struct observed_thread *thread, struct context *context,
                       const struct call *call)
{
    census_count_draw(context);
    if (frame_is_dumped())
        draw_dump_open(&thread->draw, context, call);
}

static void look_before(struct observed_thread *thread, struct call *call)
{
    struct context *context = current_context();

    thread->call_is_traced = is_tracing();
    if (thread->call_is_traced)
        trace_call(call);
    if (!context)
        return;
    call->ends_definition = CALL_IS(call, glEndFragmentShaderATI) && ati_state(context)->defining &&
                            phase_of(context) != PHASE_PRIMITIVE;
    if (phase_of(context) == PHASE_COMPILING)
        thread->list_draws |= is_draw(call);
    else if (phase_of(context) == PHASE_PRIMITIVE)
        draw_dump_add(&thread->draw, call);
    else if (is_draw(call))
        start_draw(thread, context, call);
    else
        frame_dump_before_call(context, call);
}

/* A list that was executed while it was compiled counts as one call of it, at its end. */
static void follow_lists(struct observed_thread *thread, struct context *context,
                         const struct call *call)
{
    const enum phase phase = phase_of(context);

    if (phase == PHASE_COMPILING && !thread->list && CALL_IS(call, glNewList)) {
        thread->list = call->words[0];
        thread->list_is_executed = call->words[1] == GL_COMPILE_AND_EXECUTE;
        thread->list_draws = false;
    } else if (phase != PHASE_COMPILING && thread->list && CALL_IS(call, glEndList)) {
        name_map_remove(&observer.lists_without_draws, thread->list);
        if (!thread->list_draws)
            name_map_insert(&observer.lists_without_draws, thread->list);
        else if (thread->list_is_executed && phase == PHASE_FREE)
            start_draw(thread, context, call);
        thread->list = 0;
    }
}

static void look_after(struct observed_thread *thread, const struct call *call, enum fate fate)
{
    struct context *context = current_context();

    if (thread->call_is_traced)
        trace_outcome(call);
    if (CALL_IS(call, wglCreatePbufferARB) && (uint32_t)call->result)
        pbuffer_number((uint32_t)call->result);
    census_count_call(context, call, fate);
    if (context)
        follow_lists(thread, context, call);
    if (context && phase_of(context) == PHASE_FREE) {
        draw_dump_close(&thread->draw, context, call->error);
        follow_screen_copies(context, call);
        texture_dump_after_call(context, call);
        program_dump_after_call(context, call);
    }
    frame_dump_after_call(context, call);
}

static GLenum take_error(struct context *context, bool asks_driver)
{
    return asks_driver && phase_of(context) == PHASE_FREE ? AS_PROGRAM(glGetError)()
                                                          : exchange_error(context, GL_NO_ERROR);
}

/* A gathered vertex adds no command to the batch, but reaches the driver later, in a draw. */
static bool was_gathered(const struct context *context, const struct call *call)
{
    const enum role role = call_role(call);

    return context && context->dirty & GROUP_GATHERED &&
           (role == ROLE_BEGIN || role == ROLE_END || role == ROLE_VERTEX || role == ROLE_COLOR ||
            role == ROLE_NORMAL || role == ROLE_COORDINATE);
}

/* Runs the call with GL's error flag cleared, to learn which error the call itself raises, and then
 * restores the flag. Inside a primitive or a list, the driver can be asked only at the end. */
static enum fate run(struct observed_thread *thread, struct call *call)
{
    /* The census reads the driver's flag after every call that gets there, so it is clear now. */
    const bool has_census = settings.census != CENSUS_OFF;
    struct context *context = wants_error_of(call) ? current_context() : NULL;
    const GLenum pending = context ? take_error(context, !has_census) : GL_NO_ERROR;
    const uint32_t wine_calls = thread->wine_calls, position = batch_position();

    call_run(call);
    const bool waits = batch_position() != position || was_gathered(context, call);
    const enum fate fate = thread->wine_calls != wine_calls ? FATE_FORWARDED
                           : waits                          ? FATE_BATCHED
                                                            : FATE_DROPPED;
    if (context) {
        call->error = take_error(context, !has_census || fate != FATE_DROPPED);
        exchange_error(context, pending ? pending : call->error);
    }
    return fate;
}

static struct observed_thread *obtain_thread(void)
{
    struct observed_thread *thread = read_thread_slot(observer.thread_slot);

    if (!thread && (thread = calloc(1, sizeof *thread)))
        TlsSetValue(observer.thread_slot, thread);
    return thread;
}

static void observe(struct observed_thread *thread, struct call *call, DWORD last_error)
{
    EnterCriticalSection(&wgl_lock);
    look_before(thread, call);
    LeaveCriticalSection(&wgl_lock);

    SetLastError(last_error);
    enum fate fate = run(thread, call);
    last_error = GetLastError();

    EnterCriticalSection(&wgl_lock);
    look_after(thread, call, fate);
    LeaveCriticalSection(&wgl_lock);
    SetLastError(last_error);
}

__attribute__((regparm(2))) uint64_t observe_call(size_t index, const uint32_t *stack)
{
    DWORD last_error = GetLastError();
    struct observed_thread *thread = obtain_thread();
    struct call call = {.index = index, .words = stack + 1};

    if (!thread) {
        call_run(&call);
        return call.result;
    }
    /* A call within a call is gdi32's or an overlay's, and not the program's. */
    const void *outer_caller = thread->caller;
    thread->caller = (const void *)(uintptr_t)stack[0];
    if (outer_caller)
        call_run(&call);
    else
        observe(thread, &call, last_error);
    thread->caller = outer_caller;
    return call.result;
}

__attribute__((regparm(2))) float observe_float_call(size_t index, const uint32_t *stack)
{
    uint64_t result = observe_call(index, stack);
    return (float)read_number(TYPE_FLOAT, &result);
}

void observe_wine_call(void)
{
    struct observed_thread *thread = read_thread_slot(observer.thread_slot);
    if (thread)
        thread->wine_calls++;
}

static const void *caller_of(const void *return_address)
{
    const struct observed_thread *thread = read_thread_slot(observer.thread_slot);
    return thread && thread->caller ? thread->caller : return_address;
}

static PROC address_of(size_t index)
{
    return (PROC)trampolines[index];
}

static bool is_on(void)
{
    return observer_is_on;
}

static void before_passes(struct context *context, struct surface *window)
{
    (void)window;
    if (!observer_is_on)
        return;
    HOLD_WGL_LOCK();
    frame_dump_before_brightness(context);
}

/* For a dump from the panel, the observer is on for that one frame. */
static void after_passes(struct context *context, struct surface *window)
{
    (void)window;
    if (observer_is_on || observer.dumps_next_frame) {
        HOLD_WGL_LOCK();
        frame_dump_after_brightness(context);
        census_end_frame();
        frame_dump_start_frame(observer.dumps_next_frame);
        observer_is_on = observer.is_always_on || observer.dumps_next_frame;
        observer.dumps_next_frame = false;
    } else {
        frame_begin(false);
    }
    traffic_follow_settings();
}

void observer_dump_next_frame(void)
{
    observer.dumps_next_frame = interposer.address_of;
}

const struct surface_listener observer_before_passes = {.before_swap = before_passes,
                                                        .needs_swaps = is_on};
const struct surface_listener observer_after_passes = {.before_swap = after_passes};

static PROC tap(size_t index, PROC function)
{
    tapped_functions[index] = function;
    return (PROC)taps[index];
}

void observer_install(void)
{
    bool dumps_frames = frame_dump_install();

    if (!dumps_frames && settings.trace == TRACE_DUMPED_FRAMES)
        log_line(LOG_WARN, "trace=dumped writes nothing, because dump_frames chooses no frames");
    observer.is_always_on = dumps_frames || settings.dump_textures || settings.dump_programs ||
                            settings.census != CENSUS_OFF || settings.trace == TRACE_ON;
    observer.thread_slot = TlsAlloc();
    if (observer.thread_slot == TLS_OUT_OF_INDEXES) {
        observer.is_always_on = false;
        return;
    }
    calls_are_counted = observer_is_on = observer.is_always_on;
    interposer = (struct interposer){address_of, caller_of, census_count_missing};
    if (settings.census != CENSUS_OFF)
        host_tap = tap;
    frame_dump_start_frame(false);
}

void observer_detach_thread(void)
{
    struct observed_thread *thread =
        interposer.address_of ? read_thread_slot(observer.thread_slot) : NULL;

    if (!thread)
        return;
    draw_dump_free(&thread->draw);
    free(thread);
    TlsSetValue(observer.thread_slot, NULL);
}

/* Without the lock: the other threads are gone, and one of them may have held it. */
void observer_finish(void)
{
    if (!observer_is_on)
        return;
    census_finish();
    trace_finish();
}
