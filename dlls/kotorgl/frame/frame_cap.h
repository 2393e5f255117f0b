#pragma once

struct context;

/* Sleeps until the context's next swap is due, if there is a cap. */
void frame_cap_wait(struct context *context);
