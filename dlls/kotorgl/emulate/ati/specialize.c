#include "emulate/ati/specialize.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "emulate/ati/translate.h"

#define HEADER "!!ARBfp1.0"
#define SPACE " \t\r\n"
#define WORD "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$"
#define COLOR "kotorgl_color"
#define SCRATCH "kotorgl_scratch"

/* The statement that grows most is a sample of 14 bytes that becomes a fixed texel, in 34. */
enum { MAX_GROWTH = 3, MAX_ADDED_TEXT = 1024 };

struct span {
    const char *start, *end;
};

struct sample {
    struct span mnemonic, destination, target;
    unsigned unit;
};

void ati_clean_source(char *source)
{
    if (!strncmp(source, "\xef\xbb\xbf", 3))
        memset(source, ' ', 3);
    for (char *comment = strchr(source, '#'); comment; comment = strchr(comment, '#'))
        memset(comment, ' ', strcspn(comment, "\r\n"));

    size_t indent = strspn(source, SPACE);
    if (!strncmp(source + indent, HEADER, strlen(HEADER))) {
        memmove(source + strlen(HEADER), source, indent);
        for (size_t i = 0; i < strlen(HEADER); i++)
            source[i] = HEADER[i];
    }
}

/* A word, or any other single character. Empty at the end of the text. */
static struct span token_at(const char *text)
{
    text += strspn(text, SPACE);
    size_t length = strspn(text, WORD);
    return (struct span){text, text + (length ? length : *text != 0)};
}

static bool is(struct span token, const char *text)
{
    return (size_t)(token.end - token.start) == strlen(text) &&
           !strncmp(token.start, text, strlen(text));
}

static bool starts_with(struct span token, const char *text)
{
    return !strncmp(token.start, text, strlen(text));
}

/* The first such token before the end of the statement, or else that end. */
static struct span find(struct span token, const char *text)
{
    while (*token.start && !is(token, ";") && !is(token, text))
        token = token_at(token.end);
    return token;
}

/* Reads "TEX destination, coordinates, texture[unit], target;" and its relatives. */
static bool read_sample(struct span first, struct sample *sample)
{
    if (!starts_with(first, "TEX") && !starts_with(first, "TXP") && !starts_with(first, "TXB"))
        return false;

    struct span texture = find(first, "texture"), next = token_at(texture.end);
    if (!is(texture, "texture"))
        return false;
    *sample =
        (struct sample){.mnemonic = first, .destination = {first.end, find(first, ",").start}};
    if (is(next, "["))
        sample->unit = strtoul(next.end, NULL, 10);
    next = find(next, ",");
    sample->target = token_at(next.end);
    return is(next, ",") && is(token_at(sample->target.end), ";") &&
           sample->unit < ATI_REGISTER_COUNT;
}

static struct span first_statement(const char *source)
{
    return token_at(source + (strncmp(source, HEADER, strlen(HEADER)) ? 0 : strlen(HEADER)));
}

static bool is_last(struct span statement)
{
    return !*statement.start || is(statement, "END");
}

static struct span next_statement(struct span statement)
{
    return token_at(find(statement, ";").end);
}

uint8_t ati_units_in_source(const char *source)
{
    uint8_t units = 0;
    struct sample sample;

    for (struct span at = first_statement(source); !is_last(at); at = next_statement(at)) {
        if (read_sample(at, &sample))
            units |= 1u << sample.unit;
    }
    return units;
}

struct writer {
    const char *copied_to; /* in the source */
    char *end;
    bool with_fog;
};

static void append(struct writer *writer, const char *text, size_t length)
{
    memcpy(writer->end, text, length);
    writer->end += length;
}

/* Copies the source up to the span, then writes the text and the span's line ends in its place. */
static void replace(struct writer *writer, struct span span, const char *text)
{
    append(writer, writer->copied_to, span.start - writer->copied_to);
    append(writer, text, strlen(text));
    for (const char *at = span.start; at < span.end; at++) {
        if (*at == '\n')
            append(writer, at, 1);
    }
    writer->copied_to = span.end;
}

/* With fog, the colour has to wait in a temporary, since a result cannot be read. */
static void redirect_color(struct writer *writer, struct span statement, const char *end)
{
    for (struct span token = statement; writer->with_fog && *token.start && token.start < end;
         token = token_at(token.end)) {
        struct span dot = token_at(token.end), member = token_at(dot.end);
        if (!is(token, "result") || !is(dot, ".") || !is(member, "color"))
            continue;
        if (is(statement, "OUTPUT") && writer->copied_to <= statement.start)
            replace(writer, statement, "ALIAS");
        replace(writer, (struct span){token.start, member.end}, COLOR);
    }
}

static void write_statement(struct writer *writer, struct span statement,
                            const struct ati_variant *variant)
{
    struct sample sample;

    if (!read_sample(statement, &sample)) {
        redirect_color(writer, statement, find(statement, ";").start);
        return;
    }
    unsigned target = variant->targets[sample.unit];
    if (!ati_target_name(target))
        replace(writer, sample.mnemonic, "MOV");
    redirect_color(writer, statement, sample.destination.end);
    if (ati_target_name(target)) {
        replace(writer, sample.target, ati_target_name(target));
    } else {
        replace(writer, (struct span){sample.destination.end, sample.target.end}, ", ");
        append(writer, ati_fixed_texel(target), strlen(ati_fixed_texel(target)));
    }
}

char *ati_specialize(const char *source, const struct ati_variant *variant)
{
    char *text = malloc(MAX_GROWTH * strlen(source) + MAX_ADDED_TEXT);
    struct writer writer = {source, text, variant->fog != ATI_FOG_OFF};
    struct span at = first_statement(source);
    if (!text)
        return NULL;

    for (; is(at, "OPTION"); at = next_statement(at)) {
        if (starts_with(token_at(at.end), "ARB_fog_"))
            replace(&writer, (struct span){at.start, find(at, ";").end}, "");
    }
    if (writer.with_fog)
        replace(&writer, (struct span){at.start, at.start}, "TEMP " COLOR ", " SCRATCH "; ");
    for (; !is_last(at); at = next_statement(at))
        write_statement(&writer, at, variant);

    replace(&writer, (struct span){at.start, at.start}, "");
    if (writer.with_fog)
        writer.end +=
            ati_translate_fog(variant->fog, COLOR, SCRATCH, writer.end, MAX_ADDED_TEXT - 64);
    /* Without its END the text stays faulty, as it should. */
    append(&writer, at.start, at.end - at.start);
    append(&writer, "\n", sizeof "\n");
    return text;
}
