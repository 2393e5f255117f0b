/* The record that the layer wrote when the game last ran. */
#pragma once

#include "games/kotor/record/format.h"
#include "util/files.h"

struct last_run {
    const struct play_record *record; /* NULL if there has been no run */
    struct contents file;
    bool is_of_this_executable;
};

/* Fails with a message if the record cannot be used. */
struct last_run read_last_run(const char *executable);
