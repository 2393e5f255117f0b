/* The extension strings. They are built once and never freed, since programs keep the pointers and
 * cache what they found. */
#pragma once

#include "host/gl.h"

/* Needs a current context, and the driver's capabilities. False if memory ran out. */
bool extensions_build(HDC dc);

const char *extensions_string(void);
GLuint extensions_count(void);
const char *extension_at(GLuint index);
