/* Maps of buffers under the game's profile, which hands out copies. */
#include <stdlib.h>
#include <string.h>

#include "client.h"
#include "tests/common/random.h"
#include "tests/wine/mocks/controls.h"

enum { BYTES = 70001, ROUNDS = 300 };

static GLuint make_buffer(size_t size, const void *bytes)
{
    GLuint buffer;

    glGenBuffersARB(1, &buffer);
    glBindBufferARB(GL_ARRAY_BUFFER, buffer);
    glBufferDataARB(GL_ARRAY_BUFFER, size, bytes, GL_DYNAMIC_DRAW);
    return buffer;
}

static GLint buffer_parameter(GLenum name)
{
    GLint value = -1;

    glGetBufferParameterivARB(GL_ARRAY_BUFFER, name, &value);
    return value;
}

static bool driver_holds(const char *expected)
{
    static char held[BYTES];

    glGetBufferSubDataARB(GL_ARRAY_BUFFER, 0, BYTES, held);
    return !memcmp(held, expected, BYTES);
}

CASE_WITH(every_way_of_writing_reaches_the_driver_and_the_next_map, "KOTORGL_PROFILE=kotor")
{
    static char expected[BYTES];
    struct random random = {17};

    open_window();
    const GLuint buffer = make_buffer(BYTES, expected), other = make_buffer(BYTES, expected);
    glBindBufferARB(GL_COPY_READ_BUFFER, other);
    glBindBufferARB(GL_ARRAY_BUFFER, buffer);
    for (int round = 0; round < ROUNDS; round++) {
        const unsigned length = 1 + random_below(&random, round % 2 ? 3000 : 3);
        const unsigned start = round % 7 ? random_below(&random, BYTES - length) : BYTES - length;
        const unsigned way = random_below(&random, 8);

        memset(expected + start, way == 2 ? 0 : round, length);
        if (way == 0) {
            glBufferSubDataARB(GL_ARRAY_BUFFER, start, length, expected + start);
        } else if (way == 1) {
            glBufferDataARB(GL_ARRAY_BUFFER, BYTES, expected, GL_STATIC_DRAW);
        } else if (way == 2) {
            glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_ARRAY_BUFFER, 0, start, length);
        } else {
            char *mapped =
                glMapBufferARB(GL_ARRAY_BUFFER, way == 3 ? GL_READ_WRITE : GL_WRITE_ONLY);
            REQUIRE(mapped);
            memset(mapped + start, round, length);
            mapped[round] = expected[round] = 'x';
            CHECK(!memcmp(mapped, expected, BYTES) && glUnmapBufferARB(GL_ARRAY_BUFFER));
        }
        CHECK_THAT(driver_holds(expected), "after way %u in round %d", way, round);
    }

    /* Pixels can be written into a buffer too. */
    clear_to((struct color){1, 2, 3, 4});
    glBindBufferARB(GL_PIXEL_PACK_BUFFER, buffer);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    CHECK(!memcmp(glMapBufferARB(GL_ARRAY_BUFFER, GL_READ_ONLY), "\1\2\3\4", 4));
    CHECK(glUnmapBufferARB(GL_ARRAY_BUFFER));
    CHECK_ERROR(GL_NO_ERROR);
}

CASE_WITH(a_mapped_buffer_says_so_and_refuses_what_gl_does, "KOTORGL_PROFILE=kotor")
{
    void *pointer = NULL;

    open_window();
    const GLuint buffer = make_buffer(100, NULL);
    char *mapped = glMapBufferARB(GL_ARRAY_BUFFER, GL_WRITE_ONLY);
    glGetBufferPointervARB(GL_ARRAY_BUFFER, GL_BUFFER_MAP_POINTER, &pointer);
    CHECK(mapped && pointer == mapped && buffer_parameter(GL_BUFFER_MAPPED));
    CHECK_EQUAL(buffer_parameter(GL_BUFFER_ACCESS), GL_WRITE_ONLY);
    CHECK(!glMapBufferARB(GL_ARRAY_BUFFER, GL_READ_ONLY));
    CHECK_ERROR(GL_INVALID_OPERATION);
    glBufferSubDataARB(GL_ARRAY_BUFFER, 0, 1, "a");
    CHECK_ERROR(GL_INVALID_OPERATION);

    /* The layer stops tracking the bindings, and still has to find the map. */
    glEdgeFlag(GL_TRUE);
    memset(mapped, 'k', 100);
    CHECK(glUnmapBufferARB(GL_ARRAY_BUFFER) && !buffer_parameter(GL_BUFFER_MAPPED));
    CHECK(!glUnmapBufferARB(GL_ARRAY_BUFFER));
    /* This one is Wine's to refuse, which Wine 10.0's new WoW64 does with no error. */
    CHECK_ERROR(count_log_lines("mapped by range") ? GL_NO_ERROR : GL_INVALID_OPERATION);
    CHECK_EQUAL(((char *)glMapBufferARB(GL_ARRAY_BUFFER, GL_READ_ONLY))[99], 'k');
    glDeleteBuffersARB(1, &buffer);
    CHECK_ERROR(GL_NO_ERROR);
}

static size_t committed_megabytes(void)
{
    MEMORY_BASIC_INFORMATION region;
    size_t total = 0;

    for (const char *at = NULL; VirtualQuery(at, &region, sizeof region); at += region.RegionSize)
        total += region.State == MEM_COMMIT ? region.RegionSize : 0;
    return total >> 20;
}

/* The driver's own memory is not Windows's, and so is not counted. */
CASE_WITH(the_copies_take_a_bounded_amount_of_memory, "KOTORGL_PROFILE=kotor")
{
    enum { COUNT = 30, LARGE = 4 << 20 };
    GLuint buffers[COUNT];

    open_window();
    const size_t before = committed_megabytes();
    for (int i = 0; i < COUNT; i++) {
        buffers[i] = make_buffer(LARGE, NULL);
        ((char *)glMapBufferARB(GL_ARRAY_BUFFER, GL_WRITE_ONLY))[LARGE - 1] = i;
        glUnmapBufferARB(GL_ARRAY_BUFFER);
    }
    const size_t taken = committed_megabytes() - before;
    CHECK_THAT(taken >= 60 && taken <= 70, "they take %u MiB", (unsigned)taken);
    for (int i = 0; i < COUNT; i += 7) {
        glBindBufferARB(GL_ARRAY_BUFFER, buffers[i]);
        CHECK_EQUAL(((char *)glMapBufferARB(GL_ARRAY_BUFFER, GL_READ_ONLY))[LARGE - 1], i);
        glUnmapBufferARB(GL_ARRAY_BUFFER);
    }
    glDeleteBuffersARB(COUNT, buffers);
    CHECK(committed_megabytes() - before < 5);
}

/* For the mock that prints each frame's stalls, and counts the bytes that are uploaded. */
MANUAL_CASE(frames_with_hair_and_matrix_queries)
{
    static char bytes[BYTES];
    const struct window window = open_window();
    GLfloat matrix[16];

    make_buffer(BYTES, bytes);
    for (int frame = 1; frame <= 4; frame++) {
        glLoadIdentity();
        glTranslatef(frame, 0, 0);
        glPushMatrix();
        glRotatef(90, 0, 0, 1);
        glGetFloatv(GL_MODELVIEW_MATRIX, matrix);
        CHECK(matrix[1] > 0.999f && matrix[12] == frame);
        glPopMatrix();
        glGetFloatv(GL_MODELVIEW_MATRIX, matrix);
        CHECK(matrix[0] == 1 && matrix[12] == frame);

        memset((char *)glMapBufferARB(GL_ARRAY_BUFFER, GL_WRITE_ONLY) + 5000, frame, 1200);
        glUnmapBufferARB(GL_ARRAY_BUFFER);
        SwapBuffers(window.dc);
    }
    CHECK_EQUAL(get_integer(MOCK_UPLOADED_BYTES), 4 * 3072);
}
