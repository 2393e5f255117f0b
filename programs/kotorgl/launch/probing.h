/* Starts kotorgl-probe. */
#pragma once

#include <stdbool.h>

#include "util/child.h"

struct child ask_probe(int bits, const char *question);

/* Why the probe has no answer, for a sentence; NULL if it names no reason. */
const char *probe_failure(struct child answer);

bool x_server_answers(void);
