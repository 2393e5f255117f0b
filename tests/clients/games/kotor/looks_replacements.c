/* Replacement shaders. A file is read when its shader is defined, so a case can try many. */
#include <stdio.h>
#include <string.h>
#include <utime.h>

#include "tests/clients/emulate/ati/game_scene.h"

#define HEADER "!!ARBfp1.0\n"
#define SAMPLE_INTO(destination) "TEX " destination ", fragment.texcoord[0], texture[1], 2D;\n"
#define PROGRAM HEADER SAMPLE_INTO("result.color") "END\n"

enum { SIZE_LIMIT = 64 * 1024 };

static void replace_flat(const char *bytes, size_t size)
{
    static const char path[] = "KotorGL-Shaders/FLAT.FP";
    static time_t saved_at = 1000000000;

    CreateDirectoryA("KotorGL-Shaders", NULL);
    FILE *file = fopen(path, "wb");
    REQUIRE(file != NULL);
    CHECK_EQUAL(fwrite(bytes, 1, size, file), size);
    CHECK_EQUAL(fclose(file), 0);
    /* Two saves could otherwise fall within one tick of the file system's clock. */
    saved_at += 10;
    CHECK_EQUAL(utime(path, &(struct utimbuf){saved_at, saved_at}), 0);
    make_game_shader("flat");
}

static struct color half_fogged(struct color color)
{
    return (struct color){color.red / 2, color.green / 2, color.blue / 2, color.alpha};
}

static void open_scene(void)
{
    open_shader_window();
    glActiveTexture(GL_TEXTURE1);
    make_texture(GL_TEXTURE_2D, RUST);
    make_texture(GL_TEXTURE_CUBE_MAP, MOSS);
    glFogi(GL_FOG_MODE, GL_LINEAR);
    glFogf(GL_FOG_START, -1);
}

static void check_fog_off_and_on(const char *file, struct color expected)
{
    CHECK_THAT(color_distance(draw_and_read(), expected) <= 1, "no fog: %.200s", file);
    glEnable(GL_FOG);
    CHECK_THAT(color_distance(draw_and_read(), half_fogged(expected)) <= 1, "fog: %.200s", file);
    glDisable(GL_FOG);
}

/* The file has to draw what unit 1 holds. */
static void check_replacement(const char *file)
{
    replace_flat(file, strlen(file));
    check_fog_off_and_on(file, OPAQUE_BLACK);
    glEnable(GL_TEXTURE_2D);
    check_fog_off_and_on(file, RUST);
    glEnable(GL_TEXTURE_CUBE_MAP);
    check_fog_off_and_on(file, MOSS);
    glDisable(GL_TEXTURE_CUBE_MAP);
    glDisable(GL_TEXTURE_2D);
}

/* A valid program, with spaces on its fourth line up to the size. */
static const char *padded_program(size_t size)
{
    static char file[SIZE_LIMIT + 2];
    snprintf(file, sizeof file, "%-*s", (int)size, PROGRAM);
    return file;
}

CASE_WITH(replacements_as_people_write_them_get_fog_and_targets, "KOTORGL_PROFILE=kotor")
{
    /* clang-format off */
    static const char *const files[] = {
        PROGRAM,
        "\xef\xbb\xbf!!ARBfp1.0\r\nTEX result.color, fragment.texcoord, texture[1], CUBE;\r\nEND",
        "\n \n# caf\xc3\xa9; END\n" HEADER "# TEX a, b, texture[2], 3D;\n"
            "TEX result.color, # result.color;\n fragment.texcoord, texture[1],\n1D; END # end",
        HEADER "OUTPUT out = result.color;\nALIAS other = out;\n" SAMPLE_INTO("out.xy")
            SAMPLE_INTO("other.zw") "END\n",
        HEADER "OPTION ARB_precision_hint_nicest;\nOPTION ARB_fog_exp2;\n"
            SAMPLE_INTO("result . color") "END\n",
        HEADER "TXP_SAT result.color, fragment.texcoord[0], texture[1], 2D;\nEND\n",
        HEADER "TEMP TEXEL;\nTXB TEXEL, fragment.texcoord[0], texture[1], 2D;\n"
            "MOV_SAT result.color, TEXEL;\nEND\nNotes may follow.",
    };
    /* clang-format on */
    open_scene();
    for (size_t i = 0; i < COUNT_OF(files); i++)
        check_replacement(files[i]);
    check_replacement(padded_program(SIZE_LIMIT));

    /* The shader that it replaces reads no constant. */
    const char *constant = HEADER "MOV result.color, program.env[7];\nEND\n";
    replace_flat(constant, strlen(constant));
    set_constant(7, PLUM);
    CHECK_DRAW(PLUM);
    set_constant(7, SAND);
    CHECK_DRAW(SAND);

    CHECK_EQUAL(count_log_lines("shader flat: replaced"), COUNT_OF(files) + 2);
    CHECK_EQUAL(count_log_lines("warn:"), 0);
    CHECK_ERROR(GL_NO_ERROR);
}

static void check_refusal(const char *bytes, size_t size, const char *complaint)
{
    int warnings = count_log_lines("warn:"), complaints = count_log_lines(complaint);

    replace_flat(bytes, size);
    check_fog_off_and_on(bytes, PLAIN);
    /* As after a restart of the renderer. */
    make_game_shader("flat");
    CHECK_DRAW(PLAIN);
    CHECK_THAT(count_log_lines(complaint) == complaints + 1, "not once: %s", complaint);
    CHECK_EQUAL(count_log_lines("warn:"), warnings + 1);
    CHECK_ERROR(GL_NO_ERROR);
}

#define REFUSED(file, complaint) \
    check_refusal(file, sizeof(file) - 1, "kotorgl-shaders/flat.fp: " complaint)

CASE_WITH(a_faulty_replacement_gets_one_line_and_the_built_in, "KOTORGL_PROFILE=kotor")
{
    open_scene();
    REFUSED("", "the driver refuses line 1 ");
    REFUSED("void main() {}\n", "the driver refuses line 1 ");
    REFUSED(HEADER "TEMP a;\nX a, a;\nEND\n", "the driver refuses line 3 ");
    REFUSED(HEADER "TEMP a;\n\nMOV a, b\n;\nEND\n", "the driver refuses line 4 ");
    REFUSED("\xef\xbb\xbf\r\n# one\r\n!!ARBfp1.0\r\nOPTION\r\nARB_fog_exp;\r\n# two\r\n?\r\nEND",
            "the driver refuses line 7 ");
    /* The line where END should be. */
    REFUSED(HEADER SAMPLE_INTO("result.color"), "the driver refuses line 3 ");
    /* This one fails only with fog. */
    REFUSED(HEADER "\n\n\nTEMP kotorgl_color;\nEND\n", "the driver refuses line 5 ");
    REFUSED("\xff\xfe!\0!\0", "line 1 has a zero byte");
    check_refusal(padded_program(SIZE_LIMIT + 1), SIZE_LIMIT + 1,
                  "kotorgl-shaders/flat.fp: line 4 goes past the limit of 64 KiB");

    /* A file that has been put right gets another try. */
    check_replacement(PROGRAM);
}
