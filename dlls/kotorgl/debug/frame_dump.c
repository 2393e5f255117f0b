#include "debug/frame_dump.h"

#include "base/key_names.h"
#include "base/log.h"
#include "base/settings.h"
#include "base/wgl_lock.h"
#include "debug/asking.h"
#include "debug/frame_choice.h"
#include "debug/frame_folder.h"
#include "debug/frame_pictures.h"
#include "frame/brightness.h"
#include "frame/pass.h"

enum { HOT_KEY = VK_F11 };

static struct {
    struct frame_choice choice;
    bool key_was_down;
    unsigned last_modifiers;
} trigger;

void frame_dump_before_call(struct context *context, const struct call *call)
{
    if (frame_is_dumped() && (call_role(call) == ROLE_SWITCH || CALL_IS(call, wglDeleteContext)))
        pictures_save_drawn_pbuffer(context);
}

static const char *event_kind(const struct call *call)
{
    switch (call_role(call)) {
    case ROLE_CLEAR:
        return "clear";
    case ROLE_COPY:
        return "copy";
    case ROLE_SWITCH:
        return "switch";
    case ROLE_UPLOAD:
        return "upload";
    default:
        return call->error ? "error" : NULL;
    }
}

void frame_dump_after_call(struct context *context, const struct call *call)
{
    if (!frame_is_dumped() || !context || phase_of(context) == PHASE_COMPILING || !event_kind(call))
        return;

    struct text *event = frame_event_begin(event_kind(call));
    struct text description = {0};
    call_describe(&description, call);
    call_describe_outcome(&description, call);
    json_string(event, "call", text_string(&description));
    text_free(&description);
    json_string(event, "target", target_name(context).text);
    if (call->error)
        json_string(event, "error", constant_text(call->error).text);

    bool is_clear = call_role(call) == ROLE_CLEAR && phase_of(context) == PHASE_FREE;
    if (is_clear) {
        GLfloat color[4] = {0};
        AS_PROGRAM(glGetFloatv)(GL_COLOR_CLEAR_VALUE, color);
        json_floats(event, "color", color, 4);
        pictures_note_write(context);
    }
    frame_event_end();
    if (is_clear)
        frame_folder();
}

static void note_pass(const struct pass *pass)
{
    if (!frame_is_dumped())
        return;

    HOLD_WGL_LOCK();
    struct text *event = frame_event_begin("pass");
    json_string(event, "name", pass->name);
    json_integer(event, "width", pass->size.cx);
    json_integer(event, "height", pass->size.cy);
    frame_event_end();
}

void frame_dump_before_brightness(struct context *context)
{
    if (!frame_is_dumped() || phase_of(context) != PHASE_FREE)
        return;
    pictures_save_drawn_pbuffer(context);
    pictures_save_other_pbuffers(context);
    brightness_restore_back_buffer(context, window_surface(context));
    pictures_save_window(context, drawn_window(context), "before-brightness");
}

void frame_dump_after_brightness(struct context *context)
{
    if (frame_is_dumped() && phase_of(context) == PHASE_FREE)
        pictures_save_window(context, window_surface(context), "after-brightness");
    frame_end();
}

/* The low bit is set if the key went down and up again between two swaps. Wine keeps it only for
 * the left key of a pair, and for the right one, whose code is the next. */
static bool was_down(int left_key)
{
    return (GetAsyncKeyState(left_key) | GetAsyncKeyState(left_key + 1)) & 0x8001;
}

/* Whether F11 would have been the panel's key, at any time since the last swap. */
static bool may_be_panel_key(void)
{
    const unsigned now = (was_down(VK_LCONTROL) ? KEY_WITH_CTRL : 0) |
                         (was_down(VK_LMENU) ? KEY_WITH_ALT : 0) |
                         (was_down(VK_LSHIFT) ? KEY_WITH_SHIFT : 0);
    const unsigned modifiers = now | trigger.last_modifiers;

    trigger.last_modifiers = now;
    return (settings.panel_key & ~modifiers) == HOT_KEY;
}

static bool key_was_pressed(void)
{
    SHORT state = GetAsyncKeyState(HOT_KEY);
    bool is_new = !trigger.key_was_down && (state < 0 || state & 1);

    trigger.key_was_down = state < 0;
    return !may_be_panel_key() && is_new;
}

void frame_dump_start_frame(bool is_requested)
{
    const uint32_t number = frame_number() + 1;

    /* The first frame starts while the DLL loads, when user32 may not be used. The first look at
     * the key may find a press from before the program started. */
    is_requested |= trigger.choice.on_key && number > 1 && key_was_pressed() && number > 2;
    frame_begin(is_requested || frame_choice_has(&trigger.choice, number));
    pictures_start_frame();
}

bool frame_dump_install(void)
{
    if (!frame_choice_parse(&trigger.choice, settings.dump_frames))
        log_line(LOG_WARN | LOG_SHOWN,
                 "dump_frames cannot be \"%.60s\"; it takes " FRAME_CHOICE_HELP
                 "; dumping no frames",
                 settings.dump_frames);
    pass_watcher = note_pass;
    return trigger.choice.on_key || trigger.choice.run_count;
}
