/* From VP1.0, with or without ARB statements after it, to ARB_vertex_program. */
#include <string.h>

#include "games/kotor/vertex/repairs.h"

enum { TEMPORARY_COUNT = 12, MAX_STATEMENT_LENGTH = 512 };

struct line {
    char text[MAX_STATEMENT_LENGTH];
    size_t length; /* may exceed the room */
};

/* NVIDIA's driver refuses a program that reads both names of one attribute. */
static int count_aliased_inputs(const struct vp_program *program)
{
    static const char *const conventional[] = {
        "position", "weight", "normal", "color", "color.secondary", "fogcoord",
    };
    enum { NAMED = sizeof conventional / sizeof conventional[0], FIRST_SET = 8, INPUTS = 16 };
    int count = 0;

    for (int i = 0; i < INPUTS; i++) {
        if (i >= NAMED && i < FIRST_SET)
            continue;
        struct vp_name name = i < NAMED ? vp_name("vertex.%s", conventional[i])
                                        : vp_name("vertex.texcoord[%d]", i - FIRST_SET);
        count +=
            vp_reads(program, name.text) && vp_reads(program, vp_name("vertex.attrib[%d]", i).text);
    }
    return count;
}

static void add(struct line *line, struct span text)
{
    size_t length = span_length(text);

    if (line->length + length < sizeof line->text)
        memcpy(line->text + line->length, text.start, length);
    line->length += length;
}

static void add_string(struct line *line, const char *text)
{
    add(line, (struct span){text, strchr(text, 0)});
}

static const struct vp_operand *nv_operand_at(const struct vp_statement *statement, const char *at)
{
    for (int i = -1; i < statement->source_count; i++) {
        const struct vp_operand *operand = i < 0 ? &statement->target : &statement->sources[i];
        if (operand->is_nv && operand->base.start == at)
            return operand;
    }
    return NULL;
}

/* Token by token, which drops the comments: they may hold bytes that a driver refuses. */
static struct line translate_statement(const struct vp_statement *statement)
{
    struct line line = {0};

    for (struct scanner scanner = scan(statement->text); scanner.kind != TOKEN_NONE;) {
        const struct vp_operand *operand = nv_operand_at(statement, scanner.token.start);
        if (operand) {
            add_string(&line, operand->name.text);
            scanner = scan((struct span){operand->base.end, statement->text.end});
            continue;
        }
        add(&line, scanner.token);
        if (scanner.token.start == statement->keyword.start || span_is(scanner.token, ","))
            add_string(&line, " ");
        scan_next(&scanner);
    }
    return line;
}

/* VP1.0 gives its registers first values, where ARB leaves them undefined. Drivers drop the
 * instructions whose results are never read. */
static void clear_registers(const struct vp_program *program, struct vp_patch *patch)
{
    const char *start = program->text.start;

    for (int i = 0; i < TEMPORARY_COUNT; i++)
        VP_INSERT(patch, start, "MOV R%d, {0, 0, 0, 0};\n", i);
    if (vp_uses_address(program))
        VP_INSERT(patch, start, "ARL A0.x, R0.x;\n");

    for (size_t i = 0; i < program->statement_count; i++) {
        const struct vp_statement *statement = &program->statements[i];
        const char *name = statement->target.name.text;

        if (!strncmp(name, "result.", strlen("result.")) && !vp_writes_all_components(statement) &&
            VP_FIND(program, .target = name).at[0] == statement)
            VP_INSERT(patch, start, "MOV %s, " DEFAULT_OUTPUT ";\n", name);
    }
}

void vp_translate(const struct vp_program *program, struct vp_patch *patch)
{
    const char *done = program->text.start;
    int too_long = 0;

    if (!program->is_nv)
        return;
    vp_expect(patch, 0, count_aliased_inputs(program), "attributes read under two names");
    VP_INSERT(patch, done, "!!ARBvp1.0\n%s%s", vp_nv_declarations,
              vp_uses_address(program) ? vp_nv_array_declaration : "");
    clear_registers(program, patch);

    for (size_t i = 0; i < program->statement_count; i++) {
        const struct vp_statement *statement = &program->statements[i];
        struct line line = translate_statement(statement);

        too_long += line.length >= sizeof line.text;
        vp_replace(patch, (struct span){done, statement->text.end}, "%s\n", line.text);
        done = statement->text.end;
    }
    vp_replace(patch, (struct span){done, program->end_keyword}, "%s", "");
    vp_expect(patch, 0, too_long, "overlong statements");
}
