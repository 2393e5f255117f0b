#include "state/query_objects.h"

#include <stdlib.h>
#include <string.h>

#include "host/host.h"
#include "state/context.h"
#include "state/errors.h"

/* What a query had counted when a pass interrupted it. */
struct earlier_count {
    struct earlier_count *next;
    GLuint name;
    bool is_boolean;
    uint64_t value;
};

static struct earlier_count **find_earlier_count(struct query_state *queries, GLuint name)
{
    struct earlier_count **link = &queries->earlier_counts;
    while (*link && (*link)->name != name)
        link = &(*link)->next;
    return link;
}

static void forget_earlier_count(struct query_state *queries, GLuint name)
{
    struct earlier_count **link = find_earlier_count(queries, name), *count = *link;
    if (count)
        *link = count->next;
    free(count);
}

void queries_destroy(struct context *context)
{
    while (context->queries.earlier_counts)
        forget_earlier_count(&context->queries, context->queries.earlier_counts->name);
}

static GLint bound_query_buffer(void)
{
    GLint buffer = 0;
    if (driver_has(44, "GL_ARB_query_buffer_object"))
        host.glGetIntegerv(GL_QUERY_BUFFER_BINDING, &buffer);
    return buffer;
}

/* Waits for the result of the part since the last pass. */
static uint64_t last_count(GLuint name)
{
    const GLint buffer = bound_query_buffer();
    GLuint count = 0;

    if (buffer)
        host.glBindBuffer(GL_QUERY_BUFFER, 0);
    if (HOST_HAS(glGetQueryObjectuiv))
        host.glGetQueryObjectuiv(name, GL_QUERY_RESULT, &count);
    if (buffer)
        host.glBindBuffer(GL_QUERY_BUFFER, buffer);
    return count;
}

static void keep_count(struct query_state *queries, const struct active_query *query)
{
    const uint64_t value = last_count(query->name);
    struct earlier_count **link = find_earlier_count(queries, query->name);

    if (!value || (!*link && !(*link = calloc(1, sizeof **link))))
        return;
    (*link)->name = query->name;
    (*link)->value += value;
    (*link)->is_boolean = query->target == GL_ANY_SAMPLES_PASSED ||
                          query->target == GL_ANY_SAMPLES_PASSED_CONSERVATIVE ||
                          query->target == GL_TRANSFORM_FEEDBACK_OVERFLOW ||
                          query->target == GL_TRANSFORM_FEEDBACK_STREAM_OVERFLOW;
}

/* The driver may have refused to begin it. */
static bool is_really_active(const struct active_query *query)
{
    GLint name = 0;

    if (query->stream && HOST_HAS(glGetQueryIndexediv) && HOST_HAS(glEndQueryIndexed))
        host.glGetQueryIndexediv(query->target, query->stream, GL_CURRENT_QUERY, &name);
    else if (!query->stream && HOST_HAS(glGetQueryiv) && HOST_HAS(glBeginQuery) &&
             HOST_HAS(glEndQuery))
        host.glGetQueryiv(query->target, GL_CURRENT_QUERY, &name);
    return (GLuint)name == query->name;
}

static void remove_active(struct query_state *queries, unsigned index)
{
    queries->active[index] = queries->active[--queries->active_count];
}

static bool is_capturing(void)
{
    GLint is_active = 0, is_paused = 0;

    host.glGetIntegerv(GL_TRANSFORM_FEEDBACK_ACTIVE, &is_active);
    host.glGetIntegerv(GL_TRANSFORM_FEEDBACK_PAUSED, &is_paused);
    return is_active && !is_paused;
}

void queries_suspend(struct context *context)
{
    struct query_state *queries = &context->queries;

    queries->is_suspended =
        queries->active_count || queries->condition || queries->has_used_transform_feedback;
    if (!queries->is_suspended)
        return;
    internal_calls_begin(context);
    if (queries->condition && HOST_HAS(glEndConditionalRender))
        host.glEndConditionalRender();
    queries->paused_transform_feedback = queries->has_used_transform_feedback && is_capturing();
    if (queries->paused_transform_feedback)
        host.glPauseTransformFeedback();

    for (unsigned i = queries->active_count; i--;) {
        const struct active_query *query = &queries->active[i];
        if (!is_really_active(query)) {
            remove_active(queries, i);
            continue;
        }
        if (query->stream)
            host.glEndQueryIndexed(query->target, query->stream);
        else
            host.glEndQuery(query->target);
        keep_count(queries, query);
    }
    internal_calls_end();
}

void queries_resume(struct context *context)
{
    const struct query_state *queries = &context->queries;

    if (!queries->is_suspended)
        return;
    for (const struct active_query *query = queries->active;
         query < queries->active + queries->active_count; query++) {
        if (query->stream)
            host.glBeginQueryIndexed(query->target, query->stream, query->name);
        else
            host.glBeginQuery(query->target, query->name);
    }
    if (queries->paused_transform_feedback)
        host.glResumeTransformFeedback();
    if (queries->condition)
        host.glBeginConditionalRender(queries->condition, queries->condition_mode);
    internal_calls_end();
}

static void note_begin(struct query_state *queries, struct active_query query)
{
    for (unsigned i = 0; i < queries->active_count; i++) {
        const struct active_query *other = &queries->active[i];
        /* The driver refuses this Begin, unless it had refused the other. */
        if ((other->name == query.name ||
             (other->target == query.target && other->stream == query.stream)) &&
            is_really_active(other))
            return;
    }
    forget_earlier_count(queries, query.name);
    if (query.name && query.target != GL_TIME_ELAPSED && queries->active_count < MAX_ACTIVE_QUERIES)
        queries->active[queries->active_count++] = query;
}

static void note_end(struct query_state *queries, GLenum target, GLuint stream)
{
    for (unsigned i = queries->active_count; i--;) {
        if (queries->active[i].target == target && queries->active[i].stream == stream)
            remove_active(queries, i);
    }
}

void handle_glBeginQuery(struct context *context, GLenum target, GLuint id)
{
    note_begin(&context->queries, (struct active_query){target, 0, id});
    host.glBeginQuery(target, id);
}

void handle_glBeginQueryIndexed(struct context *context, GLenum target, GLuint index, GLuint id)
{
    note_begin(&context->queries, (struct active_query){target, index, id});
    host.glBeginQueryIndexed(target, index, id);
}

void handle_glEndQuery(struct context *context, GLenum target)
{
    note_end(&context->queries, target, 0);
    host.glEndQuery(target);
}

void handle_glEndQueryIndexed(struct context *context, GLenum target, GLuint index)
{
    note_end(&context->queries, target, index);
    host.glEndQueryIndexed(target, index);
}

void handle_glDeleteQueries(struct context *context, GLsizei n, const GLuint *ids)
{
    for (GLsizei i = 0; ids && i < n; i++)
        forget_earlier_count(&context->queries, ids[i]);
    host.glDeleteQueries(n, ids);
}

/* False if the driver can answer: the query was not interrupted, or is not over. */
static bool whole_result(struct query_state *queries, GLuint name, GLenum pname, uint64_t *result)
{
    const struct earlier_count *earlier = *find_earlier_count(queries, name);

    if (!earlier || (pname != GL_QUERY_RESULT && pname != GL_QUERY_RESULT_NO_WAIT))
        return false;
    for (unsigned i = 0; i < queries->active_count; i++) {
        if (queries->active[i].name == name)
            return false;
    }
    *result = earlier->is_boolean ? 1 : earlier->value + last_count(name);
    return true;
}

/* With a query buffer bound, the place is an offset into that. */
static void store_result(void *place, const void *result, size_t size)
{
    if (bound_query_buffer() && HOST_HAS(glBufferSubData))
        host.glBufferSubData(GL_QUERY_BUFFER, (GLintptr)place, size, result);
    else if (place)
        memcpy(place, result, size);
}

/* Defines both ways to ask for a result of one type. */
#define DEFINE_RESULT_QUERIES(suffix, type, pointer, largest)                                      \
    void handle_glGetQueryObject##suffix(struct context *context, GLuint id, GLenum pname,         \
                                         pointer params)                                           \
    {                                                                                              \
        uint64_t result;                                                                           \
        if (whole_result(&context->queries, id, pname, &result))                                   \
            store_result(params, &(type){min(result, largest)}, sizeof(type));                     \
        else                                                                                       \
            host.glGetQueryObject##suffix(id, pname, params);                                      \
    }                                                                                              \
    void handle_glGetQueryBufferObject##suffix(struct context *context, GLuint id, GLuint buffer,  \
                                               GLenum pname, GLintptr offset)                      \
    {                                                                                              \
        uint64_t result;                                                                           \
        if (whole_result(&context->queries, id, pname, &result) && HOST_HAS(glNamedBufferSubData)) \
            host.glNamedBufferSubData(buffer, offset, sizeof(type),                                \
                                      &(type){min(result, largest)});                              \
        else                                                                                       \
            host.glGetQueryBufferObject##suffix(id, buffer, pname, offset);                        \
    }

DEFINE_RESULT_QUERIES(iv, GLint, GLint *, INT32_MAX)
DEFINE_RESULT_QUERIES(uiv, GLuint, GLuint *, UINT32_MAX)
DEFINE_RESULT_QUERIES(i64v, GLint64, GLint64 *, INT64_MAX)
DEFINE_RESULT_QUERIES(ui64v, GLuint64, GLuint64 *, UINT64_MAX)

static GLenum opposite_condition(GLenum mode)
{
    const GLenum distance = GL_QUERY_WAIT_INVERTED - GL_QUERY_WAIT;

    if (mode < GL_QUERY_WAIT || mode > GL_QUERY_BY_REGION_NO_WAIT_INVERTED)
        return mode;
    return mode < GL_QUERY_WAIT_INVERTED ? mode + distance : mode - distance;
}

void handle_glBeginConditionalRender(struct context *context, GLuint id, GLenum mode)
{
    struct query_state *queries = &context->queries;
    uint64_t result;

    internal_calls_begin(context);
    /* The driver sees only the last part of the query, in which perhaps nothing passed. */
    if (whole_result(queries, id, GL_QUERY_RESULT, &result) && !last_count(id) &&
        driver_has(45, "GL_ARB_conditional_render_inverted"))
        mode = opposite_condition(mode);
    host.glBeginConditionalRender(id, mode);

    GLenum error = internal_calls_end();
    raise_error(context, error);
    if (!error) {
        queries->condition = id;
        queries->condition_mode = mode;
    }
}

void handle_glEndConditionalRender(struct context *context)
{
    context->queries.condition = 0;
    host.glEndConditionalRender();
}

void before_transform_feedback(struct context *context, GLenum unused, GLenum also_unused)
{
    (void)unused, (void)also_unused;
    context->queries.has_used_transform_feedback =
        HOST_HAS(glPauseTransformFeedback) && HOST_HAS(glResumeTransformFeedback);
}

GLint handle_glRenderMode(struct context *context, GLenum mode)
{
    GLint result = host.glRenderMode(mode), accepted = GL_RENDER;

    host.glGetIntegerv(GL_RENDER_MODE, &accepted);
    context->queries.is_in_feedback_or_selection = accepted != GL_RENDER;
    /* A pass may have had to wait for this. */
    mark_dirty(context, GROUP_WRITE | GROUPS_OF_READING);
    return result;
}
