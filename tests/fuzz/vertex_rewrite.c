/* A libFuzzer target for the tokeniser, the translator and the repairs. */
#include <assert.h>
#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "games/kotor/vertex/match.h"
#include "games/kotor/vertex/rewrite.h"

static void check_result(const char *text, bool was_translated)
{
    struct vp_program program;
    bool is_readable = vp_parse((struct span){text, strchr(text, 0)}, &program);

    assert(is_readable && !program.is_nv);
    assert(vp_writes(&program, "result.color") && vp_writes(&program, "result.fogcoord"));
    for (const char *at = text; was_translated && *at; at++)
        assert(isprint((unsigned char)*at) || *at == '\n');
    vp_free(&program);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct vp_rewrite rewrite = vp_rewrite((const char *)data, size);

    assert(strlen(rewrite.report) + 1 < sizeof rewrite.report && !strchr(rewrite.report, '\n'));
    assert(!rewrite.text || (size <= VP_MAX_TEXT_LENGTH && *rewrite.report));
    if (rewrite.text)
        check_result(rewrite.text, data[2] == 'V');
    free(rewrite.text);
    return 0;
}
