/* An ATI shader, written for people. */
#pragma once

#include "ati/shader.h"
#include "debug/text.h"

void list_shader(struct text *text, const struct ati_shader *shader);
