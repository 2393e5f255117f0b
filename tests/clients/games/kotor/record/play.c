/* What a short run of the game shows to the layer. The tests put vertex programs into the file. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "stand_in.h"
#include "tests/clients/frame/movies/bink.h"
#include "tests/clients/games/kotor/memory/sites.h"
#include "tests/clients/games/kotor/vertex/samples.h"
#include "tests/common/ati_formulas.h"
#include "tests/common/ati_stand_in.h"

enum { CODE_START = 0x401000, LIGHT_CODE_LENGTH = 1914, CHANGED_SITE = 0x48BC72 };

static bool is_asked(const char *word)
{
    for (char **argument = case_arguments; *argument; argument++) {
        if (!strcmp(*argument, word))
            return true;
    }
    return false;
}

static void flip_bits(uintptr_t address, size_t size, uint8_t bits)
{
    DWORD protection;
    REQUIRE(VirtualProtect((void *)address, size, PAGE_EXECUTE_READWRITE, &protection));
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)address)[i] ^= bits;
}

static void load_lit_program(void)
{
    char *sample = sample_text(SAMPLE_DIFFUSE_LIGHTMAP, NULL, NULL), text[0x2000];
    const char *light_code = strstr(sample, START_OF_LIGHT_CODE);

    snprintf(text, sizeof text, "%s%*s", (const char *)PLAIN_PROGRAM_ADDRESS,
             LIGHT_CODE_LENGTH + (int)strlen("END"), light_code);
    make_arb_program(GL_VERTEX_PROGRAM_ARB, text);
    free(sample);
}

/* The words that may follow: decrypt, changed-site, unknown-shader, no-effects. */
MANUAL_CASE(play)
{
    enum { WORLD_FORMULAS = 12 };
    struct call calls[MAX_CALLS];

    if (is_asked("decrypt"))
        flip_bits(CODE_START, CODE_SIZE, ENCRYPTION_KEY);
    if (is_asked("changed-site"))
        flip_bits(CHANGED_SITE, 1, 1);
    /* Never true, and makes the two calls imports. */
    if (is_asked("movie"))
        SetDeviceGammaRamp(NULL, (void *)(uintptr_t)bink_copy(NULL, NULL, 0, 0, 0, 0, 0));

    open_window();
    DISPATCH_POINTER = ATI_DISPATCHER;
    /* Three of them come twice, as all do after a restart. */
    for (int i = 0; i < (is_asked("no-effects") ? WORLD_FORMULAS : FORMULA_COUNT); i++) {
        stand_in_script(formulas[i].shader, calls);
        make_shader(calls);
    }
    if (is_asked("unknown-shader"))
        make_shader(SCRIPT({CONSTANT(2, 0.3f, 0.5f, 0.7f, 0.4f)}, {SAMPLE(1, SET(3), STQ)},
                           BOTH(MUL, 0, ARG(REG(1)), ARG(CON(2)))));
    load_lit_program();
}
