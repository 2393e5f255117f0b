#include "debug/program_dump.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include <shlwapi.h>

#include "ati/variants.h"
#include "config/log.h"
#include "config/paths.h"
#include "config/settings.h"

static const char notes[] =
    "# To replace the shader, edit this file and put it in kotorgl-shaders beside the game.\n"
    "# program.env[n] is the game's constant n. The layer adds the fog, and gives each sample\n"
    "# the target that is enabled on its unit, whichever is written here.\n";

static bool find_directory(WCHAR directory[PATH_LENGTH])
{
    const WCHAR *wanted = settings.dump_dir;
    WCHAR relative[PATH_LENGTH];

    /* Wine takes a path that starts with a slash as a Unix one. */
    if (wanted[0] != '/' && PathIsRelativeW(wanted))
        wanted = path_beside_game(wanted, relative) ? relative : L"";
    DWORD length = GetFullPathNameW(wanted, PATH_LENGTH, directory, NULL);
    if (!length || length >= PATH_LENGTH)
        return false;
    for (WCHAR *end = wcschr(directory, '\\'); end; end = wcschr(end + 1, '\\')) {
        *end = 0;
        CreateDirectoryW(directory, NULL);
        *end = '\\';
    }
    CreateDirectoryW(directory, NULL);
    return true;
}

/* If dump_dir is the folder of replacements, a file there is somebody's work, sound or not. */
static bool is_replacement(const WCHAR *path)
{
    return StrStrIW(path, L"\\kotorgl-shaders\\") && PathFileExistsW(path);
}

static void dump(GLuint name, const struct shader_definition *definition)
{
    WCHAR directory[PATH_LENGTH], path[PATH_LENGTH + 64];
    FILE *file = NULL;

    /* A replacement is a file already. */
    if (definition->source)
        return;
    if (find_directory(directory)) {
        if (definition->name)
            swprintf(path, COUNT_OF(path), L"%ls\\%hs.fp", directory, definition->name);
        else
            swprintf(path, COUNT_OF(path), L"%ls\\shader-%u.fp", directory, name);
        if (is_replacement(path))
            return;
        file = _wfopen(path, L"wb");
    }
    char *text = ati_program_text(definition, &definition->usual_variant);
    int header = text ? (int)strcspn(text, "\n") + 1 : 0;
    bool written =
        file && text &&
        fprintf(file, "%.*s%s%s", header, text, definition->name ? notes : "", text + header) > 0;
    if ((file && fclose(file)) || !written)
        LOG_ONCE(LOG_WARN, "dump_programs: cannot write into \"%s\"",
                 narrow(settings.dump_dir).text);
    free(text);
}

void program_dump_install(void)
{
    if (settings.dump_programs)
        ati_on_definition = dump;
}
