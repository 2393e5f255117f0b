/* The record that the layer wrote when the game last ran. */
#pragma once

#include "files.h"
#include "games/kotor/record/format.h"

struct last_run {
    const struct play_record *record; /* NULL if there has been no run */
    struct contents file;
    bool is_of_this_executable;
};

/* Fails with a message if the record cannot be used. */
struct last_run read_last_run(const char *executable);

/* Whether the file starts as a record of any version does. */
bool is_play_record(const char *path);
