/* The process's rendering contexts, guarded by the WGL lock. Their handles are Wine's own. */
#pragma once

#include "state/context.h"

/* A window for a context that has no other, since Wine makes none current without one. */
struct hidden_window {
    HWND handle;
    HDC dc;
};

struct wgl_context {
    struct wgl_context *next;
    HGLRC handle;
    int window_format;
    struct share_group *share_group; /* NULL if the context passes through to Wine */
    struct context *state;           /* from its first time current */
    bool is_compatible;              /* it has the fixed-function pipeline */
    bool has_been_current;
    DWORD thread;                   /* that it is current in, or 0 */
    HDC draw_dc, read_dc;           /* as the program gave them */
    HDC host_draw_dc, host_read_dc; /* as Wine got them */
    HWND draw_window, read_window;  /* that those were for at the time */
    struct pbuffer *draw_pbuffer, *read_pbuffer;
    struct hidden_window hidden_window;
};

/* context.c */
extern struct wgl_context *all_contexts;
struct wgl_context *context_of_handle(HGLRC handle);
struct wgl_context *current_wgl_context(void);

/* For a context that has just become current for the first time. False if memory ran out. The
 * layer may decide here to stand aside, and then makes no record. */
bool context_start_tracking(struct wgl_context *context, HDC host_dc);

/* make_current.c */
BOOL make_current(HDC draw_dc, HDC read_dc, HGLRC handle);
void leave_context(struct wgl_context *context);

/* What is current in Wine, to come back to after using another context. */
struct host_binding {
    HDC draw_dc, read_dc;
    HGLRC handle;
};
struct host_binding host_binding_save(void);
void host_binding_restore(struct host_binding saved);

/* helper_context.c */
HDC hidden_window_dc(struct hidden_window *window, int format);
void hidden_window_destroy(struct hidden_window *window);

/* Runs the function in a context of the share group that has no record and is in its initial
 * state, and waits for the driver to finish. */
bool run_in_helper_context(struct share_group *share_group, void (*function)(void *), void *data);
void helper_context_destroy(const struct share_group *share_group);
