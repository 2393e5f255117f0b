/* The bodies of the stb libraries. */
#include <string.h>

#define STBIW_WINDOWS_UTF8
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_DXT_IMPLEMENTATION
#define STB_PERLIN_IMPLEMENTATION

#ifndef __clang_analyzer__
#include <stb_dxt.h>
#include <stb_image_write.h>
#include <stb_perlin.h>
#endif
