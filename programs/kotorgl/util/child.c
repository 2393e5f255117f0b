#include "util/child.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLLS_PER_SECOND = 200, OUTPUT_LIMIT = 64 * 1024 };

static const char *wait_for(pid_t child, int seconds)
{
    int status = 0;
    for (int poll = 0; waitpid(child, &status, WNOHANG) == 0; poll++) {
        if (poll == seconds * POLLS_PER_SECOND) {
            kill(-child, SIGKILL);
            return text("did not finish in %d seconds", seconds);
        }
        usleep(1000000 / POLLS_PER_SECOND);
    }
    if (WIFSIGNALED(status))
        return text("crashed (%s)", strsignal(WTERMSIG(status)));
    return WEXITSTATUS(status) ? text("ended with status %d", WEXITSTATUS(status)) : NULL;
}

/* The end of the output is what says why a program stopped. */
static const char *read_end(int file)
{
    char buffer[OUTPUT_LIMIT];
    off_t size = lseek(file, 0, SEEK_END);
    ssize_t count =
        pread(file, buffer, sizeof buffer, size > OUTPUT_LIMIT ? size - OUTPUT_LIMIT : 0);
    return text("%.*s", count > 0 ? (int)count : 0, buffer);
}

struct child run_child(void (*work)(const void *argument), const void *argument, int seconds)
{
    /* Not a pipe, which Wine's background processes would hold open. */
    int output = memfd_create("output", MFD_CLOEXEC);
    fflush(stdout);
    signal(SIGCHLD, SIG_DFL);
    pid_t child = output < 0 ? -1 : fork();
    if (child < 0)
        fail("cannot start a process: %m");
    if (child == 0) {
        /* Its own group can be killed whole, but misses Ctrl-C, so it has to die with us. */
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(output, STDOUT_FILENO);
        dup2(output, STDERR_FILENO);
        work(argument);
        exit(EXIT_SUCCESS);
    }
    struct child result = {.mishap = wait_for(child, seconds)};
    result.output = read_end(output);
    close(output);
    return result;
}

static void execute(const void *argument)
{
    char *const *words = argument;
    execvp(words[0], words);
    printf("cannot run %s: %m\n", words[0]);
    exit(EXIT_NOT_FOUND);
}

struct child run_program(const char *const *words, int seconds)
{
    return run_child(execute, words, seconds);
}
