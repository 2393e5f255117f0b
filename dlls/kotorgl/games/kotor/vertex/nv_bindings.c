/* Where the game puts what a VP1.0 program expects in its registers. */
#include "games/kotor/vertex/bindings.h"

enum { INPUT_COUNT = 16, CONSTANT_COUNT = 96, MAX_OFFSET = 63, MIN_OFFSET = -64 };
enum { MVP_ROWS = 0, MODELVIEW_ROWS = 8 };

struct named_register {
    const char *nv, *arb;
};

/* By number. The game feeds 1, 4 and 12 to 14 as generic arrays, which Mesa keeps apart from the
 * conventional ones. Each number has one binding, so two can never alias. */
static const struct named_register inputs[INPUT_COUNT] = {
    {"OPOS", "vertex.position"},    {"WGHT", "vertex.attrib[1]"},   {"NRML", "vertex.normal"},
    {"COL0", "vertex.color"},       {"COL1", "vertex.attrib[4]"},   {"FOGC", "vertex.fogcoord"},
    {NULL, "vertex.attrib[6]"},     {NULL, "vertex.attrib[7]"},     {"TEX0", "vertex.texcoord[0]"},
    {"TEX1", "vertex.texcoord[1]"}, {"TEX2", "vertex.texcoord[2]"}, {"TEX3", "vertex.texcoord[3]"},
    {"TEX4", "vertex.attrib[12]"},  {"TEX5", "vertex.attrib[13]"},  {"TEX6", "vertex.attrib[14]"},
    {"TEX7", "vertex.attrib[15]"},
};

static const struct named_register outputs[] = {
    {"HPOS", "result.position"},
    {"COL0", "result.color"},
    {"COL1", "result.color.secondary"},
    {"BFC0", "result.color.back"},
    {"BFC1", "result.color.back.secondary"},
    {"FOGC", "result.fogcoord"},
    {"PSIZ", "result.pointsize"},
    {"TEX0", "result.texcoord[0]"},
    {"TEX1", "result.texcoord[1]"},
    {"TEX2", "result.texcoord[2]"},
    {"TEX3", "result.texcoord[3]"},
    {"TEX4", "result.texcoord[4]"},
    {"TEX5", "result.texcoord[5]"},
    {"TEX6", "result.texcoord[6]"},
    {"TEX7", "result.texcoord[7]"},
};

/* All the constants, so that offsets stay as they are. An unused bone has the index -1, and its
 * rows are then still inside the array. */
const char vp_nv_array_declaration[] =
    "PARAM c[96] = {state.matrix.mvp, program.env[4..7], state.matrix.modelview, "
    "program.env[12..95]};\n";

bool vp_starts_nv_binding(const struct scanner *scanner)
{
    return span_is(scanner->token, "v") || span_is(scanner->token, "o") ||
           span_is(scanner->token, "c");
}

static struct vp_name read_named(struct scanner *scanner, const struct named_register *registers,
                                 size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (registers[i].nv && scan_accept(scanner, registers[i].nv))
            return vp_name("%s", registers[i].arb);
    }
    return (struct vp_name){""};
}

static struct vp_name read_input(struct scanner *scanner)
{
    int number;

    if (scan_integer(scanner, INPUT_COUNT - 1, &number))
        return vp_name("%s", inputs[number].arb);
    return read_named(scanner, inputs, INPUT_COUNT);
}

/* On NVIDIA's route the driver tracked the two matrices. The game never sets them itself. */
static struct vp_name constant_name(int number)
{
    if (number < MVP_ROWS + 4)
        return vp_name("state.matrix.mvp.row[%d]", number - MVP_ROWS);
    if (number >= MODELVIEW_ROWS && number < MODELVIEW_ROWS + 4)
        return vp_name("state.matrix.modelview.row[%d]", number - MODELVIEW_ROWS);
    return vp_name("program.env[%d]", number);
}

static struct vp_name read_constant(struct scanner *scanner, bool *relative)
{
    int number = 0;

    if (scan_integer(scanner, CONSTANT_COUNT - 1, &number))
        return constant_name(number);
    *relative =
        scan_accept(scanner, "A0") && scan_accept(scanner, ".") && scan_accept(scanner, "x");

    bool is_back = scan_accept(scanner, "-"), has_offset = is_back || scan_accept(scanner, "+");
    if (!*relative ||
        (has_offset && !scan_integer(scanner, is_back ? -MIN_OFFSET : MAX_OFFSET, &number)))
        return (struct vp_name){""};
    return vp_name("c[A0.x %c %d]", is_back ? '-' : '+', number);
}

bool vp_read_nv_binding(struct scanner *scanner, struct vp_binding *binding)
{
    struct span file;

    *binding = (struct vp_binding){.count = 1, .first_env = -1};
    if (!scan_word(scanner, &file) || !scan_accept(scanner, "["))
        return false;
    if (span_is(file, "v"))
        binding->name = read_input(scanner);
    else if (span_is(file, "o"))
        binding->name = read_named(scanner, outputs, sizeof outputs / sizeof outputs[0]);
    else
        binding->name = read_constant(scanner, &binding->relative);
    return *binding->name.text && scan_accept(scanner, "]");
}
