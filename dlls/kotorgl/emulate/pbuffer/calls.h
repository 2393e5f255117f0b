/* WGL_ARB_pbuffer's calls. */
#pragma once

#include "emulate/pbuffer/pbuffer.h"

/* If not NULL, may give a pbuffer that is being created more bits than its pixel format has. */
extern void (*pbuffer_adapter)(struct pbuffer *pbuffer);

void pbuffer_swap(struct pbuffer *pbuffer);

/* After the adapter has changed: gives the pbuffers that exist the formats that it now wants. */
void pbuffers_adapt_again(struct context *context);
