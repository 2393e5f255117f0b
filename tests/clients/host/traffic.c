/* What reaches the driver, as the mock counts it. The argument of each case is the road. */
#include <string.h>

#include "small_frame.h"
#include "tests/clients/base/heap.h"
#include "tests/wine/mocks/controls.h"

enum { REPEATS = 50 };

static const struct color red = {255, 0, 0, 255}, green = {0, 255, 0, 255};

static bool is_batched(void)
{
    return !strcmp(case_arguments[0], "batch");
}

static int take_draws(void)
{
    int by_batch = get_integer(MOCK_DRAWS_FROM_UNIXLIB),
        by_wine = get_integer(MOCK_DRAWS_FROM_WINE);
    CHECK_EQUAL(is_batched() ? by_wine : by_batch, 0);
    return by_batch + by_wine;
}

static int take_binds(void)
{
    return get_integer(MOCK_BINDS_FROM_UNIXLIB) + get_integer(MOCK_BINDS_FROM_WINE);
}

static void set_up(GLuint texture)
{
    for (int unit = 1; unit >= 0; unit--) {
        glActiveTextureARB(GL_TEXTURE0 + unit);
        glTexGeni(GL_S, GL_TEXTURE_GEN_MODE, GL_OBJECT_LINEAR);
        glDisable(GL_TEXTURE_GEN_S);
    }
    glEnable(GL_TEXTURE_2D);
    glDisable(GL_TEXTURE_CUBE_MAP);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    glColorMaterial(GL_FRONT, GL_DIFFUSE);
    glEnable(GL_COLOR_MATERIAL);
    glBlendFunc(GL_ONE, GL_ZERO);
    glDepthMask(GL_FALSE);
}

static void draw_mesh(GLuint texture)
{
    static const GLfloat corners[] = {-1, -1, 3, -1, -1, 3};

    set_up(texture);
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_FLOAT, 0, corners);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisableClientState(GL_VERTEX_ARRAY);
    glBindTexture(GL_TEXTURE_2D, 0);
    glDisable(GL_TEXTURE_2D);
}

static int count_state_calls(void)
{
    return get_integer(MOCK_STATE_CALLS);
}

static int count_state_calls_of_meshes(GLuint texture, int count)
{
    count_state_calls();
    for (int i = 0; i < count; i++)
        draw_mesh(texture);
    return count_state_calls();
}

static void check_redundant_state(GLuint texture)
{
    draw_mesh(texture);
    take_draws();
    take_binds();
    CHECK_EQUAL(count_state_calls_of_meshes(texture, REPEATS),
                count_state_calls_of_meshes(texture, 1));
    CHECK_EQUAL(take_binds(), 0);
    CHECK_EQUAL(take_draws(), REPEATS + 1);
    CHECK_PIXEL(5, 5, 255, 0, 0, 255);
}

static void check_redundant_lighting(void)
{
    static const GLfloat ambient[] = {0.1f, 0.2f, 0.3f, 1}, diffuse[] = {0.6f, 0.5f, 0.4f, 1};

    glDisable(GL_COLOR_MATERIAL);
    for (int round = 0; round < 3; round++) {
        glMaterialfv(GL_FRONT_AND_BACK, GL_AMBIENT, ambient);
        glMaterialfv(GL_FRONT_AND_BACK, GL_DIFFUSE, diffuse);
        for (int index = 0; index < 96; index++)
            glProgramEnvParameter4fARB(GL_VERTEX_PROGRAM_ARB, index, 1, 2, index, 4);
        glFlush();
        if (round == 0)
            CHECK(count_state_calls() >= 98);
    }
    CHECK_EQUAL(count_state_calls(), 0);
}

static void check_merged_primitives(GLuint first, GLuint second)
{
    set_up(first);
    for (int i = 0; i < 2 * REPEATS; i++) {
        set_up(i < REPEATS ? first : second);
        draw_rectangle(i < REPEATS ? -1 : 0, -1, 1, 1);
    }
    CHECK_EQUAL(take_draws(), 2);
    CHECK_PIXEL(5, 5, 255, 0, 0, 255);
    CHECK_PIXEL(WINDOW_WIDTH - 5, 5, 0, 255, 0, 255);
}

/* Copies all lie in the same place, so the driver hears of no new pointer. */
static void check_copied_arrays(void)
{
    static const GLfloat corners[2 * REPEATS + 6];

    count_state_calls();
    glEnableClientState(GL_VERTEX_ARRAY);
    for (int i = 0; i < REPEATS; i++) {
        glVertexPointer(2, GL_FLOAT, 0, corners + 2 * i);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
    glDisableClientState(GL_VERTEX_ARRAY);
    CHECK_EQUAL(count_state_calls() < REPEATS, is_batched());
    CHECK_EQUAL(take_draws(), REPEATS);
}

static int count_copied_pixels(GLint x)
{
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, x, 0, 128, 64);
    return get_integer(MOCK_COPIED_PIXELS);
}

static void check_screen_copy(const struct window *window, bool is_clipped)
{
    struct effect effect = create_effect(window, 128);

    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 128, 64, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    CHECK_EQUAL(count_copied_pixels(0), is_clipped ? WINDOW_WIDTH * WINDOW_HEIGHT : 128 * 64);
    CHECK_EQUAL(count_copied_pixels(-10), 128 * 64);

    REQUIRE(wglMakeCurrent(effect.dc, window->context));
    CHECK_EQUAL(count_copied_pixels(0), 128 * 64);
    REQUIRE(wglMakeCurrent(window->dc, window->context));
}

static void check_draws_allocate_nothing(GLuint first, GLuint second)
{
    const GLuint shaders[] = {define_product_shader(0, 0, GL_NONE),
                              define_product_shader(0, 0, GL_COMP_BIT_ATI)};

    watch_layer_heap();
    for (int i = 0; i < REPEATS; i++) {
        if (i == COUNT_OF(shaders))
            fail_allocation(1);
        glEnable(GL_FRAGMENT_SHADER_ATI);
        glBindFragmentShaderATI(shaders[i % 2]);
        draw_mesh(first);
        set_up(second);
        fill_viewport();
        glDisable(GL_FRAGMENT_SHADER_ATI);
    }
    CHECK(!allocation_has_failed());
    fail_allocation(0);
    CHECK_PIXEL(5, 5, 255, 0, 255, 0);
}

/* Without a vertex program, nothing reads the generic array. */
static void check_dangling_array(GLuint texture)
{
    void *forbidden = VirtualAlloc(NULL, 1, MEM_RESERVE, PAGE_NOACCESS);

    clear_to(green);
    glVertexAttribPointerARB(12, 3, GL_FLOAT, GL_FALSE, 0, forbidden);
    glEnableVertexAttribArrayARB(12);
    draw_mesh(texture);
    CHECK_PIXEL(5, 5, 255, 0, 0, 255);
}

MANUAL_CASE(only_changes_reach_the_driver)
{
    struct window window = open_window();
    GLuint first = make_texture(GL_TEXTURE_2D, red), second = make_texture(GL_TEXTURE_2D, green);

    check_redundant_state(first);
    check_redundant_lighting();
    check_merged_primitives(first, second);
    check_copied_arrays();
    check_draws_allocate_nothing(first, second);
    check_screen_copy(&window, count_log_lines("profile: kotor"));
    check_dangling_array(first);
    CHECK_ERROR(GL_NO_ERROR);
}

MANUAL_CASE(binds_take_the_road)
{
    open_window();
    GLuint first = make_texture(GL_TEXTURE_2D, red), second = make_texture(GL_TEXTURE_2D, green);

    take_binds();
    draw_mesh(first);
    CHECK_PIXEL(5, 5, 255, 0, 0, 255);
    draw_mesh(second);
    CHECK_PIXEL(5, 5, 0, 255, 0, 255);
    CHECK_EQUAL(get_integer(is_batched() ? MOCK_BINDS_FROM_WINE : MOCK_BINDS_FROM_UNIXLIB), 0);
    CHECK(take_binds() >= 2);
    CHECK_EQUAL(count_log_lines("binds go through Wine"), !is_batched());
}
