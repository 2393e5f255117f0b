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
    DWORD thread;                        /* that it is current in, or 0 */
    HDC draw_dc, read_dc;                /* as the program gave them */
    HDC host_draw_dc, host_read_dc;      /* as Wine got them */
    HWND draw_window, read_window;       /* that those were for at the time */
    uint32_t draw_pbuffer, read_pbuffer; /* their ids, or 0 */
    struct hidden_window hidden_window;
};

extern struct wgl_context *all_contexts;
struct wgl_context *context_of_handle(HGLRC handle);
struct wgl_context *current_wgl_context(void);

HDC hidden_window_dc(struct hidden_window *window, int format);
void hidden_window_destroy(struct hidden_window *window);

BOOL make_current_in_host(HDC draw_dc, HDC read_dc, HGLRC handle);

/* Without CS_OWNDC, a DC that the program has released may be another window's by now. */
bool keeps_its_windows(const struct wgl_context *context, HDC draw_dc, HDC read_dc);

/* What is current in Wine, to come back to after using another context. */
struct host_binding {
    HDC draw_dc, read_dc;
    HGLRC handle;
};
struct host_binding host_binding_save(void);
void host_binding_restore(struct host_binding saved);
