#include "ati_program_rules.h"

#include <stdio.h>
#include <string.h>

#include <criterion/criterion.h>

enum { MAX_TEMPORARIES = 16, MAX_INDIRECTIONS = 4, MAX_OPERANDS = 4, ALL_CHANNELS = 15 };

struct temporary {
    char name[16];
    unsigned written;           /* channels */
    int written_in, alu_use_in; /* the latest indirection in which that happened */
};

struct program {
    struct temporary temporaries[MAX_TEMPORARIES];
    int temporary_count, indirection;
};

struct operand {
    struct temporary *temporary; /* NULL for anything else */
    const char *suffix;
};

static struct operand parse_operand(struct program *program, const char *word)
{
    word += *word == '-';
    size_t length = strcspn(word, ".");
    struct operand operand = {.suffix = word[length] ? word + length + 1 : "xyzw"};
    for (int i = 0; i < program->temporary_count; i++) {
        struct temporary *temporary = &program->temporaries[i];
        if (strlen(temporary->name) == length && !strncmp(temporary->name, word, length))
            operand.temporary = temporary;
    }
    return operand;
}

static unsigned channels_of(const char *suffix)
{
    unsigned channels = 0;
    for (int i = 0; i < 4; i++)
        channels |= strchr(suffix, "xyzw"[i]) ? 1u << i : 0;
    return channels;
}

/* The counting rule is that of section 3.11.6 of GL_ARB_fragment_program. */
static void count_indirection(struct program *program, const struct operand *operands)
{
    const struct temporary *result = operands[0].temporary, *place = operands[1].temporary;
    if (result->alu_use_in == program->indirection ||
        (place && place->written_in == program->indirection))
        program->indirection++;
}

/* Returns the rule that the statement breaks, or NULL. */
static const char *check_statement(struct program *program, char *statement)
{
    char *rest = NULL;
    const char *mnemonic = strtok_r(statement, " ", &rest);
    if (!strcmp(mnemonic, "PARAM"))
        return NULL;
    if (!strcmp(mnemonic, "TEMP")) {
        if (program->temporary_count == MAX_TEMPORARIES)
            return "too many temporaries";
        struct temporary *temporary = &program->temporaries[program->temporary_count++];
        snprintf(temporary->name, sizeof temporary->name, "%s", strtok_r(NULL, ";", &rest));
        return NULL;
    }

    struct operand operands[MAX_OPERANDS] = {0};
    const char *word;
    for (int i = 0; i < MAX_OPERANDS && (word = strtok_r(NULL, " ,;", &rest)); i++)
        operands[i] = parse_operand(program, word);
    if (!operands[0].temporary)
        return "the destination is not declared";

    bool samples = !strcmp(mnemonic, "TEX");
    if (samples)
        count_indirection(program, operands);
    for (int i = 0; i < MAX_OPERANDS; i++) {
        struct temporary *temporary = operands[i].temporary;
        if (i > 0 && temporary && channels_of(operands[i].suffix) & ~temporary->written)
            return "a channel is read before it is written";
        if (temporary && !samples)
            temporary->alu_use_in = program->indirection;
    }
    operands[0].temporary->written |= channels_of(operands[0].suffix);
    operands[0].temporary->written_in = program->indirection;
    return program->indirection > MAX_INDIRECTIONS ? "too many indirections" : NULL;
}

static const char *find_fault(const char *text)
{
    static const char header[] = "!!ARBfp1.0\n";
    for (const char *at = text; *at; at++) {
        if (*at != '\n' && (*at < ' ' || *at > '~'))
            return "a character is not printable";
    }
    if (strncmp(text, header, strlen(header)) != 0)
        return "the header is missing";

    struct program program = {.indirection = 1};
    char copy[ATI_MAX_PROGRAM_TEXT], *rest = NULL, name[16] = "";
    snprintf(copy, sizeof copy, "%s", text + strlen(header));
    for (char *line = strtok_r(copy, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (sscanf(line, "MOV result.color, %15[^;]", name) == 1)
            break;
        const char *fault = check_statement(&program, line);
        if (fault)
            return fault;
    }
    const struct temporary *result = parse_operand(&program, name).temporary;
    if (result ? result->written != ALL_CHANNELS : strcmp(name, "0.0") != 0)
        return "the result is not whole";
    return strcmp(rest, "END\n") != 0 ? "the end is missing" : NULL;
}

size_t translate_strictly(const struct ati_shader *shader, const struct ati_variant *variant,
                          char text[ATI_MAX_PROGRAM_TEXT])
{
    size_t length = ati_translate(shader, variant, text, ATI_MAX_PROGRAM_TEXT);
    const char *fault =
        !length || length != strlen(text) ? "the length is wrong" : find_fault(text);
    if (fault)
        cr_assert_fail("%s:\n%s", fault, text);
    return length;
}
