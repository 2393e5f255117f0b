/* The log says when a context leaves the geometry fast paths for good, and why. */
#include "client.h"

static void check_leaving(const struct window *window, void (*leave)(void), const char *cause)
{
    const int earlier = count_log_lines("leaves the");
    HGLRC context = wglCreateContext(window->dc);

    REQUIRE(wglMakeCurrent(window->dc, context));
    fill_viewport();
    CHECK_EQUAL(count_log_lines("leaves the"), earlier);
    for (int round = 0; round < 2; round++) {
        leave();
        fill_viewport();
    }
    CHECK_EQUAL(count_log_lines("leaves the"), earlier + 1);
    CHECK_THAT(count_log_lines(cause) == 1, "the log does not name %s once", cause);
}

static void set_edge_flag(void)
{
    glEdgeFlag(GL_TRUE);
}

static void use_glsl_and_edge_flag(void)
{
    glUseProgram(0);
    glEdgeFlag(GL_TRUE);
}

static void point_at_doubles(void)
{
    glVertexPointer(2, GL_DOUBLE, 0, NULL);
}

static void disable_fog_array(void)
{
    glDisableClientState(GL_FOG_COORD_ARRAY);
}

static void disable_array_as_state(void)
{
    glDisable(GL_COLOR_ARRAY);
}

static void unlock_nothing(void)
{
    glUnlockArraysEXT();
    CHECK_ERROR(GL_INVALID_OPERATION);
}

static void share_objects(void)
{
    REQUIRE(wglShareLists(wglGetCurrentContext(), wglCreateContext(wglGetCurrentDC())));
}

static void delete_pushed_buffer(void)
{
    GLuint buffer;

    glGenBuffersARB(1, &buffer);
    glBindBufferARB(GL_ARRAY_BUFFER, buffer);
    glPushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT);
    glDeleteBuffersARB(1, &buffer);
}

CASE(leaving_the_fast_paths_is_logged_once_with_its_cause)
{
    struct window window = open_window();

    check_leaving(&window, set_edge_flag, "geometry fast paths, because of glEdgeFlag");
    check_leaving(&window, use_glsl_and_edge_flag, "because of glUseProgram");
    check_leaving(&window, point_at_doubles, "unusual size, type or stride");
    check_leaving(&window, disable_fog_array, "an array that the layer does not track");
    check_leaving(&window, disable_array_as_state, "glEnable or glDisable on an array");
    check_leaving(&window, unlock_nothing, "an invalid glLockArraysEXT");
    check_leaving(&window, share_objects, "a second context");
    check_leaving(&window, delete_pushed_buffer, "a buffer that has been pushed");
}

CASE(locked_arrays_keep_the_fast_paths_and_stay_locked_beyond_them)
{
    open_window();
    glLockArraysEXT(2, 5);
    fill_viewport();
    CHECK_EQUAL(get_integer(GL_ARRAY_ELEMENT_LOCK_FIRST_EXT), 2);
    fill_viewport();
    glPushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT);
    glUnlockArraysEXT();
    CHECK_EQUAL(get_integer(GL_ARRAY_ELEMENT_LOCK_COUNT_EXT), 0);
    glPopClientAttrib();
    CHECK_EQUAL(count_log_lines("leaves the"), 0);

    fill_viewport();
    glBegin(GL_TRIANGLES);
    glEdgeFlag(GL_TRUE);
    glEnd();
    CHECK_EQUAL(get_integer(GL_ARRAY_ELEMENT_LOCK_COUNT_EXT), 5);
    glUnlockArraysEXT();
    fill_viewport();
    CHECK_EQUAL(get_integer(GL_ARRAY_ELEMENT_LOCK_COUNT_EXT), 0);
    CHECK_ERROR(GL_NO_ERROR);
}

/* Only the batch road copies small draws. */
CASE(an_array_that_cannot_be_copied_is_logged_once)
{
    static const GLfloat corners[] = {-1, -1, 3, -1, -1, 3};

    open_window();
    glVertexPointer(2, GL_FLOAT, 0, corners);
    glEnableClientState(GL_VERTEX_ARRAY);
    glTexCoordPointer(2, GL_FLOAT, 0, VirtualAlloc(NULL, 1, MEM_RESERVE, PAGE_NOACCESS));
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    for (int round = 0; round < 2; round++)
        glDrawArrays(GL_TRIANGLES, 0, 3);
    CHECK_EQUAL(count_log_lines("array that cannot be read"), count_log_lines("road: batch"));
}
