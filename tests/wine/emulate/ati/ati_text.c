/* Shader text that Mesa would accept, but another driver might not. */
#include <string.h>

#include "emulate/ati/translate.h"
#include "harness.h"
#include "state/program_padding.h"
#include "tests/common/ati_formulas.h"
#include "tests/common/ati_script.h"

Test(ati_text, the_reference_glsl_is_valid)
{
    const char *directory = make_directory();
    const char *command[FORMULA_COUNT + 2] = {"glslangValidator"};
    for (int i = 0; i < FORMULA_COUNT; i++) {
        char glsl[MAX_GLSL_TEXT];
        write_glsl(&formulas[i], glsl);
        command[i + 1] = text("%s/%s_%d.frag", directory, formulas[i].shader, i);
        write_file(command[i + 1], glsl, strlen(glsl));
    }
    struct outcome outcome = run_command(directory, command, NULL, 0);
    cr_assert_eq(outcome.status, 0, "%s", outcome.output);
}

/* NVIDIA rejects a program whose length takes in the terminator, and Mesa does not care. Only
 * Wine's trace shows the length, and only the direct road is sure to pass through it. */
Test(ati_text, the_driver_gets_a_length_without_the_terminator)
{
    struct ati_shader shader =
        record_script(SCRIPT({SAMPLE(0, SET(0), STR)}, BOTH(MOV, 0, ARG(REG(0)))));
    char program[ATI_MAX_PROGRAM_TEXT];
    ati_translate(&shader, &(struct ati_variant){.targets = {ATI_TARGET_2D}}, program,
                  sizeof program);

    struct outcome outcome = launch_and_pass((struct launch){
        .road = ROAD_DIRECT,
        .arguments = WORDS("draw_one_sampling_shader"),
        .environment = WORDS("WINEDEBUG=-all,trace+opengl"),
    });
    const char *call = text("glProgramStringARB target 34820, format 34933, len %zu,",
                            strlen(program) + strlen(PROGRAM_PADDING));
    cr_assert_not_null(strstr(outcome.output, call), "no \"%s\" in:\n%s", call, outcome.output);
}
