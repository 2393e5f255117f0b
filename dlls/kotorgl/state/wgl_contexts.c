#include "state/wgl_contexts.h"

#include "base/wgl_lock.h"

struct wgl_context *all_contexts;

struct wgl_context *context_of_handle(HGLRC handle)
{
    struct wgl_context *context = all_contexts;
    while (context && context->handle != handle)
        context = context->next;
    return context;
}

struct wgl_context *current_wgl_context(void)
{
    return context_of_handle(wine.wglGetCurrentContext());
}

HDC hidden_window_dc(struct hidden_window *window, int format)
{
    static const WNDCLASSW class = {.style = CS_OWNDC | CS_GLOBALCLASS,
                                    .lpfnWndProc = DefWindowProcW,
                                    .lpszClassName = L"kotorgl hidden window"};

    /* A window goes with the thread that made it. */
    if (window->handle && WindowFromDC(window->dc) == window->handle)
        return window->dc;

    RegisterClassW(&class);
    window->handle = CreateWindowExW(WS_EX_TOOLWINDOW | WS_EX_NOACTIVATE, class.lpszClassName, L"",
                                     WS_POPUP, 0, 0, 1, 1, NULL, NULL, NULL, NULL);
    window->dc = window->handle ? GetDC(window->handle) : NULL;
    if (window->dc && !host.wglSetPixelFormat(window->dc, format, NULL))
        hidden_window_destroy(window);
    return window->dc;
}

void hidden_window_destroy(struct hidden_window *window)
{
    /* Only its own thread can destroy a window. */
    if (window->handle && WindowFromDC(window->dc) == window->handle &&
        !DestroyWindow(window->handle))
        PostMessageW(window->handle, WM_CLOSE, 0, 0);
    *window = (struct hidden_window){0};
}

BOOL make_current_in_host(HDC draw_dc, HDC read_dc, HGLRC handle)
{
    if (draw_dc == read_dc || !handle)
        return host.wglMakeCurrent(draw_dc, handle);
    if (!wine.wglMakeContextCurrentARB)
        return fail(ERROR_NOT_SUPPORTED);
    return host.wglMakeContextCurrentARB(draw_dc, read_dc, handle);
}

struct host_binding host_binding_save(void)
{
    HDC dc = wine.wglGetCurrentDC();
    return (struct host_binding){dc,
                                 wine.wglGetCurrentReadDCARB ? wine.wglGetCurrentReadDCARB() : dc,
                                 wine.wglGetCurrentContext()};
}

bool keeps_its_windows(const struct wgl_context *context, HDC draw_dc, HDC read_dc)
{
    return WindowFromDC(draw_dc) == context->draw_window &&
           WindowFromDC(read_dc) == context->read_window;
}

static void return_through_new_dcs(struct wgl_context *context)
{
    bool is_one = context->read_window == context->draw_window;
    HDC draw_dc = IsWindow(context->draw_window) ? GetDC(context->draw_window) : NULL;
    HDC read_dc = !is_one && IsWindow(context->read_window) ? GetDC(context->read_window) : NULL;

    if (!draw_dc || !make_current_in_host(draw_dc, read_dc ? read_dc : draw_dc, context->handle))
        host.wglMakeCurrent(hidden_window_dc(&context->hidden_window, context->window_format),
                            context->handle);
    if (draw_dc)
        ReleaseDC(context->draw_window, draw_dc);
    if (read_dc)
        ReleaseDC(context->read_window, read_dc);
    context->host_draw_dc = context->host_read_dc = NULL;
}

void host_binding_restore(struct host_binding saved)
{
    struct wgl_context *context = context_of_handle(saved.handle);

    if (!context)
        make_current_in_host(saved.draw_dc, saved.read_dc, saved.handle);
    else if (!keeps_its_windows(context, saved.draw_dc, saved.read_dc) ||
             !make_current_in_host(saved.draw_dc, saved.read_dc, saved.handle))
        return_through_new_dcs(context);
}
