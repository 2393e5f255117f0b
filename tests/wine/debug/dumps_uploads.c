/* dump_textures, on tests/clients/debug/dump_uploads.c. */
#include <string.h>

#include "dumps_files.h"

static void expect_texels(struct outcome outcome, const char *name, int width, int height,
                          const uint32_t *first, int count)
{
    const struct image image = load_image(dump_path(outcome, text("textures/upload-%s.png", name)));

    cr_assert(image.width == width && image.height == height, "%s", name);
    for (int i = 0; i < count; i++)
        cr_expect_eq(image.pixels[i], first[i], "%s: texel %d is %08x", name, i, image.pixels[i]);
}

TEST_ON_BOTH_ROADS(dumps, every_upload_is_a_png_with_its_alpha_counted)
{
    static const char *const faces[] = {"px", "nx", "py", "ny", "pz", "nz"};
    const struct outcome outcome = launch_and_pass((struct launch){
        .road = road,
        .arguments = WORDS("upload_known_textures"),
        .environment = WORDS("KOTORGL_DUMP_TEXTURES=on"),
    });
    uint32_t texels[] = {0x0a141e00, 0x28323cff, 0x46505aff, 0x0102035a, 0x040506ff, 0x0708092d};

    expect_texels(outcome, "000001-texture-11-level-0", 3, 2, texels, 6);
    texels[5] = 0xc8966432;
    expect_texels(outcome, "000002-texture-11-level-0", 3, 2, texels, 6);
    expect_texels(outcome, "000003-texture-12-level-2", 1, 1, (uint32_t[]){0x4d4d4dff}, 1);
    expect_texels(outcome, "000004-texture-13-level-0", 4, 4,
                  (uint32_t[]){0xff000028, 0x0000ffc8, 0xff0000c8}, 3);
    for (int face = 0; face < 6; face++)
        expect_texels(outcome, text("%06d-texture-14-%s-level-0", 5 + face, faces[face]), 1, 1,
                      (uint32_t[]){face << 24 | 0x64c8ff}, 1);

    expect_match(dump_lines(outcome, "textures/uploads.jsonl"),
                 "[{'format':1,'texture':11,'width':3,'height':2,'internal_format':'GL_RGBA8',"
                 "'alpha':{'min':0,'max':255,'mean':150,'transparent':1,'opaque':3,'partial':2}},"
                 "{'call':'glTexSubImage2D'},{'level':2},"
                 "{'internal_format':'GL_COMPRESSED_RGBA_S3TC_DXT5_EXT',"
                 "'alpha':{'min':40,'max':200,'mean':190,'partial':16}},"
                 "{'target':'GL_TEXTURE_CUBE_MAP_POSITIVE_X'},{},{},{},{},{},"
                 "{'error':'GL_INVALID_VALUE','file':null}]");
    cr_expect_str_eq(dump_listing(outcome, ""), "textures ");
}
