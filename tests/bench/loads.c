#include "loads.h"

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

enum { MESHES = 1000, TEXTURE_GROUPS = 8, QUADS = 4000, ARRAY_DRAWS = 1000, UPLOADS = 20 };
/* One draw in so many lands in the window. The others are clipped. */
enum { DRAWS_PER_VISIBLE = 16, UPLOAD_SIDE = 256, DXT1_BLOCK_BYTES = 8 };
enum { FEWEST_VERTICES = 50, MOST_VERTICES = 500, MODELS = 40, MAPPED_MODELS = 20 };
/* A whole model shares one buffer, of which a mapped mesh is a small part. */
enum { MODEL_VERTICES = 2000, DANGLING_VERTICES = 100 };

#define EXTENSIONS(X)                                     \
    X(ActiveTextureARB, ACTIVETEXTUREARB)                 \
    X(BeginFragmentShaderATI, BEGINFRAGMENTSHADERATI)     \
    X(BindBufferARB, BINDBUFFERARB)                       \
    X(BindFragmentShaderATI, BINDFRAGMENTSHADERATI)       \
    X(BufferDataARB, BUFFERDATAARB)                       \
    X(ClientActiveTextureARB, CLIENTACTIVETEXTUREARB)     \
    X(ColorFragmentOp2ATI, COLORFRAGMENTOP2ATI)           \
    X(CompressedTexImage2DARB, COMPRESSEDTEXIMAGE2DARB)   \
    X(EndFragmentShaderATI, ENDFRAGMENTSHADERATI)         \
    X(GenBuffersARB, GENBUFFERSARB)                       \
    X(GenFragmentShadersATI, GENFRAGMENTSHADERSATI)       \
    X(MapBufferARB, MAPBUFFERARB)                         \
    X(ProgramEnvParameter4fARB, PROGRAMENVPARAMETER4FARB) \
    X(SampleMapATI, SAMPLEMAPATI)                         \
    X(UnmapBufferARB, UNMAPBUFFERARB)

static struct {
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a member's name */
#define DECLARE(name, NAME) PFNGL##NAME##PROC name;
    EXTENSIONS(DECLARE)
} gl;

static const struct vertex {
    GLfloat position[3], coordinates[2][2];
    GLubyte color[4];
} corners[4] = {
    {{0, 0, 0}, {{0, 0}, {0, 0}}, {255, 255, 255, 255}},
    {{0.05f, 0, 0}, {{1, 0}, {1, 0}}, {255, 200, 200, 255}},
    {{0.05f, 0.05f, 0}, {{1, 1}, {1, 1}}, {200, 255, 200, 255}},
    {{0, 0.05f, 0}, {{0, 1}, {0, 1}}, {200, 200, 255, 255}},
};

static struct scale scale;
static int group_count;
static GLuint first_shader;
static struct group {
    GLuint textures[2], vertices, indices;
} * groups;

static GLuint make_texture(int number)
{
    const GLubyte texel[4] = {255 - number % 16 * 8, 128 + number % 5 * 30, 200, 255};
    GLuint texture;

    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, texel);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    return texture;
}

static GLuint make_buffer(GLenum target, const void *bytes, size_t size)
{
    GLuint buffer;

    gl.GenBuffersARB(1, &buffer);
    gl.BindBufferARB(target, buffer);
    gl.BufferDataARB(target, size, bytes, GL_DYNAMIC_DRAW);
    gl.BindBufferARB(target, 0);
    return buffer;
}

static void prepare_groups(struct scale wanted)
{
    static const GLushort indices[] = {0, 1, 2, 0, 2, 3};

#define FIND(name, NAME) gl.name = (PFNGL##NAME##PROC)find_function("gl" #name);
    EXTENSIONS(FIND)
    scale = wanted;
    group_count = TEXTURE_GROUPS * scale.textures;
    if (!(groups = calloc(group_count, sizeof *groups)))
        give_up("no memory");
    for (int i = 0; i < group_count; i++)
        groups[i] = (struct group){{make_texture(2 * i), make_texture(2 * i + 1)},
                                   make_buffer(GL_ARRAY_BUFFER, corners, sizeof corners),
                                   make_buffer(GL_ELEMENT_ARRAY_BUFFER, indices, sizeof indices)};
}

static void prepare_meshes(struct scale wanted)
{
    prepare_groups(wanted);
    first_shader = gl.GenFragmentShadersATI(scale.shaders);
    for (int i = 0; i < scale.shaders; i++) {
        gl.BindFragmentShaderATI(first_shader + i);
        gl.BeginFragmentShaderATI();
        gl.SampleMapATI(GL_REG_0_ATI, GL_TEXTURE0, GL_SWIZZLE_STR_ATI);
        gl.SampleMapATI(GL_REG_1_ATI, GL_TEXTURE1, GL_SWIZZLE_STR_ATI);
        gl.ColorFragmentOp2ATI(GL_MUL_ATI, GL_REG_0_ATI, GL_NONE, GL_NONE, GL_REG_0_ATI, GL_NONE,
                               i % 16, GL_REG_1_ATI, GL_NONE, GL_NONE);
        gl.EndFragmentShaderATI();
    }
}

static GLfloat left_of(int draw)
{
    return draw % DRAWS_PER_VISIBLE ? 5 : draw / DRAWS_PER_VISIBLE % 16 / 8.0f - 1;
}

static GLfloat bottom_of(int draw)
{
    return draw / DRAWS_PER_VISIBLE / 16 % 16 / 8.0f - 1;
}

/* The three calls that the game makes for every bind. */
static void bind_texture(GLuint texture)
{
    glDisable(GL_TEXTURE_CUBE_MAP);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 1);
}

/* With no buffers, the two pointers are addresses. */
struct mesh {
    GLuint vertex_buffer, index_buffer;
    const struct vertex *vertices;
    const GLushort *indices;
    GLsizei count;
};

static void draw_mesh(const struct mesh *mesh, const struct group *group, GLuint shader)
{
    if (mesh->vertex_buffer) {
        gl.BindBufferARB(GL_ARRAY_BUFFER, mesh->vertex_buffer);
        gl.BindBufferARB(GL_ELEMENT_ARRAY_BUFFER, mesh->index_buffer);
    }
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(3, GL_FLOAT, sizeof(struct vertex), mesh->vertices);
    for (int unit = 0; unit < 2; unit++) {
        gl.ActiveTextureARB(GL_TEXTURE0 + unit);
        glEnable(GL_TEXTURE_2D);
        bind_texture(group->textures[unit]);
        gl.ClientActiveTextureARB(GL_TEXTURE0 + unit);
        glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        glTexCoordPointer(2, GL_FLOAT, sizeof(struct vertex),
                          (void *)((uintptr_t)mesh->vertices +
                                   offsetof(struct vertex, coordinates) +
                                   unit * sizeof(GLfloat[2])));
    }
    glEnable(GL_FRAGMENT_SHADER_ATI);
    gl.BindFragmentShaderATI(shader);

    glDrawElements(GL_TRIANGLES, mesh->count, GL_UNSIGNED_SHORT, mesh->indices);

    glDisable(GL_FRAGMENT_SHADER_ATI);
    for (int unit = 1; unit >= 0; unit--) {
        gl.ActiveTextureARB(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, 0);
        glDisable(GL_TEXTURE_2D);
        gl.ClientActiveTextureARB(GL_TEXTURE0 + unit);
        glDisableClientState(GL_TEXTURE_COORD_ARRAY);
    }
    glDisableClientState(GL_VERTEX_ARRAY);
    if (mesh->vertex_buffer) {
        gl.BindBufferARB(GL_ARRAY_BUFFER, 0);
        gl.BindBufferARB(GL_ELEMENT_ARRAY_BUFFER, 0);
    }
}

static void draw_each_mesh(struct mesh (*mesh_of)(int draw, const struct group *group))
{
    const int count = MESHES * scale.draws;

    for (int i = 0; i < count; i++) {
        const struct group *group = &groups[i * group_count / count];
        const struct mesh mesh = mesh_of(i, group);

        glPushMatrix();
        glTranslatef(left_of(i), bottom_of(i), 0);
        draw_mesh(&mesh, group, first_shader + i * scale.shaders / count);
        glPopMatrix();
    }
}

static struct mesh mesh_in_buffers(int draw, const struct group *group)
{
    (void)draw;
    return (struct mesh){group->vertices, group->indices, NULL, NULL, 6};
}

static void draw_meshes(void)
{
    draw_each_mesh(mesh_in_buffers);
}

/* The same lights, material and program parameters are sent again for every mesh. */
static struct mesh lit_mesh(int draw, const struct group *group)
{
    static const GLfloat places[2][4] = {{0, 0, 1, 1}, {1, 1, 2, 1}}, color[] = {1, 0.8f, 0.6f, 1};

    glEnable(GL_LIGHTING);
    for (int light = 0; light < 2; light++) {
        glEnable(GL_LIGHT0 + light);
        glLightfv(GL_LIGHT0 + light, GL_POSITION, places[light]);
        glLightfv(GL_LIGHT0 + light, GL_DIFFUSE, color);
        for (int i = 0; i < 3; i++)
            gl.ProgramEnvParameter4fARB(GL_VERTEX_PROGRAM_ARB, 3 * light + i, i, light, 1, 1);
    }
    glMaterialfv(GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE, color);
    return mesh_in_buffers(draw, group);
}

static void draw_lit_meshes(void)
{
    draw_each_mesh(lit_mesh);
}

static struct vertex (*models)[MODEL_VERTICES];
static GLuint *model_buffers;
static GLushort ribbon_indices[3 * MOST_VERTICES];

/* Each is a ribbon of as many triangles as vertices, across the same small square. */
static void prepare_models(struct scale wanted)
{
    const int count = MODELS * wanted.textures;

    prepare_meshes(wanted);
    models = calloc(count, sizeof *models);
    model_buffers = calloc(count, sizeof *model_buffers);
    if (!models || !model_buffers)
        give_up("no memory");
    for (int i = 0; i < 3 * MOST_VERTICES; i++)
        ribbon_indices[i] = i / 3 + i % 3;
    for (int model = 0; model < count; model++) {
        for (int i = 0; i < MODEL_VERTICES; i++) {
            models[model][i] = corners[i % 2 ? 2 : 1];
            models[model][i].position[0] = (GLfloat)(i % MOST_VERTICES) / (20 * MOST_VERTICES);
        }
        /* These are all that a mesh in the model's buffer draws. */
        for (int i = 0; i < 4; i++)
            models[model][i] = corners[i];
        model_buffers[model] = make_buffer(GL_ARRAY_BUFFER, models[model], sizeof *models);
    }
}

static struct mesh mesh_in_memory(int draw, const struct group *group)
{
    const int vertices = FEWEST_VERTICES + draw * 37 % (MOST_VERTICES - FEWEST_VERTICES + 1);

    (void)group;
    return (struct mesh){0, 0, models[draw % MODELS], ribbon_indices, 3 * (vertices - 2)};
}

static void draw_client_meshes(void)
{
    draw_each_mesh(mesh_in_memory);
}

/* As the game moves hair and cloth: only positions, in a buffer that it has just drawn from. */
static void move_dangling_vertices(GLuint buffer)
{
    static int moves;

    gl.BindBufferARB(GL_ARRAY_BUFFER, buffer);
    struct vertex *vertices = gl.MapBufferARB(GL_ARRAY_BUFFER, GL_WRITE_ONLY);
    if (!vertices)
        give_up("a buffer cannot be mapped");
    moves++;
    for (int i = MOST_VERTICES; i < MOST_VERTICES + DANGLING_VERTICES; i++)
        vertices[i].position[2] = (GLfloat)(moves % 1000) / 1000;
    gl.UnmapBufferARB(GL_ARRAY_BUFFER);
}

static struct mesh mesh_in_model(int draw, const struct group *group)
{
    const int count = MODELS * scale.textures, meshes_in_model = MESHES * scale.draws / count;
    const int model = draw / meshes_in_model % count;

    if (model % (MODELS / MAPPED_MODELS) == 0 && draw % meshes_in_model == meshes_in_model / 2)
        move_dangling_vertices(model_buffers[model]);
    return (struct mesh){model_buffers[model], group->indices, NULL, NULL, 6};
}

static void draw_mapped_meshes(void)
{
    draw_each_mesh(mesh_in_model);
}

static void draw_immediate(void)
{
    glEnable(GL_TEXTURE_2D);
    bind_texture(groups->textures[0]);
    for (int i = 0; i < QUADS * scale.draws; i++) {
        const GLfloat left = left_of(i), bottom = bottom_of(i);

        glBegin(GL_QUADS);
        for (const struct vertex *corner = corners; corner < corners + 4; corner++) {
            glColor4f(1, corner->coordinates[0][0], corner->coordinates[0][1], 1);
            glTexCoord2f(corner->coordinates[0][0], corner->coordinates[0][1]);
            glVertex3f(left + corner->position[0], bottom + corner->position[1], 0);
        }
        glEnd();
    }
}

static void draw_arrays(void)
{
    for (int i = 0; i < ARRAY_DRAWS * scale.draws; i++) {
        glPushMatrix();
        glTranslatef(left_of(i), bottom_of(i), 0);
        glEnable(GL_TEXTURE_2D);
        bind_texture(groups->textures[0]);
        glEnable(GL_BLEND);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        glEnableClientState(GL_VERTEX_ARRAY);
        glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        glEnableClientState(GL_COLOR_ARRAY);
        glVertexPointer(3, GL_FLOAT, sizeof(struct vertex), corners->position);
        glTexCoordPointer(2, GL_FLOAT, sizeof(struct vertex), corners->coordinates);
        glColorPointer(4, GL_UNSIGNED_BYTE, sizeof(struct vertex), corners->color);
        glDrawArrays(GL_QUADS, 0, 4);
        glPopMatrix();
    }
}

/* As the game loads a texture: a glFinish, then every level in DXT1. */
static void load_textures(void)
{
    static const GLubyte blocks[UPLOAD_SIDE / 4 * UPLOAD_SIDE / 4 * DXT1_BLOCK_BYTES];
    GLuint textures[UPLOADS];

    glGenTextures(UPLOADS, textures);
    for (int i = 0; i < UPLOADS; i++) {
        glFinish();
        bind_texture(textures[i]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        for (int level = 0, side = UPLOAD_SIDE; side; level++, side /= 2)
            gl.CompressedTexImage2DARB(
                GL_TEXTURE_2D, level, GL_COMPRESSED_RGB_S3TC_DXT1_EXT, side, side, 0,
                (side + 3) / 4 * ((side + 3) / 4) * DXT1_BLOCK_BYTES, blocks);
    }
    glDeleteTextures(UPLOADS, textures);
}

static void prepare_ramp(struct scale unused)
{
    (void)unused;
    darken_screen();
}

const struct load loads[] = {
    {"meshes", prepare_meshes, draw_meshes},
    {"lit-meshes", prepare_meshes, draw_lit_meshes},
    {"client-meshes", prepare_models, draw_client_meshes},
    {"mapped-meshes", prepare_models, draw_mapped_meshes},
    {"immediate", prepare_groups, draw_immediate},
    {"arrays", prepare_groups, draw_arrays},
    {"textures", prepare_groups, load_textures},
    {"empty", NULL, NULL},
    {"ramp", prepare_ramp, NULL},
    {0},
};
