#include "games/kotor/geforce.h"
#include "verify/checks.h"
#include "verify/comparison.h"
#include "verify/results.h"

struct subject {
    const struct ati_shader *shader;
    enum game_shader name;
    const struct pictures *drawn[WAY_COUNT]; /* the native ones may be NULL */
};

struct verdict {
    bool has_failed;
    const char *phrase;
    struct strings details;
};

static struct difference compare(struct verdict *verdict, const char *which,
                                 const struct pictures *a, const struct pictures *b,
                                 const struct prediction *prediction)
{
    const struct difference difference = compare_pictures(a, b, prediction);
    const int *by_fog = difference.different_by_fog;

    add_string(&verdict->details,
               text("%s: %d of %d pixels differ (no fog %d, linear %d, exp %d, exp2 %d); "
                    "the largest step is %d",
                    which, difference.different, difference.compared, by_fog[ATI_FOG_OFF],
                    by_fog[ATI_FOG_LINEAR], by_fog[ATI_FOG_EXP], by_fog[ATI_FOG_EXP2],
                    difference.largest));
    return difference;
}

static void conclude(struct verdict *verdict, bool is_right, const char *phrase)
{
    verdict->has_failed |= !is_right;
    verdict->phrase = text("%s%s%s", verdict->phrase, *verdict->phrase ? "; " : "", phrase);
}

static const char *differs(const char *look, struct difference difference)
{
    return text("%s differs in %d of %d pixels", look, difference.different, difference.compared);
}

static void judge_radeon(const struct subject *subject, const struct prediction *prediction,
                         struct verdict *verdict)
{
    const struct pictures *radeon = subject->drawn[WAY_RADEON];
    const struct difference evaluated =
        compare(verdict, "radeon against the evaluator", radeon, &prediction->pictures, prediction);
    const struct difference difference = subject->drawn[WAY_NATIVE]
                                             ? compare(verdict, "radeon against the driver", radeon,
                                                       subject->drawn[WAY_NATIVE], prediction)
                                             : evaluated;

    if (!difference.different)
        conclude(verdict, true, "radeon matches");
    else
        conclude(verdict, false,
                 text("%s%s", differs("radeon", difference),
                      evaluated.different ? "" : ", though the evaluator agrees with it"));
}

/* A corrected shader must draw what the correction computes, and differ from the original. */
static void judge_geforce(const struct subject *subject, const struct prediction *prediction,
                          struct verdict *verdict)
{
    static struct prediction corrected;
    struct ati_shader correction;
    const struct pictures *geforce = subject->drawn[WAY_GEFORCE];
    const struct difference moved =
        compare(verdict, "geforce against radeon", geforce, subject->drawn[WAY_RADEON], prediction);

    if (!geforce_shader(subject->name, &correction)) {
        conclude(verdict, !moved.different,
                 moved.different ? text("%s, with nothing to correct", differs("geforce", moved))
                                 : "geforce is the same");
        return;
    }
    predict(&correction, subject->name, &corrected);
    const struct difference wrong = compare(verdict, "geforce against its correction", geforce,
                                            &corrected.pictures, &corrected);
    if (!moved.different)
        conclude(verdict, false, "geforce is not corrected");
    else if (wrong.different)
        conclude(verdict, false, text("%s from its correction", differs("geforce", wrong)));
    else
        conclude(verdict, true, "geforce differs where it corrects");
}

static const char *outline(const struct ati_shader *shader)
{
    return text("passes: %u; slots: %u; sampled units: mask 0x%02X; global constants: mask 0x%02X",
                shader->last_pass + 1, shader->passes[0].slot_count + shader->passes[1].slot_count,
                shader->sampled_units, shader->global_constants);
}

static void check_shader(const struct subject *subject, size_t number)
{
    static struct prediction prediction;
    const bool is_known = subject->name != GAME_SHADER_UNKNOWN;
    struct verdict verdict = {.phrase = ""};

    if (!is_known)
        conclude(&verdict, false, "unknown: it computes none of the game's formulas");
    predict(subject->shader, subject->name, &prediction);
    bool is_drawn =
        subject->drawn[WAY_RADEON] && subject->drawn[WAY_GEFORCE] &&
        compare_pictures(&prediction.pictures, &prediction.pictures, &prediction).compared;
    if (is_drawn) {
        judge_radeon(subject, &prediction, &verdict);
        judge_geforce(subject, &prediction, &verdict);
    } else {
        conclude(&verdict, true, is_known ? "recognised, but not drawn" : "not drawn");
    }

    add_row(verdict.has_failed ? RESULT_FAILED
            : is_drawn         ? RESULT_OK
                               : RESULT_NOT_CHECKED,
            is_known ? game_shader_name(subject->name) : text("shader %zu", number), "%s",
            verdict.phrase);
    add_detail("%s", outline(subject->shader));
    for (size_t i = 0; i < verdict.details.count; i++)
        add_detail("%s", verdict.details.items[i]);
}

static const char *why_unseen(enum game_shader name)
{
    if (name < GAME_SOFT_SHADOW)
        return "the last run did not build it";
    return name == GAME_SOFT_SHADOW ? "the game builds it only with Soft Shadows on"
                                    : "the game builds it only with Frame Buffer Effects on";
}

void check_shaders(const struct play_record *record, const struct drawing *drawing)
{
    bool was_seen[GAME_SHADER_COUNT + 1] = {false};

    if (!record->shader_count) {
        add_row(RESULT_NOT_CHECKED, "all", "the last run built none");
        return;
    }
    for (size_t i = 0; i < record->shader_count; i++) {
        struct subject subject = {.shader = &record->shaders[i],
                                  .name = recognize_shader(&record->shaders[i])};
        for (enum way way = 0; way < WAY_COUNT; way++)
            subject.drawn[way] =
                drawing->ways[way].pictures ? &drawing->ways[way].pictures[i] : NULL;
        was_seen[subject.name] = true;
        check_shader(&subject, i + 1);
    }
    if (record->has_more_shaders)
        add_row(RESULT_NOT_CHECKED, "the rest", "a record holds only %d", MAX_RECORDED_SHADERS);
    for (enum game_shader name = 0; name < GAME_SHADER_COUNT; name++) {
        if (!was_seen[name])
            add_row(RESULT_NOT_CHECKED, game_shader_name(name), "%s", why_unseen(name));
    }
}
