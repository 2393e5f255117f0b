#include "games/kotor/vertex/syntax.h"

#include <stdlib.h>
#include <string.h>

/* The light code takes the eye-space position and normal from R10 and R11. */
const char vp_nv_declarations[] =
    "TEMP R0, R1, R2, R3, R4, R5, R6, R7, R8, R9, R10, R11;\n"
    "ADDRESS A0;\n"
    "ALIAS vReg0 = R0;\nALIAS vReg1 = R1;\nALIAS vReg2 = R2;\nALIAS vReg3 = R3;\n"
    "ALIAS vFinalColour = R9;\nALIAS vReg10 = R10;\nALIAS vNormalWorld = R11;\n";

/* By the number of sources. VP1.0's operations are among these, and mean the same. */
static const char *const operations[VP_MAX_SOURCES] = {
    "ABS ARL EX2 EXP FLR FRC LG2 LIT LOG MOV RCP RSQ SWZ",
    "ADD DP3 DP4 DPH DST MAX MIN MUL POW SGE SLT SUB XPD",
    "MAD",
};

static int count_sources(struct span keyword)
{
    for (int i = 0; i < VP_MAX_SOURCES; i++) {
        struct span list = {operations[i], strchr(operations[i], 0)};
        for (struct scanner known = scan(list); known.kind != TOKEN_NONE; scan_next(&known)) {
            if (span_length(keyword) == 3 && !memcmp(known.token.start, keyword.start, 3))
                return i + 1;
        }
    }
    return 0;
}

static bool read_selectors(struct scanner *scanner)
{
    for (int i = 0; i < 4; i++) {
        if (!scan_accept(scanner, ","))
            return false;
        if (!scan_accept(scanner, "-"))
            scan_accept(scanner, "+");
        if (!vp_is_swizzle(scanner->token) && scanner->kind != TOKEN_NUMBER)
            return false;
        scan_next(scanner);
    }
    return true;
}

static bool read_instruction(const struct vp_program *program, struct scanner *scanner,
                             struct vp_statement *statement)
{
    if (!vp_read_operand(program, scanner, &statement->target))
        return false;
    for (int i = 0; i < statement->source_count; i++) {
        if (!scan_accept(scanner, ",") ||
            !vp_read_operand(program, scanner, &statement->sources[i]))
            return false;
    }
    return !span_is(statement->keyword, "SWZ") || read_selectors(scanner);
}

static bool read_array(struct scanner *scanner, struct vp_symbol *symbol)
{
    struct vp_binding element;
    int size;

    scan_integer(scanner, VP_MAX_INDEX, &size);
    if (!scan_accept(scanner, "]") || !scan_accept(scanner, "=") || !scan_accept(scanner, "{"))
        return false;
    symbol->elements.start = scanner->token.start;
    do {
        if (!vp_read_arb_binding(scanner, &element))
            return false;
    } while (scan_accept(scanner, ","));
    symbol->elements.end = scanner->previous_end;
    return scan_accept(scanner, "}");
}

static bool read_alias(const struct vp_program *program, struct scanner *scanner,
                       struct vp_symbol *symbol)
{
    const struct vp_symbol *original = vp_find_symbol(program, scanner->token);

    if (!original)
        return false;
    /* The light code's names stay distinct, so that it cannot be taken for the VP1.0 part. */
    if (!program->is_nv)
        symbol->name = original->name;
    symbol->elements = original->elements;
    scan_next(scanner);
    return true;
}

static bool read_meaning(const struct vp_program *program, struct scanner *scanner,
                         struct span keyword, struct vp_symbol *symbol)
{
    struct vp_binding binding;

    if (span_is(keyword, "PARAM") && scan_accept(scanner, "["))
        return read_array(scanner, symbol);
    if (!scan_accept(scanner, "="))
        return false;
    if (span_is(keyword, "ALIAS"))
        return read_alias(program, scanner, symbol);
    if (!vp_read_arb_binding(scanner, &binding))
        return false;
    symbol->name = binding.name;
    return true;
}

static bool read_declaration(struct vp_program *program, struct scanner *scanner,
                             struct span keyword)
{
    bool is_list = span_is(keyword, "TEMP") || span_is(keyword, "ADDRESS");

    /* Any other option brings a grammar of its own. */
    if (span_is(keyword, "OPTION"))
        return !program->is_nv && scan_accept(scanner, "ARB_position_invariant");
    if (!is_list && !span_is(keyword, "PARAM") && !span_is(keyword, "ATTRIB") &&
        !span_is(keyword, "OUTPUT") && !span_is(keyword, "ALIAS"))
        return false;
    do {
        struct vp_symbol symbol = {0};
        if (vp_find_symbol(program, scanner->token) || !scan_word(scanner, &symbol.word))
            return false;
        symbol.name = vp_name("%.*s", span_length(symbol.word), symbol.word.start);
        if (!*symbol.name.text || (!is_list && !read_meaning(program, scanner, keyword, &symbol)))
            return false;
        program->symbols[program->symbol_count++] = symbol;
    } while (is_list && scan_accept(scanner, ","));
    return true;
}

static bool read_statement(struct vp_program *program, struct scanner *scanner,
                           struct vp_statement *statement)
{
    *statement = (struct vp_statement){.text = scanner->token};
    if (!scan_word(scanner, &statement->keyword))
        return false;
    statement->source_count = count_sources(statement->keyword);
    if (!(statement->source_count ? read_instruction(program, scanner, statement)
                                  : read_declaration(program, scanner, statement->keyword)))
        return false;
    statement->text.end = scanner->token.end;
    return scan_accept(scanner, ";");
}

static size_t count_character(struct span text, char wanted)
{
    size_t count = 0;

    for (const char *at = text.start; at < text.end; at++)
        count += *at == wanted;
    return count;
}

/* A symbol is followed by a comma or a semicolon, unless it is the last before an error. */
static size_t most_symbols(struct span text)
{
    return count_character(text, ',') + count_character(text, ';') + 1;
}

static bool skip_header(struct span *text, const char *header)
{
    size_t length = strlen(header);

    if ((size_t)span_length(*text) < length || memcmp(text->start, header, length) != 0)
        return false;
    text->start += length;
    return true;
}

static bool give_up(struct vp_program *program, const char *problem, const char *at)
{
    program->problem = problem;
    program->problem_offset = span_length((struct span){program->text.start, at});
    return false;
}

bool vp_parse(struct span text, struct vp_program *program)
{
    const struct span implied = {vp_nv_declarations, strchr(vp_nv_declarations, 0)};
    struct vp_statement statement;

    *program = (struct vp_program){.text = text};
    program->is_nv = skip_header(&text, "!!VP1.0");
    if (!program->is_nv && !skip_header(&text, "!!ARBvp1.0"))
        return give_up(program, "an unknown header", text.start);

    program->statements = malloc((count_character(text, ';') + 1) * sizeof statement);
    program->symbols =
        malloc((most_symbols(text) + most_symbols(implied)) * sizeof(struct vp_symbol));
    if (!program->statements || !program->symbols)
        return give_up(program, "no memory", text.start);

    struct scanner scanner = scan(implied);
    while (program->is_nv && read_statement(program, &scanner, &statement))
        continue;

    for (scanner = scan(text); !span_is(scanner.token, "END");) {
        if (scanner.kind == TOKEN_NONE)
            return give_up(program, "no END", text.end);
        if (scan_accept(&scanner, ";"))
            continue;
        if (!read_statement(program, &scanner, &statement))
            return give_up(program, "a statement that cannot be read", statement.text.start);
        program->statements[program->statement_count++] = statement;
    }
    program->end_keyword = scanner.token.start;
    return true;
}

void vp_free(struct vp_program *program)
{
    free(program->statements);
    free(program->symbols);
}
