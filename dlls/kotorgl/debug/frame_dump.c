#include "debug/frame_dump.h"

#include <stdio.h>

#include <shlwapi.h>

#include "base/paths.h"
#include "base/setting_table.h"
#include "base/wgl_lock.h"
#include "debug/asking.h"
#include "debug/files.h"
#include "debug/frame_choice.h"
#include "frame/brightness.h"
#include "frame/pass.h"
#include "state/geometry/immediate.h"

enum { HOT_KEY = VK_F11, MAX_HELD_EVENTS_SIZE = 1 << 20 };

static const char page[] =
#include "page.gen.h"
    ;

static struct frame_choice choice;

/* The folder is made at the first draw, clear or swap, so that the calls with which a program
 * shuts down make no frame of their own. Until then, events are held. */
static struct {
    bool is_dumped, has_folder;
    uint32_t number, draw_count;
    struct dump_name folder;
    HANDLE draws, events, page;
    struct text line, held_events;
} frame;

bool frame_is_dumped(void)
{
    return frame.is_dumped && !dumping_has_stopped;
}

static void describe_run(struct text *text)
{
    WCHAR program[PATH_LENGTH] = L"";

    GetModuleFileNameW(NULL, program, PATH_LENGTH - 1);
    json_open(text, NULL, '{');
    json_integer(text, "format", DUMP_FORMAT_VERSION);
    json_integer(text, "frame", frame.number);
    json_string(text, "kotorgl", PACKAGE_VERSION);
    json_string(text, "program", narrow(PathFindFileNameW(program)).text);
    if (usable_context()) {
        json_string(text, "renderer", (const char *)host.glGetString(GL_RENDERER));
        json_string(text, "gl_version", (const char *)host.glGetString(GL_VERSION));
    }
    json_open(text, "settings", '{');
    for (const struct setting *setting = setting_table; setting->name; setting++)
        json_string(text, narrow(setting->name).text, setting_value(setting).text);
    text_add(text, "}}\n");
}

static struct dump_name in_folder(const char *name)
{
    return dump_name("%s/%s", frame.folder.text, name);
}

static void write_held_events(void)
{
    if (dump_append(frame.events, &frame.held_events))
        dump_append(frame.page, &frame.held_events);
    text_clear(&frame.held_events);
}

const char *frame_folder(void)
{
    struct text run = {0};

    if (frame.has_folder)
        return frame.folder.text;
    frame.has_folder = true;
    frame.folder = dump_name("frame-%06u", frame.number);
    dump_remove(in_folder("*-brightness*.png").text);
    dump_remove(in_folder("pbuffer-*.png").text);
    describe_run(&run);
    dump_save(in_folder("frame.json").text, run.bytes, run.length);
    frame.draws = dump_create(in_folder("draws.jsonl").text);
    frame.events = dump_create(in_folder("events.jsonl").text);
    frame.page = dump_create(in_folder("index.html").text);
    dump_append(frame.page, &(struct text){.bytes = (char *)page, .length = sizeof page - 1});
    dump_append(frame.page, &run);
    text_free(&run);
    write_held_events();
    return frame.folder.text;
}

struct text *frame_event_begin(const char *kind)
{
    json_open(&frame.held_events, NULL, '{');
    json_string(&frame.held_events, "event", kind);
    json_integer(&frame.held_events, "after_draw", frame.draw_count);
    return &frame.held_events;
}

void frame_event_end(void)
{
    text_add(&frame.held_events, "}\n");
    if (frame.has_folder)
        write_held_events();
    else if (frame.held_events.length > MAX_HELD_EVENTS_SIZE)
        frame_folder();
}

void frame_dump_add_draw(struct context *context, const struct text *members)
{
    if (!frame_is_dumped())
        return;
    frame_folder();
    text_clear(&frame.line);
    text_add(&frame.line, "{\"draw\":%u,%s}\n", ++frame.draw_count, text_string(members));
    frame.line.is_cut |= members->is_cut;
    if (dump_append(frame.draws, &frame.line))
        dump_append(frame.page, &frame.line);
    pictures_note_write(context);
}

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
    text_clear(&frame.line);
    call_describe(&frame.line, call);
    call_describe_outcome(&frame.line, call);
    json_string(event, "call", text_string(&frame.line));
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
    HOLD_WGL_LOCK();
    if (!frame_is_dumped())
        return;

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
    pictures_save_window(context, "before-brightness");
}

void frame_dump_after_brightness(struct context *context)
{
    if (frame_is_dumped() && phase_of(context) == PHASE_FREE)
        pictures_save_window(context, "after-brightness");
    if (frame_is_dumped()) {
        frame_folder();
        frame_event_begin("swap");
        frame_event_end();
    }
    if (frame_is_dumped())
        log_line(LOG_INFO, "dumped %s (draws: %u)", frame.folder.text, frame.draw_count);
    dump_close(&frame.draws);
    dump_close(&frame.events);
    dump_close(&frame.page);
}

/* The low bit tells of a tap that was over between two swaps. */
static bool key_was_pressed(void)
{
    static bool was_down;
    SHORT state = GetAsyncKeyState(HOT_KEY);
    bool is_new = !was_down && (state < 0 || state & 1);

    was_down = state < 0;
    return is_new;
}

void frame_dump_start_frame(uint32_t number)
{
    /* The first frame starts while the DLL loads, when user32 may not be used. */
    frame.is_dumped = choice.on_key && number > 1 && key_was_pressed();
    frame.is_dumped |= frame_choice_has(&choice, number);
    frame.has_folder = false;
    frame.number = number;
    frame.draw_count = 0;
    text_clear(&frame.held_events);
    pictures_start_frame();
}

bool frame_dump_install(void)
{
    if (!frame_choice_parse(&choice, narrow(settings.dump_frames).text))
        log_line(LOG_WARN,
                 "dump_frames cannot be \"%.60s\"; it takes numbers from 1, ranges such as 10-12, "
                 "every:N and key, with commas; dumping no frames",
                 narrow(settings.dump_frames).text);
    if (!choice.on_key && !choice.run_count)
        return false;
    pass_watcher = note_pass;
    return true;
}
