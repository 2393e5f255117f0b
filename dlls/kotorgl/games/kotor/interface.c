#include "games/kotor/interface.h"

#include <math.h>
#include <string.h>

#include "state/geometry/immediate.h"
#include "state/geometry/vertex_store.h"

enum { CORNERS = 4, MAX_CUTS = 4 };

/* In texels. A coordinate this close to a texel's edge means that edge. */
#define SLACK 0.03125f

/* Room for the primitive as it was given. */
static struct context_part given_part = {.size = VERTEX_STORE_CELLS * sizeof(struct cell)};

/* NULL if unit 0 shows none. */
static const struct texture *drawn_texture(const struct context *context)
{
    const struct texture_unit *unit = context->textures.units;

    return switch_is_on(&unit->enables, TARGET_2D) ? unit->bound[TARGET_2D] : NULL;
}

bool is_color_fill(const struct context *context)
{
    const struct gathering *gathering = &context->gathering;
    const struct cell *vertex = open_primitive(gathering);
    unsigned corners = 0;

    if (gathering->open_mode != GL_QUADS || gathering->end - gathering->open != CORNERS ||
        drawn_texture(context))
        return false;
    for (; vertex < gathering->next; vertex += gathering->width) {
        if ((vertex->x == 0 || vertex->x == 1) && (vertex->y == 0 || vertex->y == 1) &&
            vertex->w == 1)
            corners |= 1u << (2 * (vertex->y == 1) + (vertex->x == 1));
    }
    return corners == (1u << CORNERS) - 1;
}

/* Where one side of a quad is cut, from 0 to 1, and the texture coordinate at each cut. */
struct cuts {
    int count;
    GLfloat places[MAX_CUTS], coordinates[MAX_CUTS];
};

static void add_cut(struct cuts *cuts, GLfloat place, GLfloat coordinate)
{
    cuts->places[cuts->count] = place;
    cuts->coordinates[cuts->count++] = coordinate;
}

static struct cuts find_cuts(GLfloat from, GLfloat to, LONG texels)
{
    const GLfloat start = from * texels, end = to * texels;
    const GLfloat low = floorf(fminf(start, end) + SLACK) + 0.5f;
    const GLfloat high = ceilf(fmaxf(start, end) - SLACK) - 0.5f;
    const GLfloat first = fminf(fmaxf(start, low), high), last = fminf(fmaxf(end, low), high);
    struct cuts cuts = {0};

    if (!(low <= high) || start == end)
        return (struct cuts){2, {0, 1}, {from, to}};
    add_cut(&cuts, 0, first / texels);
    if (first != last && first != start)
        add_cut(&cuts, (first - start) / (end - start), first / texels);
    if (first != last && last != end)
        add_cut(&cuts, (last - start) / (end - start), last / texels);
    add_cut(&cuts, 1, last / texels);
    return cuts;
}

typedef GLfloat vector __attribute__((vector_size(sizeof(struct cell)), aligned(4), may_alias));

/* Exact at both ends, and wherever they are equal, so that no crack opens beside the quad. */
static void mix(struct cell *result, const struct cell *from, const struct cell *to, GLfloat part,
                unsigned width)
{
    const vector *a = (const vector *)from, *b = (const vector *)to;

    if (part == 1)
        a = b;
    for (unsigned i = 0; i < width; i++)
        ((vector *)result)[i] = a[i] + (b[i] - a[i]) * part;
}

/* The first cuts run from corner 0 to corner 1, and the second from corner 0 to corner 3. */
static void add_pieces(struct context *context, const struct cell *quad, const struct cuts cuts[2],
                       int axis_of_s)
{
    const unsigned width = context->gathering.width;
    const unsigned cell = context->gathering.cell_of[ARRAY_COORDINATES];
    struct cell grid[MAX_CUTS][MAX_CUTS][ARRAY_GENERIC], near_side[ARRAY_GENERIC],
        far_side[ARRAY_GENERIC];

    for (int i = 0; i < cuts[0].count; i++) {
        mix(near_side, quad, quad + width, cuts[0].places[i], width);
        mix(far_side, quad + 3 * width, quad + 2 * width, cuts[0].places[i], width);
        for (int j = 0; j < cuts[1].count; j++) {
            const GLfloat coordinates[] = {cuts[0].coordinates[i], cuts[1].coordinates[j]};

            mix(grid[i][j], near_side, far_side, cuts[1].places[j], width);
            grid[i][j][cell].x = coordinates[axis_of_s];
            grid[i][j][cell].y = coordinates[!axis_of_s];
            if (i && j)
                gathering_add_quad(context,
                                   (const struct cell *[]){grid[i - 1][j - 1], grid[i][j - 1],
                                                           grid[i][j], grid[i - 1][j]});
        }
    }
}

static void add_clamped_quad(struct context *context, const struct cell *quad, SIZE texels)
{
    const unsigned width = context->gathering.width;
    const struct cell *a = quad + context->gathering.cell_of[ARRAY_COORDINATES];
    const struct cell *b = a + width, *c = b + width, *d = c + width;
    const struct cuts s = find_cuts(a->x, c->x, texels.cx), t = find_cuts(a->y, c->y, texels.cy);

    if (a->y == b->y && b->x == c->x && c->y == d->y && d->x == a->x)
        add_pieces(context, quad, (struct cuts[]){s, t}, 0);
    else if (a->x == b->x && b->y == c->y && c->x == d->x && d->y == a->y)
        add_pieces(context, quad, (struct cuts[]){t, s}, 1);
    else
        gathering_add_quad(context, (const struct cell *[]){quad, quad + width, quad + 2 * width,
                                                            quad + 3 * width});
}

void clamp_quads_to_their_texels(struct context *context)
{
    const struct gathering *gathering = &context->gathering;
    const struct texture *texture = drawn_texture(context);
    const GLint count = gathering->end - gathering->open;

    if (gathering->open_mode != GL_QUADS || count % CORNERS || !texture || !texture->size.cx ||
        texture->enlargement.size.cx || !gathering->cell_of[ARRAY_COORDINATES])
        return;
    struct cell *given = obtain_part(context, &given_part);
    if (!given)
        return;

    memcpy(given, open_primitive(gathering), count * gathering->width * sizeof *given);
    gathering_drop_open(context);
    for (GLint first = 0; first < count; first += CORNERS)
        add_clamped_quad(context, given + first * gathering->width, texture->size);
}
