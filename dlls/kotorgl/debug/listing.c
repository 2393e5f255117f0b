#include "debug/listing.h"

static void list_source(struct text *text, uint32_t source)
{
    if (ati_is_register(source))
        text_add(text, "r%u", source - ATI_REG_0);
    else if (ati_is_constant(source))
        text_add(text, "c%u", source - ATI_CON_0);
    else if (source == ATI_PRIMARY_COLOR || source == ATI_SECONDARY_COLOR)
        text_add(text, source == ATI_PRIMARY_COLOR ? "primary" : "secondary");
    else if (source >= ATI_TEXTURE_0)
        text_add(text, "coordinates%u", source - ATI_TEXTURE_0);
    else
        text_add(text, "%u", source);
}

static void list_route(struct text *text, unsigned destination, const struct ati_route *route)
{
    static const char *const swizzles[] = {"str", "stq", "str / r", "stq / q"};

    text_add(text, "    r%u      = ", destination);
    if (route->routing == ATI_SAMPLE)
        text_add(text, "SAMPLE(unit %u, ", destination);
    list_source(text, route->source);
    text_add(text, ".%s%s\n", swizzles[(route->swizzle - ATI_SWIZZLE_STR) % COUNT_OF(swizzles)],
             route->routing == ATI_SAMPLE ? ")" : "");
}

static void list_argument(struct text *text, const struct ati_argument *argument)
{
    const uint32_t modifiers = argument->modifiers;
    const bool is_sum = modifiers & (ATI_COMPLEMENT | ATI_BIAS);
    const bool has_factor = modifiers & (ATI_NEGATE | ATI_DOUBLE);

    text_add(text, "%s%s%s%s", modifiers & ATI_NEGATE ? "-" : "",
             modifiers & ATI_DOUBLE ? "2 * " : "", is_sum && has_factor ? "(" : "",
             modifiers & ATI_COMPLEMENT ? "1 - " : "");
    list_source(text, argument->source);
    if (argument->replicate)
        text_add(text, ".%c", "rgba"[(argument->replicate - ATI_REPLICATE_RED) % 4]);
    text_add(text, "%s%s", modifiers & ATI_BIAS ? " - 0.5" : "", is_sum && has_factor ? ")" : "");
}

static void list_operation(struct text *text, const struct ati_operation *operation, bool is_paired)
{
    static const char *const names[] = {"MOV",  "",    "ADD",  "MUL", "SUB",  "DOT3",
                                        "DOT4", "MAD", "LERP", "CND", "CND0", "DOT2_ADD"};
    static const char *const scales[] = {" * 2", " * 4", " * 8", " / 2", " / 4", " / 8"};
    const bool saturates = operation->modifiers & ATI_SATURATE;
    char mask[5] = "", *end = mask;

    for (int channel = 0; channel < 4; channel++) {
        if (operation->mask >> channel & 1)
            *end++ = "rgba"[channel];
    }
    text_add(text, "  %c r%u.%-4s = %s%s(", is_paired ? '+' : ' ', operation->destination, mask,
             saturates ? "saturate(" : "", names[operation->op - ATI_MOV]);
    for (unsigned i = 0; i < ati_arity(operation->op); i++) {
        text_add(text, i ? ", " : "");
        list_argument(text, &operation->arguments[i]);
    }
    text_add(text, ")");
    for (size_t i = 0; i < COUNT_OF(scales); i++)
        text_add(text, "%s", operation->modifiers >> i & 1 ? scales[i] : "");
    text_add(text, saturates ? ")\n" : "\n");
}

static void list_pass(struct text *text, const struct ati_pass *pass)
{
    for (unsigned i = 0; i < ATI_REGISTER_COUNT; i++) {
        if (pass->routes[i].routing != ATI_UNROUTED)
            list_route(text, i, &pass->routes[i]);
    }
    for (const struct ati_slot *slot = pass->slots; slot < pass->slots + pass->slot_count; slot++) {
        if (slot->halves[ATI_COLOR].op)
            list_operation(text, &slot->halves[ATI_COLOR], false);
        if (slot->halves[ATI_ALPHA].op)
            list_operation(text, &slot->halves[ATI_ALPHA], slot->halves[ATI_COLOR].op);
    }
}

void list_shader(struct text *text, const struct ati_shader *shader)
{
    for (unsigned i = 0; i < ATI_CONSTANT_COUNT; i++) {
        if (!(shader->local_constants >> i & 1))
            continue;
        text_add(text, "c%u = ", i);
        for (int channel = 0; channel < 4; channel++) {
            text_add(text, channel ? ", " : "(");
            text_add_float(text, shader->constants[i][channel]);
        }
        text_add(text, ")\n");
    }
    for (unsigned pass = 0; pass <= shader->last_pass && pass < ATI_PASS_COUNT; pass++) {
        text_add(text, "pass %u\n", pass + 1);
        list_pass(text, &shader->passes[pass]);
    }
}
