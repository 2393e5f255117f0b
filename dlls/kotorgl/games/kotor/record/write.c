#include <stdarg.h>
#include <stdio.h>

#include "games/kotor/record/words.h"

enum { LONGEST_CALL_LINE = 16 + 9 * MAX_CALL_WORDS, ROOM_FOR_THE_REST = 4096 };

_Static_assert(MAX_RECORDED_SHADERS *(MAX_SHADER_CALLS + 1) * LONGEST_CALL_LINE +
                       2 * MAX_LIGHT_CODE + ROOM_FOR_THE_REST <
                   MAX_PLAY_RECORD_SIZE,
               "the fullest record must fit");

struct writer {
    char *text;
    size_t length;
};

__attribute__((format(printf, 2, 3))) static void put(struct writer *writer, const char *format,
                                                      ...)
{
    va_list arguments;

    va_start(arguments, format);
    writer->length += vsnprintf(writer->text + writer->length,
                                MAX_PLAY_RECORD_SIZE - writer->length, format, arguments);
    va_end(arguments);
}

static void put_memory(struct writer *writer, const struct memory_findings *memory)
{
    put(writer, "memory %s\n", verdict_words[memory->verdict]);
    put(writer, "dispatcher %s\n", outcome_words[memory->dispatcher]);
    for (size_t i = 0; i < REPAIR_COUNT; i++) {
        const struct repair *repair = &repair_table[i];
        const struct repair_finding *finding = &memory->repairs[i];

        put(writer, "repair %s %s\n", outcome_words[finding->outcome], repair->name);
        for (size_t site = 0; site < repair_site_count(repair); site++) {
            if (finding->changed_sites >> site & 1)
                put(writer, "changed %08x\n", repair->sites[site].address);
        }
    }
}

static void put_shader(struct writer *writer, const struct ati_shader *shader)
{
    struct shader_call calls[MAX_SHADER_CALLS];
    size_t count = list_shader_calls(shader, calls);

    put(writer, "shader\n");
    for (const struct shader_call *call = calls; call < calls + count; call++) {
        put(writer, "%s", call_words[call->kind]);
        for (size_t i = 0; i < call->word_count; i++)
            put(writer, " %x", call->words[i]);
        put(writer, "\n");
    }
}

size_t write_play_record(const struct play_record *record, char text[MAX_PLAY_RECORD_SIZE])
{
    struct writer writer = {text, 0};

    put(&writer, PLAY_RECORD_HEADING " %d\n", PLAY_RECORD_VERSION);
    put(&writer, "# For \"kotorgl verify\". It holds the game's shaders, so do not publish it.\n");
    put(&writer, "layer %s\n", record->layer_version);
    put(&writer, "executable %x %08x\n", record->executable_size, record->executable_hash);
    put_memory(&writer, &record->memory);
    if (record->light_code_length) {
        put(&writer, "light-code ");
        for (size_t i = 0; i < record->light_code_length; i++)
            put(&writer, "%02x", (unsigned char)record->light_code[i]);
        put(&writer, "\n");
    }
    for (size_t i = 0; i < record->shader_count; i++)
        put_shader(&writer, &record->shaders[i]);
    if (record->has_more_shaders)
        put(&writer, "more-shaders\n");
    put(&writer, "end %08x\n", hash_bytes(text, writer.length));
    return writer.length;
}
