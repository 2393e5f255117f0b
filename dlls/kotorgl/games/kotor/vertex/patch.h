/* The changes that one rewrite makes to a text. They are made all together, or not at all. */
#pragma once

#include "games/kotor/vertex/match.h"
#include "games/kotor/vertex/observer.h"

/* A temporary for the instructions that a repair adds, since no register is known to be free. */
#define SPARE "kotorgl_spare"
#define DECLARE_SPARE "TEMP " SPARE ";"

/* What NVIDIA's cards start every output with. */
#define DEFAULT_OUTPUT "{0, 0, 0, 1}"

struct vp_patch {
    struct vp_edit *edits;        /* in the order of the text */
    char refusal[128];            /* empty unless the text has to be left alone */
    struct vp_observer *observer; /* or NULL */
};

/* Edits must not overlap. Insertions at one place keep their order. */
__attribute__((format(printf, 3, 4))) void vp_replace(struct vp_patch *patch, struct span old,
                                                      const char *format, ...);
#define VP_INSERT(patch, place, ...) \
    vp_replace((patch), (struct span){(place), (place)}, __VA_ARGS__)

/* Refuses the text if the counts differ. Returns whether the patch still stands. */
bool vp_expect(struct vp_patch *patch, int expected, int found, const char *what);

/* Frees the edits. Returns the new text for the caller to free, or NULL after a refusal. */
char *vp_apply(struct vp_patch *patch, struct span text);
