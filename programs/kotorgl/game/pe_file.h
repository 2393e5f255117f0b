/* A 32-bit Windows program on disk, read by the addresses that it has once it is loaded. */
#pragma once

#include "games/image.h"
#include "util/files.h"

/* The game has 4 MiB. Anything larger than this is not read. */
enum { MAX_PE_FILE_SIZE = 64 << 20 };

struct pe_section {
    char name[8]; /* not terminated if it has eight letters */
    uint32_t size, offset, size_in_file, offset_in_file, unused[4];
};

struct pe_file {
    struct image image;
    const char *problem; /* why it cannot be read, as the end of a sentence; else NULL */
    struct contents file;
    bool large_address_aware;
    uint32_t entry_offset, exports_offset, imports_offset; /* from the base; 0 for none */
    struct pe_section *sections;
    size_t section_count;
    const char *loaded; /* as the loader would lay it out */
    uint32_t loaded_size;
};

/* Neither prints nor fails. */
const struct pe_file *read_pe_file(const char *path);

/* The string at an address; NULL unless it ends inside the image, and within the given length. */
const char *pe_string(const struct pe_file *pe, uint32_t address, size_t longest);

/* False if the address is outside the image. */
bool pe_read_dword(const struct pe_file *pe, uint32_t address, uint32_t *value);
