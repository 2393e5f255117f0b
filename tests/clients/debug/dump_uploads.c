/* Uploads of each kind. tests/wine/debug/dumps_uploads.c has the texels that they should give. */
#include "client.h"

static void upload_bytes(void)
{
    static const GLubyte bgra[2][3][4] = {
        {{30, 20, 10, 0}, {60, 50, 40, 255}, {90, 80, 70, 255}},
        {{3, 2, 1, 90}, {6, 5, 4, 255}, {9, 8, 7, 45}},
    };

    glBindTexture(GL_TEXTURE_2D, 11);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 3, 2, 0, GL_BGRA, GL_UNSIGNED_BYTE, bgra);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 2, 1, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                    (GLubyte[]){200, 150, 100, 50});
    glBindTexture(GL_TEXTURE_2D, 12);
    glTexImage2D(GL_TEXTURE_2D, 2, 1, 1, 1, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, (GLubyte[4]){77});
}

/* Red, but for a blue second texel. Alpha is 200, but for 40 in the first. */
static void upload_compressed(void)
{
    static const GLubyte block[16] = {200, 40, 1, [8] = 0x00, 0xf8, 0x1f, 0x00, 1 << 2};

    glBindTexture(GL_TEXTURE_2D, 13);
    glCompressedTexImage2DARB(GL_TEXTURE_2D, 0, GL_COMPRESSED_RGBA_S3TC_DXT5_EXT, 4, 4, 0,
                              sizeof block, block);
}

static void upload_faces(void)
{
    glBindTexture(GL_TEXTURE_CUBE_MAP, 14);
    for (int face = 0; face < 6; face++)
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGB8, 1, 1, 0, GL_RGB,
                     GL_UNSIGNED_BYTE, (GLubyte[4]){face, 100, 200});
}

MANUAL_CASE(upload_known_textures)
{
    open_window();
    /* Neither may reach the dump, and both have to stay. */
    glPixelStorei(GL_PACK_SKIP_PIXELS, 5);
    glActiveTextureARB(GL_TEXTURE3);

    upload_bytes();
    upload_compressed();
    upload_faces();
    CHECK_ERROR(GL_NO_ERROR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, -1, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, NULL);
    CHECK_ERROR(GL_INVALID_VALUE);
    CHECK_EQUAL(get_integer(GL_PACK_SKIP_PIXELS), 5);
    CHECK_EQUAL(get_integer(GL_ACTIVE_TEXTURE), GL_TEXTURE3);
}
