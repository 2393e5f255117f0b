#include "state/matrices.h"

#include <math.h>
#include <string.h>

#define DEGREE (3.14159265358979323846 / 180)

static const struct matrix identity = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};

static struct matrix *top_of(struct matrix_stack *stack)
{
    return &stack->entries[stack->top % COUNT_OF(stack->entries)];
}

/* NULL if the call acts on no matrix that the layer follows. */
static struct matrix_stack *current_stack(struct context *context)
{
    const GLenum mode = context->raster.matrix_mode;

    if (!executes_now(context) || mode == GL_TEXTURE)
        return NULL;
    if (mode == GL_MODELVIEW || mode == GL_PROJECTION)
        return &context->matrices.stacks[mode == GL_PROJECTION];
    /* The driver may have refused that mode, and kept the one before. */
    matrices_forget(context);
    return NULL;
}

static void multiply(struct context *context, const struct matrix *factor)
{
    struct matrix_stack *stack = current_stack(context);
    if (!stack || !(stack->known & 1))
        return;

    const struct matrix old = *top_of(stack);
    for (int i = 0; i < 4; i++) {
        const matrix_column column = factor->columns[i];
        top_of(stack)->columns[i] = old.columns[0] * column[0] + old.columns[1] * column[1] +
                                    old.columns[2] * column[2] + old.columns[3] * column[3];
    }
}

void follow_push(struct context *context)
{
    struct matrix_stack *stack = current_stack(context);
    if (!stack)
        return;

    const struct matrix *below = top_of(stack);
    stack->top++;
    *top_of(stack) = *below;
    stack->known = stack->known << 1 | (stack->known & 1);
}

void follow_pop(struct context *context)
{
    struct matrix_stack *stack = current_stack(context);
    if (!stack)
        return;
    stack->top--;
    stack->known >>= 1;
}

void follow_identity(struct context *context)
{
    struct matrix_stack *stack = current_stack(context);
    if (!stack)
        return;
    *top_of(stack) = identity;
    stack->known |= 1;
}

void follow_unknown(struct context *context)
{
    struct matrix_stack *stack = current_stack(context);
    if (stack)
        stack->known &= ~1u;
}

void follow_translation(struct context *context, GLfloat x, GLfloat y, GLfloat z)
{
    struct matrix factor = identity;

    factor.columns[3] = (matrix_column){x, y, z, 1};
    multiply(context, &factor);
}

void follow_scaling(struct context *context, GLfloat x, GLfloat y, GLfloat z)
{
    multiply(context, &(struct matrix){{{x, 0, 0, 0}, {0, y, 0, 0}, {0, 0, z, 0}, {0, 0, 0, 1}}});
}

void follow_rotation(struct context *context, GLfloat degrees, GLfloat x, GLfloat y, GLfloat z)
{
    const GLfloat length = sqrt((double)x * x + (double)y * y + (double)z * z);
    struct matrix factor = identity;

    /* Drivers differ on an axis that is next to nothing. */
    if (!(length > 0.001f)) {
        follow_unknown(context);
        return;
    }
    const matrix_column axis = (matrix_column){x, y, z, 0} / length;
    const matrix_column across[] = {
        {0, axis[2], -axis[1], 0}, {-axis[2], 0, axis[0], 0}, {axis[1], -axis[0], 0, 0}};
    /* GCC would turn a sin and a cos into a sincos, which Windows lacks. */
    const GLfloat sine = sin(degrees * DEGREE), cosine = sin((degrees + 90.0) * DEGREE);
    for (int i = 0; i < 3; i++) {
        const matrix_column along = axis * axis[i];
        factor.columns[i] = along + (identity.columns[i] - along) * cosine + across[i] * sine;
    }
    multiply(context, &factor);
}

void follow_product(struct context *context, const GLfloat *floats, const GLdouble *doubles)
{
    struct matrix factor;

    if (!floats && !doubles)
        return;
    for (int i = 0; i < 16; i++)
        factor.columns[i / 4][i % 4] = floats ? floats[i] : (GLfloat)doubles[i];
    multiply(context, &factor);
}

void follow_ortho(struct context *context, const GLdouble sides[6])
{
    struct matrix factor = identity;

    for (size_t axis = 0; axis < 3; axis++) {
        const GLfloat low = sides[2 * axis], high = sides[2 * axis + 1];
        if (low == high) {
            follow_unknown(context);
            return;
        }
        factor.columns[axis][axis] = (axis == 2 ? -2 : 2) / (high - low);
        factor.columns[3][axis] = -(high + low) / (high - low);
    }
    multiply(context, &factor);
}

const GLfloat *matrices_query(struct context *context, GLenum name)
{
    if (!quirks.follow_matrices || (name != GL_MODELVIEW_MATRIX && name != GL_PROJECTION_MATRIX))
        return NULL;

    struct matrix_stack *stack = &context->matrices.stacks[name == GL_PROJECTION_MATRIX];
    if (!(stack->known & 1))
        host.glGetFloatv(name, (GLfloat *)top_of(stack));
    stack->known |= 1;
    context->matrices.are_followed = true;
    return (const GLfloat *)top_of(stack);
}
