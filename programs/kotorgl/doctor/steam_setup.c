#include "doctor/steam_setup.h"

#include <string.h>

#include "doctor/examinations.h"
#include "doctor/findings.h"
#include "install/state.h"
#include "steam/tool_folder.h"
#include "util/files.h"
#include "util/locations.h"
#include "util/privacy.h"
#include "util/vdf.h"

static const struct vdf *steam_block(const char *path, const char *store)
{
    return vdf_child(vdf_child(vdf_child(vdf_child(read_vdf(path), store), "Software"), "Valve"),
                     "Steam");
}

static bool tool_is_picked(const struct vdf *config, const char *app_id)
{
    const struct vdf *mapping = vdf_child(config, "CompatToolMapping");
    const char *name = vdf_value(vdf_child(mapping, app_id), "name");
    if (!name || !*name)
        name = vdf_value(vdf_child(mapping, "0"), "name"); /* the default for all games */
    return name && strcmp(name, "kotorgl") == 0;
}

enum steam_launch read_steam_launch(const struct steam *steam, const char *app_id)
{
    const struct vdf *config =
        steam_block(text("%s/config/config.vdf", steam->root), "InstallConfigStore");
    if (tool_is_picked(config, app_id) && read_tool_folder(steam).installed)
        return LAUNCH_WITH_TOOL;

    struct strings accounts = paths_in(text("%s/userdata", steam->root));
    bool all_read = config;
    for (size_t i = 0; i < accounts.count; i++) {
        const char *path = text("%s/config/localconfig.vdf", accounts.items[i]);
        const struct vdf *settings = steam_block(path, "UserLocalConfigStore");
        const char *options =
            vdf_value(vdf_child(vdf_child(settings, "apps"), app_id), "LaunchOptions");
        if (options && strcasestr(options, "opengl32"))
            return LAUNCH_WITH_OVERRIDE;
        if (options && strstr(options, "kotorgl") && strstr(options, " run "))
            return LAUNCH_WITH_RUN;
        all_read = all_read && (settings || !is_regular_file(path));
    }
    return all_read ? LAUNCH_PLAIN : LAUNCH_UNKNOWN;
}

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

    const struct proton *proton = proton_of_tool(steam);
    const char *restart = text("%s\nThen restart Steam.", set_up);
    if (proton)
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
        found_warning("tool-complained",
                      "Do as it says. The tool's last-problem.txt has the paths in full.",
                      "At the last start it said:\n%s", tool.last_problem);
}

void examine_steam_tools(void)
{
    const struct steam *steams = find_steams();
    if (!steams)
        found_note("steam-none", "There is no Steam: neither native, Flatpak nor Snap.");
    for (const struct steam *steam = steams; steam; steam = steam->next)
        examine_tool(steam);
}
