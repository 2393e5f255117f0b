#pragma once

/* The assignments that load the layer, as words of a shell, added to these values or NULL. */
const char *layer_assignments(const char *overrides, const char *dll_path);

/* A game's launch options in Steam with those merged in, and with the usual slips mended. NULL if
 * that does not give options which load the layer. */
const char *merge_into_options(const char *typed);
