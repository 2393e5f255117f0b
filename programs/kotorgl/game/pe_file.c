#include "game/pe_file.h"

#include <errno.h>
#include <string.h>

/* Offsets in the file: of the first from its start, and of the others from the PE signature. */
enum {
    SIGNATURE_OFFSET = 0x3c,
    MACHINE = 4,
    SECTION_COUNT = 6,
    TIME_STAMP = 8,
    OPTIONAL_HEADER_SIZE = 20,
    CHARACTERISTICS = 22,
    OPTIONAL_HEADER = 24,
    ENTRY_POINT = OPTIONAL_HEADER + 16,
    IMAGE_BASE = OPTIONAL_HEADER + 28,
    IMAGE_SIZE = OPTIONAL_HEADER + 56,
    EXPORT_DIRECTORY = OPTIONAL_HEADER + 96,
    IMPORT_DIRECTORY = OPTIONAL_HEADER + 104,
    HEADER_SIZE = IMPORT_DIRECTORY + 8,
};

enum { MACHINE_I386 = 0x14c, LARGE_ADDRESS_AWARE = 0x20, MAX_SECTIONS = 96 };

static uint32_t number_at(const char *bytes, size_t size)
{
    uint32_t value = 0;
    memcpy(&value, bytes, size);
    return value;
}

static bool fits(uint64_t offset, uint64_t size, uint64_t whole)
{
    return offset + size <= whole;
}

static const void *find_in_file(const struct image *image, uint32_t address, size_t size)
{
    const struct pe_file *pe = (const struct pe_file *)image;
    bool is_inside = address >= image->base && fits(address - image->base, size, pe->loaded_size);
    return is_inside ? pe->loaded + (address - image->base) : NULL;
}

static const char *load_sections(struct pe_file *pe)
{
    if (!pe->loaded_size || pe->loaded_size > MAX_PE_FILE_SIZE)
        return text("it is damaged: its header gives it %u bytes in memory", pe->loaded_size);
    char *loaded = allocate(pe->loaded_size);
    pe->loaded = loaded;

    for (size_t i = 0; i < pe->section_count; i++) {
        const struct pe_section *section = &pe->sections[i];
        uint32_t size = section->size && section->size < section->size_in_file
                            ? section->size
                            : section->size_in_file;
        if (size && !fits(section->offset_in_file, size, pe->file.size))
            return text("it is cut short: it has %zu bytes, and section %zu ends at byte %llu",
                        pe->file.size, i + 1, (unsigned long long)section->offset_in_file + size);
        if (!fits(section->offset, size, pe->loaded_size))
            return text("it is damaged: section %zu lies outside the image", i + 1);
        if (size)
            memcpy(loaded + section->offset, pe->file.bytes + section->offset_in_file, size);
        if (i < IMAGE_SECTIONS_KEPT)
            pe->image.section_offsets[i] = section->offset;
    }
    return NULL;
}

static const char *read_headers(struct pe_file *pe)
{
    const struct contents file = pe->file;
    if (file.size < SIGNATURE_OFFSET + 4 || memcmp(file.bytes, "MZ", 2) != 0)
        return file.size ? "it is not a Windows program" : "it is empty";
    uint32_t start = number_at(file.bytes + SIGNATURE_OFFSET, 4);
    if (!fits(start, HEADER_SIZE, file.size) || memcmp(file.bytes + start, "PE\0\0", 4) != 0)
        return "it is damaged: it has no PE header";

    const char *header = file.bytes + start;
    if (number_at(header + MACHINE, 2) != MACHINE_I386)
        return "it is not a 32-bit x86 program";
    pe->image.base = number_at(header + IMAGE_BASE, 4);
    pe->image.time_stamp = number_at(header + TIME_STAMP, 4);
    pe->large_address_aware = number_at(header + CHARACTERISTICS, 2) & LARGE_ADDRESS_AWARE;
    pe->entry_offset = number_at(header + ENTRY_POINT, 4);
    pe->exports_offset = number_at(header + EXPORT_DIRECTORY, 4);
    pe->imports_offset = number_at(header + IMPORT_DIRECTORY, 4);
    pe->loaded_size = number_at(header + IMAGE_SIZE, 4);
    pe->section_count = number_at(header + SECTION_COUNT, 2);

    size_t table = start + OPTIONAL_HEADER + number_at(header + OPTIONAL_HEADER_SIZE, 2);
    size_t table_size = pe->section_count * sizeof *pe->sections;
    if (!pe->section_count || pe->section_count > MAX_SECTIONS ||
        !fits(table, table_size, file.size))
        return "it is damaged: its table of sections cannot be read";
    pe->sections = memcpy(allocate(table_size), file.bytes + table, table_size);
    return load_sections(pe);
}

const struct pe_file *read_pe_file(const char *path)
{
    struct pe_file *pe = allocate(sizeof *pe);

    pe->image.find = find_in_file;
    pe->file = map_file(path);
    if (!pe->file.bytes)
        pe->problem = text("it cannot be read: %s", strerror(errno));
    else if (pe->file.size > MAX_PE_FILE_SIZE)
        pe->problem = text("it is larger than %d MiB", MAX_PE_FILE_SIZE >> 20);
    else
        pe->problem = read_headers(pe);
    return pe;
}

const char *pe_string(const struct pe_file *pe, uint32_t address, size_t longest)
{
    const char *start = find_in_file(&pe->image, address, 1);
    if (!start)
        return NULL;
    size_t room = pe->loaded + pe->loaded_size - start;
    return memchr(start, 0, room <= longest ? room : longest + 1) ? start : NULL;
}

bool pe_read_dword(const struct pe_file *pe, uint32_t address, uint32_t *value)
{
    const char *place = find_in_file(&pe->image, address, sizeof *value);
    if (place)
        *value = number_at(place, sizeof *value);
    return place;
}
