/* The names that a Windows program imports and exports. */
#pragma once

#include "game/pe_file.h"

struct import {
    const char *library;
    const char *function; /* "#12" for one that is imported by its number */
};

struct imports {
    struct import *items;
    size_t count;
    bool is_damaged; /* the table leads out of the image, or has more than 4096 entries */
};

struct imports read_imports(const struct pe_file *pe);

bool imports_function(const struct imports *imports, const char *library, const char *function);
bool exports_function(const struct pe_file *pe, const char *name);
