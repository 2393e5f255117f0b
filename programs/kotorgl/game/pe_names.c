#include "game/pe_names.h"

#include <string.h>

/* Offsets in a library's entry of the import table, and in the export directory. */
enum { LOOKUP_TABLE = 0, LIBRARY_NAME = 12, ADDRESS_TABLE = 16, DESCRIPTOR_SIZE = 20 };
enum { EXPORTED_NAME_COUNT = 24, EXPORTED_NAMES = 32 };
enum { MAX_IMPORTS = 4096, LONGEST_NAME = 255, HINT_SIZE = 2, NUMBER_MASK = 0xffff };

#define BY_NUMBER 0x80000000u

static bool read_at(const struct pe_file *pe, uint32_t offset, uint32_t *value)
{
    return pe_read_dword(pe, pe->image.base + offset, value);
}

static const char *name_at(const struct pe_file *pe, uint32_t offset)
{
    return pe_string(pe, pe->image.base + offset, LONGEST_NAME);
}

static bool read_functions(const struct pe_file *pe, const char *library, uint32_t table,
                           struct imports *imports)
{
    for (uint32_t entry; library && read_at(pe, table, &entry); table += sizeof entry) {
        if (!entry)
            return true;
        const char *function =
            entry & BY_NUMBER ? text("#%u", entry & NUMBER_MASK) : name_at(pe, entry + HINT_SIZE);
        if (!function || imports->count == MAX_IMPORTS)
            break;
        imports->items[imports->count++] = (struct import){library, function};
    }
    return false;
}

struct imports read_imports(const struct pe_file *pe)
{
    struct imports imports = {.items = allocate(MAX_IMPORTS * sizeof *imports.items)};
    uint32_t lookups, name, addresses;

    for (uint32_t entry = pe->imports_offset; entry && !imports.is_damaged;
         entry += DESCRIPTOR_SIZE) {
        bool is_inside = read_at(pe, entry + LOOKUP_TABLE, &lookups) &&
                         read_at(pe, entry + LIBRARY_NAME, &name) &&
                         read_at(pe, entry + ADDRESS_TABLE, &addresses);
        if (is_inside && !name)
            break;
        /* On disk the table of addresses holds names too, and a packer may keep only that. */
        imports.is_damaged = !is_inside || !read_functions(pe, name_at(pe, name),
                                                           lookups ? lookups : addresses, &imports);
    }
    return imports;
}

bool exports_function(const struct pe_file *pe, const char *name)
{
    uint32_t count, names, offset;

    if (!pe->exports_offset || !read_at(pe, pe->exports_offset + EXPORTED_NAME_COUNT, &count) ||
        !read_at(pe, pe->exports_offset + EXPORTED_NAMES, &names))
        return false;
    for (uint32_t i = 0; i < count && read_at(pe, names + i * sizeof offset, &offset); i++) {
        const char *exported = name_at(pe, offset);
        if (exported && strcmp(exported, name) == 0)
            return true;
    }
    return false;
}

bool imports_function(const struct imports *imports, const char *library, const char *function)
{
    for (size_t i = 0; i < imports->count; i++) {
        if (strcasecmp(imports->items[i].library, library) == 0 &&
            strcmp(imports->items[i].function, function) == 0)
            return true;
    }
    return false;
}
