/* Each pass has six temporaries of its own, so second-pass routing cannot overwrite what it has
 * yet to read. With three for arguments and one for results that makes 16, the least that
 * GL_ARB_fragment_program guarantees. Copies are left for the driver's compiler to remove. */
#include "emulate/ati/translate.h"

#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

struct translator {
    const struct ati_shader *shader;
    const struct ati_variant *variant;
    char *text;
    size_t size, length; /* the length reaches the size once the text has overflowed */
    unsigned pass;
    unsigned declared_registers[ATI_PASS_COUNT], declared_constants, declared_arguments;
};

/* A short piece of text that can be returned by value. */
struct word {
    char text[32];
};

__attribute__((format(printf, 2, 3))) static void emit(struct translator *t, const char *format,
                                                       ...)
{
    if (t->length >= t->size)
        return;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(t->text + t->length, t->size - t->length, format, arguments);
    va_end(arguments);
    t->length = length < 0 ? t->size : t->length + length;
}

__attribute__((format(printf, 1, 2))) static struct word word(const char *format, ...)
{
    struct word result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

/* Nine digits identify a float. The language has no NaN and no infinity. */
static struct word literal(float value)
{
    float magnitude = __builtin_isnan(value) ? 0 : __builtin_isinf(value) ? FLT_MAX : fabsf(value);
    struct word digits = word("%.8e", magnitude);
    /* What follows the first digit is the locale's decimal mark, which may be several bytes. */
    const char *fraction = strrchr(digits.text, 'e') - 8;
    return word("%s%c.%s", value < 0 ? "-" : "", digits.text[0], fraction);
}

/* Adds a number to a set, and says whether it is new there. */
static bool first_use(unsigned *set, unsigned number)
{
    bool is_new = !(*set & 1u << number);
    *set |= 1u << number;
    return is_new;
}

static struct word register_name(unsigned pass, unsigned number)
{
    return word("%s%u", pass ? "second" : "first", number);
}

static bool is_written(const struct translator *t, unsigned pass, unsigned number)
{
    return t->declared_registers[pass] & 1u << number;
}

/* The first write to a register may leave channels out. As in Mesa, those then hold what the first
 * pass left there, which is where KOTOR's distortion shader gets its alpha. */
static struct word use_register(struct translator *t, unsigned pass, unsigned number)
{
    struct word name = register_name(pass, number);
    bool inherits = pass > 0 && is_written(t, 0, number);
    if (first_use(&t->declared_registers[pass], number)) {
        emit(t, "TEMP %s;\n", name.text);
        if (!t->shader->passes[pass].routes[number].routing)
            emit(t, "MOV %s, %s;\n", name.text, inherits ? register_name(0, number).text : "0.0");
    }
    return name;
}

static struct word use_constant(struct translator *t, unsigned number)
{
    struct word name = word("con%u", number);
    if (!first_use(&t->declared_constants, number))
        return name;

    const float *value = t->shader->constants[number];
    if (t->shader->local_constants & 1u << number)
        emit(t, "PARAM %s = {%s, %s, %s, %s};\n", name.text, literal(value[0]).text,
             literal(value[1]).text, literal(value[2]).text, literal(value[3]).text);
    else
        emit(t, "PARAM %s = program.env[%u];\n", name.text, number);
    return name;
}

static struct word use_scratch(struct translator *t, unsigned number)
{
    struct word name = word("arg%u", number);
    if (first_use(&t->declared_arguments, number))
        emit(t, "TEMP %s;\n", name.text);
    return name;
}

/* Returns an operand that holds the swizzled coordinates. The fourth component, which the
 * specification leaves undefined, is Mesa's: KOTOR carries alpha between passes in it. */
static struct word emit_coordinates(struct translator *t, const struct ati_route *route,
                                    const char *destination)
{
    struct word source = ati_is_register(route->source)
                             ? use_register(t, 0, route->source - ATI_REG_0)
                             : word("fragment.texcoord[%u]", route->source - ATI_TEXTURE_0);
    if (route->swizzle == ATI_SWIZZLE_STR)
        return source;
    if (route->swizzle == ATI_SWIZZLE_STQ)
        return word("%s.xywz", source.text);

    emit(t, "RCP %s, %s.%c;\n", destination, source.text,
         ati_swizzle_uses_q(route->swizzle) ? 'w' : 'z');
    emit(t, "MUL %s.xy, %s, %s;\n", destination, source.text, destination);
    return word("%s", destination);
}

const char *ati_target_name(unsigned target)
{
    static const char *const names[] = {
        [ATI_TARGET_1D] = "1D", [ATI_TARGET_2D] = "2D",     [ATI_TARGET_RECTANGLE] = "RECT",
        [ATI_TARGET_3D] = "3D", [ATI_TARGET_CUBE] = "CUBE",
    };
    return target <= ATI_TARGET_CUBE ? names[target] : NULL;
}

const char *ati_fixed_texel(unsigned target)
{
    return target == ATI_TARGET_FLAT_NORMAL ? "{0.5, 0.5, 1.0, 1.0}" : "{0.0, 0.0, 0.0, 1.0}";
}

/* All the arithmetic comes before all the samples, so a pass adds one texture indirection. */
static void emit_routing(struct translator *t, const struct ati_route *routes)
{
    struct word coordinates[ATI_REGISTER_COUNT];
    unsigned to_sample = 0;

    for (unsigned i = 0; i < ATI_REGISTER_COUNT; i++) {
        if (!routes[i].routing)
            continue;
        struct word name = use_register(t, t->pass, i);
        if (routes[i].routing == ATI_SAMPLE && !ati_target_name(t->variant->targets[i])) {
            emit(t, "MOV %s, %s;\n", name.text, ati_fixed_texel(t->variant->targets[i]));
            continue;
        }
        coordinates[i] = emit_coordinates(t, &routes[i], name.text);
        if (routes[i].routing == ATI_SAMPLE)
            to_sample |= 1u << i;
        else if (strcmp(coordinates[i].text, name.text) != 0)
            emit(t, "MOV %s, %s;\n", name.text, coordinates[i].text);
    }
    for (unsigned i = 0; i < ATI_REGISTER_COUNT; i++) {
        if (to_sample & 1u << i)
            emit(t, "TEX %s, %s, texture[%u], %s;\n", register_name(t->pass, i).text,
                 coordinates[i].text, i, ati_target_name(t->variant->targets[i]));
    }
}

/* A register that this pass has not written reads as zero. */
static struct word use_source(struct translator *t, const struct ati_argument *argument)
{
    uint32_t source = argument->source;
    struct word name;
    if (ati_is_register(source) && is_written(t, t->pass, source - ATI_REG_0))
        name = register_name(t->pass, source - ATI_REG_0);
    else if (ati_is_constant(source))
        name = use_constant(t, source - ATI_CON_0);
    else if (source == ATI_PRIMARY_COLOR)
        name = word("fragment.color.primary");
    else if (source == ATI_SECONDARY_COLOR)
        name = word("fragment.color.secondary");
    else
        return word(source == ATI_ONE ? "1.0" : "0.0");

    if (argument->replicate == ATI_REPLICATE_NONE)
        return name;
    return word("%s.%c", name.text, "xyzw"[argument->replicate - ATI_REPLICATE_RED]);
}

/* One instruction for each modifier, in Mesa's order, so that the rounding is the same. */
static struct word emit_argument(struct translator *t, const struct ati_argument *argument,
                                 unsigned position)
{
    struct word operand = use_source(t, argument);
    if (argument->modifiers & (ATI_COMPLEMENT | ATI_BIAS | ATI_DOUBLE)) {
        struct word scratch = use_scratch(t, position);
        if (argument->modifiers & ATI_COMPLEMENT) {
            emit(t, "SUB %s, 1.0, %s;\n", scratch.text, operand.text);
            operand = scratch;
        }
        if (argument->modifiers & ATI_BIAS) {
            emit(t, "SUB %s, %s, 0.5;\n", scratch.text, operand.text);
            operand = scratch;
        }
        if (argument->modifiers & ATI_DOUBLE)
            emit(t, "ADD %s, %s, %s;\n", scratch.text, operand.text, operand.text);
        operand = scratch;
    }
    return argument->modifiers & ATI_NEGATE ? word("-%s", operand.text) : operand;
}

/* Leaves the result, before any destination modifier, in the given channels of "value". */
static void emit_arithmetic(struct translator *t, const struct ati_operation *operation,
                            const char *value)
{
    static const char *const mnemonics[] = {
        [0] = "MOV",
        [ATI_ADD - ATI_MOV] = "ADD",
        [ATI_MUL - ATI_MOV] = "MUL",
        [ATI_SUB - ATI_MOV] = "SUB",
        [ATI_DOT3 - ATI_MOV] = "DP3",
        [ATI_DOT4 - ATI_MOV] = "DP4",
        [ATI_MAD - ATI_MOV] = "MAD",
        [ATI_LERP - ATI_MOV] = "LRP",
    };
    struct word operands[ATI_MAX_ARGUMENTS] = {0};
    const char *a = operands[0].text, *b = operands[1].text, *c = operands[2].text;
    uint32_t op = operation->op;

    for (unsigned i = 0; i < ati_arity(op); i++) {
        struct ati_argument argument = operation->arguments[i];
        if (op == ATI_DOT2_ADD && i == 2 && argument.replicate == ATI_REPLICATE_NONE)
            argument.replicate = ATI_REPLICATE_BLUE;
        operands[i] = emit_argument(t, &argument, i);
    }

    if (op == ATI_CND) {
        struct word margin = use_scratch(t, 2);
        emit(t, "SUB %s, 0.5, %s;\n", margin.text, c);
        emit(t, "CMP %s, %s, %s, %s;\n", value, margin.text, a, b);
    } else if (op == ATI_CND0) {
        emit(t, "CMP %s, %s, %s, %s;\n", value, c, b, a);
    } else if (op == ATI_DOT2_ADD) {
        emit(t, "MUL value, %s, %s;\n", a, b);
        emit(t, "ADD value, value.x, value.y;\n");
        emit(t, "ADD value, value, %s;\n", c);
    } else {
        emit(t, "%s %s", mnemonics[op - ATI_MOV], value);
        for (unsigned i = 0; i < ati_arity(op); i++)
            emit(t, ", %s", operands[i].text);
        emit(t, ";\n");
    }
}

static void emit_write(struct translator *t, const struct ati_operation *operation,
                       const char *value)
{
    static const char *const masks[] = {"", "x", "y", "xy", "z", "xz", "yz", "xyz", "w"};
    static const char *const factors[] = {
        [ATI_SCALE_2X] = "2.0",   [ATI_SCALE_4X] = "4.0",       [ATI_SCALE_8X] = "8.0",
        [ATI_SCALE_HALF] = "0.5", [ATI_SCALE_QUARTER] = "0.25", [ATI_SCALE_EIGHTH] = "0.125",
    };
    struct word name = use_register(t, t->pass, operation->destination);
    const char *mask = masks[operation->mask];
    const char *factor = factors[operation->modifiers & ~(uint32_t)ATI_SATURATE];
    const char *clamp = operation->modifiers & ATI_SATURATE ? "_SAT" : "";

    if (factor)
        emit(t, "MUL%s %s.%s, %s, %s;\n", clamp, name.text, mask, value, factor);
    else
        emit(t, "MOV%s %s.%s, %s;\n", clamp, name.text, mask, value);
}

static void emit_slot(struct translator *t, const struct ati_slot *slot)
{
    const struct ati_operation *color = &slot->halves[ATI_COLOR], *alpha = &slot->halves[ATI_ALPHA];

    if (color->op)
        emit_arithmetic(t, color, "value");
    /* For a dot product, the colour half has already filled all four channels. */
    if (alpha->op && !ati_is_dot_product(alpha->op))
        emit_arithmetic(t, alpha, "value.w");

    if (color->op)
        emit_write(t, color, "value");
    if (alpha->op)
        emit_write(t, alpha, "value.w");
}

/* The ARB_fog options would lose the fog when a vertex program writes a negative coordinate.
 * state.fog.params holds the density, the start and the end. Its fourth number would be the slope,
 * but Mesa 25 never lets that be negative. */
static void emit_fog(struct translator *t, enum ati_fog fog, const char *color, const char *scratch)
{
    const char *s = scratch;

    emit(t, "ABS %s, fragment.fogcoord.x;\n", s);
    if (fog == ATI_FOG_LINEAR) {
        /* With start equal to end the slope is undefined; a steep one gives a wall of fog. */
        emit(t, "SUB %s.y, state.fog.params.z, state.fog.params.y;\n", s);
        emit(t, "ABS %s.z, %s.y;\n", s, s);
        emit(t, "CMP %s.y, -%s.z, %s.y, 1.0e-9;\n", s, s, s);
        emit(t, "RCP %s.y, %s.y;\n", s, s);
        emit(t, "SUB %s.x, state.fog.params.z, %s.x;\n", s, s);
        emit(t, "MUL_SAT %s.x, %s.x, %s.y;\n", s, s, s);
    } else {
        emit(t, "MUL %s.x, %s.x, state.fog.params.x;\n", s, s);
        if (fog == ATI_FOG_EXP2)
            emit(t, "MUL %s.x, %s.x, %s.x;\n", s, s, s);
        emit(t, "MUL %s.x, %s.x, 1.44269504;\n", s, s); /* log2(e) */
        emit(t, "EX2_SAT %s.x, -%s.x;\n", s, s);
    }
    emit(t, "LRP %s.xyz, %s.x, %s, state.fog.color;\n", s, s, color);
    emit(t, "MOV %s.w, %s;\n", s, color);
    emit(t, "MOV result.color, %s;\n", s);
}

size_t ati_translate_fog(enum ati_fog fog, const char *color, const char *scratch, char *text,
                         size_t size)
{
    struct translator t = {.text = text, .size = size};

    emit_fog(&t, fog, color, scratch);
    return t.length < size ? t.length : 0;
}

size_t ati_translate(const struct ati_shader *shader, const struct ati_variant *variant, char *text,
                     size_t size)
{
    struct translator t = {.shader = shader, .variant = variant, .text = text, .size = size};

    emit(&t, "!!ARBfp1.0\nTEMP value;\n");
    for (t.pass = 0; t.pass <= shader->last_pass; t.pass++) {
        const struct ati_pass *pass = &shader->passes[t.pass];
        emit_routing(&t, pass->routes);
        for (unsigned i = 0; i < pass->slot_count; i++)
            emit_slot(&t, &pass->slots[i]);
    }

    t.pass = shader->last_pass;
    struct word color = use_source(&t, &(struct ati_argument){.source = ATI_REG_0});
    if (variant->fog != ATI_FOG_OFF)
        emit_fog(&t, variant->fog, color.text, "value");
    else
        emit(&t, "MOV result.color, %s;\n", color.text);
    emit(&t, "END\n");
    return t.length < size ? t.length : 0;
}
