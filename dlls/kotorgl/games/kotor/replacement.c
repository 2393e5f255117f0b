#include "games/kotor/replacement.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/log.h"
#include "base/paths.h"
#include "emulate/ati/specialize.h"
#include "state/programs.h"

enum { MAX_SOURCE_SIZE = 64 * 1024 };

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
        log_line(LOG_WARN, "%s: %s", name, strerror(errno));
        return NULL;
    }
    char *text = calloc(MAX_SOURCE_SIZE + 2, 1);
    size_t size = text ? fread(text, 1, MAX_SOURCE_SIZE + 1, file) : 0;
    fclose(file);

    if (!text)
        log_line(LOG_WARN, "%s: memory ran out", name);
    else if (size > MAX_SOURCE_SIZE)
        log_line(LOG_WARN, "%s: line %d goes past the limit of 64 KiB", name,
                 line_at(text, MAX_SOURCE_SIZE));
    else if (strlen(text) < size)
        log_line(LOG_WARN, "%s: line %d has a zero byte; save the file as UTF-8", name,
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
    /* The game defines its shaders again at each restart of its renderer. A file that was refused
     * gets another try, and another line in the log, only once it has been saved again. */
    static FILETIME refused[GAME_SHADER_COUNT];
    WCHAR name[MAX_PATH], path[PATH_LENGTH];
    WIN32_FILE_ATTRIBUTE_DATA file;

    swprintf(name, MAX_PATH, L"kotorgl-shaders/%hs.fp", game_shader_name(shader));
    if (!path_beside_game(name, path) ||
        !GetFileAttributesExW(path, GetFileExInfoStandard, &file) ||
        !CompareFileTime(&file.ftLastWriteTime, &refused[shader]))
        return false;

    definition->source = usable_source(context, definition->usual_variant, path, narrow(name).text);
    if (!definition->source) {
        refused[shader] = file.ftLastWriteTime;
        return false;
    }
    definition->shader.sampled_units = ati_units_in_source(definition->source);
    definition->shader.global_constants = UINT8_MAX;
    return true;
}
