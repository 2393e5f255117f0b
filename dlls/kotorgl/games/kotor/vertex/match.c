#include "games/kotor/vertex/match.h"

#include <string.h>

static const struct vp_symbol *symbol_named(const struct vp_program *program, const char *word)
{
    return vp_find_symbol(program, (struct span){word, strchr(word, 0)});
}

static const char *resolve(const struct vp_program *program, const char *name)
{
    const struct vp_symbol *symbol = name ? symbol_named(program, name) : NULL;
    return symbol ? symbol->name.text : name;
}

static const struct vp_operand *find_source(const struct vp_statement *statement, const char *name)
{
    for (int i = 0; i < statement->source_count; i++) {
        if (!strcmp(statement->sources[i].name.text, name))
            return &statement->sources[i];
    }
    return NULL;
}

static bool fits(const struct vp_statement *statement, const struct vp_pattern *pattern)
{
    return statement->source_count &&
           (!pattern->operation || span_is(statement->keyword, pattern->operation)) &&
           (!pattern->target || !strcmp(statement->target.name.text, pattern->target)) &&
           (!pattern->source || find_source(statement, pattern->source)) &&
           (!pattern->other_source || find_source(statement, pattern->other_source)) &&
           (!pattern->single_component || span_length(statement->target.suffix) == 1);
}

struct vp_matches vp_find(const struct vp_program *program, struct vp_pattern pattern)
{
    struct vp_matches matches = {0};

    pattern.target = resolve(program, pattern.target);
    pattern.source = resolve(program, pattern.source);
    pattern.other_source = resolve(program, pattern.other_source);
    for (size_t i = 0; i < program->statement_count; i++) {
        if (!fits(&program->statements[i], &pattern))
            continue;
        if (matches.count < VP_MATCHES_KEPT)
            matches.at[matches.count] = &program->statements[i];
        matches.count++;
    }
    return matches;
}

bool vp_declares(const struct vp_program *program, const char *word)
{
    return symbol_named(program, word);
}

bool vp_reads(const struct vp_program *program, const char *name)
{
    return VP_FIND(program, .source = name).count;
}

bool vp_writes(const struct vp_program *program, const char *name)
{
    return VP_FIND(program, .target = name).count;
}

bool vp_uses_address(const struct vp_program *program)
{
    for (size_t i = 0; i < program->statement_count; i++) {
        for (int j = 0; j < VP_MAX_SOURCES; j++) {
            if (program->statements[i].sources[j].relative)
                return true;
        }
    }
    return false;
}

bool vp_operand_is(const struct vp_program *program, const struct vp_operand *operand,
                   const char *name)
{
    return !strcmp(operand->name.text, resolve(program, name));
}

const struct vp_operand *vp_source(const struct vp_program *program,
                                   const struct vp_statement *statement, const char *name)
{
    return find_source(statement, resolve(program, name));
}

bool vp_writes_all_components(const struct vp_statement *statement)
{
    return span_is(statement->target.suffix, "") || span_is(statement->target.suffix, "xyzw");
}

char vp_spread_component(const struct vp_operand *source)
{
    struct span swizzle = source->suffix;

    for (const char *letter = swizzle.start; letter < swizzle.end; letter++) {
        if (*letter != *swizzle.start)
            return 0;
    }
    return span_length(swizzle) ? *swizzle.start : 0;
}
