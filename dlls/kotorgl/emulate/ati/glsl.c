/* Each instruction becomes a call to a function of the same name. So the translator alone knows
 * what a shader means, and this file knows only how the two languages spell things. */
#include "emulate/ati/glsl.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char instructions[] =
    "uniform vec4 env[8];\n"
    "vec4 MOV(vec4 a) { return a; }\n"
    "vec4 ABS(vec4 a) { return abs(a); }\n"
    "vec4 EX2(vec4 a) { return vec4(exp2(a.x)); }\n"
    "vec4 RCP(vec4 a) { return vec4(1.0 / a.x); }\n"
    "vec4 ADD(vec4 a, vec4 b) { return a + b; }\n"
    "vec4 SUB(vec4 a, vec4 b) { return a - b; }\n"
    "vec4 MUL(vec4 a, vec4 b) { return a * b; }\n"
    "vec4 DP3(vec4 a, vec4 b) { return vec4(dot(a.xyz, b.xyz)); }\n"
    "vec4 DP4(vec4 a, vec4 b) { return vec4(dot(a, b)); }\n"
    "vec4 MAD(vec4 a, vec4 b, vec4 c) { return a * b + c; }\n"
    "vec4 LRP(vec4 a, vec4 b, vec4 c) { return mix(c, b, a); }\n"
    "vec4 CMP(vec4 a, vec4 b, vec4 c) {\n"
    "    return vec4(a.x < 0.0 ? b.x : c.x, a.y < 0.0 ? b.y : c.y,\n"
    "                a.z < 0.0 ? b.z : c.z, a.w < 0.0 ? b.w : c.w);\n"
    "}\n"
    "vec4 SAT(vec4 a) { return clamp(a, 0.0, 1.0); }\n";

static const struct {
    const char *type, *coordinates;
} samplers[] = {
    [ATI_TARGET_1D] = {"1D", "x"},
    [ATI_TARGET_2D] = {"2D", "xy"},
    [ATI_TARGET_RECTANGLE] = {"2DRect", "xy"},
    [ATI_TARGET_3D] = {"3D", "xyz"},
    [ATI_TARGET_CUBE] = {"Cube", "xyz"},
};

static const struct {
    const char *arb, *glsl;
} spellings[] = {
    {"fragment.color.primary", "gl_Color"},
    {"fragment.color.secondary", "gl_SecondaryColor"},
    {"fragment.texcoord", "gl_TexCoord"},
    {"fragment.fogcoord", "vec4(gl_FogFragCoord)"},
    {"state.fog.params", "vec3(gl_Fog.density, gl_Fog.start, gl_Fog.end)"},
    {"state.fog.color", "gl_Fog.color"},
    {"program.env", "env"},
    {"result.color", "gl_FragColor"},
    {"{", "vec4("},
    {"}", ")"},
};
enum { SPELLING_COUNT = sizeof spellings / sizeof *spellings };

/* With no text it only measures. */
struct writer {
    char *text;
    size_t size, length;
};

__attribute__((format(printf, 2, 3))) static void emit(struct writer *w, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    w->length += vsnprintf(w->text ? w->text + w->length : NULL, w->text ? w->size - w->length : 0,
                           format, arguments);
    va_end(arguments);
}

static bool starts_with(const char *text, const char *start)
{
    return !strncmp(text, start, strlen(start));
}

/* Returns the comma or the semicolon after the operand. */
static const char *emit_operand(struct writer *w, const char *at)
{
    const char *end = *at == '{' ? strchr(at, '}') + 1 : at + strcspn(at, ",;");

    while (at < end) {
        size_t i = 0;
        while (i < SPELLING_COUNT && !starts_with(at, spellings[i].arb))
            i++;
        if (i < SPELLING_COUNT) {
            emit(w, "%s", spellings[i].glsl);
            at += strlen(spellings[i].arb);
        } else {
            emit(w, "%c", *at++);
        }
    }
    return end;
}

/* The write mask with its dot, which is empty if all channels are written. */
static const char *find_mask(const char *destination, const char *end)
{
    const char *dot = memchr(destination, '.', end - destination);
    return dot && !starts_with(destination, "result.") ? dot : end;
}

/* A line such as "MUL_SAT first0.xyz, value, 2.0;". Every mnemonic has three letters. */
static void emit_instruction(struct writer *w, const char *line)
{
    const bool samples = starts_with(line, "TEX"), saturates = line[3] == '_';
    const char *destination = strchr(line, ' ') + 1, *end = emit_operand(w, destination);
    const char *mask = find_mask(destination, end), *at = end;

    emit(w, " = %s(%.3s", saturates ? "SAT" : "", line);
    if (samples)
        emit(w, "%c", strstr(line, "texture[")[strlen("texture[")]);
    do {
        emit(w, at == end ? "(vec4(" : ", vec4(");
        at = emit_operand(w, at + strlen(", "));
        emit(w, ")");
    } while (*at == ',' && !samples);
    emit(w, "))%.*s;\n", (int)(end - mask), mask);
}

static void emit_line(struct writer *w, const char *line)
{
    if (starts_with(line, "TEMP ") || starts_with(line, "PARAM ")) {
        const char *name = strchr(line, ' ') + 1;
        const int length = strcspn(name, " ;");

        emit(w, "vec4 %.*s", length, name);
        if (name[length] == ' ') {
            emit(w, " = ");
            emit_operand(w, name + length + strlen(" = "));
        }
        emit(w, ";\n");
    } else {
        emit_instruction(w, line);
    }
}

static void emit_shader(struct writer *w, const char *program, const struct ati_variant *variant)
{
    if (memchr(variant->targets, ATI_TARGET_RECTANGLE, sizeof variant->targets))
        emit(w, "#extension GL_ARB_texture_rectangle : require\n");
    emit(w, "%s", instructions);
    for (unsigned unit = 0; unit < ATI_REGISTER_COUNT; unit++) {
        const unsigned target = variant->targets[unit];
        if (!ati_target_name(target))
            continue;
        emit(w, "uniform sampler%s unit%u;\n", samplers[target].type, unit);
        emit(w, "vec4 TEX%u(vec4 a) { return texture%s(unit%u, a.%s); }\n", unit,
             samplers[target].type, unit, samplers[target].coordinates);
    }
    emit(w, "void main() {\n");
    for (const char *line = strchr(program, '\n') + 1; !starts_with(line, "END");
         line = strchr(line, '\n') + 1)
        emit_line(w, line);
    emit(w, "}\n");
}

char *ati_glsl_of_program(const char *program, const struct ati_variant *variant)
{
    struct writer measure = {0};
    emit_shader(&measure, program, variant);

    struct writer writer = {malloc(measure.length + 1), measure.length + 1, 0};
    if (writer.text)
        emit_shader(&writer, program, variant);
    return writer.text;
}
