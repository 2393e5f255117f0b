/* Writes the fuzzer's first inputs into the current directory. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/clients/games/kotor/vertex/samples.h"

/* Short, so that mutations of the grammar run quickly. */
static const char *const short_texts[] = {
    "!!VP1.0 ARL A0.x,v[6].y;LIT o[BFC1].xz,-c[A0.x-64].wzyx;MOV vReg0,vertex.texcoord[4];END",
    "!!ARBvp1.0OPTION ARB_position_invariant;TEMP a;ALIAS b=a;PARAM p[]={-1e3,program.env[1..2]};"
    "SWZ b.x,p[2],0,-1,x,+w;END",
};

static void write_seed(int number, const char *text)
{
    char name[32];

    snprintf(name, sizeof name, "seed-%d", number);
    FILE *file = fopen(name, "wb");
    if (!file || fputs(text, file) < 0 || fclose(file)) {
        perror(name);
        exit(1);
    }
}

int main(void)
{
    for (int sample = 0; sample < SAMPLE_COUNT; sample++) {
        char *text = sample_text(sample, NULL, NULL);
        write_seed(sample, text);
        free(text);
    }
    for (size_t i = 0; i < sizeof short_texts / sizeof short_texts[0]; i++)
        write_seed(SAMPLE_COUNT + i, short_texts[i]);
    return 0;
}
