/* Makes a vertex program of the game's load, and compute what was meant. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "games/kotor/vertex/observer.h"

/* Twice the buffer that the game builds its texts in. Nothing longer is looked at. */
enum { VP_MAX_TEXT_LENGTH = 16384 };

struct vp_rewrite {
    char *text;       /* for the caller to free; NULL if the original is to be used */
    bool has_refusal; /* something was left alone that would normally be rewritten */
    char report[768]; /* one line; empty if no rewrite concerns the program */
};

struct vp_rewrite vp_rewrite(const char *text, size_t length);
struct vp_rewrite vp_rewrite_observed(const char *text, size_t length,
                                      struct vp_observer *observer);
