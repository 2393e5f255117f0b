#include "ati_script.h"

void begin_recording(struct ati_recorder *recorder)
{
    ati_record_begin(recorder, ATI_COORDINATE_SET_COUNT, ATI_REGISTER_COUNT);
}

uint32_t record_call(struct ati_recorder *recorder, const struct call *call)
{
    switch (call->kind) {
    case CALL_PASS:
    case CALL_SAMPLE:
        return ati_record_routing(recorder,
                                  call->kind == CALL_PASS ? ATI_PASS_COORDINATES : ATI_SAMPLE,
                                  call->dst, call->source, call->swizzle);
    case CALL_COLOR:
    case CALL_ALPHA:
        return ati_record_operation(recorder, call->kind == CALL_COLOR ? ATI_COLOR : ATI_ALPHA,
                                    call->op, call->dst, call->mask, call->modifiers,
                                    call->argument_count, call->arguments);
    case CALL_CONSTANT:
        return ati_record_constant(recorder, call->dst, call->value);
    default:
        return ati_record_end(recorder);
    }
}

struct ati_shader record_script(const struct call *calls)
{
    struct ati_recorder recorder;
    begin_recording(&recorder);
    do
        record_call(&recorder, calls);
    while (calls++->kind != CALL_END);
    return recorder.shader;
}
