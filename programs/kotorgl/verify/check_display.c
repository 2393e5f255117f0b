/* What the virtual display relies on: which calls the game makes, and which it does not. */
#include "game/pe_names.h"
#include "games/kotor/memory/display_patches.h"
#include "verify/checks.h"
#include "verify/results.h"

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static const struct {
    const char *subject, *library, *consequence;
    const char *const *functions;
} hooks[] = {
    {"display modes", "user32.dll", "the game may change the display's mode",
     NAMES("EnumDisplaySettingsA", "ChangeDisplaySettingsA")},
    {"display window", "user32.dll", "its window may not fill the screen",
     NAMES("CreateWindowExA", "SetWindowPos", "ShowWindow", "GetWindowInfo")},
    {"display pointer", "user32.dll", "the pointer may jump, or stay small",
     NAMES("ClientToScreen", "ScreenToClient", "SetCursor", "DestroyCursor")},
    {"display movies", "binkw32.dll", "movies stay within 4:3",
     NAMES("_BinkBufferOpen@16", "_BinkBufferSetScale@12", "_BinkBufferSetOffset@12")},
};

/* The layer leaves these alone, so they would give the real screen away, or change it. */
static const char *const *const unhooked =
    NAMES("GetSystemMetrics", "GetClientRect", "GetCursorPos", "ClipCursor", "MapWindowPoints",
          "GetMessagePos", "EnumDisplaySettingsW", "EnumDisplaySettingsExA",
          "ChangeDisplaySettingsW", "ChangeDisplaySettingsExA", "ChangeDisplaySettingsExW");

/* Those of the functions that the game imports, or those that it does not. */
static const char *select_imports(const struct imports *imports, const char *library,
                                  const char *const *functions, bool is_imported)
{
    const char *list = "";

    for (; *functions; functions++) {
        if (imports_function(imports, library, *functions) == is_imported)
            list = with_item(list, *functions);
    }
    return list;
}

static void check_calls(const struct imports *imports)
{
    for (size_t i = 0; i < sizeof hooks / sizeof hooks[0]; i++) {
        const char *missing = select_imports(imports, hooks[i].library, hooks[i].functions, false);
        if (*missing)
            add_row(RESULT_FAILED, hooks[i].subject, "does not import %s, so %s", missing,
                    hooks[i].consequence);
        else
            add_row(RESULT_OK, hooks[i].subject, "imports %s",
                    select_imports(imports, hooks[i].library, hooks[i].functions, true));
    }

    const char *unexpected = select_imports(imports, "user32.dll", unhooked, true);
    if (*unexpected)
        add_row(RESULT_FAILED, "other ways to measure",
                "imports %s, which the layer does not answer; try display=off", unexpected);
    else
        add_row(RESULT_OK, "other ways to measure", "it imports none");
}

static void check_site(const struct game_build *build, enum display_patch_kind kind)
{
    const struct display_patch *patch = &display_patches[kind];
    const struct image *image = &build->pe->image;

    if (!build->is_recognized || build->is_encrypted)
        add_row(RESULT_NOT_CHECKED, patch->site, "%s",
                build->is_encrypted ? "encrypted on disk" : "this is another build");
    else if (image_holds(image, patch->address, patch->original, patch->size))
        add_row(RESULT_OK, patch->site, "as published");
    else if (image_has_display_patch(image, kind))
        add_row(RESULT_NOTE, patch->site, "changed by %s", patch->name);
    else
        add_row(RESULT_FAILED, patch->site, "changed at 0x%08X, by no patch that the layer knows",
                patch->address);
}

void check_display(const struct game_build *build)
{
    const struct imports imports = read_imports(build->pe);

    if (!imports.is_damaged)
        check_calls(&imports);
    for (int kind = 0; kind < DISPLAY_PATCH_COUNT; kind++)
        check_site(build, kind);
}
