/* The frame in progress and, if it is dumped, its folder. Each line goes to its file and to the end
 * of index.html at once, so a frame that a crash cuts short still has a page that works. */
#pragma once

#include "debug/text.h"

void frame_begin(bool is_dumped);
void frame_end(void);

/* From 1. */
uint32_t frame_number(void);
bool frame_is_dumped(void);

/* The rest are for a dumped frame only. */

/* The folder's name. Creates it if need be. */
const char *frame_folder(void);

/* Takes the members of the draw's line, all but its number. */
void frame_add_draw(const struct text *members);

/* Returns the event's line, to add members to before it is ended. */
struct text *frame_event_begin(const char *kind);
void frame_event_end(void);
