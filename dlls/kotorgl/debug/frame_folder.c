#include "debug/frame_folder.h"

#include <shlwapi.h>

#include "base/log.h"
#include "base/paths.h"
#include "base/setting_values.h"
#include "debug/files.h"
#include "host/functions.h"
#include "state/geometry/immediate.h"

enum { MAX_HELD_EVENTS_SIZE = 1 << 20 };

static const char page[] =
#include "page.gen.h"
    ;

/* The folder is made at the first draw, clear or swap, so that the calls with which a program
 * shuts down make no frame of their own. Until then, events are held. */
static struct {
    bool is_dumped, has_folder;
    uint32_t number, draw_count;
    struct dump_name folder;
    HANDLE draws, events, page;
    struct text line, held_events;
} frame;

void frame_begin(bool is_dumped)
{
    frame.is_dumped = is_dumped;
    frame.has_folder = false;
    frame.number++;
    frame.draw_count = 0;
    text_clear(&frame.held_events);
}

uint32_t frame_number(void)
{
    return frame.number;
}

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
    FOR_EACH_SETTING (setting)
        json_string(text, setting->name, setting_value(setting, &settings).text);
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

void frame_add_draw(const struct text *members)
{
    frame_folder();
    text_clear(&frame.line);
    text_add(&frame.line, "{\"draw\":%u,%s}\n", ++frame.draw_count, text_string(members));
    frame.line.is_cut |= members->is_cut;
    if (dump_append(frame.draws, &frame.line))
        dump_append(frame.page, &frame.line);
}

void frame_end(void)
{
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
