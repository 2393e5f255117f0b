#include "state/programs.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "state/context.h"
#include "state/enables.h"
#include "state/errors.h"
#include "state/objects.h"
#include "state/program_padding.h"

static const GLenum stage_targets[STAGE_COUNT] = {GL_VERTEX_PROGRAM_ARB, GL_FRAGMENT_PROGRAM_ARB};
static const uint32_t stage_groups[STAGE_COUNT] = {GROUP_VERTEX_PROGRAM,
                                                   GROUP_FRAGMENT_AS_SET | GROUP_FRAGMENT_AS_DRAWN};

static void create_program(struct object *object)
{
    host.glGenProgramsARB(1, &object->own.name);
}

static void destroy_program(struct context *context, struct object *object)
{
    if (context->driver_is_reachable)
        host.glDeleteProgramsARB(1, &object->own.name);
}

static const struct object_class program_class = {OBJECT_PROGRAM, sizeof(struct object),
                                                  create_program, destroy_program};

static int stage_of(GLenum target)
{
    return target == GL_VERTEX_PROGRAM_ARB     ? STAGE_VERTEX
           : target == GL_FRAGMENT_PROGRAM_ARB ? STAGE_FRAGMENT
                                               : -1;
}

static void set_binding(struct context *context, enum stage stage, struct object *program)
{
    struct object *old = context->programs.bound[stage];

    context->programs.bound[stage] = program;
    mark_dirty(context, stage_groups[stage]);
    object_release(context, old);
}

void programs_destroy(struct context *context)
{
    set_binding(context, STAGE_VERTEX, NULL);
    set_binding(context, STAGE_FRAGMENT, NULL);
    free(context->programs.error_string);
}

void programs_rebind(struct context *context)
{
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        context->programs.sent[stage] = UNKNOWN_SERIAL;
        mark_dirty(context, stage_groups[stage]);
    }
}

void program_use_internal_glsl(struct context *context, GLuint program)
{
    if (context->programs.internal_glsl == program)
        return;
    host.glUseProgram(program);
    context->programs.internal_glsl = program;
    mark_dirty(context, stage_groups[STAGE_FRAGMENT]);
}

void program_bind_internal(struct context *context, enum stage stage, struct driver_object program)
{
    if (stage == STAGE_FRAGMENT)
        program_use_internal_glsl(context, 0);
    if (context->programs.sent[stage] == program.serial)
        return;
    /* Another context may have deleted the bound program, and its name may be in use again. Mesa
     * compares only the names, and would keep the dead one. */
    if (program.name && program.name == context->programs.sent_names[stage])
        host.glBindProgramARB(stage_targets[stage], 0);
    host.glBindProgramARB(stage_targets[stage], program.name);
    context->programs.sent_names[stage] = program.name;
    context->programs.sent[stage] = program.serial;
    mark_dirty(context, stage_groups[stage]);
}

void program_set_internal_parameter(struct context *context, unsigned index, const GLfloat value[4])
{
    void *sent = context->programs.sent_parameters[index];

    /* As bytes, so that a NaN equals itself. */
    if (!memcmp(sent, (const void *)value, sizeof(GLfloat[4])))
        return;
    host.glProgramEnvParameter4fvARB(GL_FRAGMENT_PROGRAM_ARB, index, value);
    memcpy(sent, value, sizeof(GLfloat[4]));
    mark_dirty(context, stage_groups[STAGE_FRAGMENT]);
}

static void send_binding(struct context *context, enum stage stage)
{
    const struct object *program = context->programs.bound[stage];
    program_bind_internal(context, stage, program ? program->own : (struct driver_object){0});
}

void programs_send_vertex(struct context *context)
{
    send_binding(context, STAGE_VERTEX);
    mark_clean(context, GROUP_VERTEX_PROGRAM);
}

void programs_send_fragment_as_set(struct context *context)
{
    send_binding(context, STAGE_FRAGMENT);
    for (unsigned i = 0; i < SHARED_PARAMETER_COUNT; i++)
        program_set_internal_parameter(context, i, context->programs.parameters[i]);
    mark_clean(context, GROUP_FRAGMENT_AS_SET);
}

void programs_send_fragment_as_drawn(struct context *context)
{
    bool enabled = switch_is_on(&context->enables.switches, CAP_FRAGMENT_PROGRAM);

    program_use_internal_glsl(context, 0);
    if (enabled)
        programs_send_fragment_as_set(context);
    enables_send_one(context, CAP_FRAGMENT_PROGRAM, enabled);
}

static const char *driver_error_string(void)
{
    const char *text = (const char *)host.glGetString(GL_PROGRAM_ERROR_STRING_ARB);
    return text ? text : "";
}

/* The message's own line is preferred, since the position that Mesa gives is nine bytes early. */
static long line_at_fault(const char *text, const char *reason)
{
    static const char prefix[] = "line ";
    long named =
        strncmp(reason, prefix, strlen(prefix)) ? 0 : strtol(reason + strlen(prefix), NULL, 10);
    long line = 1;
    GLint position = -1;

    host.glGetIntegerv(GL_PROGRAM_ERROR_POSITION_ARB, &position);
    for (GLint i = 0; text[i] && text[i + 1] && (named ? line < named : i < position); i++)
        line += text[i] == '\n';
    return line;
}

static void log_refusal(const char *text, const char *description, GLenum error)
{
    const char *reason = driver_error_string();

    log_line(LOG_WARN | LOG_SHOWN, "%s: the driver refuses line %ld (error %#x): %.*s", description,
             line_at_fault(text, reason), error, (int)strcspn(reason, "\n"), reason);
}

static void send_text(enum stage stage, const char *text)
{
    static const char end[] = "END\n";
    static const char padded_end[] = PROGRAM_PADDING "END\n";
    const size_t length = strlen(text), body = length - min(length, strlen(end));
    char *padded = driver.is_mesa && stage == STAGE_FRAGMENT && !strcmp(text + body, end)
                       ? malloc(body + sizeof padded_end)
                       : NULL;

    if (padded) {
        memcpy(padded, text, length + 1);
        memcpy(padded + body, padded_end, sizeof padded_end);
        text = padded;
    }
    host.glProgramStringARB(stage_targets[stage], GL_PROGRAM_FORMAT_ASCII_ARB, strlen(text), text);
    free(padded);
}

struct driver_object program_load(struct context *context, enum stage stage, const char *text,
                                  const char *description)
{
    struct program_state *programs = &context->programs;
    struct driver_object program = {.serial = new_serial()};

    internal_calls_begin(context);
    if (!programs->error_string) {
        programs->error_string = _strdup(driver_error_string());
        host.glGetIntegerv(GL_PROGRAM_ERROR_POSITION_ARB, &programs->error_position);
    }
    host.glGenProgramsARB(1, &program.name);
    program_bind_internal(context, stage, program);
    send_text(stage, text);

    GLenum error = internal_calls_end();
    if (!error)
        return program;
    log_refusal(text, description, error);
    host.glDeleteProgramsARB(1, &program.name);
    return (struct driver_object){0};
}

void program_delete_internal(struct context *context, struct driver_object *program)
{
    if (program->name && context->driver_is_reachable)
        host.glDeleteProgramsARB(1, &program->name);
    *program = (struct driver_object){0};
}

void before_program_text(struct context *context, GLenum unused, GLenum also_unused)
{
    (void)unused, (void)also_unused;
    free(context->programs.error_string);
    context->programs.error_string = NULL;
}

GLuint program_named(struct context *context, GLuint name, GLenum target)
{
    struct object *program = object_for_driver_call(context, &program_class, name);
    if (!program)
        return name ? INVALID_DRIVER_NAME : 0;

    if (stage_of(target) >= 0)
        object_offer_target(context, program, target);
    GLuint driver_name = program->own.name;
    object_release(context, program);
    return driver_name;
}

void handle_glBindProgramARB(struct context *context, GLenum target, GLuint name)
{
    int stage = stage_of(target);
    if (stage < 0) {
        /* Perhaps one of NVIDIA's, of which one shares its binding with ARB's fragment stage. */
        host.glBindProgramARB(target, program_named(context, name, 0));
        context->programs.sent[STAGE_FRAGMENT] = UNKNOWN_SERIAL;
        return;
    }
    struct object *program = name ? object_obtain_recent(context, &program_class, name) : NULL;
    if (name && !program)
        return;
    if (program && !object_target(program)) {
        /* The first bind makes the driver create the object, so it cannot wait. */
        program->target = target;
        program_bind_internal(context, stage, program->own);
    }
    if (program && program->target != target) {
        raise_error(context, GL_INVALID_OPERATION);
        object_release(context, program);
        return;
    }
    if (context->share_group->context_count > 1)
        context->programs.sent[stage] = UNKNOWN_SERIAL;
    set_binding(context, stage, program);
}

void handle_glGenProgramsARB(struct context *context, GLsizei n, GLuint *programs)
{
    names_generate(context, OBJECT_PROGRAM, n, programs);
}

static void unbind_program(struct context *context, struct object *program)
{
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        if (context->programs.bound[stage] == program)
            set_binding(context, stage, NULL);
    }
}

void handle_glDeleteProgramsARB(struct context *context, GLsizei n, const GLuint *programs)
{
    names_delete(context, OBJECT_PROGRAM, n, programs, unbind_program);
}

GLboolean handle_glIsProgramARB(struct context *context, GLuint name)
{
    struct object *program = object_find(context, OBJECT_PROGRAM, name);
    bool exists = program && host.glIsProgramARB(program->own.name);
    object_release(context, program);
    return exists;
}

void handle_glGetProgramivARB(struct context *context, GLenum target, GLenum pname, GLint *params)
{
    int stage = stage_of(target);

    if (stage >= 0 && pname == GL_PROGRAM_BINDING_ARB && params)
        *params = context->programs.bound[stage] ? context->programs.bound[stage]->name : 0;
    else
        host.glGetProgramivARB(target, pname, params);
}
