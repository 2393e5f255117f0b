#include "trace.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>

#include "slow_judge.h"
#include "tests/common/differential.h"

static FILE *trace;

void trace_open(bool buffered)
{
    trace = fopen(TRACE_FILE, "wb");
    REQUIRE(trace != NULL);
    setvbuf(trace, NULL, buffered ? _IOFBF : _IONBF, 1 << 16);
}

void trace_end_sequence(void)
{
    fputs(SEQUENCE_END, trace);
    CHECK(fflush(trace) == 0);
}

static void write_line(const char *before, const double *numbers, size_t count, const char *after)
{
    char line[512];
    char *end = line + sprintf(line, "%s", before);

    for (size_t i = 0; i < count; i++) {
        const char *separator = i ? ", " : "";
        bool may_be_enum = numbers[i] >= 0x100 && numbers[i] <= UINT32_MAX;
        if (may_be_enum && numbers[i] == floor(numbers[i]))
            end += sprintf(end, "%s%#x", separator, (unsigned)numbers[i]);
        else
            end += sprintf(end, "%s%.7g", separator, numbers[i]);
    }
    sprintf(end, "%s\n", after);
    fputs(line, trace);
}

void trace_call(const char *function, const double *numbers, size_t count)
{
    slow_judge_before_call(function);
    fputs(function, trace);
    write_line("(", numbers, count, ")");
}

void trace_array(const GLuint *values, size_t count)
{
    double numbers[16];
    count = min(count, COUNT_OF(numbers));
    for (size_t i = 0; i < count; i++)
        numbers[i] = values[i];
    write_line("    {", numbers, count, "}");
}

void observe_numbers(const double *numbers, size_t count)
{
    write_line(RESULT_MARK, numbers, count, "");
}

void observe(double value)
{
    observe_numbers(&value, 1);
}

void observe_bytes(const void *bytes, size_t size)
{
    uint32_t hash = 2166136261u; /* FNV-1a */
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 16777619u;
    fprintf(trace, RESULT_MARK "bytes with the hash %08x\n", hash);
}
