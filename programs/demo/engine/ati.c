#include "ati.h"

#include "errors.h"
#include "options.h"

#define ARGUMENT(step, n) \
    (step)->arguments[n].source, (step)->arguments[n].replicate, (step)->arguments[n].modifier

static GLuint ids[DEMO_SHADER_COUNT];

static void issue_color(const struct demo_step *s)
{
    if (s->argument_count == 1)
        glColorFragmentOp1ATI(s->operation, s->destination, s->mask, s->modifier, ARGUMENT(s, 0));
    else if (s->argument_count == 2)
        glColorFragmentOp2ATI(s->operation, s->destination, s->mask, s->modifier, ARGUMENT(s, 0),
                              ARGUMENT(s, 1));
    else
        glColorFragmentOp3ATI(s->operation, s->destination, s->mask, s->modifier, ARGUMENT(s, 0),
                              ARGUMENT(s, 1), ARGUMENT(s, 2));
}

static void issue_alpha(const struct demo_step *s)
{
    if (s->argument_count == 1)
        glAlphaFragmentOp1ATI(s->operation, s->destination, s->modifier, ARGUMENT(s, 0));
    else if (s->argument_count == 2)
        glAlphaFragmentOp2ATI(s->operation, s->destination, s->modifier, ARGUMENT(s, 0),
                              ARGUMENT(s, 1));
    else
        glAlphaFragmentOp3ATI(s->operation, s->destination, s->modifier, ARGUMENT(s, 0),
                              ARGUMENT(s, 1), ARGUMENT(s, 2));
}

static void issue(const struct demo_step *step)
{
    switch (step->kind) {
    case STEP_SAMPLE:
        glSampleMapATI(step->destination, step->coordinate, GL_SWIZZLE_STR_ATI);
        break;
    case STEP_PASS:
        glPassTexCoordATI(step->destination, step->coordinate, GL_SWIZZLE_STR_ATI);
        break;
    case STEP_COLOR:
        issue_color(step);
        break;
    case STEP_ALPHA:
        issue_alpha(step);
        break;
    }
}

static void issue_steps(enum demo_shader_index index)
{
    const struct demo_shader *shader = &demo_shaders[index];
    bool is_faulty = options.faults[FAULT_UNKNOWN_SHADER] && index == SHADER_ENV_THREE_TEX;

    for (size_t i = 0; i < shader->step_count; i++) {
        struct demo_step step = shader->steps[i];
        if (is_faulty && step.operation == GL_ADD_ATI)
            step.operation = GL_MUL_ATI;
        issue(&step);
    }
}

void build_shaders(enum demo_shader_index first, enum demo_shader_index last)
{
    glEnable(GL_FRAGMENT_SHADER_ATI);
    for (enum demo_shader_index i = first; i <= last; i++) {
        /* The game defines this one, the last of its group, with the extension disabled. */
        if (i == SHADER_DIFFUSE_BLEND)
            glDisable(GL_FRAGMENT_SHADER_ATI);
        ids[i] = glGenFragmentShadersATI(1);
        glBindFragmentShaderATI(ids[i]);
        glBeginFragmentShaderATI();
        issue_steps(i);
        glEndFragmentShaderATI();
        check_errors(demo_shaders[i].name);
    }
    glDisable(GL_FRAGMENT_SHADER_ATI);
}

void delete_shaders(enum demo_shader_index first, enum demo_shader_index last)
{
    for (enum demo_shader_index i = first; i <= last; i++)
        glDeleteFragmentShaderATI(ids[i]);
}

void use_shader(enum demo_shader_index shader)
{
    glEnable(GL_FRAGMENT_SHADER_ATI);
    glBindFragmentShaderATI(ids[shader]);
}

void set_constant(int index, vec4 value)
{
    glSetFragmentShaderConstantATI(GL_CON_0_ATI + index, floats(&value));
}
