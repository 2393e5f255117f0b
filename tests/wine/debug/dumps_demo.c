/* The instruments on the stand-in: they change nothing, and they show the faults that it plants. */
#include <string.h>

#include "tests/wine/programs/demo/demo_picture.h"
#include "dumps_files.h"

#define KOTOR "KOTORGL_PROFILE=kotor"
/* The first frame is the load screen. */
#define FIRST_SCENE "frame-000002/"

static const char *beside(struct outcome outcome, const char *name)
{
    return text("%s/%s", outcome.directory, name);
}

/* The speed blur carries each frame into the next, through a pbuffer. */
static struct outcome run_everything(enum road road, const char *const *environment)
{
    return launch_and_pass((struct launch){
        .program = DEMO_EXE,
        .road = road,
        .arguments = WORDS(
            SIZE_OPTION, "--frames=2", "--brightness=80", "--check-errors",
            "--with=speed-blur,console", "--screenshot=read.png", "--capture=shown.png",
            road == ROAD_BATCH && !driver_is_softpipe() ? "--samples=4" : "--vertex-buffers=off"),
        .environment = environment,
    });
}

static void expect_same_frame(const char *path, const char *other_path)
{
    if (driver_is_softpipe())
        EXPECT_BETWEEN(largest_difference(load_picture(path), load_picture(other_path), EVERYWHERE),
                       0, FLUSH_STEPS);
    else
        expect_same_images(path, other_path);
}

static int count_draw_calls(const char *trace)
{
    return occurrences(trace, "\nglBegin(") + occurrences(trace, "\nglDrawElements(") +
           occurrences(trace, "\nglDrawArrays(") + occurrences(trace, "\nglCallList");
}

TEST_ON_BOTH_ROADS(dumps, the_picture_is_the_same_with_every_instrument_on)
{
    const struct outcome off = run_everything(road, WORDS(KOTOR));
    const struct outcome on =
        run_everything(road, WORDS(KOTOR, EVERY_INSTRUMENT, "KOTORGL_DUMP_FRAMES=every:1"));

    expect_same_frame(beside(off, "read.png"), beside(on, "read.png"));
    expect_same_frame(beside(off, "shown.png"), beside(on, "shown.png"));
    cr_expect_str_eq(on.output, off.output);

    expect_same_frame(beside(off, "read.png"), dump_path(on, "frame-000003/before-brightness.png"));
    expect_same_frame(beside(off, "shown.png"), dump_path(on, "frame-000003/after-brightness.png"));
    EXPECT_BETWEEN(part_changed(load_picture(beside(off, "read.png")),
                                load_picture(beside(off, "shown.png")), EVERYWHERE, 4),
                   0.9, 1);
    for (int pbuffer = 1; pbuffer <= 9; pbuffer++)
        EXPECT_TEXT(dump_listing(on, "frame-000003"), text("pbuffer-%d.png ", pbuffer));

    const char *trace = strstr(dump_text(on, "trace.txt"), "# frame 3\n");
    const size_t draws = json_array_size(dump_lines(on, "frame-000003/draws.jsonl"));
    cr_assert_not_null(trace);
    cr_expect(draws > 200 && draws == (size_t)count_draw_calls(trace), "%zu draws, %d calls", draws,
              count_draw_calls(trace));
    EXPECT_TEXT(dump_text(on, "frame-000003/events.jsonl"), "\"name\":\"brightness\"");
}

static struct outcome run_with_faults(const char *const faults[4])
{
    return launch_and_pass((struct launch){
        .program = DEMO_EXE,
        .arguments = WORDS(SIZE_OPTION, "--frames=1", "--sphere-skin",
                           "--effects=glow,reflections,fog,grass,lightmaps", faults[0], faults[1],
                           faults[2], faults[3]),
        .environment =
            WORDS(KOTOR, "KOTORGL_DUMP_FRAMES=2", "KOTORGL_CENSUS=on", "KOTORGL_DUMP_PROGRAMS=on"),
    });
}

static const json_t *first_draw(struct outcome outcome, const char *pattern)
{
    return json_array_get(matching(dump_lines(outcome, FIRST_SCENE "draws.jsonl"), pattern), 0);
}

static void expect_both_texts_of_a_repaired_program(struct outcome outcome)
{
    const json_t *program =
        json_object_get(first_draw(outcome, "{'shader':'envMapBlend'}"), "vertex_program");
    const char *name = json_string_value(json_object_get(program, "text"));

    expect_match(program, "{'repaired':true,'refused':false}");
    EXPECT_TEXT(dump_text(outcome, text("%s.vp", name)), "!!VP1.0");
    EXPECT_TEXT(dump_text(outcome, text("%s.repaired.vp", name)), "!!ARBvp1.0");
}

Test(dumps, planted_faults_show_in_the_dump_and_the_census)
{
    const struct outcome sound = run_with_faults((const char *[4]){0});
    const struct outcome faulty =
        run_with_faults(WORDS("--fault=swapped-channel", "--fault=coordinate-scale",
                              "--fault=incomplete-texture", "--fault=unknown-shader"));
    const char *skin = "{'shader':'diffuseBlend','fog':{'color':[0.27,0.27,0.4,0]}}";
    const char *glow = "{'shader':'perPixelFlare'}";
    const char *grass = "{'shader':'lightmap','primitive':'GL_QUADS'}";

    expect_match(first_draw(sound, skin), "{'constants':{'1':[0.27,0.27,0.4,0]}}");
    expect_match(first_draw(faulty, skin), "{'constants':{'1':[0.4,0.27,0.27,0]}}");

    /* The window fills 402 by 250 of its copy's 512 by 256. */
    expect_match(first_draw(sound, glow), "{'coordinates':{'0':{'max':[0.785156,0.976562]}}}");
    expect_match(first_draw(faulty, glow),
                 "{'coordinates':{'0':{'max':[1,1]}},'units':["
                 "{'screen_copy':true,'width':512,'height':256},{},{},{}]}");

    expect_match(first_draw(sound, grass), "{'units':[{'levels':8,'problem':null},{}]}");
    expect_match(first_draw(faulty, grass),
                 "{'units':[{'levels':7,'problem':'the texture is incomplete'},{'problem':null}]}");
    EXPECT_TEXT(sound.log, "nothing usable: 0\ncensus: unknown shaders: 0\n");
    EXPECT_TEXT(faulty.log, "nothing usable: 1\ncensus:          1  lightmap, unit 0, texture ");

    cr_expect_not_null(first_draw(sound, "{'shader':'envThreeTex'}"));
    cr_expect_not_null(first_draw(faulty, "{'shader':'shader-6'}"));
    EXPECT_TEXT(faulty.log, "census: unknown shaders: 1\ncensus:          1  shader-6\n");
    EXPECT_TEXT(dump_text(sound, "envThreeTex.txt"), "r1.rgb  = ADD(primary, r1)");
    EXPECT_TEXT(dump_text(faulty, "shader-6.txt"), "r1.rgb  = MUL(primary, r1)");

    expect_both_texts_of_a_repaired_program(sound);
}
