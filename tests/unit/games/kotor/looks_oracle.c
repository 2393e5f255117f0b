#include "looks_oracle.h"

#include <math.h>

#include "emulate/ati/evaluate.h"
#include "tests/common/ati_stand_in.h"
#include "tests/common/random.h"

static enum game_shader original;

static struct trial {
    struct ati_inputs inputs;
    float phases[ATI_REGISTER_COUNT][4];
    float color[4];
} all_trials[MAX_TRIALS];

static void sample(void *context, unsigned unit, const float place[3], float texel[4])
{
    const struct trial *trial = context;
    enum ati_target target = game_shader_target(original, unit);
    float t = target == ATI_TARGET_1D ? 0 : place[1], r = target == ATI_TARGET_CUBE ? place[2] : 0;

    for (int i = 0; i < 4; i++)
        texel[i] = 0.5f + 0.5f * sinf(7 * trial->phases[unit][i] + place[0] - 1.3f * t + 0.7f * r);
}

static void fill(struct random *random, float (*vectors)[4], int count, float low, float high)
{
    for (int i = 0; i < 4 * count; i++)
        vectors[i / 4][i % 4] = random_between(random, low, high);
}

struct script choose_original(enum game_shader shader)
{
    struct random random = {shader};
    struct script script;

    original = shader;
    stand_in_script(game_shader_name(shader), script.calls);
    struct ati_shader recorded = record_script(script.calls);
    for (struct trial *trial = all_trials; trial < all_trials + MAX_TRIALS; trial++) {
        trial->inputs = (struct ati_inputs){.sample = sample, .context = trial};
        fill(&random, trial->inputs.coordinates, ATI_COORDINATE_SET_COUNT, -2, 2);
        fill(&random, trial->inputs.constants, ATI_CONSTANT_COUNT, 0, 1);
        fill(&random, &trial->inputs.primary, 1, 0, 1);
        fill(&random, &trial->inputs.secondary, 1, 0, 1);
        fill(&random, trial->phases, ATI_REGISTER_COUNT, 0, 1);
        ati_evaluate(&recorded, &trial->inputs, trial->color);
    }
    return script;
}

bool record_valid(const struct call *calls, struct ati_shader *shader)
{
    struct ati_builder builder;
    uint32_t errors = 0;

    begin_recording(&builder);
    do
        errors |= record_call(&builder, calls);
    while (calls++->kind != CALL_END);
    *shader = builder.shader;
    return !errors;
}

bool computes_the_original(const struct ati_shader *shader, int trials, float tolerance)
{
    int channels = original == GAME_FORCE_DISTORTION ? 3 : 4;

    for (const struct trial *trial = all_trials; trial < all_trials + trials; trial++) {
        float color[4];
        ati_evaluate(shader, &trial->inputs, color);
        for (int i = 0; i < channels; i++) {
            if (!(fabsf(color[i] - trial->color[i]) <= tolerance))
                return false;
        }
    }
    return true;
}

size_t count_calls(const struct script *script)
{
    size_t count = 0;
    while (script->calls[count].kind != CALL_END)
        count++;
    return count;
}

bool is_operation(const struct call *call)
{
    return call->kind == CALL_COLOR || call->kind == CALL_ALPHA;
}
