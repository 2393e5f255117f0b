#include "emulate/ati/flat_shading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "emulate/ati/glsl.h"
#include "emulate/ati/program_text.h"
#include "host/host.h"
#include "state/errors.h"
#include "state/programs.h"

bool flat_twin_may_draw(const struct context *context)
{
    GLint program = 0, pipeline = 0;

    if (!driver.glsl)
        return false;
    if (context->has_untracked_state)
        host.glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    if (context->has_untracked_state && driver.pipelines)
        host.glGetIntegerv(GL_PROGRAM_PIPELINE_BINDING, &pipeline);
    return (GLuint)program == context->programs.internal_glsl && !pipeline;
}

static bool driver_needs_twins(void)
{
    const char *version = (const char *)host.glGetString(GL_VERSION);

    return version && strstr(version, "Mesa") && HOST_HAS(glCreateShader) &&
           HOST_HAS(glShaderSource) && HOST_HAS(glCompileShader) && HOST_HAS(glDeleteShader) &&
           HOST_HAS(glCreateProgram) && HOST_HAS(glAttachShader) && HOST_HAS(glLinkProgram) &&
           HOST_HAS(glGetProgramiv) && HOST_HAS(glDeleteProgram) &&
           HOST_HAS(glGetUniformLocation) && HOST_HAS(glUniform1i) && HOST_HAS(glUniform4fv);
}

static GLuint link_program(const char *source)
{
    const GLuint shader = host.glCreateShader(GL_FRAGMENT_SHADER), program = host.glCreateProgram();
    GLint is_linked = GL_FALSE;

    host.glShaderSource(shader, 1, &source, NULL);
    host.glCompileShader(shader);
    host.glAttachShader(program, shader);
    host.glDeleteShader(shader);
    host.glLinkProgram(program);
    host.glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (is_linked)
        return program;
    LOG_ONCE(LOG_WARN, "an ATI shader ignores GL_FLAT, because the driver refuses its GLSL");
    host.glDeleteProgram(program);
    return 0;
}

static struct flat_twin load_twin(struct context *context, const char *source)
{
    internal_calls_begin(context);
    struct flat_twin twin = {.program = link_program(source)};

    if (twin.program) {
        program_use_internal_glsl(context, twin.program);
        twin.constants_location = host.glGetUniformLocation(twin.program, "env");
        for (int unit = 0; unit < ATI_REGISTER_COUNT; unit++) {
            char name[sizeof "unit0"];
            snprintf(name, sizeof name, "unit%d", unit);
            host.glUniform1i(host.glGetUniformLocation(twin.program, name), unit);
        }
    }
    internal_calls_end();
    return twin;
}

struct flat_twin flat_twin_build(struct context *context,
                                 const struct shader_definition *definition,
                                 const struct ati_variant *variant)
{
    struct flat_twin twin = {0};

    /* A replacement is an ARB program, and may hold more than the translator ever writes. */
    if (definition->source || !driver_needs_twins())
        return twin;

    char *program = ati_program_text(definition, variant);
    char *source =
        program && strstr(program, "fragment.color") ? ati_glsl_of_program(program, variant) : NULL;
    if (source)
        twin = load_twin(context, source);
    free(source);
    free(program);
    return twin;
}

void flat_twin_send(struct context *context, struct flat_twin twin)
{
    if (!twin.program)
        return;
    program_use_internal_glsl(context, twin.program);
    host.glUniform4fv(twin.constants_location, ATI_CONSTANT_COUNT,
                      ati_state(context)->constants[0]);
}
