/* kotorgl's compatibility tool in each Steam. */
#include "doctor/examinations.h"
#include "doctor/findings.h"
#include "install/state.h"
#include "steam/tool_folder.h"
#include "util/files.h"
#include "util/locations.h"
#include "util/privacy.h"

static bool holds_this_version(const struct tool_folder *tool)
{
    struct contents layer = map_file(text("%s/" LAYER_DLL, library_directory()));
    return layer.bytes && file_equals(text("%s/" TOOL_LIBRARIES "/" LAYER_DLL, tool->path), layer);
}

static void examine_tool(const struct steam *steam)
{
    const char *name = steam_name(steam), *set_up = run_this("steam-tool", NULL);
    struct tool_folder tool = read_tool_folder(steam);
    if (tool.foreign) {
        found_warning("tool-foreign", text("Move it away. %s", set_up),
                      "%s has the tool's name, and is something else.", tool.path);
        return;
    }
    if (!tool.installed) {
        found_note("tool-absent", "%s, in %s, does not have the compatibility tool.", name,
                   steam->root);
        return;
    }

    struct proton_pick pick = pick_proton(&tool, steam, tool.proton);
    const struct proton *proton = pick.proton;
    const char *restart = text("%s\nThen restart Steam.", set_up);
    if (proton && pick.is_substitute)
        found_warning("tool-substitute", restart,
                      "The tool in %s starts %s, since %s has gone or needs another runtime.",
                      tool.path, proton->name, tool.proton);
    else if (proton)
        found_ok("tool", "%s has the tool in %s, and it starts %s.", name, tool.path, proton->name);
    else if (tool.proton)
        found_problem("tool-no-proton", restart,
                      "The tool in %s starts %s, which has gone or needs another runtime.",
                      tool.path, tool.proton);
    else
        found_problem("tool-no-proton", restart,
                      "The tool in %s finds no Proton for its runtime, app %s.", tool.path,
                      tool.runtime);
    add_fact("path", tool.path);
    add_fact("proton", proton ? proton->directory : NULL);

    if (!holds_this_version(&tool))
        found_warning("tool-other-version", set_up, "It does not hold this version of kotorgl.");
    if (tool.last_problem && *tool.last_problem)
        found_warning("tool-complained", "Do as it says.", "At the last start it said:\n%s",
                      tool.last_problem);
}

void examine_steam_tools(void)
{
    const struct steam *steams = find_steams();
    if (!steams)
        found_note("steam-none", "There is no Steam: neither native, Flatpak nor Snap.");
    for (const struct steam *steam = steams; steam; steam = steam->next)
        examine_tool(steam);
}
