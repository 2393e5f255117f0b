#include "drawing.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "child.h"
#include "locations.h"
#include "trial.h"
#include "update.h"

enum { OPEN_FOLDERS = 4 };

static const char *folder;

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

static void remove_folder(void)
{
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

static const char *in_folder(const char *name)
{
    return text("%s/%s", folder, name);
}

/* A new folder, so that no earlier run's settings or pictures can count. */
static void fill_folder(const struct contents texts[GAME_PROGRAM_COUNT], struct last_run run)
{
    struct update update = {0};
    char *pattern = text("%s/XXXXXX", cache_directory("verify"));

    folder = mkdtemp(pattern);
    if (!folder)
        fail("cannot create %s: %m", pattern);
    stage_copy(&update, text("%s/" DRAWING_PROGRAM, library_directory()),
               in_folder(DRAWING_PROGRAM), 0);
    if (run.record)
        stage_file(&update, in_folder(SHADERS_FILE), run.file, 0);
    for (int i = 0; i < GAME_PROGRAM_COUNT; i++) {
        if (texts[i].bytes)
            stage_file(&update, in_folder(text(VERTEX_PROGRAM_FILE, i)), texts[i], 0);
    }
    commit_update(&update);
}

static void read_way(struct drawing *drawing, enum way way, const char *answers, size_t count)
{
    const char *answer = value_of(answers, way_name(way));
    struct contents file = map_file(in_folder(text(PICTURES_FILE, way_name(way))));

    if (!answer || strcmp(answer, FINISHED) != 0)
        drawing->ways[way].failure = answer ? answer : "did not finish";
    else if (!file.bytes || file.size != count * sizeof(struct pictures))
        drawing->ways[way].failure = "could not save its pictures";
    else
        drawing->ways[way].pictures = (const struct pictures *)file.bytes;
}

struct drawing draw(const struct contents texts[GAME_PROGRAM_COUNT], struct last_run run)
{
    struct drawing drawing = {0};

    fill_folder(texts, run);
    const char *mishap = run_trial(folder, in_folder(DRAWING_PROGRAM));
    const char *answers = read_text(in_folder(ANSWERS_FILE));
    if (answers) {
        drawing.driver = value_of(answers, "driver");
        for (int i = 0; i < GAME_PROGRAM_COUNT; i++)
            drawing.programs[i] = value_of(answers, text("program-%d", i));
        for (enum way way = 0; way < WAY_COUNT; way++)
            read_way(&drawing, way, answers, run.record ? run.record->shader_count : 0);
    } else {
        drawing.obstacle = mishap ? mishap : "Wine did not start " DRAWING_PROGRAM;
    }
    remove_folder();
    return drawing;
}
