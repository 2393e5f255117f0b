/* After the mipmap repair, the game uploads one level and has the driver make the others. */
#include "tests/clients/emulate/ati/define.h"

enum { WIDTH = 8, HEIGHT = 4 };

static void upload_checks(void)
{
    struct color texels[HEIGHT][WIDTH];
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            texels[y][x] = (x + y) % 2 ? RUST : MOSS;
    }
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, WIDTH, HEIGHT, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
}

/* With two targets enabled, an incomplete 2D texture gives way to the 1D one. */
CASE(generated_levels_make_a_texture_complete_for_a_shader)
{
    const struct color average = {120, 110, 55, 160};
    open_shader_window();
    make_sampling_shader(0);
    make_texture(GL_TEXTURE_1D, PLUM);
    glEnable(GL_TEXTURE_1D);
    glEnable(GL_TEXTURE_2D);

    glBindTexture(GL_TEXTURE_2D, 5);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MIN_LOD, 2);
    upload_checks();
    CHECK_DRAW(PLUM);

    /* The parameter alone makes no levels: the next upload does. */
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP_SGIS, GL_TRUE);
    CHECK_DRAW(PLUM);
    upload_checks();
    CHECK_DRAW(average);
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP_SGIS, GL_FALSE);
    CHECK_DRAW(average);
    CHECK_ERROR(GL_NO_ERROR);
}
