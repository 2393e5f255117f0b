#include <string.h>

#include "games/kotor/record/words.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

struct line {
    const char *start, *end;
};

struct reader {
    struct play_record *record;
    size_t repair; /* the last one named; REPAIR_COUNT if this version does not have it */
    struct ati_builder builder;
};

static size_t length_of(struct line line)
{
    return line.end - line.start;
}

static bool line_is(struct line line, const char *text)
{
    return length_of(line) == strlen(text) && !memcmp(line.start, text, length_of(line));
}

static bool is_blank(char character)
{
    return character == ' ' || character == '\t' || character == '\r';
}

/* Skips empty lines, and leaves out the blanks at the end. Empty when the text has ended. */
static struct line next_line(struct line *rest, size_t *number)
{
    struct line line = {rest->start, rest->start};

    while (!length_of(line) && length_of(*rest)) {
        const char *end = memchr(rest->start, '\n', length_of(*rest));
        line = (struct line){rest->start, end ? end : rest->end};
        rest->start = end ? end + 1 : rest->end;
        while (length_of(line) && is_blank(line.end[-1]))
            line.end--;
        ++*number;
    }
    return line;
}

static bool take_word(struct line *line, const char *word)
{
    size_t length = strlen(word);

    if (length_of(*line) < length || memcmp(line->start, word, length) != 0 ||
        (length_of(*line) > length && line->start[length] != ' '))
        return false;
    line->start += length + (length_of(*line) > length);
    return true;
}

/* The index of the word that comes next, or -1. */
static int take_choice(struct line *line, const char *const *words, int count)
{
    while (count-- && !take_word(line, words[count]))
        continue;
    return count;
}

static int value_of_digit(char digit)
{
    if (digit >= '0' && digit <= '9')
        return digit - '0';
    return digit >= 'a' && digit <= 'f' ? digit - 'a' + 10 : -1;
}

static bool take_digits(struct line *line, size_t most, uint32_t *value)
{
    const char *start = line->start;

    for (*value = 0; most-- && length_of(*line) && value_of_digit(*line->start) >= 0; line->start++)
        *value = *value * 16 + value_of_digit(*line->start);
    return line->start != start;
}

static bool take_number(struct line *line, uint32_t *value)
{
    return take_digits(line, 8, value) && take_word(line, "");
}

static bool read_layer(struct line line, struct play_record *record)
{
    if (length_of(line) >= sizeof record->layer_version)
        return false;
    for (char *next = record->layer_version; length_of(line); line.start++) {
        if (*line.start < ' ' || *line.start > '~')
            return false;
        *next++ = *line.start;
    }
    return true;
}

static bool read_light_code(struct line line, struct play_record *record)
{
    uint32_t byte;

    while (record->light_code_length < MAX_LIGHT_CODE && take_digits(&line, 2, &byte))
        record->light_code[record->light_code_length++] = (char)byte;
    return !length_of(line);
}

static bool read_outcome(struct line *line, enum repair_outcome *outcome)
{
    int choice = take_choice(line, outcome_words, REPAIR_OUTCOME_COUNT);
    if (choice >= 0)
        *outcome = choice;
    return choice >= 0;
}

static bool read_repair(struct line line, struct reader *reader)
{
    enum repair_outcome outcome;

    if (!read_outcome(&line, &outcome))
        return false;
    for (reader->repair = 0; reader->repair < REPAIR_COUNT; reader->repair++) {
        if (line_is(line, repair_table[reader->repair].name)) {
            reader->record->memory.repairs[reader->repair].outcome = outcome;
            break;
        }
    }
    return true;
}

static bool read_changed_site(struct line line, struct reader *reader)
{
    uint32_t address;

    if (!take_number(&line, &address))
        return false;
    for (size_t i = 0; address && reader->repair < REPAIR_COUNT && i < MAX_SITES; i++) {
        if (repair_table[reader->repair].sites[i].address == address)
            reader->record->memory.repairs[reader->repair].changed_sites |= 1u << i;
    }
    return true;
}

/* The layer draws a shader even if its definition ended with an error. */
static void store_shader(struct reader *reader)
{
    struct ati_builder finished = reader->builder;

    ati_builder_end(&finished);
    reader->record->shaders[reader->record->shader_count - 1] = finished.shader;
}

static bool start_shader(struct reader *reader)
{
    if (reader->record->shader_count == MAX_RECORDED_SHADERS)
        return false;
    reader->record->shader_count++;
    ati_builder_begin(&reader->builder, ATI_COORDINATE_SET_COUNT, ATI_REGISTER_COUNT);
    store_shader(reader);
    return true;
}

static bool read_call(struct line line, enum ati_call_kind kind, struct reader *reader)
{
    struct shader_call call = {.kind = kind};

    while (length_of(line)) {
        if (call.word_count == MAX_CALL_WORDS ||
            !take_number(&line, &call.words[call.word_count++]))
            return false;
    }
    if (!reader->record->shader_count || !record_shader_call(&reader->builder, &call))
        return false;
    store_shader(reader);
    return true;
}

/* A line of an unknown kind is skipped, so that a later layer can add some. */
static bool read_line(struct line line, struct reader *reader)
{
    struct play_record *record = reader->record;
    int choice = take_choice(&line, call_words, ATI_CALL_KIND_COUNT);

    if (choice >= 0)
        return read_call(line, choice, reader);
    if (take_word(&line, "shader"))
        return start_shader(reader);
    if (take_word(&line, "layer"))
        return read_layer(line, record);
    if (take_word(&line, "executable"))
        return take_number(&line, &record->executable_size) &&
               take_number(&line, &record->executable_hash);
    if (take_word(&line, "memory")) {
        choice = take_choice(&line, verdict_words, MEMORY_VERDICT_COUNT);
        record->memory.verdict = choice < 0 ? MEMORY_NOT_EXAMINED : choice;
        return choice >= 0;
    }
    if (take_word(&line, "dispatcher"))
        return read_outcome(&line, &record->memory.dispatcher);
    if (take_word(&line, "repair"))
        return read_repair(line, reader);
    if (take_word(&line, "changed"))
        return read_changed_site(line, reader);
    if (take_word(&line, "light-code"))
        return read_light_code(line, record);
    record->has_more_shaders |= line_is(line, "more-shaders");
    return true;
}

static const char *check_whole(struct line rest)
{
    size_t number = 0;
    struct line heading = next_line(&(struct line){rest.start, rest.end}, &number), line;
    uint32_t version, hash = FIRST_HASH, stated_hash;

    if (!length_of(heading))
        return "it is empty";
    if (!take_word(&heading, PLAY_RECORD_HEADING) || !take_number(&heading, &version))
        return "it is not a record of kotorgl's";
    if (version != PLAY_RECORD_VERSION)
        return "it is in the format of another version of kotorgl";

    while (length_of(line = next_line(&rest, &number)) && !take_word(&line, "end"))
        hash = extend_hash(extend_hash(hash, line.start, length_of(line)), "\n", 1);
    if (length_of(line) != 8 || !take_number(&line, &stated_hash))
        return "it is cut short";
    if (stated_hash != hash || length_of(next_line(&rest, &number)))
        return "it is damaged, for its checksum does not match";
    return NULL;
}

struct record_fault read_play_record(const char *text, size_t length, struct play_record *record)
{
    struct reader reader = {.record = record, .repair = REPAIR_COUNT};
    struct line rest = {text, text + length}, line;
    size_t number = 0;

    memset(record, 0, sizeof *record);
    if (length > MAX_PLAY_RECORD_SIZE)
        return (struct record_fault){"it is larger than any record, which has at most 512 KiB", 0};
    if (length >= 3 && !memcmp(text, BYTE_ORDER_MARK, 3))
        rest.start += 3;
    const char *problem = check_whole(rest);
    if (problem)
        return (struct record_fault){problem, 0};

    while (length_of(line = next_line(&rest, &number))) {
        if (!read_line(line, &reader))
            return (struct record_fault){"it has a line that makes no sense", number};
    }
    return (struct record_fault){0};
}
