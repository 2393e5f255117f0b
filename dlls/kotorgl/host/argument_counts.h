/* The lengths of array arguments that depend on another argument. */
#pragma once

#include "host/gl.h"

/* For glLightfv, glFogfv, glTexParameterfv and their like. */
static inline unsigned vector_length(GLenum pname)
{
    switch (pname) {
    case GL_AMBIENT:
    case GL_AMBIENT_AND_DIFFUSE:
    case GL_DIFFUSE:
    case GL_EMISSION:
    case GL_EYE_PLANE:
    case GL_FOG_COLOR:
    case GL_LIGHT_MODEL_AMBIENT:
    case GL_OBJECT_PLANE:
    case GL_POSITION:
    case GL_SPECULAR:
    case GL_TEXTURE_BORDER_COLOR:
    case GL_TEXTURE_ENV_COLOR:
    case GL_TEXTURE_SWIZZLE_RGBA:
        return 4;
    case GL_COLOR_INDEXES:
    case GL_SPOT_DIRECTION:
        return 3;
    default:
        return 1;
    }
}

/* The bytes of one name given to glCallLists, or 0 for a bad type. */
static inline unsigned list_name_size(GLenum type)
{
    switch (type) {
    case GL_BYTE:
    case GL_UNSIGNED_BYTE:
        return 1;
    case GL_SHORT:
    case GL_UNSIGNED_SHORT:
    case GL_2_BYTES:
        return 2;
    case GL_3_BYTES:
        return 3;
    case GL_INT:
    case GL_UNSIGNED_INT:
    case GL_FLOAT:
    case GL_4_BYTES:
        return 4;
    default:
        return 0;
    }
}

static inline uint64_t list_names_size(GLsizei count, GLenum type)
{
    return count > 0 ? (uint64_t)count * list_name_size(type) : 0;
}
