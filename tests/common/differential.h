/* The words and files through which the two halves of the differential test talk. */
#pragma once

enum { SEQUENCE_STEPS = 400 };

/* The client's arguments. An unbuffered trace survives a crash. */
#define AS_JUDGE "judge"
#define WITH_SHADERS "shaders"
#define UNDER_KOTOR "kotor"
#define WITH_OVERLAY "overlay"
#define UNBUFFERED "unbuffered"

/* A line for each sequence: its seed, a space, and a 0 or a 1 for each step, to skip or take it. */
#define PLAN_FILE "plan.txt"

/* A line for each call and each result. Only results are compared, since calls show raw names. */
#define TRACE_FILE "trace.txt"
#define RESULT_MARK "    = "
#define SEQUENCE_END "end of sequence\n"
