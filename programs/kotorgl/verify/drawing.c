#include "verify/drawing.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "launch/trial.h"
#include "util/locations.h"
#include "util/update.h"

static const char *in_folder(const char *folder, const char *name)
{
    return text("%s/%s", folder, name);
}

static void fill_folder(const char *folder, const struct contents texts[GAME_PROGRAM_COUNT],
                        struct last_run run)
{
    struct update update = {0};

    stage_copy(&update, text("%s/" DRAWING_PROGRAM, library_directory()),
               in_folder(folder, DRAWING_PROGRAM), 0);
    if (run.record)
        stage_file(&update, in_folder(folder, SHADERS_FILE), run.file, 0);
    for (int i = 0; i < GAME_PROGRAM_COUNT; i++) {
        if (texts[i].bytes)
            stage_file(&update, in_folder(folder, text(VERTEX_PROGRAM_FILE, i)), texts[i], 0);
    }
    commit_update(&update);
}

/* Of the player's settings, only the choice of road to the driver should affect the checks. */
static void forget_settings(void)
{
    struct strings names = {0};

    for (char **entry = environ; *entry; entry++) {
        if (after_prefix(*entry, "KOTORGL_") && !after_prefix(*entry, "KOTORGL_HOST="))
            add_string(&names, text("%.*s", (int)strcspn(*entry, "="), *entry));
    }
    for (size_t i = 0; i < names.count; i++)
        unsetenv(names.items[i]);
}

/* Returns why the program could not be run, or ended badly; else NULL. */
static const char *run_drawing_program(const char *folder)
{
    const struct trial trial = {choose_trial_wine(), folder, in_folder(folder, DRAWING_PROGRAM)};
    const char *obstacle = trial_obstacle(trial.wine);

    if (obstacle)
        return text("there is %s", obstacle);
    forget_settings();
    const char *mishap = run_trial(&trial).mishap;
    return mishap ? text("%s %s", trial.wine->proton ? trial.wine->proton->name : "Wine", mishap)
                  : NULL;
}

static void read_way(struct drawing *drawing, const char *folder, enum way way, const char *answers,
                     size_t count)
{
    const char *answer = value_of(answers, way_name(way));
    struct contents file = map_file(in_folder(folder, text(PICTURES_FILE, way_name(way))));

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

    const char *folder = make_trial_directory("verify");
    fill_folder(folder, texts, run);
    const char *mishap = run_drawing_program(folder);
    const char *answers = read_text(in_folder(folder, ANSWERS_FILE));
    if (answers) {
        drawing.driver = value_of(answers, "driver");
        for (int i = 0; i < GAME_PROGRAM_COUNT; i++)
            drawing.programs[i] = value_of(answers, text("program-%d", i));
        for (enum way way = 0; way < WAY_COUNT; way++)
            read_way(&drawing, folder, way, answers, run.record ? run.record->shader_count : 0);
    } else {
        drawing.obstacle = mishap ? mishap : "Wine did not start " DRAWING_PROGRAM;
    }
    remove_trial_directory(folder);
    return drawing;
}
