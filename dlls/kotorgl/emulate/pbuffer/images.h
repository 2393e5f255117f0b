/* A pbuffer's colour buffer as the image of one of the program's textures. Where it can, the
 * texture shows the pbuffer's own storage: its name then leads there, and nothing is copied.
 *
 * That outlasts the release. On paper a released texture is empty, but on Wine and on Mesa for
 * Windows it keeps its image, and programs may rely on that. So it gets a copy only when the
 * pbuffer is about to be drawn to again. */
#pragma once

#include "emulate/pbuffer/storage.h"

void image_bind(struct context *context, struct pbuffer_image *image, struct texture *texture,
                GLenum format);

/* The image of one of the pbuffer's colour textures, in any share group, if it is not released. */
struct pbuffer_image *find_bound_image(const struct pbuffer *pbuffer, int color);
bool pbuffer_is_bound(const struct pbuffer *pbuffer);

/* Released textures keep the image they had. */
void images_before_write(struct context *context, struct pbuffer_storage *storage);
