/* Keeps the layer's passes apart from what watches the program's draws: query objects, conditional
 * rendering, transform feedback, and the feedback and selection modes.
 *
 * GL cannot pause a query. So one that is active is ended before a pass and begun again after it,
 * and what it had counted by then is added to its result. Timer queries run on: waiting for their
 * result would cost more time than the pass. */
#pragma once

#include "host/gl.h"

struct context;

/* More than GL has targets and streams. */
enum { MAX_ACTIVE_QUERIES = 32 };

struct query_state {
    struct active_query {
        GLenum target;
        GLuint stream, name;
    } active[MAX_ACTIVE_QUERIES];
    unsigned active_count;
    struct earlier_count *earlier_counts;

    GLuint condition; /* the query that rendering depends on, or 0 */
    GLenum condition_mode;
    bool has_used_transform_feedback, paused_transform_feedback;
    bool is_in_feedback_or_selection; /* where a draw changes no pixel, so no pass can run */
};

/* These bracket a pass, between internal_calls_begin and internal_calls_end. */
void queries_suspend(struct context *context);
void queries_resume(struct context *context);

void before_transform_feedback(struct context *context, GLenum unused, GLenum also_unused);
void queries_destroy(struct context *context);
