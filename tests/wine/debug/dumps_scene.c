/* What each instrument says of tests/clients/debug/dump_scene.c, in a window of 100 by 60. */
#include <stdio.h>
#include <string.h>

#include "dumps_files.h"

#define SCENE "draw_a_frame_of_known_draws"
#define FRAME "frame-000002/"
#define MARKUP "</script><b>\"a\\b\" & 'c'<!--\xc3\xa9"

static const char *const known_draws[] = {
    "{'draw':1,'call':'glBegin','primitive':'GL_QUADS','count':4,'error':null,'target':'window',"
    "'target_size':[100,60],"
    "'box':{'left':10,'top':45,'right':30,'bottom':55},'box_from':'vertices',"
    "'positions':{'min':[10,5],'max':[30,15]},'coordinates':{'0':{'min':[-1,0.25],'max':[2,0.5]}},"
    "'shader':'fixed function','variant':null,'units':[],'vertex_program':null,"
    "'blend':{'enabled':false},'fog':{'enabled':false},'alpha':{'enabled':false},"
    "'depth':{'enabled':false},'stencil':{'enabled':false}}",
    "{'draw':2,'count':4,"
    "'box':{'left':90,'top':0,'right':100,'bottom':10}}",
    "{'draw':3,'count':4,'box':null,'box_from':'vertices'}",

    "{'call':'glDrawElements','primitive':'GL_TRIANGLES','count':3,"
    "'box':{'left':40,'top':30,'right':60,'bottom':50},"
    "'colors':{'min':[0.2,0,0,1],'max':[1,0,1,1]}}",
    "{'call':'glDrawArrays','primitive':'GL_TRIANGLE_FAN',"
    "'box':{'left':65,'top':30,'right':85,'bottom':50},"
    "'box_from':'vertices','positions':{'min':[40,10],'max':[60,30]}}",
    "{'call':'glDrawArrays','error':'GL_INVALID_VALUE','box':null}",

    "{'shader':'shader-7','variant':'1:none fog:off',"
    "'units':[{'unit':1,'target':null,'problem':'no target is enabled'}]}",
    "{'units':[{'texture':4321,'complete':false,'problem':'the texture is incomplete'}]}",
    "{'shader':'shader-7','variant':'1:2D fog:exp2','constants':{'2':[0.1,0.2,0.3,0.4]},"
    "'units':[{'unit':1,'target':'GL_TEXTURE_2D','texture':4321,'width':8,'height':4,'levels':1,"
    "'format':'GL_RGB8','min_filter':'GL_NEAREST','complete':true,'problem':null,"
    "'file':'textures/upload-000001-texture-4321-level-0.png'}],"
    "'blend':{'enabled':true,'source':'GL_ONE','destination':'GL_DST_ALPHA'},"
    "'fog':{'enabled':true,'mode':'GL_EXP2','color':[0.75,0.5,0.25,1]},"
    "'alpha':{'enabled':true,'function':'GL_GEQUAL','reference':0.25},"
    "'depth':{'enabled':true,'function':'GL_ALWAYS','write':false},"
    "'stencil':{'enabled':true,'function':'GL_NOTEQUAL','reference':3,'mask':15,'fail':'GL_ZERO',"
    "'depth_fail':'GL_INCR','pass':'GL_REPLACE'}}",

    "{'box':{'left':20,'top':6,'right':30,'bottom':15},'box_from':'pixels',"
    "'vertex_program':{'name':9,'repaired':false,'refused':false,'env':{'5':[0.04,0.1,0,1]}}}",
    "{'call':'glCallList',"
    "'box':{'left':60,'top':8,'right':70,'bottom':20},'box_from':'pixels'}",

    "{'call':'glRecti','target':'pbuffer 1','target_size':[44,26],"
    "'box':{'left':0,'top':13,'right':22,'bottom':26}}",
    "{'call':'glRecti','target':'pbuffer 1'}",
    "{'draw':14,'target':'window','units':[{'unit':0,'pbuffer':1,'width':44,'height':26}]}",
};

static void expect_draws(struct outcome outcome)
{
    const json_t *draws = dump_lines(outcome, FRAME "draws.jsonl");
    const size_t count = sizeof known_draws / sizeof *known_draws;

    cr_expect_eq(json_array_size(draws), count, "%zu draws", json_array_size(draws));
    for (size_t i = 0; i < count; i++)
        expect_match(json_array_get(draws, i), known_draws[i]);

    const json_t *events = dump_lines(outcome, FRAME "events.jsonl");
    expect_match(matching(events, "{'event':'clear'}"),
                 "[{'after_draw':0,'target':'window'},{'after_draw':11,'target':'pbuffer 1'},"
                 "{'after_draw':12}]");
    expect_match(matching(events, "{'event':'error'}"),
                 "[{'call':'glEnable(0x1234)','error':'GL_INVALID_ENUM'},{'after_draw':6}]");
}

static void expect_pixel(struct outcome outcome, const char *name, int x, int y, uint32_t expected)
{
    const struct image image = load_image(dump_path(outcome, text(FRAME "%s.png", name)));
    const uint32_t pixel = image.pixels[y * image.width + x];

    cr_expect_eq(pixel, expected, "%s has %08x at %d, %d", name, pixel, x, y);
}

static void expect_pictures(struct outcome outcome)
{
    expect_pixel(outcome, "before-brightness", 10, 45, 0xc86432ff);
    expect_pixel(outcome, "before-brightness", 10, 44, 0x0a141eff);
    expect_pixel(outcome, "before-brightness-alpha", 10, 44, 0x282828ff);
    expect_pixel(outcome, "pbuffer-1", 21, 13, 0x006400ff);
    expect_pixel(outcome, "pbuffer-1", 21, 12, 0x010000ff);
    expect_pixel(outcome, "pbuffer-1-pass-2", 21, 13, 0x00c800ff);
    expect_pixel(outcome, "pbuffer-1-pass-2-alpha", 22, 13, 0x070707ff);
}

static void expect_programs(struct outcome outcome)
{
    const json_t *draw = json_array_get(dump_lines(outcome, FRAME "draws.jsonl"), 9);
    const char *name =
        json_string_value(json_object_get(json_object_get(draw, "vertex_program"), "text"));

    EXPECT_TEXT(dump_text(outcome, text("%s.vp", name)), "MOV result.color, {0, 1, 0, 1};\nEND\n");
    EXPECT_TEXT(dump_text(outcome, "shader-7.txt"),
                "pass 1\n"
                "    r1      = SAMPLE(unit 1, coordinates0.stq / q)\n"
                "    r0.rb   = saturate(MUL(-(1 - r1.g), c2) * 2)\n"
                "  + r0.a    = MOV(primary)\n");
    EXPECT_TEXT(dump_text(outcome, "shader-7.fp"), "program.env[2]");
}

/* Also adds up the calls of the final counts, which the trace has a line each for. */
static void expect_census(struct outcome outcome, enum road road, const char *trace)
{
    const char *final = strstr(outcome.log, "census: final counts, after 2 frames\n");
    int dropped = 0, batched = 0, forwarded = 0;

    cr_assert_not_null(final, "%s", outcome.log);
    EXPECT_TEXT(final, "census: draws: 14\n"
                       "census:         11  fixed function\n"
                       "census:          1  shader-7, 1:none fog:off\n"
                       "census:          1  shader-7, 1:2D fog:off\n"
                       "census:          1  shader-7, 1:2D fog:exp2\n"
                       "census: draws that sample a unit with nothing usable: 2\n"
                       "census:          1  shader-7, unit 1, texture 0: no target is enabled\n"
                       "census:          1  shader-7, unit 1, texture 4321: the texture is "
                       "incomplete\n"
                       "census: unknown shaders: 1\n"
                       "census:          1  shader-7\n"
                       "census: highest texture name: 4321\n"
                       "census: pbuffer switches: 4\n"
                       "census: GL errors: 2\n"
                       "census:          1  glEnable: GL_INVALID_ENUM\n"
                       "census:          1  glDrawArrays: GL_INVALID_VALUE\n");
    EXPECT_TEXT(final, "census:          1  glNo\"Such</script>Call\n");
    EXPECT_TEXT(final, "         1          0          0  glSetFragmentShaderConstantATI\n");
    EXPECT_TEXT(final, road == ROAD_BATCH ? " 0          1          0  glOrtho\n"
                                          : " 0          0          1  glOrtho\n");
    /* Four are compiled into a list, and the rest are gathered. */
    EXPECT_TEXT(final, road == ROAD_BATCH ? " 0         36          0  glVertex2f\n"
                                          : " 0         32          4  glVertex2f\n");

    sscanf(strstr(final, "calls: "), "calls: %d dropped, %d batched, %d forwarded", &dropped,
           &batched, &forwarded);
    cr_expect_eq(dropped + batched + forwarded,
                 occurrences(trace, "\ngl") + occurrences(trace, "\nwgl"));
}

static void expect_trace(const char *trace)
{
    cr_expect_eq(strstr(trace, "# kotorgl trace, format 1\n"), trace);
    EXPECT_TEXT(trace, "\nglOrtho(0, 100, 0, 60, -1, 1)\n");
    EXPECT_TEXT(trace, "\nwglGetProcAddress(\"glNo\\\"Such\\u003c/script\\u003eCall\") = NULL\n");
    EXPECT_TEXT(trace, "\n# frame 2\nglEnable(0x1234) raises GL_INVALID_ENUM\n");
    EXPECT_TEXT(trace, "\nglColor3ub(200, 100, 50)\nglBegin(GL_QUADS)\nglTexCoord2f(-1, 0.25)\n");
    EXPECT_TEXT(trace, "\nglBlendFunc(GL_ONE, GL_DST_ALPHA)\nglEnable(GL_FOG)\n"
                       "glFogi(GL_FOG_MODE, GL_EXP2)\n"
                       "glFogfv(GL_FOG_COLOR, {0.75, 0.5, 0.25, 1})\n");
    EXPECT_TEXT(trace, "(GL_MUL_ATI, GL_REG_0_ATI, GL_RED_BIT_ATI | GL_BLUE_BIT_ATI, "
                       "GL_2X_BIT_ATI | GL_SATURATE_BIT_ATI, GL_REG_1_ATI, GL_GREEN, ");
    EXPECT_TEXT(trace, "\nglGetError() = GL_INVALID_ENUM\n");
}

static void expect_text_to_stay_text(struct outcome outcome)
{
    const json_t *run = json_array_get(dump_lines(outcome, FRAME "frame.json"), 0);
    const json_t *settings = json_object_get(run, "settings");
    const char *records = strstr(dump_text(outcome, FRAME "index.html"), "x-ndjson\">");

    expect_match(run, "{'format':1,'frame':2,'program':'a&lt;b \\u0027c\\u0027.exe'}");
    cr_expect_str_eq(json_string_value(json_object_get(settings, "disable_shaders")), MARKUP);
    cr_assert_not_null(records);
    EXPECT_TEXT(records, dump_text(outcome, FRAME "frame.json"));
    cr_expect_eq(occurrences(records, "{\"draw\":"), 14);
    cr_expect_null(strchr(records, '<'), "%s", records);
}

TEST_ON_BOTH_ROADS(dumps, every_instrument_reports_a_known_frame)
{
    const struct outcome outcome = launch_and_pass((struct launch){
        .road = road,
        .name = "a&lt;b 'c'.exe",
        .arguments = WORDS(SCENE),
        .environment = WORDS(EVERY_INSTRUMENT, "KOTORGL_DUMP_FRAMES=2",
                             text("KOTORGL_DISABLE_SHADERS=%s", MARKUP), "LC_ALL=C.UTF-8"),
    });
    const char *trace = dump_text(outcome, "trace.txt");

    expect_draws(outcome);
    expect_pictures(outcome);
    expect_programs(outcome);
    expect_census(outcome, road, trace);
    expect_trace(trace);
    expect_text_to_stay_text(outcome);
}

Test(dumps, by_default_nothing_is_dumped_and_the_unhandled_is_logged_once)
{
    const struct outcome outcome = launch_and_pass((struct launch){.arguments = WORDS(SCENE)});

    cr_expect_str_empty(dump_listing(outcome, ""));
    cr_expect_eq(occurrences(outcome.log, "census:"), 0);
    cr_expect_eq(occurrences(outcome.log, " glNo\"Such</script>Call"), 1);
    cr_expect_eq(occurrences(outcome.log, "shader-7 samples unit 1, which has no complete"), 1);
}
