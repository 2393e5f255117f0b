/* For the benchmark. */
#include <stdio.h>
#include <stdlib.h>

#include "passes.h"
#include "client.h"

enum { WARM_UP_FRAMES = 1, FRAMES = 5 };

/* The passes of one frame that the shrink filter acts on. The arguments are the screen's size. */
MANUAL_CASE(time_the_glow)
{
    LARGE_INTEGER frequency, start, end;

    QueryPerformanceFrequency(&frequency);
    start_renderer(strtol(case_arguments[0], NULL, 10), strtol(case_arguments[1], NULL, 10), 0);
    printf("frames");
    for (int frame = -WARM_UP_FRAMES; frame < FRAMES; frame++) {
        QueryPerformanceCounter(&start);
        run_shadow_shrink();
        run_bright_pass();
        run_halvings();
        /* Under the game's profile glFinish does not wait. */
        free(read_stage(GLOW_64).texels);
        QueryPerformanceCounter(&end);
        if (frame >= 0)
            printf(" %.3f",
                   1000.0 * (double)(end.QuadPart - start.QuadPart) / (double)frequency.QuadPart);
    }
    printf("\n");
    CHECK_ERROR(GL_NO_ERROR);
}
