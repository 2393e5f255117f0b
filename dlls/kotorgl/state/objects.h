/* The program's objects. Its names exist only here, in a map for each share group; the driver sees
 * names that it generated itself. So the program can never reach an object of the layer's, or of
 * an overlay's. */
#pragma once

#include "state/context.h"

struct share_group *share_group_create(void);
/* After its last context, with which the driver's objects have gone. */
void share_group_destroy(struct share_group *group);

uint32_t new_serial(void);

/* With one reference, and in no share group's names. NULL if memory ran out. */
struct object *object_create(const struct object_class *class, GLuint name);

/* These return a new reference. Only object_obtain raises an error, if it returns NULL. */
struct object *object_find(struct context *context, enum object_kind kind, GLuint name);
struct object *object_obtain(struct context *context, const struct object_class *class,
                             GLuint name);
/* For a name that is passed on. NULL for 0, and between Begin and End, where the driver refuses
 * the call and could not create the object. */
struct object *object_for_driver_call(struct context *context, const struct object_class *class,
                                      GLuint name);

/* For a direct-state-access call, which creates the object if need be. In a display list it does
 * so only when the list is called. */
void object_offer_target(const struct context *context, struct object *object, GLenum target);

/* Of a texture or a program. 0 if the object has not been created yet. */
GLenum object_target(struct object *object);

/* As object_obtain, for a bind. It takes no lock for an object that the context has bound lately.
 */
struct object *object_obtain_recent(struct context *context, const struct object_class *class,
                                    GLuint name);
void recent_objects_release(struct context *context);

/* Both accept NULL. */
struct object *object_retain(struct object *object);
void object_release(struct context *context, struct object *object);

/* Frees the name, and returns its reference to the object, if it had one. */
struct object *object_take_name(struct context *context, enum object_kind kind, GLuint name);

bool name_is_used(struct context *context, enum object_kind kind, GLuint name);

/* As glGenTextures and glGenLists, with their errors. */
bool names_generate(struct context *context, enum object_kind kind, GLsizei count, GLuint *names);
GLuint names_generate_range(struct context *context, enum object_kind kind, GLuint count);

/* As glDeleteTextures. Unbind is called for each object before its name lets go of it. */
void names_delete(struct context *context, enum object_kind kind, GLsizei count,
                  const GLuint *names, void (*unbind)(struct context *, struct object *));

void names_delete_range(struct context *context, enum object_kind kind, GLuint first, GLuint count);

/* The name of the first object that passes the test, or 0. */
GLuint name_search(struct context *context, enum object_kind kind,
                   bool (*test)(const struct object *, const void *data), const void *data);

/* Calls "visit" for each object that has a name, with no lock held. False if memory ran out. */
bool objects_visit(struct context *context, enum object_kind kind,
                   void (*visit)(struct context *context, struct object *object));
