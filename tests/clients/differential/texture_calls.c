/* Bindings, images and parameters of textures. */
#include "sequence.h"

enum { SIDE = 4, CUBE_FACES = 6 };

static const GLenum usual_targets[SLOT_COUNT] = {
    GL_TEXTURE_2D, GL_TEXTURE_2D,       GL_TEXTURE_2D,        GL_TEXTURE_1D,
    GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_RECTANGLE, GL_TEXTURE_RECTANGLE,
};

GLenum random_texture_target(void)
{
    return chance(30) ? GL_TEXTURE_2D_ARRAY : usual_targets[below(SLOT_COUNT)];
}

static GLenum image_of(GLenum target)
{
    return target == GL_TEXTURE_CUBE_MAP
               ? (GLenum)GL_TEXTURE_CUBE_MAP_POSITIVE_X + below(CUBE_FACES)
               : target;
}

static void upload(GLenum target, GLint level, GLenum format)
{
    GLsizei side = SIDE >> level;

    if (target == GL_TEXTURE_1D)
        CALL_WITH(random_bytes(), glTexImage1D, target, level, format, side, 0, GL_RGBA,
                  GL_UNSIGNED_BYTE);
    else if (target == GL_TEXTURE_3D || target == GL_TEXTURE_2D_ARRAY)
        CALL_WITH(random_bytes(), glTexImage3D, target, level, format, side, side, side, 0, GL_RGBA,
                  GL_UNSIGNED_BYTE);
    else
        CALL_WITH(random_bytes(), glTexImage2D, target, level, format, side, side, 0, GL_RGBA,
                  GL_UNSIGNED_BYTE);
}

static void make_complete(GLenum target)
{
    bool is_cube = target == GL_TEXTURE_CUBE_MAP;
    for (int face = 0; face < (is_cube ? CUBE_FACES : 1); face++)
        upload(is_cube ? (GLenum)GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : target, 0, GL_RGBA8);
    CALL(glTexParameteri, target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
}

void start_textures(void)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (chance(4))
            continue;
        CALL(glBindTexture, usual_targets[slot], name_in_slot(TEXTURES, slot));
        make_complete(usual_targets[slot]);
    }
}

ACTION(bind_texture, 14, ESSENTIAL)
{
    int slot = below(SLOT_COUNT);
    GLenum target =
        sequence.mixes_targets && chance(8) ? random_texture_target() : mostly(usual_targets[slot]);
    GLuint name = chance(10) ? 0 : name_in_slot(TEXTURES, slot);

    if (chance(10))
        CALL(glBindMultiTextureEXT, GL_TEXTURE0 + random_unit(), target, name);
    else
        CALL(glBindTexture, target, name);
}

ACTION(bind_to_units, 3, ANYWHERE)
{
    const GLuint names[] = {random_name(TEXTURES), random_name(TEXTURES), random_name(TEXTURES)};

    /* Mesa would draw the primitives that it still holds with the new textures. */
    if (!sequence.inside_begin)
        glFlush();
    if (chance(2)) {
        CALL(glBindTextureUnit, chance(20) ? 999 : random_unit(), names[0]);
    } else {
        CALL_WITH(chance(6) ? NULL : names, glBindTextures, chance(20) ? 999 : below(2), below(4));
        trace_array(names, COUNT_OF(names));
    }
}

ACTION(create_texture, 1, OUTSIDE_PRIMITIVES)
{
    int slot = below(SLOT_COUNT);
    create_texture_in_slot(slot, usual_targets[slot]);
}

ACTION(upload_texture, 4, ANYWHERE)
{
    make_complete(random_texture_target());
}

ACTION(upload_image, 3, ANYWHERE)
{
    GLenum target = mostly(image_of(random_texture_target()));

    if (chance(2))
        upload(target, chance(2) ? 0 : below(3), chance(4) ? GL_RGB8 : GL_RGBA8);
    else
        CALL_WITH(random_bytes(), glTexSubImage2D, target, 0, below(3), below(3), 2, 1 + below(2),
                  GL_RGB, GL_UNSIGNED_BYTE);
}

ACTION(generate_mipmap, 1, ANYWHERE)
{
    CALL(glGenerateMipmap, GL_TEXTURE_2D);
}

/* The area lies inside every framebuffer, since pixels outside are undefined. */
ACTION(copy_into_texture, 3, ANYWHERE)
{
    if (chance(2))
        CALL(glCopyTexImage2D, GL_TEXTURE_2D, 0, GL_RGBA8, 0, 0, SIDE, SIDE, 0);
    else if (chance(2) || !may_name_objects())
        CALL(glCopyTexSubImage2D, image_of(ONE_OF(GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP)), 0, below(2),
             below(2), below(2), below(2), 3, 2);
    else
        CALL(glCopyTextureSubImage2DEXT, name_in_slot(TEXTURES, below(3)), GL_TEXTURE_2D, 0, 1, 0,
             0, 1, 2, 3);
}

ACTION(set_texture_parameter, 5, ANYWHERE)
{
    GLenum target = mostly(random_texture_target());
    const GLint wrap = mostly(ONE_OF(GL_REPEAT, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_BORDER));

    if (chance(5)) {
        /* Mesa can crash in a draw if a texture has a border colour and no image. */
        make_complete(target);
        CALL_WITH(random_floats(), glTexParameterfv, target, GL_TEXTURE_BORDER_COLOR);
    } else if (chance(2)) {
        CALL_WITH(&wrap, glTexParameteriv, target, GL_TEXTURE_WRAP_S);
    } else {
        CALL(glTexParameterf, target, ONE_OF(GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER),
             ONE_OF(GL_NEAREST, GL_LINEAR, GL_NEAREST_MIPMAP_NEAREST));
    }
}

ACTION(change_named_texture, 3, ANYWHERE)
{
    int slot = below(SLOT_COUNT);
    GLuint name = name_in_slot(TEXTURES, slot);
    GLenum wrap = ONE_OF(GL_CLAMP_TO_EDGE, GL_CLAMP_TO_BORDER);

    if (chance(3) && may_name_objects())
        CALL(glTextureParameteriEXT, name, usual_targets[slot], GL_TEXTURE_WRAP_S, wrap);
    else if (chance(3))
        CALL(glMultiTexParameteriEXT, GL_TEXTURE0 + random_unit(), usual_targets[slot],
             GL_TEXTURE_WRAP_S, wrap);
    else if (chance(2))
        CALL(glTextureParameteri, name, GL_TEXTURE_WRAP_S, wrap);
    else
        CALL_WITH(random_bytes(), glTextureSubImage2D, name_in_slot(TEXTURES, below(3)), 0, 1, 1, 2,
                  2, GL_RGBA, GL_UNSIGNED_BYTE);
}

ACTION(prioritise_texture, 1, ANYWHERE)
{
    GLuint name = random_name(TEXTURES);

    trace_call("glPrioritizeTextures", (const double[]){1, name}, 2);
    glPrioritizeTextures(1, &name, random_floats());
}

static void observe_bound_texture(GLenum target)
{
    static const GLenum names[] = {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_WRAP_S, GL_TEXTURE_PRIORITY};
    /* The largest image is a pbuffer's. */
    GLubyte texels[PICTURE_WIDTH * PICTURE_HEIGHT * 4] = {0};

    CALL_WITH(texels, glGetTexImage, image_of(target), 0, GL_RGBA, GL_UNSIGNED_BYTE);
    observe_bytes(texels, sizeof texels);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        GLfloat value = -1;
        CALL_WITH(&value, glGetTexParameterfv, target, names[i]);
        observe(value);
    }
}

ACTION(ask_about_texture, 2, ANYWHERE)
{
    GLint value = -1;

    if (chance(2)) {
        observe_bound_texture(random_texture_target());
        return;
    }
    if (chance(2))
        CALL_WITH(&value, glGetTexLevelParameteriv, image_of(random_texture_target()), below(2),
                  GL_TEXTURE_WIDTH);
    else
        CALL_WITH(&value, glGetTextureParameteriv, random_name(TEXTURES), GL_TEXTURE_WRAP_S);
    observe(value);
}

void finish_textures(void)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        observe(CALL(glIsTexture, name_in_slot(TEXTURES, slot)));
        CALL(glBindTexture, usual_targets[slot], name_in_slot(TEXTURES, slot));
        observe_bound_texture(usual_targets[slot]);
    }
}
