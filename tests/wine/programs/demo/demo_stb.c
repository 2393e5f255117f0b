/* The body of stb_image. */
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG

#ifndef __clang_analyzer__
#include <stb_image.h>
#endif
