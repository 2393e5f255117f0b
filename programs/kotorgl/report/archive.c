#include "report/archive.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

#include <minizip/zip.h>

#include "base/ini_lines.h"
#include "util/privacy.h"
#include "util/update.h"

enum { LARGEST_FILE = 64 << 20, LOG_END_SIZE = 2 << 20 };

static struct {
    const char *path, *taken, *notes;
    zipFile zip;
} archive = {.taken = "", .notes = ""};

void archive_start(void)
{
    const int file = memfd_create("report", MFD_CLOEXEC);

    archive.path = text("/proc/self/fd/%d", file);
    if (file < 0 || !(archive.zip = zipOpen(archive.path, APPEND_STATUS_CREATE)))
        fail("cannot start the archive: %m");
}

static void add_bytes(const char *name, struct contents contents)
{
    /* UTC, since a time zone says where the player lives. */
    const struct tm *now = gmtime(&(time_t){time(NULL)});
    const zip_fileinfo info = {.tmz_date = {now->tm_sec, now->tm_min, now->tm_hour, now->tm_mday,
                                            now->tm_mon, now->tm_year}};

    if (zipOpenNewFileInZip(archive.zip, made_public(name), &info, NULL, 0, NULL, 0, NULL,
                            Z_DEFLATED, Z_DEFAULT_COMPRESSION) != ZIP_OK ||
        zipWriteInFileInZip(archive.zip, contents.bytes, contents.size) != ZIP_OK ||
        zipCloseFileInZip(archive.zip) != ZIP_OK)
        fail("cannot add %s to the archive: %m", name);
    archive.taken = text("%s    %s\n", archive.taken, name);
}

/* A frame's dump shows the start of a program's text, if the call that loaded it failed. */
static void blank_program_texts(char *contents)
{
    static const char call[] = "glProgramStringARB(";

    while ((contents = strstr(contents, call))) {
        contents += strlen(call);
        const char *end = strstr(contents, "\",\"target\":");
        const size_t line = strcspn(contents, "\n");
        memset(contents, '.', end && end < contents + line ? (size_t)(end - contents) : line);
    }
}

/* They would end the text early, or hide a name that is in UTF-16 with no mark. */
static void drop_zero_bytes(struct bytes text)
{
    char *kept = text.data;

    for (size_t i = 0; i <= text.size; i++) {
        *kept = text.data[i];
        kept += *kept != 0;
    }
}

/* Tabs and line ends stay, since an ini file's may be the very fault. */
static void add_public_text(const char *name, struct contents file)
{
    const struct bytes decoded = ini_decode(file.bytes, file.size).bytes;
    char *bytes = NULL;
    size_t size = 0;
    FILE *out = decoded.data ? open_memstream(&bytes, &size) : NULL;

    if (!out) {
        archive_note("%s is left out: it cannot be read as text", name);
        return;
    }
    drop_zero_bytes(decoded);
    blank_program_texts(decoded.data);
    for (char *part = decoded.data, separator = '\n'; separator; part += strlen(part) + 1) {
        char *end = part + strcspn(part, "\r\t");
        separator = *end;
        *end = 0;
        fprintf(out, "%s%.1s", made_public(part), &separator);
    }
    if (fclose(out) != 0)
        fail("out of memory");
    add_bytes(name, (struct contents){bytes, size});
    free(bytes);
    free(decoded.data);
}

void archive_add_text(const char *name, const char *contents)
{
    add_public_text(name, contents_of(contents));
}

/* In whole lines, so that no name is cut into a part that would not be recognised. */
static struct contents both_ends_of(struct contents log)
{
    const char *head_end = memrchr(log.bytes, '\n', LOG_END_SIZE), *end = log.bytes + log.size;
    const char *tail = memchr(end - LOG_END_SIZE, '\n', LOG_END_SIZE);

    return contents_of(text("%.*s\n[the middle of this log is left out]%.*s",
                            head_end ? (int)(head_end - log.bytes) : 0, log.bytes,
                            tail ? (int)(end - tail) : 0, tail ? tail : ""));
}

void archive_add_file(const char *name, const char *path)
{
    if (!path)
        return;

    const struct contents file = map_file(path);
    const char *ending = strrchr(name, '.') ? strrchr(name, '.') : "";
    if (!file.bytes) {
        archive_note("%s is left out: it cannot be read (%m)", name);
        return;
    }
    if (strcmp(ending, ".log") == 0 && file.size > 2 * (size_t)LOG_END_SIZE)
        add_public_text(name, both_ends_of(file));
    else if (file.size > LARGEST_FILE)
        archive_note("%s is left out: it is larger than 64 MiB", name);
    else if (strcmp(ending, ".png") == 0)
        add_bytes(name, file);
    else
        add_public_text(name, file);
    unmap_file(file);
}

void archive_note(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    archive.notes = text("%s%s.\n", archive.notes, text_from_list(format, arguments));
    va_end(arguments);
}

const char *archive_finish(const char *path)
{
    const char *list = made_public(text("%s%s", archive.taken, archive.notes));
    struct update update = {0};

    add_bytes("contents.txt", contents_of(text(PACKAGE_STRING " report\n%s", list)));
    if (zipClose(archive.zip, NULL) != ZIP_OK)
        fail("cannot finish the archive: %m");
    stage_copy(&update, archive.path, path, 0);
    commit_update(&update);
    return list;
}
