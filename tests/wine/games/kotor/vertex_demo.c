/* The stand-in's sphere-mapped skin, whose program is a faulty VP1.0 text. */
#include <string.h>

#include "tests/wine/programs/demo/demo_picture.h"

static const struct area cuirass = {655, 520, 700, 580}, monk = {170, 460, 380, 720};

static struct picture render_armour(enum road road, const char *setting, const char *option,
                                    const char *log_line)
{
    struct outcome outcome = launch_and_pass((struct launch){
        .program = DEMO_EXE,
        .road = road,
        .arguments = WORDS(SIZE_OPTION, "--frames=1", "--effects=reflections",
                           "--screenshot=picture.png", option),
        .environment = WORDS("KOTORGL_PROFILE=kotor", setting),
    });
    cr_expect_not_null(strstr(outcome.log, log_line), "%s", outcome.log);
    return load_picture(text("%s/picture.png", outcome.directory));
}

Test(vertex_demo, the_sphere_mapped_skin_needs_the_repairs)
{
    struct picture cube = render_armour(ROAD_BATCH, "KOTORGL_REPAIRS=on", NULL, "repairs=on");
    struct picture sphere = render_armour(ROAD_BATCH, "KOTORGL_REPAIRS=on", "--sphere-skin",
                                          "sphere map applied; VP1.0 translation applied");
    struct picture absent =
        render_armour(ROAD_BATCH, "KOTORGL_REPAIRS=off", "--sphere-skin", "repairs=off");
    int knight = 0, strays = 0;

    /* The knight covers the same pixels as with a cube map, and only the reflection differs. */
    FOR_PIXELS(cube, EVERYWHERE)
    {
        bool in_cube = magnitude(*at(cube, x, y) - *at(absent, x, y)) > 0;
        bool in_sphere = magnitude(*at(sphere, x, y) - *at(absent, x, y)) > 0;
        knight += in_cube && in_sphere;
        strays += in_cube != in_sphere;
    }
    EXPECT_BETWEEN(knight, 1000, 5000);
    EXPECT_BETWEEN(strays, 0, 20);
    EXPECT_BETWEEN(part_changed(sphere, absent, cuirass, 4), 0.9, 1);
    EXPECT_BETWEEN(part_changed(sphere, cube, cuirass, 0), 0.3, 1);
    EXPECT_BETWEEN(largest_difference(sphere, absent, monk), 0, 0);
}
