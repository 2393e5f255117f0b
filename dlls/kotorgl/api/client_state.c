/* glEnableClientState and glDisableClientState. */
#include "api/prepare.h"
#include "host/host.h"
#include "state/geometry/array_calls.h"

static inline void set_client_state(struct context *context, GLenum array, bool on)
{
    if (keep_array_enable(context, array_slot_named(context, array), on))
        return;
    prepare(context, CALL_MAY_RUN_NOW);
    (on ? host.glEnableClientState : host.glDisableClientState)(array);
}

static bool is_nv_array(GLenum array)
{
    return UNLIKELY(array >= GL_VERTEX_ATTRIB_ARRAY0_NV && array <= GL_VERTEX_ATTRIB_ARRAY15_NV) &&
           quirks.nv_attribute_arrays;
}

/* One of NVIDIA's arrays that has a pointer was enabled when it got it. One that has none must stay
 * off. */
void handle_glEnableClientState(struct context *context, GLenum array)
{
    if (!is_nv_array(array))
        set_client_state(context, array, true);
}

void handle_glDisableClientState(struct context *context, GLenum array)
{
    GLuint index = array - GL_VERTEX_ATTRIB_ARRAY0_NV;

    if (!is_nv_array(array)) {
        set_client_state(context, array, false);
    } else if (!keep_array_enable(context, generic_array_slot(index), false) &&
               HOST_HAS(glDisableVertexAttribArrayARB)) {
        prepare(context, CALL_MAY_RUN_NOW);
        host.glDisableVertexAttribArrayARB(index);
    }
}
