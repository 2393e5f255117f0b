#include "games/kotor/vertex/rewrite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/kotor/vertex/repairs.h"

/* In this order: the defaults would hide what some programs are recognised by. */
static const struct step {
    const char *name;
    void (*plan)(const struct vp_program *program, struct vp_patch *patch);
} steps[] = {
    {VP_SPECULAR_LIGHTMAP, vp_repair_specular_lightmap},
    {VP_SPHERE_MAP, vp_repair_sphere_map},
    {VP_TRANSLATION, vp_translate},
    {VP_BUMP_LIGHT_BONE, vp_repair_bump_light_bone},
    {VP_BUMP_LIGHT_FOG, vp_repair_bump_light_fog},
    {VP_NORMAL_MAP, vp_repair_normal_map},
    {VP_DEFAULT_COLOR, vp_default_color},
    {VP_DEFAULT_FOG, vp_default_fog},
};

static void report(struct vp_rewrite *rewrite, const char *subject, const char *refusal)
{
    size_t length = strlen(rewrite->report);

    snprintf(rewrite->report + length, sizeof rewrite->report - length,
             *refusal ? "%s%s not applied (%s)" : "%s%s applied%s", length ? "; " : "", subject,
             refusal);
    rewrite->has_refusal |= *refusal != 0;
}

/* Drivers ignore what follows END, so that is dropped. A zero byte before it can only be in a
 * comment, and cuts the new text short, which the check after each step then finds. */
static struct span up_to_end(const struct vp_program *program)
{
    return (struct span){program->text.start, program->end_keyword + strlen("END")};
}

static void take_step(const struct step *step, struct vp_program *program,
                      struct vp_rewrite *rewrite, struct vp_observer *observer)
{
    struct vp_patch patch = {.observer = observer};
    struct vp_program changed = {0};

    step->plan(program, &patch);
    if (!patch.edits && !*patch.refusal)
        return;

    char *text = vp_apply(&patch, up_to_end(program));
    bool applies = text && vp_parse((struct span){text, strchr(text, 0)}, &changed);
    if (observer)
        observer->outcome(observer, step->name, applies);
    if (!applies) {
        report(rewrite, step->name, text ? "the result cannot be read" : patch.refusal);
        vp_free(&changed);
        free(text);
        return;
    }
    report(rewrite, step->name, "");
    vp_free(program);
    free(rewrite->text);
    *program = changed;
    rewrite->text = text;
}

struct vp_rewrite vp_rewrite(const char *text, size_t length)
{
    return vp_rewrite_observed(text, length, NULL);
}

struct vp_rewrite vp_rewrite_observed(const char *text, size_t length, struct vp_observer *observer)
{
    struct vp_rewrite rewrite = {0};
    struct vp_program program;

    if (length > VP_MAX_TEXT_LENGTH) {
        snprintf(rewrite.report, sizeof rewrite.report, "left alone: longer than %d bytes",
                 VP_MAX_TEXT_LENGTH);
        rewrite.has_refusal = true;
        return rewrite;
    }
    if (vp_parse((struct span){text, text + length}, &program)) {
        for (size_t i = 0; i < sizeof steps / sizeof steps[0]; i++)
            take_step(&steps[i], &program, &rewrite, observer);
    } else {
        snprintf(rewrite.report, sizeof rewrite.report, "left alone: %s at byte %d",
                 program.problem, program.problem_offset);
        rewrite.has_refusal = true;
    }
    /* Repairs are of no use to a text that stays in VP1.0. */
    if (program.is_nv) {
        free(rewrite.text);
        rewrite.text = NULL;
    }
    vp_free(&program);
    return rewrite;
}
