/* The glGet family, and errors. A query may send state and so hide a fault: they are kept rare. */
#include <math.h>

#include "sequence.h"

enum { MAX_VALUES = 16, NO_NAME = KIND_COUNT };

enum flavour { INTEGERS, FLOATS, DOUBLES, LONG_INTEGERS, BOOLEANS, FLAVOUR_COUNT };

struct query {
    GLenum name;
    int count, kind;
};

static const struct query unit_queries[] = {
    {GL_TEXTURE_BINDING_1D, 1, TEXTURES},
    {GL_TEXTURE_BINDING_2D, 1, TEXTURES},
    {GL_TEXTURE_BINDING_3D, 1, TEXTURES},
    {GL_TEXTURE_BINDING_CUBE_MAP, 1, TEXTURES},
    {GL_TEXTURE_BINDING_RECTANGLE, 1, TEXTURES},
    {GL_TEXTURE_BINDING_2D_ARRAY, 1, TEXTURES},
    {GL_TEXTURE_MATRIX, 16, NO_NAME},
    {GL_TEXTURE_STACK_DEPTH, 1, NO_NAME},
    {GL_TEXTURE_2D, 1, NO_NAME},
    {GL_TEXTURE_CUBE_MAP, 1, NO_NAME},
    {GL_TEXTURE_GEN_S, 1, NO_NAME},
};

static const struct query context_queries[] = {
    {GL_ACTIVE_TEXTURE, 1, NO_NAME},
    {GL_CLIENT_ACTIVE_TEXTURE, 1, NO_NAME},
    {GL_DRAW_FRAMEBUFFER_BINDING, 1, FRAMEBUFFERS},
    {GL_READ_FRAMEBUFFER_BINDING, 1, FRAMEBUFFERS},
    {GL_DRAW_BUFFER, 1, NO_NAME},
    {GL_DRAW_BUFFER1, 1, NO_NAME},
    {GL_READ_BUFFER, 1, NO_NAME},
    {GL_DEPTH_BITS, 1, NO_NAME},
    {GL_DOUBLEBUFFER, 1, NO_NAME},
    {GL_LIST_INDEX, 1, LISTS},
    {GL_LIST_MODE, 1, NO_NAME},
    {GL_LIST_BASE, 1, NO_NAME},
    {GL_ATTRIB_STACK_DEPTH, 1, NO_NAME},
    {GL_CLIENT_ATTRIB_STACK_DEPTH, 1, NO_NAME},
    {GL_MATRIX_MODE, 1, NO_NAME},
    {GL_MODELVIEW_MATRIX, 16, NO_NAME},
    {GL_BLEND_SRC, 1, NO_NAME},
    {GL_SHADE_MODEL, 1, NO_NAME},
    {GL_POLYGON_MODE, 2, NO_NAME},
    {GL_COLOR_LOGIC_OP, 1, NO_NAME},
    {GL_MAX_TEXTURE_SIZE, 1, NO_NAME},
    {GL_MAX_TEXTURE_UNITS, 1, NO_NAME},
    {GL_FOG_MODE, 1, NO_NAME},
    {GL_FOG_COLOR, 4, NO_NAME},
    {GL_VIEWPORT, 4, NO_NAME},
    {GL_CURRENT_RASTER_POSITION, 4, NO_NAME},
    {GL_CURRENT_RASTER_COLOR, 4, NO_NAME},
    {GL_UNPACK_ALIGNMENT, 1, NO_NAME},
    {GL_PROGRAM_ERROR_POSITION_ARB, 1, NO_NAME},
    {GL_BLEND, 1, NO_NAME},
    {GL_FOG, 1, NO_NAME},
    {GL_LIGHTING, 1, NO_NAME},
    {GL_VERTEX_PROGRAM_ARB, 1, NO_NAME},
    {GL_FRAGMENT_PROGRAM_ARB, 1, NO_NAME},
};

#define GET(function, type, ...)                  \
    do {                                          \
        type values[MAX_VALUES] = {0};            \
        CALL_WITH(values, function, __VA_ARGS__); \
        for (int i = 0; i < MAX_VALUES; i++)      \
            results[i] = values[i];               \
    } while (0)

static void observe_results(struct query query, enum flavour flavour, const double *results)
{
    if (query.kind != NO_NAME && flavour != BOOLEANS)
        observe(ordinal_of(query.kind, results[0]));
    else
        observe_numbers(results, query.count);
}

/* Under the game's profile the layer computes it, and its last bits are not the driver's. */
void ask_for_modelview_roughly(void)
{
    double results[MAX_VALUES];

    GET(glGetFloatv, GLfloat, GL_MODELVIEW_MATRIX);
    for (int i = 0; i < 16; i++)
        observe(lround(results[i] * 97 + 0.123));
}

static void ask(struct query query, enum flavour flavour)
{
    double results[MAX_VALUES];

    if (run.is_kotor && query.name == GL_MODELVIEW_MATRIX) {
        ask_for_modelview_roughly();
        return;
    }
    if (flavour == INTEGERS)
        GET(glGetIntegerv, GLint, query.name);
    else if (flavour == FLOATS)
        GET(glGetFloatv, GLfloat, query.name);
    else if (flavour == DOUBLES)
        GET(glGetDoublev, GLdouble, query.name);
    else if (flavour == LONG_INTEGERS)
        GET(glGetInteger64v, GLint64, query.name);
    else
        GET(glGetBooleanv, GLboolean, query.name);
    observe_results(query, flavour, results);
}

static void ask_indexed(struct query query, GLuint index, enum flavour flavour)
{
    double results[MAX_VALUES];

    if (flavour == INTEGERS)
        GET(glGetIntegerIndexedvEXT, GLint, query.name, index);
    else if (flavour == FLOATS)
        GET(glGetFloatIndexedvEXT, GLfloat, query.name, index);
    else if (flavour == DOUBLES)
        GET(glGetDoubleIndexedvEXT, GLdouble, query.name, index);
    else if (flavour == LONG_INTEGERS)
        GET(glGetInteger64i_v, GLint64, query.name, index);
    else
        GET(glGetBooleani_v, GLboolean, query.name, index);
    observe_results(query, flavour, results);
}

/* Wine 11.10 answers these even between Begin and End. */
static bool is_in_wines_notes(GLenum name)
{
    return name == GL_DRAW_FRAMEBUFFER_BINDING || name == GL_READ_FRAMEBUFFER_BINDING ||
           name == GL_DRAW_BUFFER || name == GL_DRAW_BUFFER1 || name == GL_READ_BUFFER ||
           name == GL_DOUBLEBUFFER;
}

ACTION(get_state, 6, ANYWHERE)
{
    struct query query = context_queries[below(COUNT_OF(context_queries))];

    if (chance(2))
        query = unit_queries[below(COUNT_OF(unit_queries))];
    else if (chance(3))
        query = (struct query){random_capability(), 1, NO_NAME};
    if (!run.judge_keeps_notes || !sequence.inside_begin || !is_in_wines_notes(query.name))
        ask(query, below(FLAVOUR_COUNT));
}

ACTION(get_indexed_state, 1, ANYWHERE)
{
    struct query query = unit_queries[below(COUNT_OF(unit_queries))];
    GLuint index = random_unit();

    ask_indexed(chance(4) ? (struct query){GL_BLEND, 1, NO_NAME} : query, index,
                below(FLAVOUR_COUNT));
}

ACTION(ask_whether_enabled, 3, ANYWHERE)
{
    if (chance(4))
        observe(CALL(glIsEnabledi, ONE_OF(GL_BLEND, GL_TEXTURE_2D), below(UNITS_IN_PLAY)));
    else
        observe(CALL(glIsEnabled, random_capability()));
}

static void observe_environment(void)
{
    GLint mode = 0;
    CALL_WITH(&mode, glGetTexEnviv, GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE);
    observe(mode);

    CALL_WITH(&mode, glGetTexGeniv, GL_S, GL_TEXTURE_GEN_MODE);
    observe(mode);

    GLfloat position[4] = {0};
    CALL_WITH(position, glGetTexGenfv, GL_S, GL_EYE_PLANE);
    observe_bytes(position, sizeof position);
    CALL_WITH(position, glGetLightfv, GL_LIGHT0, GL_POSITION);
    observe_bytes(position, sizeof position);
}

ACTION(ask_about_environment, 1, ANYWHERE)
{
    observe_environment();
}

void observe_error(void)
{
    observe(CALL_PLAIN(glGetError));
}

ACTION(take_error, 8, ESSENTIAL)
{
    observe_error();
}

void observe_all_state(void)
{
    for (size_t i = 0; i < COUNT_OF(context_queries); i++)
        ask(context_queries[i], FLOATS);
    for (int unit = 0; unit < UNITS_IN_PLAY; unit++) {
        CALL(glActiveTexture, GL_TEXTURE0 + unit);
        for (size_t i = 0; i < COUNT_OF(unit_queries); i++)
            ask(unit_queries[i], FLOATS);
        observe_environment();
    }
}
