/* Mesa 22.3 takes the instructions of a program that samples for GLSL's data, and reads a field of
 * that. In a short program the field lies beyond them, and now and then beyond the heap. So under
 * Mesa, the layer's fragment programs get these dead instructions. */
#pragma once

#define FOUR_TIMES(text) text text text text
#define PROGRAM_PADDING \
    "TEMP kotorgl_padding;\n" FOUR_TIMES(FOUR_TIMES("MOV kotorgl_padding, 0.0;\n"))
