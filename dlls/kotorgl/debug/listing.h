/* An ATI shader, written for people. */
#pragma once

#include "debug/text.h"
#include "emulate/ati/shader.h"

void list_shader(struct text *text, const struct ati_shader *shader);
