/* glEnable and glDisable. */
#pragma once

#include "state/context.h"

/* For glPopAttrib, which the driver executes too. */
void switches_restore(struct switches *switches, const struct switches *saved, uint16_t mask);

/* False if the call needs its handler. */
bool keep_enable(struct context *context, GLenum name, bool on);

void enables_send(struct context *context);
void enables_send_one(struct context *context, enum capability capability, bool on);

/* The capabilities that belong to any of these attribute groups. */
uint16_t enables_in_groups(GLbitfield attribute_mask);

/* False if the layer does not know. */
bool enables_query(const struct context *context, GLenum name, GLint *value);
bool enables_query_unit(const struct context *context, GLuint unit, GLenum name, GLint *value);
