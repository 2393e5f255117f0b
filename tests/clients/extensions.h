/* Every entry point beyond GL 1.1, as a pointer of its own name. One that is missing is NULL. */
#pragma once

#include <stdbool.h>
#include <windows.h>

#include <GL/gl.h>
#include <GL/glext.h>
#include <GL/wglext.h>

#define EXTENSION(type, name) extern type name;
#include "extension_list.gen.h"
#undef EXTENSION

void load_extensions(void);

/* Whether a list of words, such as an extension string, holds this one. */
bool has_word(const char *list, const char *word);
