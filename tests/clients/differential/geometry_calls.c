/* What the layer gathers, copies or keeps back: runs of primitives, and vertex arrays. */
#include "sequence.h"

enum { ELEMENT_COUNT = 40, LARGEST_ELEMENT = 48, BUFFER_COUNT = 2, MAX_INDICES = 60 };
/* More vertices than the layer's store holds. */
enum { CROWD = 6000 };
/* A name that no other action has. */
enum { COLORING_LIST = 700000 };

/* Whatever type these are read as, the floats among them are finite. */
static GLfloat elements[ELEMENT_COUNT * LARGEST_ELEMENT / sizeof(GLfloat)];
static GLuint buffers[BUFFER_COUNT], index_buffer;

static void shuffle_elements(void)
{
    for (size_t i = 0; i < COUNT_OF(elements); i++)
        elements[i] = between(-1, 1);
}

static void make_buffer(GLuint *buffer)
{
    glGenBuffersARB(1, buffer);
    glBindBufferARB(GL_ARRAY_BUFFER, *buffer);
    glBufferDataARB(GL_ARRAY_BUFFER, sizeof elements, elements, GL_STATIC_DRAW);
}

void start_geometry(void)
{
    GLushort indices[MAX_INDICES];

    for (int i = 0; i < BUFFER_COUNT; i++) {
        shuffle_elements();
        make_buffer(&buffers[i]);
    }
    for (int i = 0; i < MAX_INDICES; i++)
        indices[i] = below(ELEMENT_COUNT);
    glGenBuffersARB(1, &index_buffer);
    glBindBufferARB(GL_ELEMENT_ARRAY_BUFFER, index_buffer);
    glBufferDataARB(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    glBindBufferARB(GL_ELEMENT_ARRAY_BUFFER, 0);
}

/* Begin fails with an incomplete framebuffer or an empty program, and then little is defined. */
bool can_draw(void)
{
    if (sequence.open_list)
        return false;
    observe_error();
    CALL(glBegin, GL_POINTS);
    CALL_PLAIN(glEnd);
    return !CALL_PLAIN(glGetError);
}

/* An attribute always has the same size, since Mesa 22 loses track when sizes alternate. */
static void set_attribute(unsigned kind)
{
    const GLfloat *values = random_floats();

    if (kind == 0)
        CALL(glColor4ub, below(256), below(256), below(256), below(256));
    else if (kind == 1)
        CALL_WITH(values, glMultiTexCoord2fvARB, GL_TEXTURE1);
    else if (kind == 2)
        CALL(glTexCoord3i, below(3), below(3), below(2));
    else if (kind == 3)
        CALL(glNormal3d, values[0], values[1], values[2]);
    else if (kind == 4)
        CALL(glColor4d, values[0], values[1], values[2], values[3]);
    else /* one that is never gathered */
        CALL(glSecondaryColor3f, values[0], values[1], values[2]);
}

/* Mesa draws the pairs of Begin and End that it holds as one, and what it makes of some primitives
 * depends on their company. If a line loop gains an attribute after two vertices, its first line is
 * drawn twice, unless it is alone. A polygon is then cut in two, unless an earlier primitive had
 * that attribute. And llvmpipe splits quads along the other diagonal if any of them is clipped. */
static void keep_apart(GLenum mode)
{
    if (mode == GL_LINE_LOOP || mode == GL_POLYGON || (mode == GL_QUADS && sequence.is_on_llvmpipe))
        glFlush();
}

static void emit_primitive(GLenum mode, unsigned usual_attributes)
{
    keep_apart(mode);
    CALL(glBegin, mode);
    for (int count = chance(3) ? below(chance(4) ? 16 : 8) : 4 + 2 * chance(2); count; count--) {
        for (unsigned kind = 0; kind < 5; kind++) {
            if (usual_attributes >> kind & 1)
                set_attribute(kind);
        }
        if (chance(30))
            set_attribute(below(6));
        if (chance(60))
            set_material();
        CALL(glVertex3f, between(-1, 1), between(-1, 1), between(-1, 1));
    }
    CALL_PLAIN(glEnd);
    keep_apart(mode);
}

static void observe_current(GLenum name)
{
    GLfloat values[4] = {0};
    CALL_WITH(values, glGetFloatv, name);
    observe_bytes(values, sizeof values);
}

void draw_run_of_primitives(void)
{
    unsigned usual_attributes = below(32);
    GLenum mode = chance(2) ? GL_TRIANGLES + below(4) : below(GL_POLYGON + 1);

    if (!can_draw())
        return;
    for (int count = 1 + below(5); count; count--) {
        emit_primitive(chance(8) ? (GLenum)below(GL_POLYGON + 1) : mode, usual_attributes);
        if (chance(4))
            set_attribute(below(6));
        if (chance(3))
            change_drawing_state();
    }
    if (chance(2))
        observe_current(ONE_OF(GL_CURRENT_COLOR, GL_CURRENT_NORMAL, GL_CURRENT_TEXTURE_COORDS));
    if (chance(2))
        observe_picture();
}

ACTION(draw_runs, 6, OUTSIDE_PRIMITIVES)
{
    draw_run_of_primitives();
}

/* Mesa loses a colour that comes between the last vertex and glEnd, so stock Wine gets it after. */
static void end_listed_primitive(void)
{
    const GLfloat *color = chance(3) ? random_floats() : NULL;

    if (color && !is_stock_wine())
        glColor4fv(color);
    CALL_PLAIN(glEnd);
    if (color && is_stock_wine())
        glColor4fv(color);
    if (color)
        flush_attributes_in_list();
}

/* The list takes its colour from outside until it sets one, and leaves its last one behind. */
ACTION(draw_list_that_sets_colors, 3, OUTSIDE_PRIMITIVES)
{
    if (!can_draw())
        return;
    CALL(glNewList, COLORING_LIST, GL_COMPILE);
    sequence.open_list = COLORING_LIST;
    for (int primitives = 1 + below(3); primitives; primitives--) {
        /* Mesa 25 gives a colour that comes late to the earlier vertices too. */
        bool may_set_color = true;

        CALL(glBegin, GL_TRIANGLES);
        for (int i = 0; i < 3; i++) {
            if (chance(3) && may_set_color)
                set_attribute(0);
            else if (!i)
                may_set_color = !sequence.is_on_mesa_25;
            CALL(glVertex3f, between(-1, 1), between(-1, 1), between(-1, 1));
        }
        end_listed_primitive();
        if (chance(3))
            CALL(glDisable, ONE_OF(GL_BLEND, GL_FOG, GL_COLOR_LOGIC_OP));
    }
    finish_list();

    /* Where a colour comes late, Mesa adds a triangle with no area, which would show as a line. */
    CALL(glPolygonMode, GL_FRONT_AND_BACK, GL_FILL);
    for (int calls = 1 + below(2); calls; calls--) {
        if (chance(2))
            set_attribute(0);
        if (chance(2))
            emit_primitive(GL_TRIANGLES, below(2));
        CALL(glCallList, COLORING_LIST);
    }
    emit_primitive(GL_TRIANGLES, 0);
    if (chance(2))
        observe_current(GL_CURRENT_COLOR);
    observe_picture();
}

/* Feedback shows the order of a primitive's vertices, which a picture seldom does. */
ACTION(feed_back_primitives, 1, OUTSIDE_PRIMITIVES)
{
    static GLfloat tokens[1024];
    const GLenum mode = below(GL_POLYGON + 1);

    if (!can_draw())
        return;
    glFeedbackBuffer(COUNT_OF(tokens), GL_2D, tokens);
    CALL(glRenderMode, GL_FEEDBACK);
    for (int count = 1 + below(3); count; count--)
        emit_primitive(mode, 0);
    GLint count = CALL(glRenderMode, GL_RENDER);
    observe(count);
    observe_bytes(tokens, max(count, 0) * sizeof *tokens);
}

/* All but a few vertices are at one place, so that it costs little to draw. */
ACTION(draw_a_crowd, 1, OUTSIDE_PRIMITIVES)
{
    const GLenum mode = ONE_OF(GL_TRIANGLES, GL_TRIANGLE_STRIP);
    const int size = ONE_OF(3, 6, 999, CROWD);

    if (!chance(4) || !can_draw())
        return;
    trace_call("a_crowd", (const double[]){mode, size}, 2);
    for (int first = 0; first < CROWD; first += size) {
        glBegin(mode);
        for (int i = first; i < first + size; i++) {
            bool strays = i / 3 % 300 == 165;
            glColor4ub(i, i / 16, i / 3, 200);
            glTexCoord3f(i % 7 / 8.0f, 0, 0);
            glVertex2f(strays ? between(-1, 1) : 0, strays ? between(-1, 1) : 0);
        }
        glEnd();
    }
    observe_picture();
}

static void point_at_elements(void)
{
    const GLuint buffer = chance(3) ? buffers[below(BUFFER_COUNT)] : 0;
    const void *address = (const void *)((buffer ? 0 : (uintptr_t)elements) + 4 * below(4));
    const GLsizei stride = ONE_OF(0, 16, 32);

    CALL(glBindBufferARB, GL_ARRAY_BUFFER, buffer);
    switch (below(5)) {
    case 0:
        CALL_WITH(address, glVertexPointer, 2 + below(2), GL_FLOAT, stride);
        break;
    case 1:
        CALL_WITH(address, glNormalPointer, ONE_OF(GL_FLOAT, GL_BYTE, GL_SHORT), stride);
        break;
    case 2:
        CALL_WITH(address, glColorPointer, 3 + below(2),
                  ONE_OF(GL_FLOAT, GL_UNSIGNED_BYTE, GL_SHORT), stride);
        break;
    case 3:
        CALL_WITH(address, glTexCoordPointer, 1 + below(3), GL_FLOAT, stride);
        break;
    default:
        CALL_WITH(address, glVertexAttribPointerARB, 1 + below(15), 1 + below(4),
                  ONE_OF(GL_FLOAT, GL_UNSIGNED_BYTE), below(2), stride);
    }
}

static void draw_elements(void)
{
    const GLenum mode = ONE_OF(GL_TRIANGLES, GL_TRIANGLE_STRIP, GL_QUADS, GL_LINES);
    const GLint span = ONE_OF(4, 16, 17, 30), first = below(ELEMENT_COUNT - span);
    const GLsizei count = ONE_OF(0, 3, 4, 12, 48, 49);
    GLushort indices[MAX_INDICES];

    for (int i = 0; i < MAX_INDICES; i++)
        indices[i] = first + below(span);
    if (chance(3)) {
        CALL(glDrawArrays, mode, first, span);
    } else if (chance(3)) {
        CALL(glBindBufferARB, GL_ELEMENT_ARRAY_BUFFER, index_buffer);
        CALL_WITH((void *)6, glDrawElements, mode, count, GL_UNSIGNED_SHORT);
        CALL(glBindBufferARB, GL_ELEMENT_ARRAY_BUFFER, 0);
    } else if (chance(3)) {
        CALL_WITH(indices, glDrawRangeElements, mode, chance(9) ? ELEMENT_COUNT : first,
                  first + span - 1, count, GL_UNSIGNED_SHORT);
    } else {
        CALL_WITH(indices, glDrawElements, mode, count,
                  ONE_OF(GL_UNSIGNED_SHORT, GL_UNSIGNED_BYTE));
    }
}

/* Under the game's profile the map is of a copy, which a draw that is still waiting must not see.
 */
static void rewrite_part_of_buffer(int part)
{
    CALL(glBindBufferARB, GL_ARRAY_BUFFER, buffers[part % BUFFER_COUNT]);
    GLfloat *mapped = CALL(glMapBufferARB, GL_ARRAY_BUFFER, GL_WRITE_ONLY);
    for (size_t i = 40 * part; mapped && i < COUNT_OF(elements) - 30 * part; i++)
        mapped[i] = elements[i];
    observe(CALL(glUnmapBufferARB, GL_ARRAY_BUFFER));
}

/* Within a push, so that the other actions keep the short arrays that they expect. Lists get
 * only the plainer draws of those. */
ACTION(draw_from_other_arrays, 6, OUTSIDE_PRIMITIVES)
{
    if (sequence.open_list || get_integer(GL_CLIENT_ATTRIB_STACK_DEPTH) > 8)
        return;
    CALL(glPushClientAttrib, GL_CLIENT_VERTEX_ARRAY_BIT);
    CALL(glBindBufferARB, GL_ARRAY_BUFFER, 0);
    CALL_WITH(elements, glVertexPointer, 3, GL_FLOAT, 0);
    CALL_WITH(elements + 1, glNormalPointer, GL_FLOAT, 0);
    CALL_WITH(elements + 2, glColorPointer, 4, GL_FLOAT, 0);
    for (int unit = 0; unit < UNITS_IN_PLAY; unit++) {
        CALL(glClientActiveTexture, GL_TEXTURE0 + unit);
        CALL_WITH(elements + unit, glTexCoordPointer, 2, GL_FLOAT, 0);
    }
    for (int count = 1 + below(6); count; count--) {
        if (chance(2))
            point_at_elements();
        if (chance(4))
            CALL(glClientActiveTexture, GL_TEXTURE0 + below(UNITS_IN_PLAY));
        if (chance(4))
            CALL(glEnableClientState, ONE_OF(GL_NORMAL_ARRAY, GL_COLOR_ARRAY));
        else if (chance(4))
            CALL(glDisableClientState, ONE_OF(GL_TEXTURE_COORD_ARRAY, GL_COLOR_ARRAY));
        /* The last lock is left to the pop. */
        if (count % 2)
            CALL(glLockArraysEXT, 0, ELEMENT_COUNT);
        if (count == 3)
            observe_arrays();
        draw_elements();
        if (count % 2 && count > 1)
            CALL_PLAIN(glUnlockArraysEXT);
        shuffle_elements();
        if (run.is_kotor)
            rewrite_part_of_buffer(count);
        CALL(glNormal3f, 0.25f, 0, 0.5f);
        finish_draw();
    }
    if (chance(3))
        observe_arrays();
    pop_client_state();
}

static void observe_buffer(GLint name)
{
    observe((name != 0) + 2 * ((GLuint)name == buffers[0]) + 4 * ((GLuint)name == buffers[1]));
}

void observe_arrays(void)
{
    static const GLenum numbers[] = {GL_CLIENT_ACTIVE_TEXTURE,       GL_VERTEX_ARRAY_SIZE,
                                     GL_NORMAL_ARRAY_STRIDE,         GL_COLOR_ARRAY_TYPE,
                                     GL_TEXTURE_COORD_ARRAY_SIZE,    GL_NORMAL_ARRAY,
                                     GL_ARRAY_ELEMENT_LOCK_COUNT_EXT};
    void *address = NULL;

    trace_call("the_arrays", NULL, 0);
    observe(glIsEnabled(GL_COLOR_ARRAY));
    observe(glIsEnabled(GL_TEXTURE_COORD_ARRAY));
    observe_buffer(get_integer(GL_ARRAY_BUFFER_BINDING));
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        observe(get_integer(numbers[i]));
    observe_buffer(get_integer(GL_COLOR_ARRAY_BUFFER_BINDING));
    glGetPointerv(GL_TEXTURE_COORD_ARRAY_POINTER, &address);
    observe((uintptr_t)address);
    for (GLuint index = 1; index < 16; index += 2) {
        GLint size = 0, buffer = 0;
        glGetVertexAttribivARB(index, GL_VERTEX_ATTRIB_ARRAY_SIZE, &size);
        glGetVertexAttribivARB(index, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING, &buffer);
        observe(size);
        observe_buffer(buffer);
    }
}

ACTION(ask_about_arrays, 1, OUTSIDE_PRIMITIVES)
{
    observe_arrays();
}

/* The array is never enabled, since it is left with an offset for an address. */
ACTION(delete_buffer_in_use, 1, OUTSIDE_PRIMITIVES)
{
    GLuint *buffer = &buffers[below(BUFFER_COUNT)];

    if (get_integer(GL_CLIENT_ATTRIB_STACK_DEPTH))
        return;
    CALL(glBindBufferARB, GL_ARRAY_BUFFER, *buffer);
    CALL_WITH(NULL, glVertexAttribPointerARB, 1 + 2 * below(7), 2, GL_FLOAT, GL_FALSE, 0);
    CALL_WITH(buffer, glDeleteBuffersARB, 1);
    *buffer = UINT32_MAX;
    observe_arrays();
    make_buffer(buffer);
    glBindBufferARB(GL_ARRAY_BUFFER, 0);
}

/* After any of these the driver alone keeps the arrays. */
ACTION(do_what_the_record_cannot_follow, 1, ANYWHERE)
{
    if (!chance(6))
        return;
    if (chance(3))
        CALL_WITH(elements, glColorPointer, ONE_OF(1, 5), GL_FLOAT, 0);
    else if (chance(3))
        CALL(glProvokingVertex, GL_FIRST_VERTEX_CONVENTION);
    else if (chance(2))
        CALL_WITH(elements, glFogCoordPointer, GL_FLOAT, 0);
    else
        CALL(glDisable, GL_COLOR_ARRAY);
}
