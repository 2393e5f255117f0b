/* Everything that draws. */
#include <stddef.h>

#include "sequence.h"

enum { VERTEX_COUNT = 6 };

static struct vertex {
    GLfloat position[3], color[4], coordinates[3];
} vertices[VERTEX_COUNT];
static GLuint vertex_buffer;

/* Also done straight after a draw, which must have read the array by then. */
static void shuffle_vertices(void)
{
    for (struct vertex *vertex = vertices; vertex < vertices + VERTEX_COUNT; vertex++) {
        for (int i = 0; i < 3; i++) {
            vertex->position[i] = between(-1, 1);
            vertex->coordinates[i] = between(-1, 2);
        }
        for (int i = 0; i < 4; i++)
            vertex->color[i] = between(0, 1);
    }
}

static void point_at_vertices(bool in_buffer)
{
    uintptr_t base = in_buffer ? 0 : (uintptr_t)vertices;

    CALL(glBindBufferARB, GL_ARRAY_BUFFER, in_buffer ? vertex_buffer : 0);
    CALL_WITH((void *)base, glVertexPointer, 3, GL_FLOAT, sizeof(struct vertex));
    CALL_WITH((void *)(base + offsetof(struct vertex, color)), glColorPointer, 4, GL_FLOAT,
              sizeof(struct vertex));
    CALL_WITH((void *)(base + offsetof(struct vertex, coordinates)), glTexCoordPointer, 3, GL_FLOAT,
              sizeof(struct vertex));
}

void start_draws(void)
{
    shuffle_vertices();
    glGenBuffersARB(1, &vertex_buffer);
    glBindBufferARB(GL_ARRAY_BUFFER, vertex_buffer);
    glBufferDataARB(GL_ARRAY_BUFFER, sizeof vertices, vertices, GL_DYNAMIC_DRAW);
    for (int unit = UNITS_IN_PLAY - 1; unit >= 0; unit--) {
        glClientActiveTexture(GL_TEXTURE0 + unit);
        point_at_vertices(false);
        glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    }
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_COLOR_ARRAY);

    /* With GL's initial values, most enables would not show. */
    glAlphaFunc(GL_GREATER, 0.3f);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glStencilFunc(GL_NOTEQUAL, 1, 3);
    glStencilOp(GL_INCR, GL_INCR, GL_INCR);
    glLogicOp(GL_XOR);
    glNormal3f(0.25f, 0, 0.5f);
    glEnable(GL_LIGHT0);
}

/* These stay out of the trace, which they would swamp. */
static void set_current_attributes(void)
{
    const GLfloat *values = random_floats();

    glColor4fv(values);
    glTexCoord3f(3 * values[4] - 1, 3 * values[5] - 1, values[6]);
    glMultiTexCoord2fvARB(GL_TEXTURE1, values + 7);
    glMultiTexCoord3fv(GL_TEXTURE2, values + 9);
}

void emit_vertices(int count)
{
    for (int i = 0; i < count; i++) {
        set_current_attributes();
        CALL(glVertex3f, between(-1, 1), between(-1, 1), between(-1, 1));
    }
}

void finish_draw(void)
{
    /* Under GL_COMPILE_AND_EXECUTE, Mesa holds a primitive back until it compiles another call. */
    if (sequence.open_list)
        glLineWidth(1);
    /* They are undefined after an array draw, and after a primitive that failed. */
    set_current_attributes();
    if (chance(4))
        observe_picture();
}

ACTION(draw_immediately, 8, ESSENTIAL | OUTSIDE_PRIMITIVES)
{
    CALL(glBegin, GL_TRIANGLES);
    emit_vertices(3);
    CALL_PLAIN(glEnd);
    finish_draw();
}

ACTION(call_inside_primitive, 3, OUTSIDE_PRIMITIVES)
{
    if (!can_draw())
        return;

    CALL(glBegin, GL_TRIANGLES);
    emit_vertices(1);
    sequence.inside_begin = true;
    run_random_action();
    sequence.inside_begin = false;
    emit_vertices(2);
    CALL_PLAIN(glEnd);
    observe_error();
}

ACTION(misuse_primitive, 1, OUTSIDE_PRIMITIVES)
{
    if (sequence.open_list)
        return;
    if (chance(2))
        CALL(glBegin, ONE_OF(0x7777, GL_PATCHES, GL_LINES_ADJACENCY));
    if (chance(2))
        CALL(glEnable, random_capability());
    CALL_PLAIN(glEnd);
}

ACTION(set_arrays, 2, ANYWHERE)
{
    if (chance(2))
        point_at_vertices(chance(2));
    else if (chance(2))
        CALL(glClientActiveTextureARB, mostly(GL_TEXTURE0 + below(UNITS_IN_PLAY)));
    else if (chance(2))
        CALL(glEnableClientState, ONE_OF(GL_COLOR_ARRAY, GL_TEXTURE_COORD_ARRAY));
    else
        CALL(glDisableClientState, ONE_OF(GL_COLOR_ARRAY, GL_TEXTURE_COORD_ARRAY));
}

ACTION(update_vertex_buffer, 1, ANYWHERE)
{
    CALL_WITH(vertices, glBufferSubDataARB, GL_ARRAY_BUFFER, 0, sizeof vertices);
}

ACTION(draw_arrays, 5, ANYWHERE)
{
    const GLushort indices[] = {below(2), 2 + below(2), 4 + below(2)};

    if (chance(2))
        CALL(glDrawArrays, mostly(GL_TRIANGLES), below(4), 3);
    else if (chance(2))
        CALL_WITH(indices, glDrawElements, GL_TRIANGLES, 3, GL_UNSIGNED_SHORT);
    else
        CALL_WITH(indices, glDrawRangeElements, GL_TRIANGLES, 0, VERTEX_COUNT - 1, 3,
                  GL_UNSIGNED_SHORT);
    shuffle_vertices();
    finish_draw();
}

ACTION(draw_array_elements, 1, OUTSIDE_PRIMITIVES)
{
    /* An array has three coordinates where the calls have two, and Mesa 22 loses track when sizes
     * alternate among the primitives that it holds. */
    glFlush();
    CALL(glBegin, GL_TRIANGLES);
    for (int i = 0; i < 3; i++)
        CALL(glArrayElement, 2 * i + below(2));
    CALL_PLAIN(glEnd);
    shuffle_vertices();
    finish_draw();
}

ACTION(draw_rect, 2, ANYWHERE)
{
    CALL(glRectf, between(-1, 0), between(-1, 0), between(0, 1), between(0, 1));
    finish_draw();
}

ACTION(set_raster_position, 2, ANYWHERE)
{
    if (chance(2))
        CALL(glRasterPos2f, between(-0.75f, 0.5f), between(-0.75f, 0.5f));
    else
        CALL(glWindowPos2i, below(PICTURE_WIDTH), below(PICTURE_HEIGHT));
}

ACTION(draw_pixel_rectangle, 3, ANYWHERE)
{
    GLfloat coordinates[4];

    /* A list cannot hold the query below. */
    if (sequence.open_list)
        return;
    /* Mesa textures these by which attributes its last draw had for each vertex, */
    if (!sequence.inside_begin && can_draw()) {
        CALL(glBegin, GL_TRIANGLES);
        emit_vertices(3);
        CALL_PLAIN(glEnd);
    } else if (!sequence.inside_begin && CALL(glIsEnabled, GL_VERTEX_PROGRAM_ARB)) {
        return; /* One with no text refuses that draw, and not these. */
    }
    /* and with the current coordinates as they were when it last flushed them. */
    CALL_WITH(coordinates, glGetFloatv, GL_CURRENT_TEXTURE_COORDS);
    if (chance(3))
        CALL_WITH(random_bytes(), glBitmap, 8, 5, 0, 0, 1, 0);
    else if (chance(2))
        CALL_WITH(random_bytes(), glDrawPixels, 5, 3, GL_RGBA, GL_UNSIGNED_BYTE);
    else
        CALL(glCopyPixels, 0, 0, 4, 3, mostly(GL_COLOR));
    /* Mesa holds a bitmap back, and may then draw it with a later fragment program. A read would
     * prevent that only if it succeeds. */
    glFlush();
    observe_picture();
    finish_draw();
}

ACTION(clear_buffers, 1, ANYWHERE)
{
    observe_picture();
    CALL(glClearColor, between(0, 1), between(0, 1), between(0, 1), between(0, 1));
    if (chance(4))
        CALL_WITH(random_floats(), glClearBufferfv, GL_COLOR, 0);
    else
        CALL(glClear, ONE_OF(0, GL_COLOR_BUFFER_BIT) | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}
