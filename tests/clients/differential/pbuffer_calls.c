/* Pbuffers. Stock Wine's own are no judge of them: Mesa draws them upside down, as it does a
 * window, which moves every pixel centre that lies exactly on an edge. So on stock Wine a
 * framebuffer object and a copy stand for the specification. */
#include "sequence.h"
#include "tests/clients/emulate/pbuffer/offscreen.h"

/* The kotor profile filters a draw from the second into the third. */
enum { PLAIN_PBUFFER, LARGE_PBUFFER, HALF_PBUFFER, PBUFFER_COUNT };
enum { LARGE_SIDE = 128, UPLOADED_LEVELS = 5 };
/* Names that no other action has. */
enum { MODEL_FRAMEBUFFER = 700000, PBUFFER_TEXTURE = 700000 };

static struct offscreen pbuffers[PBUFFER_COUNT];
static HDC window_dc;
static bool is_visiting;

static void add_model_buffer(GLenum attachment, GLenum format)
{
    GLuint renderbuffer;

    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format, PICTURE_WIDTH, PICTURE_HEIGHT);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

static void enter(int pbuffer)
{
    trace_call("enter_pbuffer", &(double){pbuffer}, 1);
    if (is_stock_wine())
        glBindFramebuffer(GL_FRAMEBUFFER, MODEL_FRAMEBUFFER);
    else
        REQUIRE(wglMakeCurrent(pbuffers[pbuffer].dc, wglGetCurrentContext()));
    is_visiting = true;
}

static void leave(void)
{
    trace_call("leave_pbuffer", NULL, 0);
    if (is_stock_wine())
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    else
        REQUIRE(wglMakeCurrent(window_dc, wglGetCurrentContext()));
    is_visiting = false;
}

/* The large ones are for the kotor profile alone. */
static int pbuffer_count(void)
{
    return !sequence.has_pbuffers ? 0 : run.is_kotor ? PBUFFER_COUNT : 1;
}

void start_pbuffers(void)
{
    static const SIZE sizes[PBUFFER_COUNT] = {{PICTURE_WIDTH, PICTURE_HEIGHT},
                                              {LARGE_SIDE, LARGE_SIDE},
                                              {LARGE_SIDE / 2, LARGE_SIDE / 2}};

    window_dc = wglGetCurrentDC();
    for (int i = 0; i < pbuffer_count(); i++) {
        if (!is_stock_wine())
            pbuffers[i] =
                offscreen_open_format(offscreen_format(window_dc, ATTRIBUTES(DEPTH_AND_STENCIL)),
                                      sizes[i].cx, sizes[i].cy, ATTRIBUTES(RGBA_2D));
        enter(i);
        if (is_stock_wine()) {
            add_model_buffer(GL_COLOR_ATTACHMENT0, GL_RGBA8);
            add_model_buffer(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8);
        }
        clear_to((struct color){40, 160, 70 * i, 110});
        glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        leave();
    }
}

void finish_pbuffers(void)
{
    for (int i = 0; i < pbuffer_count(); i++) {
        enter(i);
        observe_picture();
        leave();
        if (!is_stock_wine())
            offscreen_close(&pbuffers[i]);
    }
}

bool is_in_pbuffer(void)
{
    return is_visiting;
}

/* The model knows nothing of the program's framebuffers, of other buffers, or of lists. */
static bool may_use_pbuffer(void)
{
    return sequence.has_pbuffers && !is_visiting &&
           (run.has_shaders ||
            (!sequence.open_list && !get_integer(GL_DRAW_FRAMEBUFFER_BINDING) &&
             !get_integer(GL_READ_FRAMEBUFFER_BINDING) && get_integer(GL_DRAW_BUFFER) == GL_BACK &&
             get_integer(GL_READ_BUFFER) == GL_BACK));
}

static void generate_t_coordinates(void)
{
    CALL(glEnable, GL_TEXTURE_2D);
    CALL(glEnable, GL_TEXTURE_GEN_T);
    CALL(glTexGeni, GL_T, GL_TEXTURE_GEN_MODE, ONE_OF(GL_OBJECT_LINEAR, GL_EYE_LINEAR));
}

/* Softpipe rounds its pixels when they are read, and only sometimes at a change of buffers. */
ACTION(draw_into_pbuffer, 3, OUTSIDE_PRIMITIVES)
{
    if (!may_use_pbuffer())
        return;
    observe_picture();
    enter(below(pbuffer_count()));
    if (chance(3))
        generate_t_coordinates();
    for (int count = 1 + below(4); count; count--) {
        if (chance(2))
            draw_run_of_primitives();
        else if (run.has_shaders)
            run_random_action();
        else
            change_drawing_state();
    }
    observe_picture();
    leave();
}

/* A bind also frees the texture's old images. */
static void copy_from_model(void)
{
    for (int level = 1; level < UPLOADED_LEVELS; level++)
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, 0, 0, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, MODEL_FRAMEBUFFER);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 0, 0, PICTURE_WIDTH, PICTURE_HEIGHT, 0);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

static void draw_with_image_of(int pbuffer)
{
    CALL(glBindTexture, GL_TEXTURE_2D, PBUFFER_TEXTURE + pbuffer);
    CALL(glTexParameteri, GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, ONE_OF(GL_NEAREST, GL_LINEAR));
    CALL(glEnable, GL_TEXTURE_2D);
    trace_call("wglBindTexImageARB", &(double){pbuffer}, 1);
    if (is_stock_wine())
        copy_from_model();
    else
        bind_front(&pbuffers[pbuffer]);

    const GLenum unit = get_integer(GL_ACTIVE_TEXTURE);
    draw_run_of_primitives();
    observe_picture();
    if (!is_stock_wine())
        release_front(&pbuffers[pbuffer]);
    /* Under that profile a released texture need not keep its image. */
    if (run.is_kotor)
        CALL(glBindMultiTextureEXT, unit, GL_TEXTURE_2D, 0);
}

ACTION(draw_with_pbuffer, 3, OUTSIDE_PRIMITIVES)
{
    if (!may_use_pbuffer() || sequence.open_list)
        return;
    observe_picture();
    if (run.is_kotor && chance(2)) {
        enter(HALF_PBUFFER);
        CALL(glActiveTexture, GL_TEXTURE0);
        draw_with_image_of(LARGE_PBUFFER);
        leave();
    } else {
        draw_with_image_of(below(pbuffer_count()));
    }
}
