#include "looks_pictures.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

struct gallery draw_gallery(enum road road, const char *directory, const char *const *environment)
{
    struct outcome outcome = launch_and_pass((struct launch){
        .road = road,
        .arguments = WORDS("save_the_games_shaders", "pictures"),
        .environment = environment,
        .directory = directory,
    });
    size_t size = 0;
    struct gallery gallery = {(void *)read_file(text("%s/pictures", outcome.directory), &size),
                              outcome.log};
    cr_assert_eq(size, FORMULA_COUNT * sizeof *gallery.pictures);
    return gallery;
}

int count_changed(struct gallery a, struct gallery b, int formula, int fog, int tolerance)
{
    int count = 0;
    for (int pixel = 0; pixel < CANVAS_PIXELS; pixel++) {
        const unsigned char *from = a.pictures[formula][fog][pixel];
        const unsigned char *to = b.pictures[formula][fog][pixel];
        bool changed = false;
        for (int i = 0; i < 4; i++)
            changed |= abs(from[i] - to[i]) > tolerance;
        count += changed;
    }
    return count;
}

int count_in(const char *whole, const char *part)
{
    const char *found = strstr(whole, part);
    int count = 0;
    for (; found; count++)
        found = strstr(found + 1, part);
    return count;
}

const char *write_replacement(const char *directory, const char *name, const char *program)
{
    const char *path = text("%s/kotorgl-shaders/%s.fp", directory, name);
    mkdir(text("%s/kotorgl-shaders", directory), 0700);
    write_file(path, program, strlen(program));
    return path;
}
