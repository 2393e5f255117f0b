#include "debug/census.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/settings.h"
#include "debug/asking.h"
#include "debug/frame_folder.h"
#include "debug/shading.h"
#include "emulate/ati/shaders.h"

enum { USUAL_PERIOD = 600, MAX_ROWS = 1024, LABEL_SIZE = 160 };

/* Counts by label, in the order in which the labels came. */
struct tally {
    struct row {
        char label[LABEL_SIZE];
        uint64_t count;
    } * rows;
    size_t row_count;
    uint64_t total; /* includes labels beyond MAX_ROWS */
};

static struct {
    struct tally draws, unusable, unknown, errors, missing;
    uint64_t calls[HOST_FUNCTION_COUNT][FATE_COUNT], pbuffer_switches, unusable_draws;
    uint32_t highest_texture, last_pbuffer;
} census;

__attribute__((format(printf, 2, 3))) static void count(struct tally *tally, const char *format,
                                                        ...)
{
    struct row row = {.count = 1};
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(row.label, sizeof row.label, format, arguments);
    va_end(arguments);
    tally->total++;
    for (size_t i = 0; i < tally->row_count; i++) {
        if (!strcmp(tally->rows[i].label, row.label)) {
            tally->rows[i].count++;
            return;
        }
    }
    if (!tally->rows)
        tally->rows = malloc(MAX_ROWS * sizeof row);
    if (tally->rows && tally->row_count < MAX_ROWS)
        tally->rows[tally->row_count++] = row;
}

void census_count_draw(struct context *context)
{
    if (settings.census == CENSUS_OFF)
        return;

    KEEP_ERROR_FLAG(context);
    const struct shading shading = shading_of(context);
    bool has_problem = false;

    count(&census.draws, "%s%s%s", shading.name, *shading.variant ? ", " : "", shading.variant);
    for (int i = 0; i < MAX_REPORTED_UNITS; i++) {
        const struct unit_use *unit = &shading.units[i];
        if (unit->problem)
            count(&census.unusable, "%s, unit %d, texture %u: %s", shading.name, i, unit->texture,
                  unit->problem);
        has_problem |= unit->problem != NULL;
    }
    census.unusable_draws += has_problem;
}

static void note_texture_names(const struct call *call)
{
    const GLuint *names = (const GLuint *)(uintptr_t)call->words[1];

    if (CALL_IS(call, glBindTexture) || CALL_IS(call, glBindTextureEXT))
        census.highest_texture = max(census.highest_texture, call->words[1]);
    else if (names && !call->error)
        for (GLsizei i = 0; i < (GLsizei)call->words[0]; i++)
            census.highest_texture = max(census.highest_texture, names[i]);
}

static void note_switch(const struct context *context)
{
    uint32_t pbuffer = context ? current_pbuffer_number(context) : 0;

    census.pbuffer_switches += pbuffer != census.last_pbuffer;
    census.last_pbuffer = pbuffer;
}

void census_count_call(struct context *context, const struct call *call, enum fate fate)
{
    if (settings.census == CENSUS_OFF)
        return;

    census.calls[call->index][fate]++;
    if (call->error)
        count(&census.errors, "%s: %s", call_name(call), constant_text(call->error).text);
    if (call_role(call) == ROLE_SWITCH)
        note_switch(context);
    if (!context)
        return;
    if (CALL_IS(call, glBindTexture) || CALL_IS(call, glBindTextureEXT) ||
        CALL_IS(call, glGenTextures) || CALL_IS(call, glGenTexturesEXT))
        note_texture_names(call);
    if (call->ends_definition && !ati_state(context)->bound->definition.name)
        count(&census.unknown, "%s%s", ati_shader_label(ati_state(context)->bound).text,
              ati_state(context)->bound->definition.shader.drawable ? "" : ", which is invalid");
}

void census_count_missing(const char *entry_point)
{
    if (settings.census != CENSUS_OFF)
        count(&census.missing, "%.*s", (int)strcspn(entry_point, "\r\n"), entry_point);
}

static void report_tally(const char *title, const struct tally *tally, uint64_t total,
                         bool with_rows)
{
    log_line(LOG_CENSUS, "%s: %llu", title, total);
    for (size_t i = 0; with_rows && i < tally->row_count; i++)
        log_line(LOG_CENSUS, "%10llu  %s", tally->rows[i].count, tally->rows[i].label);
}

static void report_calls(bool by_name)
{
    uint64_t sums[FATE_COUNT] = {0};

    for (size_t i = 0; i < HOST_FUNCTION_COUNT; i++) {
        for (int fate = 0; fate < FATE_COUNT; fate++)
            sums[fate] += census.calls[i][fate];
    }
    log_line(LOG_CENSUS, "calls: %llu dropped, %llu batched, %llu forwarded", sums[FATE_DROPPED],
             sums[FATE_BATCHED], sums[FATE_FORWARDED]);
    for (size_t i = 0; by_name && i < HOST_FUNCTION_COUNT; i++) {
        const uint64_t *fates = census.calls[i];
        if (fates[FATE_DROPPED] || fates[FATE_BATCHED] || fates[FATE_FORWARDED])
            log_line(LOG_CENSUS, "%10llu %10llu %10llu  %s", fates[FATE_DROPPED],
                     fates[FATE_BATCHED], fates[FATE_FORWARDED], host_names[i].text);
    }
}

/* The two long lists are left to the last report. */
static void report(uint32_t frames, bool is_final)
{
    log_line(LOG_CENSUS, "%s, after %u frames", is_final ? "final counts" : "counts so far",
             frames);
    report_tally("draws", &census.draws, census.draws.total, true);
    report_tally("draws that sample a unit with nothing usable", &census.unusable,
                 census.unusable_draws, true);
    report_tally("unknown shaders", &census.unknown, census.unknown.total, true);
    log_line(LOG_CENSUS, "highest texture name: %u", census.highest_texture);
    log_line(LOG_CENSUS, "pbuffer switches: %llu", census.pbuffer_switches);
    report_tally("GL errors", &census.errors, census.errors.total, true);
    report_tally("entry points that nobody supplies", &census.missing, census.missing.total,
                 is_final);
    report_calls(is_final);
}

void census_end_frame(void)
{
    if (settings.census != CENSUS_OFF &&
        frame_number() % (settings.census == CENSUS_ON ? USUAL_PERIOD : settings.census) == 0)
        report(frame_number(), false);
}

void census_finish(void)
{
    if (settings.census != CENSUS_OFF)
        report(frame_number() - 1, true);
}
