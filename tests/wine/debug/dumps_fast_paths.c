/* The instruments show the program's calls, whatever the layer makes of them. The program is
 * tests/clients/debug/dump_fast_paths.c. */
#include <string.h>

#include "dumps_files.h"

static struct outcome run_with(const char *const *environment)
{
    return launch_and_pass(
        (struct launch){.arguments = WORDS("draw_on_the_fast_paths"), .environment = environment});
}

Test(dumps, merged_and_copied_draws_have_a_line_each)
{
    const struct outcome outcome = run_with(WORDS("KOTORGL_DUMP_FRAMES=2"));

    expect_match(
        dump_lines(outcome, "frame-000002/draws.jsonl"),
        "[{'primitive':'GL_TRIANGLE_STRIP','count':4,'colors':{'min':[1,0,0],'max':[1,0.6,0]},"
        "'box':{'left':0,'top':50,'right':10,'bottom':60}},"
        "{'primitive':'GL_TRIANGLE_FAN','count':4,'box':{'left':20,'right':30},"
        "'coordinates':{'1':{'min':[20,-1],'max':[21,0]}},'current_color':[1,0.4,0,1]},"
        "{'primitive':'GL_TRIANGLES','count':4,'box':{'left':40,'right':50}},"
        "{'call':'glDrawElements','count':3,'box':{'left':10,'top':25,'right':30,'bottom':40},"
        "'box_from':'vertices','coordinates':{'0':{'min':[0,0],'max':[2,3]}}},"
        "{'call':'glDrawArrays','count':3,'box':{'left':50,'top':25,'right':70,'bottom':40},"
        "'box_from':'vertices','coordinates':{'0':{'min':[5,0],'max':[7,3]}}},"
        "{'primitive':'GL_POINTS','box':{'left':7,'top':7,'right':13,'bottom':13}},"
        "{'primitive':'GL_LINES','box':{'left':28,'top':8,'right':62,'bottom':12}}]");
}

static void expect_fates(const char *log, const char *name, int dropped, int batched, int forwarded)
{
    const char *row = text("%10d %10d %10d  %s\n", dropped, batched, forwarded, name);
    EXPECT_TEXT(log, row);
}

Test(dumps, the_census_tells_gathered_calls_from_dropped_ones)
{
    const struct outcome outcome = run_with(WORDS("KOTORGL_CENSUS=on", "KOTORGL_TRACE=on"));
    const char *trace = dump_text(outcome, "trace.txt");

    EXPECT_TEXT(outcome.log, "census: draws: 14\n");
    expect_fates(outcome.log, "glEnd", 0, 10, 0);
    expect_fates(outcome.log, "glVertex2i", 0, 24, 0);
    expect_fates(outcome.log, "glColor3ub", 0, 24, 0);
    expect_fates(outcome.log, "glNormal3f", 0, 24, 0);
    expect_fates(outcome.log, "glMultiTexCoord2fARB", 0, 24, 0);
    expect_fates(outcome.log, "glDrawElements", 0, 2, 0);
    expect_fates(outcome.log, "glVertexPointer", 2, 0, 0);
    expect_fates(outcome.log, "glCullFace", 4, 2, 0);
    expect_fates(outcome.log, "glClear", 0, 0, 2);

    cr_expect_eq(occurrences(trace, "\nglCullFace("), 6);
    cr_expect_eq(occurrences(trace, "\nglVertex2i("), 24);
    cr_expect_eq(occurrences(trace, "\nglDrawArrays("), 2);
}
