/* The files through which the command and kotorgl-verify.exe speak, in a folder of their own.
 * Proton does not pass on what a program prints. */
#pragma once

#define DRAWING_PROGRAM "kotorgl-verify.exe"

/* To the program: a play record, and vertex programs as the game loads them, by number. */
#define SHADERS_FILE "shaders.txt"
#define VERTEX_PROGRAM_FILE "program-%d.txt"

/* From it: for each way of drawing, a struct pictures for each shader; and these lines.
 *     driver NAME
 *     program-N loaded | program-N WHY NOT
 *     WAY finished | WAY WHY NOT */
#define PICTURES_FILE "%s.pictures"
#define ANSWERS_FILE "answers.txt"
#define LOADED "loaded"
#define FINISHED "finished"
#define NO_EXTENSION "has no ATI extension"

/* The ways of drawing: by the driver's own ATI extension, and by the layer under each look. */
enum way { WAY_NATIVE, WAY_RADEON, WAY_GEFORCE, WAY_COUNT };

static inline const char *way_name(enum way way)
{
    return way == WAY_NATIVE ? "native" : way == WAY_RADEON ? "radeon" : "geforce";
}
