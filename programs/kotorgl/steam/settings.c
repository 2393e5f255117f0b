#include "steam/settings.h"

#include <sys/stat.h>

#include "util/files.h"
#include "util/vdf.h"

static const struct vdf *steam_block(const char *path, const char *store)
{
    return vdf_child(vdf_child(vdf_child(vdf_child(read_vdf(path), store), "Software"), "Valve"),
                     "Steam");
}

static const struct vdf *read_config(const struct steam *steam)
{
    return steam_block(text("%s/config/config.vdf", steam->root), "InstallConfigStore");
}

bool has_readable_settings(const struct steam *steam)
{
    return read_config(steam);
}

const char *mapped_tool(const struct steam *steam, const char *app_id)
{
    const struct vdf *mapping = vdf_child(read_config(steam), "CompatToolMapping");
    const char *name = vdf_value(vdf_child(mapping, app_id), "name");
    return name && *name ? name : NULL;
}

const char *effective_tool(const struct steam *steam, const char *app_id)
{
    const char *name = mapped_tool(steam, app_id);
    return name ? name : mapped_tool(steam, STEAM_DEFAULT);
}

const char *saved_launch_options(const struct steam *steam, const char *app_id)
{
    struct strings accounts = paths_in(text("%s/userdata", steam->root));
    const struct vdf *newest = NULL;
    time_t newest_time = 0;
    bool all_read = true;
    for (size_t i = 0; i < accounts.count; i++) {
        const char *path = text("%s/config/localconfig.vdf", accounts.items[i]);
        struct stat status;
        if (stat(path, &status) != 0)
            continue;
        const struct vdf *settings = steam_block(path, "UserLocalConfigStore");
        const struct vdf *app = vdf_child(vdf_child(settings, "apps"), app_id);
        all_read = all_read && settings;
        if (app && (!newest || status.st_mtime > newest_time)) {
            newest = app;
            newest_time = status.st_mtime;
        }
    }
    const char *options = vdf_value(newest, "LaunchOptions");
    return options ? options : newest || all_read ? "" : NULL;
}
