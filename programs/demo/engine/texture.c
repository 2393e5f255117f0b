#include "texture.h"

#include <stdlib.h>

#include <GL/glu.h>
#include <stb_dxt.h>

#include "errors.h"
#include "fail.h"
#include "options.h"

static struct texture *textures;

static int face_count(const struct texture *texture)
{
    return texture->cube ? 6 : 1;
}

static int face_size(const struct texture *texture)
{
    return texture->width * texture->height * texture->channels;
}

static vec4 cube_direction(int face, vec4 place)
{
    float s = 2 * place[X] - 1, t = 2 * place[Y] - 1;
    const vec4 directions[] = {{1, -t, -s}, {-1, -t, s}, {s, 1, t},
                               {s, -1, -t}, {s, -t, 1},  {-s, -t, -1}};
    return unit(directions[face]);
}

static void paint_texels(struct texture *texture, painter *paint, const void *data)
{
    unsigned char *out = texture->texels;
    bool bgra = texture->kind == TEXTURE_NORMAL_MAP;
    for (int row = 0; row < face_count(texture) * texture->height; row++) {
        float t = (row % texture->height + 0.5f) / texture->height;
        for (int x = 0; x < texture->width; x++) {
            vec4 place = {(x + 0.5f) / texture->width, t};
            if (texture->cube)
                place = cube_direction(row / texture->height, place);
            vec4 color = paint(place, data);
            for (int i = 0; i < texture->channels; i++)
                *out++ = lrintf(255 * saturate(color[bgra && i != ALPHA ? BLUE - i : i]));
        }
    }
}

struct texture *create_texture(struct texture description, painter *paint, const void *data)
{
    struct texture *texture = resize(NULL, sizeof *texture);
    *texture = description;
    texture->texels = resize(NULL, face_count(texture) * face_size(texture));
    paint_texels(texture, paint, data);
    texture->next = textures;
    return textures = texture;
}

/* Works in place, on four channels. */
static void halve(struct texture *image)
{
    int across = image->width > 1 ? 4 : 0, down = image->height > 1 ? 4 * image->width : 0;
    image->width = max(image->width / 2, 1);
    image->height = max(image->height / 2, 1);
    for (int i = 0; i < face_size(image); i++) {
        int x = i / 4 % image->width, y = i / 4 / image->width;
        const unsigned char *in = image->texels + 2 * (y * down + x * across) + i % 4;
        image->texels[i] = (in[0] + in[across] + in[down] + in[down + across] + 2) / 4;
    }
}

static void upload_compressed(const struct texture *image, int level)
{
    bool alpha = image->kind == TEXTURE_DXT5;
    if (options.faults[FAULT_INCOMPLETE_TEXTURE] && alpha && image->width * image->height == 1)
        return;

    int columns = (image->width + 3) / 4, count = columns * ((image->height + 3) / 4);
    int block_size = alpha ? 16 : 8;
    unsigned char *blocks = resize(NULL, count * block_size);
    for (int i = 0; i < count; i++) {
        unsigned char block[16][4];
        for (int j = 0; j < 16; j++) {
            int x = (i % columns * 4 + j % 4) % image->width;
            int y = (i / columns * 4 + j / 4) % image->height;
            memcpy(block[j], image->texels + 4 * (y * image->width + x), 4);
        }
        stb_compress_dxt_block(blocks + i * block_size, *block, alpha, STB_DXT_NORMAL);
    }
    glCompressedTexImage2DARB(GL_TEXTURE_2D, level,
                              alpha ? GL_COMPRESSED_RGBA_S3TC_DXT5_EXT
                                    : GL_COMPRESSED_RGB_S3TC_DXT1_EXT,
                              image->width, image->height, 0, count * block_size, blocks);
    free(blocks);
}

static void upload_normals(const struct texture *image, int level)
{
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, image->width, image->height, 0, GL_BGRA,
                 GL_UNSIGNED_BYTE, image->texels);
}

static void update_normals(const struct texture *image, int level)
{
    glTexSubImage2D(GL_TEXTURE_2D, level, 0, 0, image->width, image->height, GL_BGRA,
                    GL_UNSIGNED_BYTE, image->texels);
}

static void upload_levels(const struct texture *texture,
                          void (*upload)(const struct texture *image, int level))
{
    struct texture image = *texture;
    image.texels = memcpy(resize(NULL, face_size(texture)), texture->texels, face_size(texture));
    upload(&image, 0);
    for (int level = 1; image.width > 1 || image.height > 1; level++) {
        halve(&image);
        upload(&image, level);
    }
    free(image.texels);
}

/* The internal format is the number of channels, as in OpenGL 1.0. */
static void upload_bytes(const struct texture *texture)
{
    static const GLenum formats[] = {[1] = GL_LUMINANCE, [3] = GL_RGB, [4] = GL_RGBA};
    for (int face = 0; face < face_count(texture); face++) {
        GLenum target = texture->cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : GL_TEXTURE_2D;
        const unsigned char *texels = texture->texels + face * face_size(texture);
        if (texture->kind == TEXTURE_ONE_LEVEL)
            glTexImage2D(target, 0, texture->channels, texture->width, texture->height, 0,
                         formats[texture->channels], GL_UNSIGNED_BYTE, texels);
        else
            gluBuild2DMipmaps(target, texture->channels, texture->width, texture->height,
                              formats[texture->channels], GL_UNSIGNED_BYTE, texels);
    }
}

static GLenum target_of(const struct texture *texture)
{
    return texture->cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
}

/* On the ATI path the game waits for the card before every upload. */
static void begin_upload(const struct texture *texture)
{
    if (gates.ati)
        glFinish();
    glBindTexture(target_of(texture), texture->name);
}

static void upload(struct texture *texture)
{
    glGenTextures(1, &texture->name);
    begin_upload(texture);
    GLenum wrap = texture->cube ? GL_CLAMP_TO_EDGE : texture->clamped ? GL_CLAMP : GL_REPEAT;
    bool linear = texture->cube || texture->kind == TEXTURE_ONE_LEVEL;
    set_sampling(target_of(texture), wrap, linear ? GL_LINEAR : GL_LINEAR_MIPMAP_LINEAR);

    if (texture->kind == TEXTURE_NORMAL_MAP)
        upload_levels(texture, upload_normals);
    else if ((texture->kind == TEXTURE_DXT1 || texture->kind == TEXTURE_DXT5) && gates.compression)
        upload_levels(texture, upload_compressed);
    else
        upload_bytes(texture);
}

void animate_texture(struct texture *texture, painter *paint, const void *data)
{
    paint_texels(texture, paint, data);
    begin_upload(texture);
    upload_levels(texture, update_normals);
}

void refresh_textures(void)
{
    /* After a restart these are the old context's names, deleted in the new one. */
    for (struct texture *texture = textures; texture; texture = texture->next) {
        if (texture->name)
            glDeleteTextures(1, &texture->name);
    }
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (struct texture *texture = textures; texture; texture = texture->next)
        upload(texture);
}

GLuint create_unused_texture(void)
{
    static const unsigned char black[64][64];
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, 1, 64, 64, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, black);
    return name;
}

void select_unit(int unit)
{
    glActiveTextureARB(GL_TEXTURE0_ARB + unit);
}

void bind_texture(const struct texture *texture)
{
    (texture->cube ? glEnable : glDisable)(GL_TEXTURE_CUBE_MAP);
    glBindTexture(target_of(texture), texture->name);

    /* The game does this even without the extension, and with 0 until the player sets a value. */
    check_errors("the calls before a texture bind");
    glTexParameteri(target_of(texture), GL_TEXTURE_MAX_ANISOTROPY_EXT, options.anisotropy);
    excuse_error(options.anisotropy ? GL_NO_ERROR : GL_INVALID_VALUE, "setting the anisotropy");
}

void set_sampling(GLenum target, GLenum wrap, GLenum minification)
{
    glTexParameteri(target, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, wrap);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, minification);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}
