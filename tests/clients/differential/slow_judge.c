#include "slow_judge.h"

#include <string.h>

#include "sequence.h"

static bool has_begun;

static bool is_slow_judge(void)
{
    return run.is_judge && !is_stock_wine();
}

void slow_judge_start(void)
{
    /* After an edge flag the layer gathers no vertices, and keeps no arrays. */
    if (is_slow_judge())
        glEdgeFlag(GL_TRUE);
}

void slow_judge_before_call(const char *function)
{
    /* The layer's table does not list this query. So the layer sends all its state first, and
     * afterwards trusts neither the calls that it has seen nor its choice of a variant. */
    if (is_slow_judge() && !has_begun && !sequence.inside_begin && !sequence.open_list)
        glIsQuery(0);
    if (!strcmp(function, "glBegin") || !strcmp(function, "glEnd"))
        has_begun = !strcmp(function, "glBegin");
}
