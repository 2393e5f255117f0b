/* ATI shaders: random ones, and the stand-in's, which the kotor profile recognises and corrects. */
#include "tests/clients/emulate/ati/define.h"
#include "sequence.h"
#include "programs/demo/shaders.h"
#include "tests/common/ati_generator.h"
#include "tests/common/ati_stand_in.h"

/* The names run from 0. The last starts without a definition. */
enum { SHADER_COUNT = 5, CONSTANTS_IN_PLAY = 3 };

static void issue_script(const struct call *calls)
{
    CALL_PLAIN(glBeginFragmentShaderATI);
    do
        issue_call(calls);
    while (calls++->kind != CALL_END);
}

static void define_bound_shader(void)
{
    struct call calls[MAX_CALLS];
    const unsigned unit = below(UNITS_IN_PLAY);

    /* Much of what the others draw saturates. This one shows every input. */
    if (chance(2)) {
        issue_script(SCRIPT({SAMPLE(unit, SET(unit), STR)},
                            BOTH(LERP, 0, ARG(CON(unit)), ARG(REG(unit)), ARG(ATI_PRIMARY_COLOR)),
                            {COLOR(SUB, 0, ARG(REG(0)), ARG(ATI_SECONDARY_COLOR))}));
        return;
    }
    if (chance(2))
        stand_in_script(demo_shaders[below(DEMO_SHADER_COUNT)].name, calls);
    else
        generate_script(&sequence.random, EVERYTHING, calls);
    issue_script(calls);
}

void start_shaders(void)
{
    if (!run.has_shaders)
        return;
    for (int number = 0; number < ATI_CONSTANT_COUNT; number++)
        CALL_WITH(random_floats(), glSetFragmentShaderConstantATI, CON(number));
    for (GLuint name = 0; name < SHADER_COUNT - 1; name++) {
        CALL(glBindFragmentShaderATI, name);
        define_bound_shader();
    }
}

void change_shader_state(void)
{
    if (!run.has_shaders)
        return;
    switch (below(6)) {
    case 0:
    case 1:
        CALL(glEnable, GL_FRAGMENT_SHADER_ATI);
        break;
    case 2:
        CALL(glDisable, GL_FRAGMENT_SHADER_ATI);
        break;
    case 3:
        CALL(glBindFragmentShaderATI, below(SHADER_COUNT));
        break;
    case 4:
        CALL(glDisable, GL_FRAGMENT_PROGRAM_ARB);
        break;
    default:
        CALL_WITH(random_floats(), glSetFragmentShaderConstantATI,
                  mostly(CON(below(CONSTANTS_IN_PLAY))));
    }
}

ACTION(use_shaders, 10, ESSENTIAL)
{
    change_shader_state();
}

/* But for the shader, these would be one run. */
ACTION(change_shader_between_primitives, 2, ESSENTIAL | OUTSIDE_PRIMITIVES)
{
    if (!run.has_shaders || !can_draw())
        return;
    for (int count = 2 + below(3); count; count--) {
        change_shader_state();
        CALL(glBegin, GL_TRIANGLES);
        emit_vertices(3);
        CALL_PLAIN(glEnd);
    }
    observe_picture();
}

ACTION(define_or_delete_shader, 2, OUTSIDE_PRIMITIVES)
{
    if (!run.has_shaders)
        return;
    if (chance(4))
        CALL(glDeleteFragmentShaderATI, below(SHADER_COUNT));
    else
        define_bound_shader();
}
