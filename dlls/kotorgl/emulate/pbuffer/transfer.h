#pragma once

#include "emulate/pbuffer/storage.h"

/* The context's storage, with the pbuffer's newest pixels. NULL if the driver or the layer ran out
 * of memory. */
struct pbuffer_storage *storage_obtain(struct context *context, struct pbuffer *pbuffer);

void transfer_note_write(struct pbuffer *pbuffer, struct pbuffer_storage *storage);
void transfer_park_pixels(struct share_group *dying_group);
