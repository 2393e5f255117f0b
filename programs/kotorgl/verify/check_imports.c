#include <string.h>

#include "game/pe_names.h"
#include "install/state.h"
#include "util/locations.h"
#include "verify/checks.h"
#include "verify/results.h"

static void check_opengl(const struct imports *imports)
{
    const char *path = text("%s/" FORWARDER_DLL, library_directory()), *missing = "";
    const struct pe_file *forwarder = read_pe_file(path);
    size_t count = 0;

    if (forwarder->problem)
        fail("cannot use %s: %s.\nInstall kotorgl again.", path, forwarder->problem);
    for (const struct import *import = imports->items; import < imports->items + imports->count;
         import++) {
        if (strcasecmp(import->library, FORWARDER_DLL) != 0)
            continue;
        count++;
        if (!exports_function(forwarder, import->function))
            missing = with_item(missing, import->function);
    }
    if (!count)
        add_row(RESULT_FAILED, "OpenGL imports", "none, so the game cannot load the layer");
    else if (*missing)
        add_row(RESULT_FAILED, "OpenGL imports", "the layer does not supply %s", missing);
    else
        add_row(RESULT_OK, "OpenGL imports", "the layer supplies all %zu", count);
}

/* The imports that the layer hooks, for brightness in frames and in movies. */
static void check_hooks(const struct imports *imports)
{
    static const struct {
        const char *subject, *library, *function, *consequence;
    } hooks[] = {
        {"brightness", "gdi32.dll", "SetDeviceGammaRamp", "the brightness slider may do nothing"},
        {"movies", "binkw32.dll", "_BinkCopyToBuffer@28", "brightness will not apply to movies"},
    };
    for (size_t i = 0; i < sizeof hooks / sizeof hooks[0]; i++) {
        if (imports_function(imports, hooks[i].library, hooks[i].function))
            add_row(RESULT_OK, hooks[i].subject, "imports %s", hooks[i].function);
        else
            add_row(RESULT_FAILED, hooks[i].subject, "does not import %s, so %s", hooks[i].function,
                    hooks[i].consequence);
    }
}

static void list_libraries(const struct imports *imports)
{
    for (size_t first = 0, next = 0; first < imports->count; first = next) {
        while (next < imports->count &&
               imports->items[next].library == imports->items[first].library)
            next++;
        add_detail("%zu from %s", next - first, imports->items[first].library);
    }
}

void check_imports(const struct pe_file *game)
{
    const struct imports imports = read_imports(game);

    if (imports.is_damaged) {
        add_row(RESULT_FAILED, "imports", "their table is damaged");
        return;
    }
    check_opengl(&imports);
    list_libraries(&imports);
    check_hooks(&imports);
}
