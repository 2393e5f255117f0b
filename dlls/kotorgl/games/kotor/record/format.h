/* What the layer notes during play for "kotorgl verify", and the text that it is kept as. The text
 * is described in docs/internals/formats.md. Pure C. */
#pragma once

#include <stddef.h>

#include "emulate/ati/shader.h"
#include "games/kotor/memory/findings.h"

#define PLAY_RECORD_NAME "kotorgl-record.txt"
#define PLAY_RECORD_HEADING "kotorgl record"

enum {
    PLAY_RECORD_VERSION = 1,
    MAX_RECORDED_SHADERS = 64, /* the game has 18 */
    MAX_LIGHT_CODE = 4096,     /* the game's has 1914 bytes */
    MAX_PLAY_RECORD_SIZE = 512 << 10,
};

struct play_record {
    char layer_version[32];
    uint32_t executable_size, executable_hash;
    struct memory_findings memory;
    /* What the game appends to a lit vertex program. Its place in the file is not known. */
    char light_code[MAX_LIGHT_CODE];
    size_t light_code_length;
    struct ati_shader shaders[MAX_RECORDED_SHADERS]; /* as the game wrote them, each once */
    size_t shader_count;
    bool has_more_shaders;
};

uint32_t hash_bytes(const void *bytes, size_t size);

/* Returns the length. */
size_t write_play_record(const struct play_record *record, char text[MAX_PLAY_RECORD_SIZE]);

struct record_fault {
    const char *problem; /* the end of a sentence; NULL if the record was read */
    size_t line;         /* 0 if it is no one line's */
};

struct record_fault read_play_record(const char *text, size_t length, struct play_record *record);
