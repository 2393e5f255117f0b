/* Whatever watches the program's draws must see none of the layer's passes. */
#include "small_frame.h"

enum { HALF_WINDOW = WINDOW_WIDTH * WINDOW_HEIGHT / 2 };

static GLuint begin_query(GLenum target)
{
    GLuint query = 0;

    glGenQueries(1, &query);
    glBeginQuery(target, query);
    return query;
}

static GLuint result_of(GLuint query)
{
    GLuint result = 99;
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &result);
    return result;
}

static struct window open_ramped_window(void)
{
    struct window window = open_window();

    REQUIRE(set_uneven_ramp());
    paint_picture(&window);
    return window;
}

CASE(a_query_that_spans_a_swap_counts_only_the_programs_draws)
{
    struct window window = open_ramped_window();
    GLuint samples = begin_query(GL_SAMPLES_PASSED),
           primitives = begin_query(GL_PRIMITIVES_GENERATED);

    SwapBuffers(window.dc);
    glEndQuery(GL_SAMPLES_PASSED);
    CHECK_EQUAL(result_of(samples), 0);
    CHECK_PICTURE(&window, ON_SCREEN | RAMPED);

    /* Each draw after a swap is preceded by a pass too, which takes the ramp out again. */
    glBeginQuery(GL_SAMPLES_PASSED, samples);
    for (int i = 0; i < 3; i++) {
        glBegin(GL_TRIANGLES);
        glVertex2f(0, -1);
        glVertex2f(3, -1);
        glVertex2f(0, 3);
        glEnd();
        SwapBuffers(window.dc);
    }
    glEndQuery(GL_SAMPLES_PASSED);
    glEndQuery(GL_PRIMITIVES_GENERATED);
    CHECK_EQUAL(result_of(samples), 3 * HALF_WINDOW);
    CHECK_EQUAL(result_of(primitives), 3);

    GLuint buffer = 0;
    GLuint64 stored[2] = {0};
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_QUERY_BUFFER, buffer);
    glBufferData(GL_QUERY_BUFFER, sizeof stored, stored, GL_DYNAMIC_READ);
    glGetQueryObjectui64v(samples, GL_QUERY_RESULT, (GLuint64 *)sizeof stored[0]);
    glGetBufferSubData(GL_QUERY_BUFFER, 0, sizeof stored, stored);
    glBindBuffer(GL_QUERY_BUFFER, 0);
    CHECK_EQUAL(stored[1], 3 * HALF_WINDOW);

    glBeginQuery(GL_SAMPLES_PASSED, samples);
    glEndQuery(GL_SAMPLES_PASSED);
    CHECK_EQUAL(result_of(samples), 0);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(conditional_rendering_governs_only_the_programs_draws)
{
    const struct color black = {0, 0, 0, 0};
    struct window window = open_ramped_window();

    GLuint unseen = begin_query(GL_ANY_SAMPLES_PASSED);
    glEndQuery(GL_ANY_SAMPLES_PASSED);
    glBeginConditionalRender(unseen, GL_QUERY_WAIT);
    SwapBuffers(window.dc);
    CHECK_PICTURE(&window, ON_SCREEN | RAMPED);
    glEndConditionalRender();

    GLuint seen = begin_query(GL_ANY_SAMPLES_PASSED);
    paint_picture(&window);
    SwapBuffers(window.dc);
    glEndQuery(GL_ANY_SAMPLES_PASSED);
    CHECK_EQUAL(result_of(seen), GL_TRUE);

    clear_to(black);
    glBeginConditionalRender(unseen, GL_QUERY_WAIT);
    SwapBuffers(window.dc);
    fill_viewport();
    glEndConditionalRender();
    CHECK_COLOR(read_pixel(5, 5), black, 0);

    glBeginConditionalRender(seen, GL_QUERY_WAIT);
    paint_picture(&window);
    glEndConditionalRender();
    CHECK_PICTURE(&window, READ_BACK);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(transform_feedback_captures_no_pass)
{
    const char *text = "void main() { gl_Position = gl_Vertex; }", *captured = "gl_Position";
    struct window window = open_ramped_window();
    GLuint shader = glCreateShader(GL_VERTEX_SHADER), program = glCreateProgram(), buffer = 0;

    glShaderSource(shader, 1, &text, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glTransformFeedbackVaryings(program, 1, &captured, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    glUseProgram(program);
    glGenBuffers(1, &buffer);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, 1024, NULL, GL_DYNAMIC_READ);

    GLuint written = begin_query(GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN);
    glBeginTransformFeedback(GL_TRIANGLES);
    SwapBuffers(window.dc);
    CHECK_PICTURE(&window, ON_SCREEN | RAMPED);
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 3; i++)
        glVertex2i(i, i % 2);
    glEnd();
    glEndTransformFeedback();
    glEndQuery(GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN);
    CHECK_EQUAL(result_of(written), 1);
    CHECK_ERROR(GL_NO_ERROR);
}

/* The ramp is still in the back buffer when the window is drawn to again. */
CASE(the_feedback_buffer_gets_no_pass)
{
    struct window window = open_ramped_window();
    struct effect effect = create_effect(&window, 64);
    GLfloat feedback[64];

    SwapBuffers(window.dc);
    REQUIRE(wglMakeCurrent(effect.dc, window.context));
    glFeedbackBuffer(COUNT_OF(feedback), GL_2D, feedback);
    glRenderMode(GL_FEEDBACK);
    REQUIRE(wglMakeCurrent(window.dc, window.context));
    glBegin(GL_POINTS);
    glVertex2f(0, 0);
    glEnd();
    CHECK_EQUAL(glRenderMode(GL_RENDER), 3);
    CHECK_PICTURE(&window, READ_BACK);
}
