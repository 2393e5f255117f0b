#include "ati_script.h"

void begin_recording(struct ati_builder *builder)
{
    ati_builder_begin(builder, ATI_COORDINATE_SET_COUNT, ATI_REGISTER_COUNT);
}

uint32_t record_call(struct ati_builder *builder, const struct call *call)
{
    switch (call->kind) {
    case CALL_PASS:
    case CALL_SAMPLE:
        return ati_builder_routing(builder,
                                   call->kind == CALL_PASS ? ATI_PASS_COORDINATES : ATI_SAMPLE,
                                   call->dst, call->source, call->swizzle);
    case CALL_COLOR:
    case CALL_ALPHA:
        return ati_builder_operation(builder, call->kind == CALL_COLOR ? ATI_COLOR : ATI_ALPHA,
                                     call->op, call->dst, call->mask, call->modifiers,
                                     call->argument_count, call->arguments);
    case CALL_CONSTANT:
        return ati_builder_constant(builder, call->dst, call->value);
    default:
        return ati_builder_end(builder);
    }
}

struct ati_shader record_script(const struct call *calls)
{
    struct ati_builder builder;
    begin_recording(&builder);
    do
        record_call(&builder, calls);
    while (calls++->kind != CALL_END);
    return builder.shader;
}
