#include "games/kotor/shrink_program.h"

#include <stdlib.h>
#include <string.h>

/* '@' stands for the axis. Taps are at the centres of source pixels, starting with the first one
 * inside the radius. */
static const char opening[] = "!!ARBfp1.0\n"
                              "PARAM scale = program.env[0];\n"
                              "PARAM source = program.env[1];\n"
                              "TEMP center, tap, place, texel, weight, sum, total;\n"
                              "MUL center, fragment.position, scale;\n"
                              "MOV tap, center;\n"
                              "SUB tap.@, tap, scale.z;\n"
                              "ADD tap.@, tap, 0.5;\n"
                              "FLR tap.@, tap;\n"
                              "ADD tap.@, tap, 0.5;\n"
                              "MOV sum, 0.0;\n"
                              "MOV total, 0.0;\n";

/* A tap outside the source gets no weight, and the others make up for it. */
static const char one_tap[] = "MUL place, tap, source;\n"
                              "TEX texel, place, texture[0], 2D;\n"
                              "SUB weight, tap.@, center.@;\n"
                              "ABS weight, weight;\n"
                              "MAD_SAT weight, weight, -scale.w, 1.0;\n"
                              "CMP weight, tap.@, 0.0, weight;\n"
                              "SUB place, source.z, tap.@;\n"
                              "CMP weight, place, 0.0, weight;\n"
                              "MAD sum, texel, weight, sum;\n"
                              "ADD total, total, weight;\n"
                              "ADD tap.@, tap, 1.0;\n";

static const char closing[] = "MAX total, total, 0.001;\n"
                              "RCP total, total.x;\n"
                              "MUL sum, sum, total;\n"
                              "MAD result.color, sum, program.env[2], program.env[3];\n"
                              "END\n";

static char *append(char *end, const char *text, enum shrink_axis axis)
{
    for (; *text; text++)
        *end++ = *text != '@' ? *text : axis == SHRINK_ACROSS ? 'x' : 'y';
    *end = 0;
    return end;
}

char *shrink_program_text(enum shrink_axis axis, int tap_count)
{
    char *text = malloc(sizeof opening + tap_count * strlen(one_tap) + sizeof closing);
    if (!text)
        return NULL;

    char *end = append(text, opening, axis);
    for (int i = 0; i < tap_count; i++)
        end = append(end, one_tap, axis);
    append(end, closing, axis);
    return text;
}
