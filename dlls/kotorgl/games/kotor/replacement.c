#include "games/kotor/replacement.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/checksum.h"
#include "base/file_names.h"
#include "base/file_watch.h"
#include "base/log.h"
#include "base/nearest.h"
#include "base/paths.h"
#include "base/wgl_lock.h"
#include "emulate/ati/specialize.h"
#include "state/programs.h"

enum { MAX_SOURCE_SIZE = 64 * 1024, MOST_STRANGERS = 32 };

/* The game defines its shaders again at each restart of its renderer. A file is read, and gets its
 * line in the log, only once it has been saved again. */
static struct replacement {
    FILETIME time;
    DWORD size;
    char *last_good;
} replacements[GAME_SHADER_COUNT];

static struct file_watch folder = {.pattern = L"" SHADER_FOLDER "/*"};

static int line_at(const char *text, size_t position)
{
    int line = 1;
    for (size_t i = 0; i < position; i++)
        line += text[i] == '\n';
    return line;
}

static char *read_source(const WCHAR *path, const char *name)
{
    FILE *file = _wfopen(path, L"rb");
    if (!file) {
        log_line(LOG_WARN | LOG_SHOWN, "%s: %s", name, strerror(errno));
        return NULL;
    }
    char *text = calloc(MAX_SOURCE_SIZE + 2, 1);
    size_t size = text ? fread(text, 1, MAX_SOURCE_SIZE + 1, file) : 0;
    fclose(file);

    if (!text)
        log_line(LOG_WARN | LOG_SHOWN, "%s: memory ran out", name);
    else if (size > MAX_SOURCE_SIZE)
        log_line(LOG_WARN | LOG_SHOWN, "%s: line %d goes past the limit of 64 KiB", name,
                 line_at(text, MAX_SOURCE_SIZE));
    else if (strlen(text) < size)
        log_line(LOG_WARN | LOG_SHOWN, "%s: line %d has a zero byte; save the file as UTF-8", name,
                 line_at(text, strlen(text)));
    else
        return text;
    free(text);
    return NULL;
}

static bool compiles(struct context *context, const char *source, struct ati_variant variant,
                     const char *name)
{
    char *text = ati_specialize(source, &variant);
    GLuint program = text ? program_load(context, STAGE_FRAGMENT, text, name).name : 0;

    if (program)
        host.glDeleteProgramsARB(1, &program);
    free(text);
    return program;
}

static char *usable_source(struct context *context, struct ati_variant variant, const WCHAR *path,
                           const char *name)
{
    struct ati_variant fogged = variant;
    char *source = read_source(path, name);
    if (!source)
        return NULL;

    ati_clean_source(source);
    /* With fog too, which is the longest variant and declares names of its own. */
    fogged.fog = ATI_FOG_LINEAR;
    if (compiles(context, source, variant, name) && compiles(context, source, fogged, name))
        return source;
    free(source);
    return NULL;
}

bool load_replacement(struct context *context, enum game_shader shader,
                      struct shader_definition *definition)
{
    struct replacement *known = &replacements[shader];
    WCHAR name[MAX_PATH], path[PATH_LENGTH];
    WIN32_FILE_ATTRIBUTE_DATA file;

    HOLD_WGL_LOCK();
    swprintf(name, MAX_PATH, L"" SHADER_FOLDER "/%hs.fp", game_shader_name(shader));
    if (!path_beside_game(name, path) ||
        !GetFileAttributesExW(path, GetFileExInfoStandard, &file)) {
        free(known->last_good);
        *known = (struct replacement){0};
    } else if (CompareFileTime(&file.ftLastWriteTime, &known->time) ||
               file.nFileSizeLow != known->size) {
        char *source = usable_source(context, definition->usual_variant, path, narrow(name).text);
        if (source)
            free(known->last_good);
        *known = (struct replacement){file.ftLastWriteTime, file.nFileSizeLow,
                                      source ? source : known->last_good};
    }
    if (!known->last_good || !(definition->source = _strdup(known->last_good)))
        return false;
    definition->shader.sampled_units = ati_units_in_source(definition->source);
    definition->shader.global_constants = UINT8_MAX;
    return true;
}

static bool is_new_stranger(const char *name)
{
    static uint32_t checksums[MOST_STRANGERS];
    static int count;
    const uint32_t checksum = checksum_of(name, strlen(name));

    for (int i = 0; i < count; i++) {
        if (checksums[i] == checksum)
            return false;
    }
    if (count == MOST_STRANGERS)
        return false;
    checksums[count++] = checksum;
    return true;
}

/* Notepad adds its own ending. Other files, such as notes and an editor's backups, are let be. */
static void check_name(const WIN32_FIND_DATAW *file, void *unused)
{
    const struct narrow_text name = narrow(file->cFileName);
    struct narrow_text stem = name;
    char *ending = strstr(_strlwr(stem.text), ".fp");
    enum game_shader nearest = 0;

    (void)unused;
    if (name.text[0] == '.' || !ending)
        return;
    const bool is_fp = !strcmp(ending, ".fp");
    if (!is_fp && strcmp(ending, ".fp.txt") != 0 && strcmp(ending, ".fp.fp") != 0)
        return;
    *ending = 0;
    if ((is_fp && game_shader_named(stem.text) != GAME_SHADER_UNKNOWN) ||
        !is_new_stranger(name.text))
        return;
    for (enum game_shader shader = 0; shader < GAME_SHADER_COUNT; shader++) {
        if (word_distance(stem.text, game_shader_name(shader)) <
            word_distance(stem.text, game_shader_name(nearest)))
            nearest = shader;
    }
    log_line(LOG_WARN | LOG_SHOWN, SHADER_FOLDER "/%s matches no shader. The nearest name is %s.fp",
             name.text, game_shader_name(nearest));
}

void replacements_watch(void)
{
    file_watch_start(&folder);
    visit_files(folder.pattern, check_name, NULL);
}

bool replacements_have_changed(void)
{
    if (!file_watch_take_news(&folder))
        return false;
    visit_files(folder.pattern, check_name, NULL);
    return true;
}
