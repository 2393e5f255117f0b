#include "util/dialog.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "util/files.h"
#include "util/locations.h"

enum program { TERMINAL, ZENITY, KDIALOG };

static enum program find_program(void)
{
    if (!variable("DISPLAY") && !variable("WAYLAND_DISPLAY"))
        return TERMINAL;
    const char *desktop = variable("XDG_CURRENT_DESKTOP");
    bool has_zenity = find_on_path("zenity"), is_kde = desktop && strstr(desktop, "KDE");
    if (find_on_path("kdialog") && (is_kde || !has_zenity))
        return KDIALOG;
    return has_zenity ? ZENITY : TERMINAL;
}

bool has_dialogs(void)
{
    return find_program() != TERMINAL;
}

/* Without its line feed. NULL at the end of the input. */
static const char *read_line(FILE *input)
{
    char *line = NULL;
    size_t size = 0;
    if (getline(&line, &size, input) < 0) {
        free(line);
        return NULL;
    }
    line[strcspn(line, "\n")] = '\0';
    return line;
}

static _Noreturn void become_dialog(const char *const *words, struct strings rows, int output)
{
    struct strings command = {0};
    append_string(&command, find_program() == ZENITY ? "zenity" : "kdialog");
    append_string(&command, "--title=kotorgl");
    for (; *words; words++)
        append_string(&command, *words);
    for (size_t i = 0; i < rows.count; i++) {
        append_string(&command, text("%zu", i + 1));
        append_string(&command, rows.items[i]);
    }
    append_string(&command, NULL);
    /* In the C locale, which Steam sets for games, zenity refuses a text that is not ASCII. */
    setenv("LC_ALL", "C.UTF-8", true);
    dup2(output, STDOUT_FILENO);
    execvp(command.items[0], (char **)command.items);
    _exit(EXIT_NOT_FOUND);
}

/* The rows follow the words, each after its number. Returns the line that the program prints, which
 * may be empty, or NULL if the dialog was declined. */
static const char *run_dialog(const char *const *words, struct strings rows)
{
    int ends[2], status = -1;
    signal(SIGCHLD, SIG_DFL);
    pid_t child = pipe2(ends, O_CLOEXEC) == 0 ? fork() : -1;
    if (child < 0)
        return NULL;
    if (child == 0)
        become_dialog(words, rows, ends[1]);
    close(ends[1]);
    FILE *output = fdopen(ends[0], "r");
    const char *answer = output ? read_line(output) : NULL;
    waitpid(child, &status, 0);
    if (output)
        fclose(output);
    return status != 0 ? NULL : answer ? answer : "";
}

/* kdialog takes a backslash for an escape. */
static const char *for_kdialog(const char *message)
{
    char *escaped = allocate(2 * strlen(message) + 1), *end = escaped;
    for (; *message; *end++ = *message++) {
        if (*message == '\\')
            *end++ = '\\';
    }
    return escaped;
}

static bool show_box(const char *zenity_kind, const char *kdialog_kind, const char *message)
{
    return run_dialog(find_program() == ZENITY ? LIST(zenity_kind, "--no-markup", "--width=560",
                                                      text("--text=%s", message))
                                               : LIST(kdialog_kind, for_kdialog(message)),
                      (struct strings){0});
}

static const char *prompt(const char *question)
{
    printf("%s ", question);
    fflush(stdout);
    return read_line(stdin);
}

void show_message(const char *message)
{
    if (has_dialogs())
        show_box("--info", "--msgbox", message);
    else
        printf("\n%s\n", message);
}

void show_error(const char *message)
{
    if (has_dialogs())
        show_box("--error", "--error", message);
    else
        fprintf(stderr, "\n%s\n", message);
}

bool ask(const char *question)
{
    if (has_dialogs())
        return show_box("--question", "--yesno", question);
    const char *answer = prompt(text("\n%s [y/N]", question));
    return answer && (strcasecmp(answer, "y") == 0 || strcasecmp(answer, "yes") == 0);
}

static const char *choose_in_terminal(const char *question, struct strings choices)
{
    printf("\n%s\n", question);
    for (size_t i = 0; i < choices.count; i++)
        printf("  %zu  %s\n", i + 1, choices.items[i]);
    return prompt("Type a number, or nothing to stop:");
}

int choose(const char *question, struct strings choices)
{
    const char *answer = NULL;
    if (find_program() == ZENITY)
        answer = run_dialog(LIST("--list", "--width=760", "--height=320", "--hide-header",
                                 "--hide-column=1", "--column=Number", "--column=Choice",
                                 text("--text=%s", question)),
                            choices);
    else if (find_program() == KDIALOG)
        answer = run_dialog(LIST("--menu", question), choices);
    else
        answer = choose_in_terminal(question, choices);
    long number = answer ? strtol(answer, NULL, 10) : 0;
    return number >= 1 && (size_t)number <= choices.count ? (int)number - 1 : -1;
}

const char *choose_folder(const char *question)
{
    const char *answer = NULL, *title = text("--title=%s", question);
    if (find_program() == ZENITY)
        answer = run_dialog(LIST("--file-selection", "--directory", title), (struct strings){0});
    else if (find_program() == KDIALOG)
        answer =
            run_dialog(LIST(title, "--getexistingdirectory", in_home("")), (struct strings){0});
    else
        answer = prompt(text("\n%s", question));
    if (answer && after_prefix(answer, "~/"))
        return in_home(answer + 2);
    return answer && *answer ? answer : NULL;
}
