/* dump_frames: a folder for each chosen frame. Every record goes to its file and to the end of
 * index.html as it happens, so a frame that a crash cuts short still has a page that works. */
#pragma once

#include "debug/call.h"

struct context;

/* False if the setting chooses no frames. */
bool frame_dump_install(void);

void frame_dump_start_frame(uint32_t number);
bool frame_is_dumped(void);

/* The rest do nothing unless the frame is dumped. The context may be NULL after a call. */
void frame_dump_before_call(struct context *context, const struct call *call);
void frame_dump_after_call(struct context *context, const struct call *call);
void frame_dump_before_brightness(struct context *context);
void frame_dump_after_brightness(struct context *context);

/* Takes the members of the draw's line, all but its number. */
void frame_dump_add_draw(struct context *context, const struct text *members);

/* Returns the event's line, to add members to before it is ended. */
struct text *frame_event_begin(const char *kind);
void frame_event_end(void);

/* Creates it if need be. */
const char *frame_folder(void);

/* frame_pictures.c */
void pictures_start_frame(void);
void pictures_note_write(const struct context *context);
/* If the context has drawn to its pbuffer since it was last saved. */
void pictures_save_drawn_pbuffer(struct context *context);
void pictures_save_other_pbuffers(struct context *context);
void pictures_save_window(struct context *context, const char *name);
