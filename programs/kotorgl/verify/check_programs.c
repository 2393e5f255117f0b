#include <stdlib.h>
#include <string.h>

#include "games/kotor/vertex/rewrite.h"
#include "verify/checks.h"
#include "verify/results.h"

/* The buffer in which the game puts a text together. */
enum { LONGEST_SOURCE = 0x2000 };

/* Uses every name that the game's light code is known to need, and lights nothing. */
static const char substitute_light_code[] =
    "MOV vReg0, vReg10;MOV vReg1, vNormalWorld;ADD vReg2, vReg0, vReg1;"
    "MUL vReg3, vReg2, program.env[94];MOV vFinalColour, vReg3;MOV result.color, vFinalColour;";

struct notes {
    struct vp_observer observer;
    const char *counts; /* of the rewrite that is under way */
    const char *applied;
    struct strings details, names;
};

static struct contents light_code_of(struct last_run run)
{
    if (run.record && run.record->light_code_length)
        return (struct contents){run.record->light_code, run.record->light_code_length};
    return (struct contents){substitute_light_code, strlen(substitute_light_code)};
}

static const char *source_of(const struct pe_file *game, const struct game_program *program)
{
    const char *source = pe_string(game, program->address, LONGEST_SOURCE);
    return source && after_prefix(source, "!!") ? source : NULL;
}

void assemble_programs(const struct pe_file *game, struct last_run run,
                       struct contents texts[GAME_PROGRAM_COUNT])
{
    const struct contents light = light_code_of(run);

    for (int i = 0; i < GAME_PROGRAM_COUNT; i++) {
        const char *source = source_of(game, &game_programs[i]);
        const char *whole = source
                                ? text("%s%.*s" PROGRAM_END, source,
                                       game_programs[i].is_lit ? (int)light.size : 0, light.bytes)
                                : NULL;
        texts[i] = (struct contents){whole, whole ? strlen(whole) : 0};
    }
}

static void note_count(struct vp_observer *observer, const char *what, int expected, int found)
{
    struct notes *notes = (struct notes *)observer;
    notes->counts = text("%s; %s: %d%s", notes->counts, what, found,
                         found == expected ? "" : text(", NOT %d", expected));
}

static void note_outcome(struct vp_observer *observer, const char *rewrite, bool applied)
{
    struct notes *notes = (struct notes *)observer;

    add_string(&notes->details,
               text("%s %s%s", rewrite, applied ? "applied" : "NOT applied", notes->counts));
    notes->counts = "";
    if (applied) {
        add_string(&notes->names, rewrite);
        notes->applied = with_item(notes->applied, rewrite);
    }
}

static bool lists(const char *const *names, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++) {
        if (names[i] && strcmp(names[i], name) == 0)
            return true;
    }
    return false;
}

/* A rewrite fails the check if it misses its own program, or if it changes another. */
static const char *wrong_rewrites(const struct game_program *program, struct strings applied)
{
    const char *faults = "";

    for (size_t i = 0; i < MAX_EXPECTED_REWRITES; i++) {
        if (program->rewrites[i] && !lists(applied.items, applied.count, program->rewrites[i]))
            faults = with_item(faults, text("%s does not recognise it", program->rewrites[i]));
    }
    for (size_t i = 0; i < applied.count; i++) {
        if (!lists(program->rewrites, MAX_EXPECTED_REWRITES, applied.items[i]) &&
            strcmp(applied.items[i], VP_DEFAULT_COLOR) != 0 &&
            strcmp(applied.items[i], VP_DEFAULT_FOG) != 0)
            faults = with_item(faults, text("%s is not meant for it", applied.items[i]));
    }
    return faults;
}

static void check_program(const struct game_program *program, size_t length, struct contents whole,
                          const char *answer)
{
    struct notes notes = {{note_count, note_outcome}, .counts = "", .applied = ""};
    struct vp_rewrite rewrite = vp_rewrite_observed(whole.bytes, whole.size, &notes.observer);
    const char *faults =
        rewrite.has_refusal ? rewrite.report : wrong_rewrites(program, notes.names);
    bool loads = answer && strcmp(answer, LOADED) == 0;
    bool has_failed = length != program->length || *faults || (answer && !loads);

    add_row(has_failed ? RESULT_FAILED
            : answer   ? RESULT_OK
                       : RESULT_NOT_CHECKED,
            program->role, "%zu bytes%s; %s; %s", length,
            length == program->length ? "" : text(", not %u", program->length),
            *faults          ? faults
            : *notes.applied ? notes.applied
                             : "no rewrite",
            loads    ? "loads"
            : answer ? answer
                     : "not tried on the driver");
    for (size_t i = 0; i < notes.details.count; i++)
        add_detail("%s", notes.details.items[i]);
    free(rewrite.text);
}

static void check_light_code(struct last_run run)
{
    size_t length = run.record ? run.record->light_code_length : 0;

    if (!length)
        add_row(RESULT_NOT_CHECKED, "light code",
                "not seen in a run, so lit programs are tried with a substitute");
    else if (length != GAME_LIGHT_CODE_LENGTH)
        add_row(RESULT_FAILED, "light code", "%zu bytes, not %d", length, GAME_LIGHT_CODE_LENGTH);
    else
        add_row(RESULT_OK, "light code", "%zu bytes, from the last run", length);
}

void check_programs(const struct pe_file *game, struct last_run run,
                    const struct contents texts[GAME_PROGRAM_COUNT], const struct drawing *drawing)
{
    check_light_code(run);
    for (int i = 0; i < GAME_PROGRAM_COUNT; i++) {
        const struct game_program *program = &game_programs[i];
        const char *source = source_of(game, program);

        if (source)
            check_program(program, strlen(source), texts[i], drawing->programs[i]);
        else
            add_row(RESULT_FAILED, program->role, "there is no program at 0x%08X",
                    program->address);
    }
}
