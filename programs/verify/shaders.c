#include "shaders.h"

#include <string.h>

#include "canvas.h"
#include "games/kotor/record/calls.h"

#define ARGUMENT(n)                                                       \
    words[WORD_ARGUMENTS + 3 * (n)], words[WORD_ARGUMENTS + 3 * (n) + 1], \
        words[WORD_ARGUMENTS + 3 * (n) + 2]

static void issue_color_operation(const uint32_t *words)
{
    FETCH(PFNGLCOLORFRAGMENTOP1ATIPROC, glColorFragmentOp1ATI);
    FETCH(PFNGLCOLORFRAGMENTOP2ATIPROC, glColorFragmentOp2ATI);
    FETCH(PFNGLCOLORFRAGMENTOP3ATIPROC, glColorFragmentOp3ATI);
    const GLuint op = words[WORD_OP], to = words[WORD_DESTINATION], mask = words[WORD_MASK];

    if (ati_arity(op) == 1)
        glColorFragmentOp1ATI(op, to, mask, words[WORD_MODIFIERS], ARGUMENT(0));
    else if (ati_arity(op) == 2)
        glColorFragmentOp2ATI(op, to, mask, words[WORD_MODIFIERS], ARGUMENT(0), ARGUMENT(1));
    else
        glColorFragmentOp3ATI(op, to, mask, words[WORD_MODIFIERS], ARGUMENT(0), ARGUMENT(1),
                              ARGUMENT(2));
}

static void issue_alpha_operation(const uint32_t *words)
{
    FETCH(PFNGLALPHAFRAGMENTOP1ATIPROC, glAlphaFragmentOp1ATI);
    FETCH(PFNGLALPHAFRAGMENTOP2ATIPROC, glAlphaFragmentOp2ATI);
    FETCH(PFNGLALPHAFRAGMENTOP3ATIPROC, glAlphaFragmentOp3ATI);
    const GLuint op = words[WORD_OP], to = words[WORD_DESTINATION];

    if (ati_arity(op) == 1)
        glAlphaFragmentOp1ATI(op, to, words[WORD_MODIFIERS], ARGUMENT(0));
    else if (ati_arity(op) == 2)
        glAlphaFragmentOp2ATI(op, to, words[WORD_MODIFIERS], ARGUMENT(0), ARGUMENT(1));
    else
        glAlphaFragmentOp3ATI(op, to, words[WORD_MODIFIERS], ARGUMENT(0), ARGUMENT(1), ARGUMENT(2));
}

static void set_constant(GLuint constant, const void *bytes)
{
    FETCH(PFNGLSETFRAGMENTSHADERCONSTANTATIPROC, glSetFragmentShaderConstantATI);
    GLfloat value[4];

    memcpy(value, bytes, sizeof value);
    glSetFragmentShaderConstantATI(constant, value);
}

static void define_shader(const struct ati_shader *shader)
{
    FETCH(PFNGLGENFRAGMENTSHADERSATIPROC, glGenFragmentShadersATI);
    FETCH(PFNGLBINDFRAGMENTSHADERATIPROC, glBindFragmentShaderATI);
    FETCH(PFNGLBEGINFRAGMENTSHADERATIPROC, glBeginFragmentShaderATI);
    FETCH(PFNGLENDFRAGMENTSHADERATIPROC, glEndFragmentShaderATI);
    FETCH(PFNGLPASSTEXCOORDATIPROC, glPassTexCoordATI);
    FETCH(PFNGLSAMPLEMAPATIPROC, glSampleMapATI);
    struct shader_call calls[MAX_SHADER_CALLS];
    size_t count = list_shader_calls(shader, calls);

    glBindFragmentShaderATI(glGenFragmentShadersATI(1));
    glBeginFragmentShaderATI();
    for (const struct shader_call *call = calls; call < calls + count; call++) {
        const uint32_t *words = call->words;
        if (call->kind == ATI_CALL_COLOR)
            issue_color_operation(words);
        else if (call->kind == ATI_CALL_ALPHA)
            issue_alpha_operation(words);
        else if (call->kind == ATI_CALL_CONSTANT)
            set_constant(words[0], words + 1);
        else
            (call->kind == ATI_CALL_PASS ? glPassTexCoordATI : glSampleMapATI)(words[0], words[1],
                                                                               words[2]);
    }
    glEndFragmentShaderATI();
    glEnable(GL_FRAGMENT_SHADER_ATI);
}

static void upload_texture(int unit, enum ati_target kind, const uint8_t (*texels)[4])
{
    const GLenum target = kind == ATI_TARGET_1D   ? GL_TEXTURE_1D
                          : kind == ATI_TARGET_2D ? GL_TEXTURE_2D
                                                  : GL_TEXTURE_CUBE_MAP;
    const GLint wrap = kind == ATI_TARGET_CUBE ? GL_CLAMP_TO_EDGE : GL_REPEAT;

    glBindTexture(target, kind * ATI_REGISTER_COUNT + unit);
    if (kind == ATI_TARGET_1D)
        glTexImage1D(target, 0, GL_RGBA8, TEXTURE_WIDTH, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    if (kind == ATI_TARGET_2D)
        glTexImage2D(target, 0, GL_RGBA8, TEXTURE_WIDTH, TEXTURE_HEIGHT, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, texels);
    for (int face = 0; kind == ATI_TARGET_CUBE && face < CUBE_FACES; face++)
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA8, TEXTURE_HEIGHT,
                     TEXTURE_HEIGHT, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     texels + face * TEXTURE_HEIGHT * TEXTURE_HEIGHT);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, wrap);
    glDisable(GL_TEXTURE_1D);
    glDisable(GL_TEXTURE_2D);
    glDisable(GL_TEXTURE_CUBE_MAP);
    glEnable(target);
}

static void set_scene(const struct scene *scene)
{
    FETCH(PFNGLACTIVETEXTUREPROC, glActiveTexture);

    for (int unit = 0; unit < ATI_REGISTER_COUNT; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        upload_texture(unit, scene->targets[unit], scene->texels[unit]);
    }
    for (int i = 0; i < ATI_CONSTANT_COUNT; i++)
        set_constant(GL_CON_0_ATI + i, scene->constants[i]);
}

static void set_fog(enum ati_fog fog)
{
    static const GLenum modes[FOG_COUNT] = {GL_LINEAR, GL_LINEAR, GL_EXP, GL_EXP2};

    (fog == ATI_FOG_OFF ? glDisable : glEnable)(GL_FOG);
    glFogi(GL_FOG_MODE, modes[fog]);
    glFogfv(GL_FOG_COLOR, fog_color);
    glFogf(GL_FOG_START, FOG_START);
    glFogf(GL_FOG_END, FOG_END);
    glFogf(GL_FOG_DENSITY, FOG_DENSITY);
}

static void draw_points(const struct scene *scene)
{
    FETCH(PFNGLMULTITEXCOORD4FVPROC, glMultiTexCoord4fv);
    FETCH(PFNGLSECONDARYCOLOR3FVPROC, glSecondaryColor3fv);
    const struct point *point = scene->points;

    glClear(GL_COLOR_BUFFER_BIT);
    glBegin(GL_POINTS);
    for (int row = 0; row < CANVAS_HEIGHT; row++) {
        for (int column = 0; column < CANVAS_WIDTH; column++, point++) {
            glColor4fv(point->primary);
            glSecondaryColor3fv(point->secondary);
            for (int set = 0; set < ATI_COORDINATE_SET_COUNT; set++)
                glMultiTexCoord4fv(GL_TEXTURE0 + set, point->coordinates[set]);
            glVertex3f(column + 0.5f, row + 0.5f, -point->distance);
        }
    }
    glEnd();
}

void draw_shader(const struct ati_shader *shader, struct pictures *pictures)
{
    static struct scene scene;
    const enum game_shader name = recognize_shader(shader);

    for (int number = 0; number < SCENE_COUNT; number++) {
        make_scene(name, number, &scene);
        set_scene(&scene);
        /* Built again for each scene: Mesa 22.3 misses a change of constants between a shader's
         * draws. */
        define_shader(shader);
        /* Mesa 25 draws an ATI shader of its own wrongly the first time that it is fogged. */
        set_fog(ATI_FOG_EXP);
        draw_points(&scene);
        for (enum ati_fog fog = 0; (int)fog < FOG_COUNT; fog++) {
            set_fog(fog);
            draw_points(&scene);
            glReadPixels(0, 0, CANVAS_WIDTH, CANVAS_HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE,
                         pictures->pixels[number][fog]);
        }
    }
}
