#include <string.h>

#include "games/kotor/vertex/syntax.h"

const struct vp_symbol *vp_find_symbol(const struct vp_program *program, struct span word)
{
    for (size_t i = 0; i < program->symbol_count; i++) {
        struct span known = program->symbols[i].word;
        if (span_length(known) == span_length(word) &&
            !memcmp(known.start, word.start, span_length(word)))
            return &program->symbols[i];
    }
    return NULL;
}

static bool find_element(const struct vp_symbol *array, int index, struct vp_binding *element)
{
    struct scanner scanner = scan(array->elements);

    while (vp_read_arb_binding(&scanner, element)) {
        if (index < element->count) {
            element->name = element->first_env < 0
                                ? vp_name("an element")
                                : vp_name("program.env[%d]", element->first_env + index);
            return true;
        }
        index -= element->count;
        scan_accept(&scanner, ",");
    }
    return false;
}

static bool read_address(struct scanner *scanner)
{
    struct span address;
    int offset;

    if (!scan_word(scanner, &address) || !scan_accept(scanner, ".") || !scan_accept(scanner, "x"))
        return false;
    bool has_offset = scan_accept(scanner, "+") || scan_accept(scanner, "-");
    return !has_offset || scan_integer(scanner, VP_MAX_INDEX, &offset);
}

static bool read_symbol(const struct vp_program *program, struct scanner *scanner,
                        struct vp_binding *binding)
{
    const struct vp_symbol *symbol = vp_find_symbol(program, scanner->token);
    int index;

    if (!symbol)
        return false;
    scan_next(scanner);
    *binding = (struct vp_binding){.name = symbol->name};
    if (!symbol->elements.start)
        return true;
    if (!scan_accept(scanner, "["))
        return false;

    binding->relative = !scan_integer(scanner, VP_MAX_INDEX, &index);
    return (binding->relative ? read_address(scanner) : find_element(symbol, index, binding)) &&
           scan_accept(scanner, "]");
}

bool vp_read_operand(const struct vp_program *program, struct scanner *scanner,
                     struct vp_operand *operand)
{
    struct vp_binding binding;

    if (!scan_accept(scanner, "-"))
        scan_accept(scanner, "+");
    operand->base.start = scanner->token.start;
    operand->is_nv = program->is_nv && vp_starts_nv_binding(scanner);
    if (!(operand->is_nv                   ? vp_read_nv_binding(scanner, &binding)
          : vp_starts_arb_binding(scanner) ? vp_read_arb_binding(scanner, &binding)
                                           : read_symbol(program, scanner, &binding)))
        return false;

    operand->name = binding.name;
    operand->relative = binding.relative;
    operand->base.end = scanner->previous_end;
    operand->suffix = (struct span){operand->base.end, operand->base.end};
    return !scan_accept(scanner, ".") ||
           (scan_word(scanner, &operand->suffix) && vp_is_swizzle(operand->suffix));
}
