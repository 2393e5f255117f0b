#pragma once

/* Makes a folder in the cache that holds the layer's DLLs and a link to everything in the given
 * one, an absolute path, and returns it. Wine looks for DLLs beside the link to a program, not
 * beside its target. */
const char *make_shadow(const char *directory);
