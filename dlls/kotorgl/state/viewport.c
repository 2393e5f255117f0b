#include "state/viewport.h"

#include <math.h>
#include <string.h>

#include "state/enables.h"
#include "state/quirks.h"

/* Beyond the first, a driver may clamp a viewport, and only it knows to what. */
enum { LARGEST_SURE_VALUE = 4096, LARGEST_SCALED_VALUE = 1 << 24 };

static void set_box(GLfloat box[4], GLint x, GLint y, GLsizei width, GLsizei height)
{
    memcpy(box, (GLfloat[]){x, y, width, height}, sizeof(GLfloat[4]));
}

/* True if the call has to go to the driver now. One that is invalid does, to be refused. */
static bool is_sent_at_once(struct context *context, bool is_valid)
{
    if (is_valid && context->scales)
        mark_dirty(context, GROUP_VIEWPORT);
    return !is_valid || !context->scales;
}

void handle_glViewport(struct context *context, GLint x, GLint y, GLsizei width, GLsizei height)
{
    const bool is_valid = width >= 0 && height >= 0;

    if (is_valid) {
        set_box(context->raster.viewport, x, y, width, height);
        context->raster.has_viewport = true;
        if (quirks.note_viewport)
            quirks.note_viewport(context);
    }
    if (is_sent_at_once(context, is_valid))
        host.glViewport(x, y, width, height);
}

void handle_glScissor(struct context *context, GLint x, GLint y, GLsizei width, GLsizei height)
{
    const bool is_valid = width >= 0 && height >= 0;

    if (is_valid) {
        set_box(context->raster.scissor, x, y, width, height);
        context->raster.has_scissor = true;
    }
    if (is_sent_at_once(context, is_valid))
        host.glScissor(x, y, width, height);
}

void handle_glLineWidth(struct context *context, GLfloat width)
{
    if (width > 0)
        context->raster.line_width = width;
    if (is_sent_at_once(context, width > 0))
        host.glLineWidth(width);
}

void handle_glPointSize(struct context *context, GLfloat size)
{
    if (size > 0)
        context->raster.point_size = size;
    if (is_sent_at_once(context, size > 0))
        host.glPointSize(size);
}

void viewport_forget(struct context *context)
{
    memset(&context->sent_pixel_state, 0xff, sizeof context->sent_pixel_state);
    mark_dirty(context, GROUP_VIEWPORT);
}

void viewport_start_scaling(struct context *context, SIZE size)
{
    struct raster_state *raster = &context->raster;

    if (!raster->has_viewport)
        set_box(raster->viewport, 0, 0, size.cx, size.cy);
    if (!raster->has_scissor)
        set_box(raster->scissor, 0, 0, size.cx, size.cy);
    raster->has_viewport = raster->has_scissor = context->scales = true;
    viewport_forget(context);
}

static GLint scale_edge(double edge, GLint start, GLint length, LONG believed_length)
{
    const double scaled = believed_length ? start + edge * length / believed_length : edge;

    return floor(fmin(fmax(scaled, -LARGEST_SCALED_VALUE), LARGEST_SCALED_VALUE) + 0.5);
}

/* The edges are rounded, not the sizes, so that boxes which touch go on touching. */
static struct area scale_box(const GLfloat box[4], const struct scaling *scaling)
{
    const struct area area = scaling->area;
    const SIZE size = scaling->size;
    const GLint x = scale_edge(box[0], area.x, area.width, size.cx);
    const GLint y = scale_edge(box[1], area.y, area.height, size.cy);

    return (struct area){x, y, scale_edge(box[0] + box[2], area.x, area.width, size.cx) - x,
                         scale_edge(box[1] + box[3], area.y, area.height, size.cy) - y};
}

static void send_box(void(WINAPI *send)(GLint, GLint, GLsizei, GLsizei), struct area *sent,
                     struct area box)
{
    if (memcmp(sent, &box, sizeof box) != 0)
        send(box.x, box.y, box.width, box.height);
    *sent = box;
}

static void send_width(void(WINAPI *send)(GLfloat), GLfloat *sent, GLfloat width)
{
    if (float_word(*sent) != float_word(width))
        send(width);
    *sent = width;
}

static void send_scaled(struct context *context, const struct scaling *scaling)
{
    const struct raster_state *raster = &context->raster;
    const GLfloat factor = scaling->size.cy ? (GLfloat)scaling->area.height / scaling->size.cy : 1;
    struct pixel_state *sent = &context->sent_pixel_state;

    if (raster->has_viewport)
        send_box(host.glViewport, &sent->viewport, scale_box(raster->viewport, scaling));
    if (raster->has_scissor)
        send_box(host.glScissor, &sent->scissor, scale_box(raster->scissor, scaling));
    send_width(host.glLineWidth, &sent->line_width, raster->line_width * factor);
    send_width(host.glPointSize, &sent->point_size, raster->point_size * factor);
}

void viewport_send(struct context *context)
{
    static const struct drawable own_framebuffer;
    const struct framebuffer_binding *draw = &context->framebuffers.draw;
    const struct drawable *drawable = draw->object ? &own_framebuffer : draw->drawable;
    const bool is_wanted =
        switch_is_on(&context->enables.switches, CAP_MULTISAMPLE) || drawable->forces_multisampling;

    /* An interface is made of whole pixels. Once it is scaled, a pixel that a quad covers in part
     * would be shaded at its centre, outside the quad, with a neighbouring glyph's texels. */
    enables_send_one(context, CAP_MULTISAMPLE,
                     is_wanted && !(context->draws_interface && is_scaled(drawable)));
    if (context->scales)
        send_scaled(context, &drawable->scaling);
    mark_clean(context, GROUP_VIEWPORT);
}

static bool is_viewport_known(const struct context *context)
{
    const GLfloat *box = context->raster.viewport;

    return context->raster.has_viewport &&
           (context->scales ||
            (!context->has_untracked_state && driver.texture_size >= LARGEST_SURE_VALUE &&
             fmaxf(fmaxf(fabsf(box[0]), fabsf(box[1])), fmaxf(box[2], box[3])) <=
                 LARGEST_SURE_VALUE));
}

int viewport_query(struct context *context, GLenum name, GLfloat values[4])
{
    const struct raster_state *raster = &context->raster;

    if (name == GL_VIEWPORT && is_viewport_known(context)) {
        memcpy(values, raster->viewport, sizeof raster->viewport);
        if (quirks.answer_viewport)
            quirks.answer_viewport(context, values);
        return 4;
    }
    if (!context->scales)
        return 0;
    if (name == GL_SCISSOR_BOX && raster->has_scissor) {
        memcpy(values, raster->scissor, sizeof raster->scissor);
        return 4;
    }
    *values = name == GL_LINE_WIDTH ? raster->line_width : raster->point_size;
    return name == GL_LINE_WIDTH || name == GL_POINT_SIZE;
}
