#include "interface.h"

#include "options.h"

enum { MAX_DEPTH = 8 };

/* The first is the viewport that the layer found. Here y goes up, as in GL. */
static struct box rectangles[MAX_DEPTH];
static int depth;

static void set_viewport(void)
{
    const struct box *box = &rectangles[depth];
    glViewport(box->x, box->y, box->width, box->height);
}

static void set_3d_state(bool on)
{
    (on ? glEnable : glDisable)(GL_DEPTH_TEST);
    (on ? glEnable : glDisable)(GL_LIGHTING);
}

struct box whole_screen(void)
{
    return (struct box){0, 0, options.width, options.height};
}

static bool fits(struct box box)
{
    return box.width > 0 && box.height > 0 && box.width <= options.width &&
           box.height <= options.height;
}

bool begin_panel(struct box box)
{
    GLint base[4];

    if (!fits(box))
        return false;
    glGetIntegerv(GL_VIEWPORT, base);
    rectangles[0] = (struct box){base[0], base[1], base[2], base[3]};
    push_matrices();
    set_ortho(1, 1);
    set_3d_state(false);
    return begin_rectangle(box);
}

void end_panel(void)
{
    end_rectangle();
    set_3d_state(true);
    pop_matrices();
}

bool begin_rectangle(struct box box)
{
    const struct box outer = rectangles[depth];

    if (!fits(box) || depth + 1 == MAX_DEPTH)
        return false;
    box.x += outer.x;
    box.y = outer.y + outer.height - box.y - box.height;
    rectangles[++depth] = box;
    set_viewport();
    return true;
}

void end_rectangle(void)
{
    depth--;
    set_viewport();
}

void draw_fill(struct box box, const GLubyte color[4])
{
    if (!begin_rectangle(box))
        return;
    glDisable(GL_TEXTURE_2D);
    glBegin(GL_QUADS);
    glColor4ubv(color);
    glVertex4f(0, 0, 0, 1);
    glVertex4f(1, 0, 0, 1);
    glVertex4f(1, 1, 0, 1);
    glVertex4f(0, 1, 0, 1);
    glEnd();
    glEnable(GL_TEXTURE_2D);
    end_rectangle();
}

void draw_image(struct box box, const struct texture *texture)
{
    if (!begin_rectangle(box))
        return;
    bind_texture(texture);
    glColor4f(1, 1, 1, 1);
    glBegin(GL_QUADS);
    send_image_quad((struct box){0, 0, box.width, box.height}, WHOLE_TEXTURE);
    glEnd();
    end_rectangle();
}

void send_image_quad(struct box box, struct span span)
{
    const struct box *outer = &rectangles[depth];

    for (int corner = 0; corner < 4; corner++) {
        bool right = corner >= 2, down = corner == 1 || corner == 2;
        glTexCoord2f(right ? span.right : span.left, down ? span.bottom : span.top);
        glVertex3f((float)(box.x + right * box.width) / outer->width,
                   1 - (float)(box.y + down * box.height) / outer->height, 0);
    }
}

/* The game has no scissor test, so this clears the whole window's buffers. */
void begin_3d_view(void)
{
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    set_3d_state(true);
}

void end_3d_view(void)
{
    set_3d_state(false);
}
