#include "launch/probing.h"

#include <errno.h>
#include <string.h>

#include "util/files.h"
#include "util/locations.h"
#include "util/text.h"

enum { PROBE_SECONDS = 20 };

struct child ask_probe(int bits, const char *question)
{
    const char *probe =
        text("%s/%s-unix/kotorgl-probe", library_directory(), bits == 32 ? "i386" : "x86_64");
    struct child answer = run_program((const char *[]){probe, question, NULL}, PROBE_SECONDS);
    /* The kernel blames the program when its loader is missing. */
    if (value_of(answer.output, "cannot run") && strstr(answer.output, strerror(ENOENT)) &&
        is_regular_file(probe))
        answer.output = text("no-library the %d-bit C library is missing", bits);
    return answer;
}

const char *probe_failure(struct child answer)
{
    if (value_of(answer.output, "no-library"))
        return value_of(answer.output, "no-library");
    if (value_of(answer.output, "no-context"))
        return value_of(answer.output, "no-context");
    if (value_of(answer.output, "cannot run"))
        return last_line(answer.output);
    return answer.mishap ? text("the test %s", answer.mishap) : NULL;
}

bool x_server_answers(void)
{
    return value_of(ask_probe(64, "display").output, "size") != NULL;
}
