#include "steam/tool_folder.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "steam/proton_lookup.h"
#include "steam/settings.h"
#include "util/locations.h"
#include "util/update.h"
#include "util/vdf.h"

#define DECLARATION "compatibilitytool.vdf"
#define MANIFEST "toolmanifest.vdf"
/* What protontricks looks for in a Proton: its script, and the folder of its Wine. */
#define PROTON_SCRIPT "proton"
#define WINE_LINK "files"
#define CHOICE_HEADING \
    "# The Proton that this tool starts; \"kotorgl steam-tool\" sets it.\nformat=1\n"

/* What a release tarball has besides the tool's own files and lib/kotorgl. Only these are copied or
 * removed, since it may have been unpacked over a prefix that other programs share. */
static const char *const tarball_parts[] = {"share/bash-completion/completions/kotorgl",
                                            "share/man/man1/kotorgl.1",
                                            "share/doc/kotorgl",
                                            "share/kotorgl",
                                            "bin/kotorgl",
                                            "setup.sh",
                                            NULL};

static const char *const reason_words[] = {
    [CHOSEN_BY_DEFAULT] = "no", [CHOSEN_BY_NAME] = "yes", [CHOSEN_AS_NEWEST] = "newest"};

enum { EXECUTABLE = 0755 };

const char *own_tarball(void)
{
    const char *top = directory_of(directory_of(library_directory()));
    return is_own_tool(top) ? top : NULL;
}

/* An unpacked tarball may have been given any name. */
static const char *find_tool_path(const struct steam *steam)
{
    const char *tools = text("%s/compatibilitytools.d", steam->root);
    const char *usual = text("%s/kotorgl", tools), *found = NULL;
    struct strings paths = paths_in(tools);
    for (size_t i = 0; i < paths.count; i++) {
        if (own_tarball() && is_same_file(paths.items[i], own_tarball()))
            return paths.items[i];
        if (!found && is_own_tool(paths.items[i]))
            found = paths.items[i];
    }
    return found && !is_own_tool(usual) ? found : usual;
}

static void read_choice(struct tool_folder *tool)
{
    const char *path = text("%s/" TOOL_CHOICE, tool->path), *file = read_text(path);
    const char *contents = text("\n%s\n", file ? file : "");
    bool has_format = strstr(contents, "\nformat=1\n");
    const char *line = has_format ? strstr(contents, "\nproton=") : NULL;
    tool->choice_is_damaged = !has_format && access(path, F_OK) == 0;
    if (!line || after_prefix(line, "\nproton=\n"))
        return;
    line = strchr(line, '=') + 1;
    tool->proton = text("%.*s", (int)strcspn(line, "\n"), line);
    for (enum choice_reason reason = CHOSEN_BY_NAME; reason <= CHOSEN_AS_NEWEST; reason++) {
        if (strstr(contents, text("\nnamed=%s\n", reason_words[reason])))
            tool->reason = reason;
    }
}

struct tool_folder tool_folder_at(const char *path)
{
    struct tool_folder tool = {.path = path, .runtime = ""};
    tool.installed = is_own_tool(tool.path);
    if (!tool.installed) {
        tool.foreign = is_regular_file(tool.path) ||
                       is_regular_file(text("%s/" TOOL_SCRIPT, tool.path)) ||
                       is_regular_file(text("%s/" DECLARATION, tool.path));
        return tool;
    }
    const char *runtime = vdf_value(
        vdf_child(read_vdf(text("%s/" MANIFEST, tool.path)), "manifest"), "require_tool_appid");
    tool.runtime = runtime ? runtime : "";
    tool.last_problem = read_text(text("%s/" TOOL_LAST_PROBLEM, tool.path));
    read_choice(&tool);
    return tool;
}

struct tool_folder read_tool_folder(const struct steam *steam)
{
    return tool_folder_at(find_tool_path(steam));
}

/* Steam starts the tool inside the runtime that it names, so that has to be the Proton's own. */
static const char *manifest_for(const struct proton *proton)
{
    const char *path = text("%s/" MANIFEST, steam_tool_directory());
    const char *template = read_text(path);
    const char *line = template ? strstr(template, "\t\"require_tool_appid\"") : NULL;
    if (!line)
        fail("%s is missing or damaged; install kotorgl again", path);
    return text("%.*s%s%s", (int)(line - template), template,
                *proton->runtime ? text("\t\"require_tool_appid\"\t\"%s\"\n", proton->runtime) : "",
                line + strcspn(line, "\n") + 1);
}

/* Real files, since neither the container nor a sandbox could follow a link out of the folder. */
static void stage_tree(struct update *update, const char *from, const char *to)
{
    struct strings sources = {0};
    append_string(&sources, from);
    for (size_t i = 0; i < sources.count; i++) {
        const char *source = sources.items[i];
        const char *target = text("%s%s", to, after_prefix(source, from));
        struct stat status;
        if (is_regular_file(source)) {
            stage_folder(update, directory_of(target));
            stage_copy(update, source, target, access(source, X_OK) == 0 ? EXECUTABLE : 0);
        } else if (lstat(source, &status) == 0 && S_ISDIR(status.st_mode)) {
            struct strings entries = paths_in(source);
            for (size_t j = 0; j < entries.count; j++)
                append_string(&sources, entries.items[j]);
        }
    }
}

/* A link within Steam's folder is relative, since Flatpak Steam sees that folder at another path.
 */
static const char *wine_folder_of(const struct proton *proton, const char *tool_path)
{
    const char *directory = after_prefix(proton->directory, "/run/host/")
                                ? proton->directory + strlen("/run/host")
                                : absolute_path(proton->directory);
    const char *root = directory_of(directory_of(absolute_path(tool_path)));
    const char *inside = after_prefix(directory, text("%s/", root));
    bool is_old = !is_directory(text("%s/files", proton->directory)) &&
                  is_directory(text("%s/dist", proton->directory));
    return text("%s%s/%s", inside ? "../../" : "", inside ? inside : directory,
                is_old ? "dist" : "files");
}

bool link_to_wine_of(const struct tool_folder *tool, const struct proton *proton)
{
    const char *link = text("%s/" WINE_LINK, tool->path),
               *target = wine_folder_of(proton, tool->path);
    char present[PATH_MAX] = "";
    if (readlink(link, present, sizeof present - 1) > 0 && strcmp(present, target) == 0)
        return false;
    const char *temporary = text("%s/.kotorgl-%d.tmp", tool->path, (int)getpid());
    if (symlink(target, temporary) == 0 && rename(temporary, link) == 0)
        return true;
    notice("cannot write %s: %m\nThe game starts without it, but protontricks needs it.", link);
    unlink(temporary);
    return false;
}

/* The script comes first, since it marks the folder as ours, and the declaration last, since it
 * makes Steam offer the tool. A tarball is copied whole, so that the download can be deleted. */
bool write_tool_folder(const struct tool_folder *tool, const struct proton *proton,
                       enum choice_reason reason)
{
    if (strchr(proton->directory, '\n'))
        fail("cannot use %s: its path has a line break", proton->directory);
    const char *manifest = manifest_for(proton), *source = steam_tool_directory();
    struct update update = {0};
    stage_folder(&update, tool->path);
    take_over_directory(tool->path);

    stage_copy(&update, text("%s/" TOOL_SCRIPT, source), text("%s/" TOOL_SCRIPT, tool->path),
               EXECUTABLE);
    stage_copy(&update, text("%s/" PROTON_SCRIPT, source), text("%s/" PROTON_SCRIPT, tool->path),
               EXECUTABLE);
    stage_tree(&update, library_directory(), text("%s/" TOOL_LIBRARIES, tool->path));
    for (const char *const *part = tarball_parts; own_tarball() && *part; part++)
        stage_tree(&update, text("%s/%s", own_tarball(), *part), text("%s/%s", tool->path, *part));
    const char *choice =
        text(CHOICE_HEADING "named=%s\nproton=%s\n", reason_words[reason], proton->directory);
    stage_file(&update, text("%s/" TOOL_CHOICE, tool->path), contents_of(choice), 0);
    stage_file(&update, text("%s/" MANIFEST, tool->path), contents_of(manifest), 0);
    stage_copy(&update, text("%s/" DECLARATION, source), text("%s/" DECLARATION, tool->path), 0);
    bool changed = commit_update(&update);
    changed |= link_to_wine_of(tool, proton);
    remove_file(text("%s/" TOOL_LAST_PROBLEM, tool->path));
    return changed;
}

/* With the folders above it, as far as that leaves them empty. */
static void remove_part(const char *top, const char *part)
{
    int error = remove_tree(text("%s/%s", top, part));
    if (error)
        fail("cannot remove %s/%s: %s", top, part, strerror(error));
    while (strchr(part, '/')) {
        part = directory_of(part);
        const char *folder = text("%s/%s", top, part);
        remove_leftovers(folder);
        rmdir(folder);
    }
}

/* The script goes last, so that the folder is still known as ours after a kill. */
void remove_tool_folder(const struct tool_folder *tool)
{
    /* If the folder is a link, its target is the user's own copy, and stays. */
    struct stat status;
    if (lstat(tool->path, &status) == 0 && S_ISLNK(status.st_mode)) {
        remove_file(tool->path);
        return;
    }
    take_over_directory(tool->path);
    static const char *const parts[] = {
        DECLARATION, MANIFEST, PROTON_SCRIPT, TOOL_CHOICE, TOOL_LAST_PROBLEM, TOOL_LIBRARIES, NULL};
    for (const char *const *part = parts; *part; part++)
        remove_part(tool->path, *part);
    for (const char *const *part = tarball_parts; *part; part++)
        remove_part(tool->path, *part);
    const char *link = text("%s/" WINE_LINK, tool->path);
    if (lstat(link, &status) == 0 && S_ISLNK(status.st_mode))
        remove_file(link);
    remove_part(tool->path, TOOL_SCRIPT);
    if (rmdir(tool->path) != 0)
        notice("%s stays: %s", tool->path,
               errno == ENOTEMPTY ? "it holds files that are not kotorgl's" : strerror(errno));
}

struct proton_pick pick_proton(const struct tool_folder *tool, const struct steam *steam,
                               const char *wanted)
{
    struct proton *protons = find_protons(steam);
    const char *tools = directory_of(tool->path);
    if (!is_same_file(tools, text("%s/compatibilitytools.d", steam->root)))
        add_protons_in(&protons, tools);

    struct proton_pick pick = {.wanted = wanted
                                             ? find_proton_again(protons, wanted)
                                             : find_mapped_proton(protons, steam, STEAM_DEFAULT)};
    bool fits = pick.wanted && strcmp(pick.wanted->runtime, tool->runtime) == 0;
    pick.proton =
        fits ? pick.wanted : find_nearest_proton(protons, tool->runtime, wanted ? wanted : "");
    pick.is_substitute = wanted && !fits;
    return pick;
}

const struct proton *proton_of_tool(const struct steam *steam)
{
    struct tool_folder tool = read_tool_folder(steam);
    return tool.installed ? pick_proton(&tool, steam, tool.proton).proton : NULL;
}

bool has_former_name_picked(const struct steam *steam, const char *app_id)
{
    const char *name = effective_tool(steam, app_id);
    return name && strcmp(name, TOOL_FORMER_NAME) == 0;
}

bool is_tool_picked(const struct steam *steam, const char *app_id)
{
    const char *name = effective_tool(steam, app_id);
    struct tool_folder tool = read_tool_folder(steam);
    return name && tool.installed &&
           vdf_child(vdf_child(vdf_child(read_vdf(text("%s/" DECLARATION, tool.path)),
                                         "compatibilitytools"),
                               "compat_tools"),
                     name);
}
