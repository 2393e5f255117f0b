/* Tells when files beside the game have been saved, added or removed. */
#pragma once

#include <stdatomic.h>

#include "base/background.h"

struct file_watch {
    const WCHAR *pattern; /* for FindFirstFile, from the game's folder */

    struct background_task task;
    uint32_t last_seen, last_told;
    atomic_bool has_news;
};

/* Changes count from now on. */
void file_watch_start(struct file_watch *watch);

/* True once for each change, when the files have been left alone for a moment. */
static inline bool file_watch_take_news(struct file_watch *watch)
{
    return watch->has_news && atomic_exchange(&watch->has_news, false);
}

/* Calls "visit" for each file that matches. */
void visit_files(const WCHAR *pattern, void (*visit)(const WIN32_FIND_DATAW *file, void *data),
                 void *data);
