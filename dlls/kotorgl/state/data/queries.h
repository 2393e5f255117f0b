/* What is watching the program's draws. */
#pragma once

#include "host/gl.h"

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
    bool is_suspended, has_used_transform_feedback, paused_transform_feedback;
    bool is_in_feedback_or_selection; /* where a draw changes no pixel, so no pass can run */
};
