/* Enables, units, matrices and the rest of the fixed-function state. */
#include "sequence.h"

GLuint random_unit(void)
{
    return chance(12) ? ONE_OF(5, 7) : (GLuint)below(UNITS_IN_PLAY);
}

static GLenum random_texture_enable(void)
{
    if (chance(8) && !sequence.draws_into_textures)
        return GL_TEXTURE_RECTANGLE;
    return chance(2) ? GL_TEXTURE_2D : ONE_OF(GL_TEXTURE_1D, GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP);
}

GLenum random_capability(void)
{
    if (run.has_shaders && chance(10))
        return GL_FRAGMENT_SHADER_ATI;
    if (chance(3))
        return random_texture_enable();
    if (chance(3))
        return mostly(ONE_OF(GL_SCISSOR_TEST, GL_LIGHT0, GL_COLOR_MATERIAL, GL_TEXTURE_GEN_S,
                             GL_TEXTURE_GEN_T, GL_COLOR_LOGIC_OP, GL_COLOR_SUM, GL_CLIP_PLANE0,
                             GL_TEXTURE_2D_ARRAY));
    return ONE_OF(GL_ALPHA_TEST, GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_FOG, GL_LIGHTING,
                  GL_NORMALIZE, GL_STENCIL_TEST, GL_VERTEX_PROGRAM_ARB, GL_FRAGMENT_PROGRAM_ARB);
}

ACTION(switch_capability, 20, ESSENTIAL)
{
    if (chance(2))
        CALL(glEnable, random_capability());
    else
        CALL(glDisable, random_capability());
}

ACTION(switch_indexed_capability, 3, ANYWHERE)
{
    GLenum name = chance(2) ? random_texture_enable()
                            : ONE_OF(GL_BLEND, GL_BLEND, GL_SCISSOR_TEST, GL_TEXTURE_GEN_S, GL_FOG);
    GLuint index = chance(20) ? 999 : below(UNITS_IN_PLAY);

    if (chance(2))
        CALL(glEnablei, name, index);
    else if (chance(2))
        CALL(glDisablei, name, index);
    else
        CALL(glDisableIndexedEXT, name, index);
}

ACTION(select_unit, 10, ESSENTIAL)
{
    if (chance(2))
        CALL(glActiveTexture, mostly(GL_TEXTURE0 + random_unit()));
    else
        CALL(glActiveTextureARB, GL_TEXTURE0 + random_unit());
}

/* These have no enables, coordinates or matrices. */
ACTION(visit_high_unit, 1, ANYWHERE)
{
    CALL(glActiveTexture, GL_TEXTURE0 + ONE_OF(8, 15, 31));
    CALL(glBindTexture, GL_TEXTURE_2D, name_in_slot(TEXTURES, 0));
    if (chance(2))
        CALL(glEnable, random_capability());
    CALL(glActiveTexture, GL_TEXTURE0 + random_unit());
}

ACTION(set_environment, 5, ANYWHERE)
{
    GLenum mode = mostly(ONE_OF(GL_MODULATE, GL_ADD, GL_BLEND, GL_REPLACE, GL_COMBINE));

    if (chance(4))
        CALL_WITH(random_floats(), glTexEnvfv, GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR);
    else if (chance(4))
        CALL(glTexEnvf, GL_TEXTURE_ENV, GL_COMBINE_RGB, ONE_OF(GL_INTERPOLATE, GL_ADD_SIGNED));
    else if (chance(4))
        CALL(glMultiTexEnviEXT, GL_TEXTURE0 + random_unit(), GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE,
             mode);
    else
        CALL(glTexEnvi, GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, mode);
}

ACTION(set_coordinate_generation, 2, ANYWHERE)
{
    if (chance(2))
        CALL(glTexGeni, ONE_OF(GL_S, GL_T), GL_TEXTURE_GEN_MODE,
             mostly(ONE_OF(GL_OBJECT_LINEAR, GL_EYE_LINEAR, GL_NORMAL_MAP)));
    else
        CALL_WITH(random_floats(), glTexGenfv, ONE_OF(GL_S, GL_T),
                  ONE_OF(GL_OBJECT_PLANE, GL_EYE_PLANE));
}

ACTION(select_matrix, 3, ANYWHERE)
{
    CALL(glMatrixMode, mostly(ONE_OF(GL_MODELVIEW, GL_PROJECTION, GL_TEXTURE, GL_TEXTURE)));
}

/* When a texture matrix changes, Mesa forgets the others, unless a unit's state changes too. The
 * layer sees to that by itself, but not within a list nor for a matrix that is named. */
static void keep_other_matrices(bool is_named)
{
    if (is_named || sequence.open_list || is_stock_wine()) {
        glEnable(GL_TEXTURE_GEN_Q);
        glDisable(GL_TEXTURE_GEN_Q);
    }
}

ACTION(change_matrix, 6, ANYWHERE)
{
    const int kind = below(7);

    switch (kind) {
    case 0:
        CALL_PLAIN(glLoadIdentity);
        break;
    case 1:
        CALL_PLAIN(glPushMatrix);
        break;
    case 2:
        CALL_PLAIN(glPopMatrix);
        break;
    case 3:
        CALL(glRotatef, between(-90, 90), 0, 0, 1);
        break;
    case 4:
        CALL(glScaled, between(0.75f, 1.25f), between(0.75f, 1.25f), 1);
        break;
    case 5:
        CALL(glMatrixTranslatefEXT, chance(2) ? GL_TEXTURE : GL_TEXTURE0 + random_unit(), 0.25, 0,
             0);
        break;
    default:
        CALL(glTranslatef, between(-0.25f, 0.25f), between(-0.25f, 0.25f), 0);
    }
    if (run.is_kotor && kind % 2)
        ask_for_modelview_roughly();
    keep_other_matrices(kind == 5);
}

ACTION(set_fog, 3, ANYWHERE)
{
    const GLint mode = mostly(ONE_OF(GL_LINEAR, GL_EXP, GL_EXP2));

    if (chance(3))
        CALL_WITH(random_floats(), glFogfv, GL_FOG_COLOR);
    else if (chance(3))
        CALL(glFogf, ONE_OF(GL_FOG_DENSITY, GL_FOG_END), between(-0.25f, 3) + 0.03125);
    else if (chance(2))
        CALL_WITH(&mode, glFogiv, GL_FOG_MODE);
    else
        CALL(glFogi, GL_FOG_MODE, mode);
}

ACTION(set_lighting, 2, ANYWHERE)
{
    if (chance(2))
        CALL_WITH(random_floats(), glLightfv, GL_LIGHT0, mostly(ONE_OF(GL_DIFFUSE, GL_POSITION)));
    else
        CALL_WITH(random_floats(), glLightModelfv, GL_LIGHT_MODEL_AMBIENT);
}

ACTION(set_shade_model, 2, ANYWHERE)
{
    CALL(glShadeModel, mostly(ONE_OF(GL_FLAT, GL_FLAT, GL_SMOOTH)));
}

ACTION(set_fragment_operations, 5, ANYWHERE)
{
    GLenum comparison = mostly(ONE_OF(GL_LESS, GL_GEQUAL, GL_NOTEQUAL));

    switch (below(7)) {
    case 0:
        CALL(glAlphaFunc, comparison, between(0.25f, 0.75f));
        break;
    case 1:
        CALL(glDepthFunc, comparison);
        break;
    case 2:
        CALL(glStencilFunc, comparison, below(3), 3);
        break;
    case 3:
        CALL(glColorMask, !chance(4), !chance(4), !chance(4), !chance(4));
        break;
    case 4:
        CALL(glScissor, below(6), below(4), below(PICTURE_WIDTH) + 8, PICTURE_HEIGHT - 4);
        break;
    case 5:
        CALL(glViewport, below(4), below(4), PICTURE_WIDTH - below(8), PICTURE_HEIGHT - below(4));
        break;
    default:
        CALL(glBlendFunc, mostly(ONE_OF(GL_SRC_ALPHA, GL_DST_COLOR)),
             ONE_OF(GL_ONE_MINUS_SRC_ALPHA, GL_SRC_COLOR));
    }
}

void change_drawing_state(void)
{
    static const GLfloat directions[][4] = {{0, 0, 1, 0}, {1, 0, 1, 0}};

    if (run.has_shaders && chance(3)) {
        change_shader_state();
        return;
    }
    switch (below(16)) {
    case 0:
        CALL(glEnable, ONE_OF(GL_BLEND, GL_TEXTURE_2D, GL_COLOR_LOGIC_OP, GL_TEXTURE_GEN_S));
        break;
    case 1:
        CALL(glDisable, ONE_OF(GL_BLEND, GL_TEXTURE_2D, GL_COLOR_LOGIC_OP, GL_TEXTURE_GEN_S));
        break;
    case 2:
        CALL(glBindTexture, GL_TEXTURE_2D, name_in_slot(TEXTURES, below(2)));
        break;
    case 3:
        CALL(glTexParameteri, GL_TEXTURE_2D, GL_TEXTURE_WRAP_S,
             ONE_OF(GL_REPEAT, GL_CLAMP_TO_EDGE));
        break;
    case 4:
        CALL(glTexParameteri, GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, below(2));
        break;
    case 5:
        CALL(glActiveTexture, GL_TEXTURE0 + below(2));
        break;
    case 6:
        CALL(glTexEnvi, GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, ONE_OF(GL_MODULATE, GL_ADD));
        break;
    case 7:
        CALL(glBlendFunc, GL_SRC_ALPHA, ONE_OF(GL_ONE_MINUS_SRC_ALPHA, 0x7777));
        break;
    case 8:
        CALL(glBlendFuncSeparate, GL_DST_COLOR, GL_ZERO, GL_ONE, GL_ZERO);
        break;
    case 9:
        CALL(glShadeModel, ONE_OF(GL_FLAT, GL_SMOOTH));
        break;
    case 10:
        CALL_WITH(directions[below(2)], glLightfv, GL_LIGHT0, ONE_OF(GL_POSITION, GL_DIFFUSE));
        break;
    case 11:
        CALL(glTexGeni, GL_S, GL_TEXTURE_GEN_MODE, ONE_OF(GL_OBJECT_LINEAR, GL_EYE_LINEAR));
        break;
    case 12:
        CALL_WITH(directions[1], glTexGenfv, GL_S, GL_EYE_PLANE);
        break;
    case 13:
        CALL(glPolygonMode, ONE_OF(GL_FRONT, GL_FRONT_AND_BACK), ONE_OF(GL_FILL, GL_FILL, GL_LINE));
        break;
    case 14:
        change_material();
        break;
    default:
        CALL(glRotatef, 15, 0, 1, 0);
        keep_other_matrices(false);
    }
}

ACTION(change_a_few_things_often, 10, ANYWHERE)
{
    for (int count = 1 + below(6); count; count--)
        change_drawing_state();
}

ACTION(set_pixel_storage, 1, ANYWHERE)
{
    if (chance(2))
        CALL(glPixelStorei, GL_UNPACK_ALIGNMENT, ONE_OF(1, 3, 4, 8));
    else
        CALL(glPixelStorei, GL_UNPACK_SKIP_ROWS, below(3));
}

ACTION(synchronise, 1, OUTSIDE_PRIMITIVES)
{
    if (chance(2))
        CALL_PLAIN(glFlush);
    else
        CALL_PLAIN(glFinish);
}
