/* Display lists. Whatever else a sequence does while one is open goes into it. A list calls only
 * those with lower ordinals, since a cycle with two calls in it would run 2^64 times. */
#include "sequence.h"

/* Outside the slots and the reach of glCallLists, so that half a primitive is never run alone. */
enum { OPENING_LIST = 500000, MIDDLE_LIST, CLOSING_LIST, UNCALLED_LIST };

void finish_list(void)
{
    if (sequence.open_list)
        CALL_PLAIN(glEndList);
    sequence.open_list = 0;
}

static bool may_call(int ordinal)
{
    return !sequence.open_list ||
           (sequence.nests_lists && ordinal && ordinal < ordinal_of(LISTS, sequence.open_list));
}

static void define_if_undefined(GLuint name)
{
    if (!glIsList(name)) {
        CALL(glNewList, name, GL_COMPILE);
        CALL_PLAIN(glEndList);
    }
}

/* If a list ends within a primitive, Mesa reads the missing vertices too, even beyond its store. */
static void enlarge_mesas_store(void)
{
    glNewList(UNCALLED_LIST, GL_COMPILE);
    glBegin(GL_POINTS);
    for (int i = 0; i < 256; i++)
        glVertex4f(0, 0, 0, 1);
    glEnd();
    glEndList();
}

void start_lists(void)
{
    enlarge_mesas_store();
    for (int i = 0; sequence.nests_lists && i < LAST_SMALL_NAME; i++) {
        define_if_undefined(i + 1);
        define_if_undefined(name_in_slot(LISTS, i % SLOT_COUNT));
    }
}

ACTION(open_list, 5, OUTSIDE_PRIMITIVES)
{
    GLuint name = random_name(LISTS);
    GLenum mode = mostly(ONE_OF(GL_COMPILE, GL_COMPILE_AND_EXECUTE));

    /* GL leaves open which error a call with two faults gets. */
    bool is_valid = name && (mode == GL_COMPILE || mode == GL_COMPILE_AND_EXECUTE);
    if (!is_valid || !chance(10))
        finish_list();
    CALL(glNewList, name, mode);
    if (!sequence.open_list && is_valid)
        sequence.open_list = name;
}

ACTION(close_list, 12, ESSENTIAL | OUTSIDE_PRIMITIVES)
{
    GLuint name = sequence.open_list;

    if (!name && chance(30))
        CALL_PLAIN(glEndList);
    finish_list();
    if (name && chance(3))
        CALL(glCallList, name);
}

ACTION(call_list, 5, ESSENTIAL | OUTSIDE_PRIMITIVES)
{
    GLuint name = random_name(LISTS);
    if (may_call(ordinal_of(LISTS, name)) && (!sequence.open_list || glIsList(name)))
        CALL(glCallList, name);
}

ACTION(call_lists, 2, OUTSIDE_PRIMITIVES)
{
    const GLuint offsets[] = {1 + below(SLOT_COUNT), 1 + below(SLOT_COUNT)};
    const GLubyte pairs[] = {0, offsets[0], 0, offsets[1]};
    const GLfloat reals[] = {offsets[0], offsets[1]};

    if (!may_call(LAST_SMALL_NAME))
        return;
    if (chance(3))
        CALL_WITH(pairs, glCallLists, 2, GL_2_BYTES);
    else if (chance(2) || sequence.open_list) /* Mesa can crash if a list has a faulty one. */
        CALL_WITH(reals, glCallLists, 2, GL_FLOAT);
    else
        CALL_WITH(offsets, glCallLists, below(4) - 1, mostly(GL_UNSIGNED_INT));
    trace_array(offsets, COUNT_OF(offsets));
}

ACTION(set_list_base, 1, ANYWHERE)
{
    CALL(glListBase, below(LAST_SMALL_NAME - SLOT_COUNT + 1));
}

ACTION(delete_lists, 1, ANYWHERE)
{
    if (sequence.nests_lists)
        return;
    if (chance(2))
        CALL(glDeleteLists, random_name(LISTS), 1);
    else
        CALL(glDeleteLists, below(SLOT_COUNT), below(5) - 1);
}

ACTION(split_primitive, 2, OUTSIDE_PRIMITIVES)
{
    /* After this, Mesa 25 can draw the next list wrongly. */
    if (sequence.open_list || sequence.is_on_mesa_25)
        return;
    sequence.inside_begin = true;
    CALL(glNewList, OPENING_LIST, GL_COMPILE);
    CALL(glEnable, random_capability());
    CALL(glBegin, GL_TRIANGLES);
    emit_vertices(1);
    CALL_PLAIN(glEndList);

    CALL(glNewList, MIDDLE_LIST, GL_COMPILE);
    emit_vertices(1);
    CALL_PLAIN(glEndList);

    CALL(glNewList, CLOSING_LIST, GL_COMPILE);
    emit_vertices(1);
    CALL_PLAIN(glEnd);
    CALL(glDisable, random_capability());
    CALL_PLAIN(glEndList);

    /* Mesa 22 puts the opening list's vertex into the next primitive that it compiles too. */
    CALL(glNewList, UNCALLED_LIST, GL_COMPILE);
    CALL(glBegin, GL_POINTS);
    emit_vertices(1);
    CALL_PLAIN(glEnd);
    CALL_PLAIN(glEndList);

    if (chance(2)) {
        CALL(glCallList, OPENING_LIST);
    } else {
        CALL(glBegin, GL_TRIANGLES);
        emit_vertices(1);
    }
    CALL(glCallList, MIDDLE_LIST);
    if (chance(2)) {
        CALL(glCallList, CLOSING_LIST);
    } else {
        emit_vertices(1);
        CALL_PLAIN(glEnd);
    }
    sequence.inside_begin = false;
    finish_draw();
}
