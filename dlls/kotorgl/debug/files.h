/* The files in dump_dir. At dump_limit, or at the first that cannot be written, all dumping stops,
 * with one line in the log. Names are relative to dump_dir, and their folders are created. */
#pragma once

#include "base/recode.h"
#include "debug/text.h"

/* Raised whenever a reader of the dumps could tell the difference. */
enum { DUMP_FORMAT_VERSION = 1 };

extern bool dumping_has_stopped;

struct dump_name {
    char text[96];
};
__attribute__((format(printf, 1, 2))) struct dump_name dump_name(const char *format, ...);

/* NULL if dumping has stopped. The next two accept that. */
HANDLE dump_create(const char *name);
/* Writes all of it at once, or none, so that a crash or a full disk leaves whole lines. */
bool dump_append(HANDLE file, const struct text *text);
void dump_close(HANDLE *file);

/* A whole file, or none. */
bool dump_save(const char *name, const void *bytes, size_t size);
bool dump_exists_in_folder(const char *name, const WCHAR *folder);

/* Removes what an earlier run left, by a pattern such as "textures/upload-*.png". */
void dump_remove(const char *pattern);

/* png.c. Rows are from the top; 1 channel is grey, 3 are RGB and 4 are RGBA. */
struct bytes png_encode(const uint8_t *pixels, int width, int height, int channels);
bool dump_save_png(const char *name, const uint8_t *pixels, int width, int height, int channels);
