/* The shade model goes to the driver at once. The record keeps it too, since an ATI shader is drawn
 * in another way under GL_FLAT. */
#include "state/context.h"

void handle_glShadeModel(struct context *context, GLenum mode)
{
    if (mode == GL_FLAT || mode == GL_SMOOTH) {
        context->shade_model = mode;
        context->dirty |= GROUP_DRAWN_FRAGMENT;
    }
    host.glShadeModel(mode);
}
