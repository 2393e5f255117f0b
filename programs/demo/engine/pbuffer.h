/* Pbuffers as the game uses them: square, all current with the window's one context, each with one
 * texture for life. Like the game, this checks no result. */
#pragma once

#include "extensions.h"

struct pbuffer {
    int size;
    HPBUFFERARB handle;
    HDC dc;
    GLuint texture;
};

void remember_window(void);

/* The game enters some new pbuffers with wglMakeCurrent, and others as it does when drawing. */
enum first_switch { BY_MAKE_CURRENT, BY_MAKE_CONTEXT_CURRENT };
struct pbuffer create_pbuffer(int size, enum first_switch how);
void destroy_pbuffer(struct pbuffer *pbuffer);

void switch_to_pbuffer(const struct pbuffer *pbuffer);
void switch_to_window(void);

/* Enables GL_TEXTURE_2D on the active unit, and binds the texture and then the pbuffer. */
void bind_pbuffer(const struct pbuffer *pbuffer);
void release_pbuffer(const struct pbuffer *pbuffer);
