/* Other DLLs in the process: ones that set ramps, or that use Wine's opengl32 before the layer. */
#include <string.h>

#include "harness.h"

#define CLIENTS_DIR BUILD_DIR "/tests/clients"
#define EXECUTABLES_RAMP "the_executables_ramp_applies_once"

static void expect_in(const char *whole, const char *part)
{
    cr_expect_not_null(strstr(whole, part), "no \"%s\" in:\n%s", part, whole);
}

/* None of this depends on the road. Returns the log. */
static const char *run_modded(const char *name, const char *const *environment)
{
    const char *directory = make_directory();

    copy_file(CLIENTS_DIR "/mod.dll", text("%s/mod.dll", directory));
    copy_file(CLIENTS_DIR "/mod.dll", text("%s/high-fps-fixes.dll", directory));
    struct outcome outcome = launch_and_pass((struct launch){.program = CLIENTS_DIR "/modded.exe",
                                                             .arguments = WORDS(name),
                                                             .environment = environment,
                                                             .seconds = 30,
                                                             .directory = directory});
    return outcome.log;
}

Test(mods, every_callers_ramp_applies_once)
{
    run_modded("every_callers_ramp_applies_once", NULL);
}

Test(mods, direct_draw_restores_only_the_displays_ramp)
{
    run_modded("direct_draw_restores_only_the_displays_ramp", NULL);
}

Test(mods, the_display_gets_the_ramp_if_the_layer_will_not_apply_it)
{
    run_modded("the_display_gets_the_ramp", WORDS("KOTORGL_BRIGHTNESS=off"));
    const char *log = run_modded("the_display_gets_the_ramp",
                                 WORDS("MESA_EXTENSION_OVERRIDE=-GL_ARB_fragment_program"));
    expect_in(log, "standing aside");
}

Test(mods, an_unfamiliar_gdi32_leaves_the_executables_ramp_working)
{
    expect_in(run_modded(EXECUTABLES_RAMP, WORDS("MOD_AT_START=disguise")), "gdi32 is unfamiliar");
}

Test(mods, gdi32_swaps_through_the_layer_after_a_mod_has_bound_it_to_wine)
{
    /* The module's handle, and wglGetPixelFormat. */
    expect_in(run_modded(EXECUTABLES_RAMP, WORDS("MOD_AT_START=opengl32")), "first; 2 pointers");
}

Test(mods, a_call_that_comes_before_the_layers_turn_starts_it)
{
    run_modded(EXECUTABLES_RAMP, WORDS("MOD_AT_START=pixel-format"));
}

Test(mods, high_fps_fixes_may_come_before_the_layer)
{
    const char *log =
        run_modded(EXECUTABLES_RAMP, WORDS("MOD_AT_START=high-fps-fixes", "KOTORGL_PROFILE=kotor"));

    expect_in(log, "because High FPS Fixes is loaded");
    cr_expect_null(strstr(log, "frame cap"), "%s", log);
}

Test(mods, a_layer_that_is_loaded_last_gets_the_calls_of_gdi32_and_glu32)
{
    struct outcome outcome =
        launch_and_pass((struct launch){.program = CLIENTS_DIR "/late-layer.exe"});

    expect_in(outcome.output, "100 60 20");
    expect_in(outcome.log, "nobody supplies glNobodyHasThis\n");
}
