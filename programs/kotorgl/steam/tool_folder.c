#include "steam/tool_folder.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "util/locations.h"
#include "util/update.h"
#include "util/vdf.h"

#define SCRIPT "run"
#define SCRIPT_MARKER "kotorgl's compatibility tool for Steam"
#define DECLARATION "compatibilitytool.vdf"
#define MANIFEST "toolmanifest.vdf"
#define CHOICE_HEADING \
    "# The Proton that this tool starts; \"kotorgl steam-tool\" sets it.\nformat=1\n"

/* What a release tarball has besides the tool's own files and lib/kotorgl. Only these are copied or
 * removed, since it may have been unpacked over a prefix that other programs share. */
static const char *const tarball_parts[] = {"share/bash-completion/completions/kotorgl",
                                            "share/man/man1/kotorgl.1",
                                            "share/doc/kotorgl",
                                            "share/kotorgl",
                                            "bin/kotorgl",
                                            NULL};

enum { EXECUTABLE = 0755, OPEN_FOLDERS = 16 };

static bool has_our_script(const char *folder)
{
    return file_contains(text("%s/" SCRIPT, folder), SCRIPT_MARKER);
}

const char *own_tarball(void)
{
    const char *top = directory_of(directory_of(library_directory()));
    return has_our_script(top) ? top : NULL;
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
        if (!found && has_our_script(paths.items[i]))
            found = paths.items[i];
    }
    return found && !has_our_script(usual) ? found : usual;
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
    tool->proton_was_named = strstr(contents, "\nnamed=yes\n");
}

struct tool_folder tool_folder_at(const char *path)
{
    struct tool_folder tool = {.path = path, .runtime = ""};
    tool.installed = has_our_script(tool.path);
    if (!tool.installed) {
        tool.foreign = is_regular_file(tool.path) ||
                       is_regular_file(text("%s/" SCRIPT, tool.path)) ||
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

/* The script comes first, since it marks the folder as ours, and the declaration last, since it
 * makes Steam offer the tool. A tarball is copied whole, so that the download can be deleted. */
bool write_tool_folder(const struct tool_folder *tool, const struct proton *proton, bool named)
{
    if (strchr(proton->directory, '\n'))
        fail("cannot use %s: its path has a line break", proton->directory);
    const char *manifest = manifest_for(proton), *source = steam_tool_directory();
    struct update update = {0};
    stage_folder(&update, tool->path);
    take_over_directory(tool->path);

    stage_copy(&update, text("%s/" SCRIPT, source), text("%s/" SCRIPT, tool->path), EXECUTABLE);
    stage_tree(&update, library_directory(), text("%s/" TOOL_LIBRARIES, tool->path));
    for (const char *const *part = tarball_parts; own_tarball() && *part; part++)
        stage_tree(&update, text("%s/%s", own_tarball(), *part), text("%s/%s", tool->path, *part));
    const char *choice =
        text(CHOICE_HEADING "named=%s\nproton=%s\n", named ? "yes" : "no", proton->directory);
    stage_file(&update, text("%s/" TOOL_CHOICE, tool->path), contents_of(choice), 0);
    stage_file(&update, text("%s/" MANIFEST, tool->path), contents_of(manifest), 0);
    stage_copy(&update, text("%s/" DECLARATION, source), text("%s/" DECLARATION, tool->path), 0);
    bool changed = commit_update(&update);
    remove_file(text("%s/" TOOL_LAST_PROBLEM, tool->path));
    return changed;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    if (remove(path) != 0)
        fail("cannot remove %s: %m", path);
    return 0;
}

/* With the folders above it, as far as that leaves them empty. */
static void remove_part(const char *top, const char *part)
{
    nftw(text("%s/%s", top, part), remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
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
    static const char *const parts[] = {DECLARATION,       MANIFEST,       TOOL_CHOICE,
                                        TOOL_LAST_PROBLEM, TOOL_LIBRARIES, NULL};
    for (const char *const *part = parts; *part; part++)
        remove_part(tool->path, *part);
    for (const char *const *part = tarball_parts; *part; part++)
        remove_part(tool->path, *part);
    remove_part(tool->path, SCRIPT);
    if (rmdir(tool->path) != 0)
        notice("%s stays: %s", tool->path,
               errno == ENOTEMPTY ? "it holds files that are not kotorgl's" : strerror(errno));
}

const struct proton *proton_of_tool(const struct steam *steam)
{
    struct tool_folder tool = read_tool_folder(steam);
    if (!tool.installed)
        return NULL;
    const struct proton *protons = find_protons(steam);
    const struct proton *proton = tool.proton ? find_proton_again(protons, tool.proton)
                                              : newest_for_runtime(protons, tool.runtime);
    return proton && strcmp(proton->runtime, tool.runtime) == 0 ? proton : NULL;
}
