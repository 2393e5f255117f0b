#include "debug/draw_dump.h"

#include <math.h>
#include <string.h>

#include "debug/arrays.h"
#include "debug/asking.h"
#include "debug/draw_state.h"
#include "debug/frame_folder.h"
#include "debug/frame_pictures.h"

/* So that rounding does not add a pixel to a box whose edge lies between two. */
#define EDGE_TOLERANCE 0.01f

static void add_rectangle(struct geometry *geometry, const struct call *call)
{
    float sides[4] = {0};

    call_numbers(call, 0, sides);
    for (int corner = 0; corner < 4; corner++)
        geometry_add_vertex(
            geometry,
            (float[]){sides[corner == 1 || corner == 2 ? 2 : 0], sides[corner < 2 ? 1 : 3]}, 2);
}

static void start_geometry(struct open_draw *draw, const struct call *call)
{
    const enum role role = call_role(call);
    GLfloat modelview[16] = {0}, projection[16] = {0};

    draw->primitive = (int32_t)call_argument(call, "mode", role == ROLE_RECTANGLE ? GL_QUADS : -1);
    draw->count = (int32_t)call_argument(call, role == ROLE_LIST_CALL ? "n" : "count", -1);
    /* These have an array of counts. */
    if (!strncmp(call_name(call), "glMulti", strlen("glMulti")))
        draw->count = -1;

    draw->thickness = 0;
    if (draw->primitive >= GL_POINTS && draw->primitive <= GL_LINE_STRIP) {
        const GLenum name = draw->primitive == GL_POINTS ? GL_POINT_SIZE : GL_LINE_WIDTH;
        AS_PROGRAM(glGetFloatv)(name, &draw->thickness);
    }

    AS_PROGRAM(glGetFloatv)(GL_MODELVIEW_MATRIX, modelview);
    AS_PROGRAM(glGetFloatv)(GL_PROJECTION_MATRIX, projection);
    geometry_start(&draw->geometry, draw->primitive, modelview, projection);
    if (role == ROLE_ARRAY_DRAW)
        arrays_measure(&draw->geometry, call);
    else if (role == ROLE_RECTANGLE)
        add_rectangle(&draw->geometry, call);
    else if (role != ROLE_BEGIN)
        draw->geometry.misses_vertices = true;
}

void draw_dump_open(struct open_draw *draw, struct context *context, const struct call *call)
{
    KEEP_ERROR_FLAG(context);
    const bool is_framebuffer = driver.framebuffers && ask_integer(GL_DRAW_FRAMEBUFFER_BINDING);

    draw->is_open = true;
    draw->call_index = call->index;
    draw->has_fixed_transform =
        !ask_glsl_program() && !AS_PROGRAM(glIsEnabled)(GL_VERTEX_PROGRAM_ARB);
    AS_PROGRAM(glGetFloatv)(GL_VIEWPORT, draw->viewport);
    /* A framebuffer of the program's has no one size, so the viewport stands for it. */
    draw->target_size = is_framebuffer ? (SIZE){draw->viewport[0] + draw->viewport[2],
                                                draw->viewport[1] + draw->viewport[3]}
                                       : size_of_target(context);
    text_clear(&draw->state);
    describe_draw_state(&draw->state, context, call_role(call) != ROLE_RASTER_DRAW);
    start_geometry(draw, call);

    /* A list that ran while it was compiled has drawn already. */
    pixels_free(&draw->before);
    if ((!draw->has_fixed_transform || draw->geometry.misses_vertices) && !CALL_IS(call, glEndList))
        draw->before = pixels_of_target(context);
}

void draw_dump_add(struct open_draw *draw, const struct call *call)
{
    const enum role role = call_role(call);
    const bool is_numbered = role == ROLE_ATTRIBUTE || call_name(call)[2] == 'M';
    struct geometry *geometry = &draw->geometry;
    float value[4];

    if (!draw->is_open)
        return;
    if (role == ROLE_INDIRECT_VERTEX || role == ROLE_LIST_CALL) {
        geometry->misses_vertices = true;
        geometry->vertex_count += role == ROLE_INDIRECT_VERTEX;
    } else if (role == ROLE_VERTEX || (role == ROLE_ATTRIBUTE && !call->words[0])) {
        geometry_add_vertex(geometry, value, call_numbers(call, is_numbered, value));
    } else if (role == ROLE_COLOR) {
        unsigned size = call_numbers(call, 0, value);
        for (unsigned i = 0; i < size; i++)
            value[i] /= type_unit(call_argument_form(call, 0)->type);
        range_add(&geometry->color, value, size);
    } else if (role == ROLE_COORDINATE) {
        GLuint set = is_numbered ? call->words[0] - GL_TEXTURE0 : 0;
        if (set < COORDINATE_SET_COUNT)
            range_add(&geometry->coordinates[set], value, call_numbers(call, is_numbered, value));
    }
}

static bool box_of_vertices(const struct open_draw *draw, struct box *box)
{
    const struct range *covered = &draw->geometry.covered;
    const LONG limits[] = {draw->target_size.cx, draw->target_size.cy};
    const double margin = draw->thickness / 2 - EDGE_TOLERANCE;
    int low[2], high[2];

    for (int axis = 0; axis < 2; axis++) {
        float half = draw->viewport[2 + axis] / 2, middle = draw->viewport[axis] + half;
        low[axis] = (int)floor((double)middle + half * covered->low[axis] - margin);
        high[axis] = (int)ceil((double)middle + half * covered->high[axis] + margin);
        high[axis] = min(max(high[axis], low[axis] + 1), limits[axis]);
        low[axis] = max(low[axis], 0);
    }
    *box = (struct box){low[0], limits[1] - high[1], high[0], limits[1] - low[1]};
    return covered->size && low[0] < high[0] && low[1] < high[1];
}

static void describe_box(struct text *text, struct open_draw *draw, struct context *context)
{
    struct pixels after = draw->before.bytes ? pixels_of_target(context) : (struct pixels){0};
    const char *source = NULL;
    bool is_visible = false;
    struct box box;

    if (after.bytes && after.width == draw->before.width && after.height == draw->before.height) {
        source = "pixels";
        is_visible = pixels_differ(&draw->before, &after, &box);
    } else if (draw->has_fixed_transform && !draw->geometry.misses_vertices) {
        source = "vertices";
        is_visible = box_of_vertices(draw, &box);
    }
    pixels_free(&after);
    pixels_free(&draw->before);

    if (is_visible)
        text_add(text, ",\"box\":{\"left\":%d,\"top\":%d,\"right\":%d,\"bottom\":%d}", box.left,
                 box.top, box.right, box.bottom);
    else
        json_string(text, "box", NULL);
    json_string(text, "box_from", source);
}

static void describe_range(struct text *text, const char *key, const struct range *range)
{
    if (!range->size)
        return;
    json_open(text, key, '{');
    json_floats(text, "min", range->low, range->size);
    json_floats(text, "max", range->high, range->size);
    json_close(text, '}');
}

static void describe_ranges(struct text *text, const struct geometry *geometry)
{
    describe_range(text, "positions", &geometry->position);
    describe_range(text, "colors", &geometry->color);
    json_open(text, "coordinates", '{');
    for (int set = 0; set < COORDINATE_SET_COUNT; set++)
        describe_range(text, (char[]){'0' + set, 0}, &geometry->coordinates[set]);
    json_close(text, '}');
}

void draw_dump_close(struct open_draw *draw, struct context *context, GLenum error)
{
    const enum role role = call_forms[draw->call_index].role;
    struct text text = {0};

    if (!draw->is_open)
        return;
    draw->is_open = false;
    geometry_finish(&draw->geometry);
    if (role == ROLE_BEGIN || role == ROLE_RECTANGLE)
        draw->count = draw->geometry.vertex_count;

    json_string(&text, "call", host_names[draw->call_index].text);
    json_string(&text, "primitive",
                draw->primitive < 0
                    ? NULL
                    : constant_text_as(draw->primitive, HOST_INDEX(glBegin), 0).text);
    if (draw->count < 0)
        json_string(&text, "count", NULL);
    else
        json_integer(&text, "count", draw->count);
    json_string(&text, "error", error ? constant_text(error).text : NULL);
    json_string(&text, "target", target_name(context).text);
    json_floats(&text, "target_size", (float[]){draw->target_size.cx, draw->target_size.cy}, 2);
    describe_box(&text, draw, context);
    describe_ranges(&text, &draw->geometry);
    text_add(&text, ",%s", text_string(&draw->state));
    text.is_cut |= draw->state.is_cut;
    if (frame_is_dumped()) {
        frame_add_draw(&text);
        pictures_note_write(context);
    }
    text_free(&text);
}

void draw_dump_free(struct open_draw *draw)
{
    text_free(&draw->state);
    pixels_free(&draw->before);
}
