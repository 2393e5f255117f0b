#include "ati_stand_in.h"

#include <assert.h>
#include <string.h>

#include "programs/demo/shaders.h"

static struct call call_of_step(const struct demo_step *step)
{
    static const enum call_kind kinds[] = {[STEP_SAMPLE] = CALL_SAMPLE,
                                           [STEP_PASS] = CALL_PASS,
                                           [STEP_COLOR] = CALL_COLOR,
                                           [STEP_ALPHA] = CALL_ALPHA};
    struct call call = {
        .kind = kinds[step->kind],
        .dst = step->destination,
        .source = step->coordinate,
        .swizzle = GL_SWIZZLE_STR_ATI,
        .op = step->operation,
        .mask = step->mask,
        .modifiers = step->modifier,
        .argument_count = step->argument_count,
    };
    for (int i = 0; i < step->argument_count; i++) {
        const struct demo_argument *from = &step->arguments[i];
        call.arguments[i] = (struct ati_argument){from->source, from->replicate, from->modifier};
    }
    return call;
}

void stand_in_script(const char *name, struct call calls[MAX_CALLS])
{
    const struct demo_shader *shader = demo_shaders;
    while (strcmp(shader->name, name) != 0) {
        shader++;
        assert(shader < demo_shaders + DEMO_SHADER_COUNT);
    }
    memset(calls, 0, MAX_CALLS * sizeof *calls);
    for (size_t i = 0; i < shader->step_count; i++)
        calls[i] = call_of_step(&shader->steps[i]);
}
