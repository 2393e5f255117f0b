/* Valve's text format of keys and values, as in libraryfolders.vdf and toolmanifest.vdf. */
#pragma once

struct vdf {
    const char *key;
    const char *value; /* NULL for a block */
    struct vdf *children, *next, *parent;
};

/* A block that holds the whole file, or as much as precedes a fault. NULL if it cannot be read. */
const struct vdf *read_vdf(const char *path);

/* Keys match in any letter case. Both take NULL for the block, and return NULL for no match. */
const struct vdf *vdf_child(const struct vdf *block, const char *key);
const char *vdf_value(const struct vdf *block, const char *key);
