/* One line of draws.jsonl, from the call that starts the draw to the one that ends it. */
#pragma once

#include "debug/call.h"
#include "debug/geometry.h"
#include "debug/pixels.h"

struct open_draw {
    bool is_open;
    size_t call_index;
    int64_t primitive, count; /* -1 if the call has none */
    struct text state;
    struct geometry geometry;
    bool has_fixed_transform;
    GLfloat viewport[4];
    GLfloat thickness; /* of its points or lines, in pixels */
    SIZE target_size;
    struct pixels before; /* only where the vertices will not give the box */
};

void draw_dump_open(struct open_draw *draw, struct context *context, const struct call *call);

/* These do nothing unless it is open. The first takes any call between Begin and End. */
void draw_dump_add(struct open_draw *draw, const struct call *call);
void draw_dump_close(struct open_draw *draw, struct context *context, GLenum error);

void draw_dump_free(struct open_draw *draw);
