/* dump_frames: chooses the frames, and turns their calls into events and pictures. */
#pragma once

#include "debug/call.h"

struct context;

/* False if the setting chooses no frames. */
bool frame_dump_install(void);
void frame_dump_start_frame(bool is_requested);

/* These do nothing unless the frame is dumped. The context may be NULL after a call. */
void frame_dump_before_call(struct context *context, const struct call *call);
void frame_dump_after_call(struct context *context, const struct call *call);
void frame_dump_before_brightness(struct context *context);
void frame_dump_after_brightness(struct context *context);
