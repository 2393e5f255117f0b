#include "mesh.h"

#include <stddef.h>
#include <stdint.h>

#include "fail.h"
#include "programs.h"

#define FIELD(base, type, field) ((const void *)((uintptr_t)(base) + offsetof(type, field)))
#define VERTEX_FIELD(base, field) sizeof(struct vertex), FIELD(base, struct vertex, field)
#define SPRITE_FIELD(field) sizeof(struct sprite_vertex), FIELD(0, struct sprite_vertex, field)

static struct mesh *meshes;
static GLuint sprite_buffer;

struct mesh *create_mesh(void)
{
    struct mesh *mesh = resize(NULL, sizeof *mesh);
    *mesh = (struct mesh){.next = meshes};
    return meshes = mesh;
}

void measure_meshes(void)
{
    for (struct mesh *mesh = meshes; mesh; mesh = mesh->next) {
        mesh->low = mesh->high = mesh->vertices[0].position;
        for (int i = 1; i < mesh->vertex_count; i++) {
            for (int axis = X; axis <= Z; axis++) {
                mesh->low[axis] = min(mesh->low[axis], mesh->vertices[i].position[axis]);
                mesh->high[axis] = max(mesh->high[axis], mesh->vertices[i].position[axis]);
            }
        }
    }
}

static GLuint create_empty_buffer(GLenum target, size_t size)
{
    GLuint buffer = 0;
    glGenBuffersARB(1, &buffer);
    glBindBufferARB(target, buffer);
    glBufferDataARB(target, size, NULL, GL_DYNAMIC_DRAW_ARB);
    return buffer;
}

static void *map_buffer(GLenum target, GLenum access)
{
    void *memory = glMapBufferARB(target, access);
    if (!memory)
        fail(STATUS_FAILED, "cannot map a vertex buffer");
    return memory;
}

/* The buffer becomes the only copy, so that a wrong read-back shows after a restart. */
static GLuint move_to_buffer(GLenum target, void *data, size_t size)
{
    GLuint buffer = create_empty_buffer(target, size);
    memcpy(map_buffer(target, GL_WRITE_ONLY_ARB), data, size);
    memset(data, 0, size);
    glUnmapBufferARB(target);
    glBindBufferARB(target, 0);
    return buffer;
}

static void move_from_buffer(GLenum target, GLuint buffer, void *data)
{
    GLint size = 0;
    glBindBufferARB(target, buffer);
    glGetBufferParameterivARB(target, GL_BUFFER_SIZE_ARB, &size);
    memcpy(data, map_buffer(target, GL_READ_ONLY_ARB), size);
    glUnmapBufferARB(target);
    glDeleteBuffersARB(1, &buffer);
}

void upload_meshes(void)
{
    if (!gates.vertex_buffers)
        return;
    sprite_buffer = create_empty_buffer(GL_ARRAY_BUFFER_ARB,
                                        MAX_SPRITE_VERTICES * sizeof(struct sprite_vertex));
    for (struct mesh *mesh = meshes; mesh; mesh = mesh->next) {
        mesh->vertex_buffer = move_to_buffer(GL_ARRAY_BUFFER_ARB, mesh->vertices,
                                             mesh->vertex_count * sizeof *mesh->vertices);
        mesh->index_buffer = move_to_buffer(GL_ELEMENT_ARRAY_BUFFER_ARB, mesh->indices,
                                            mesh->index_count * sizeof *mesh->indices);
    }
}

void read_back_meshes(void)
{
    if (!gates.vertex_buffers)
        return;
    glDeleteBuffersARB(1, &sprite_buffer);
    for (struct mesh *mesh = meshes; mesh; mesh = mesh->next) {
        move_from_buffer(GL_ARRAY_BUFFER_ARB, mesh->vertex_buffer, mesh->vertices);
        move_from_buffer(GL_ELEMENT_ARRAY_BUFFER_ARB, mesh->index_buffer, mesh->indices);
    }
}

static void switch_arrays(enum mesh_arrays arrays, bool on)
{
    void(APIENTRY * conventional)(GLenum) = on ? glEnableClientState : glDisableClientState;
    void(APIENTRY * generic)(GLuint) =
        on ? glEnableVertexAttribArrayARB : glDisableVertexAttribArrayARB;

    conventional(GL_VERTEX_ARRAY);
    conventional(GL_NORMAL_ARRAY);
    conventional(GL_TEXTURE_COORD_ARRAY);
    if (arrays == ARRAYS_LIGHTMAP) {
        glClientActiveTextureARB(GL_TEXTURE1_ARB);
        conventional(GL_TEXTURE_COORD_ARRAY);
        glClientActiveTextureARB(GL_TEXTURE0_ARB);
    }
    if (arrays == ARRAYS_SKIN) {
        generic(ATTRIBUTE_WEIGHTS);
        generic(ATTRIBUTE_BONES);
    }
    for (int i = 0; arrays == ARRAYS_BASIS && i < 3; i++)
        generic(ATTRIBUTE_BASIS + i);
}

void enable_arrays(const struct vertex *base, enum mesh_arrays arrays)
{
    switch_arrays(arrays, true);
    glVertexPointer(3, GL_FLOAT, VERTEX_FIELD(base, position));
    glNormalPointer(GL_FLOAT, VERTEX_FIELD(base, normal));
    glTexCoordPointer(2, GL_FLOAT, VERTEX_FIELD(base, uv));
    if (arrays == ARRAYS_LIGHTMAP) {
        glClientActiveTextureARB(GL_TEXTURE1_ARB);
        glTexCoordPointer(2, GL_FLOAT, VERTEX_FIELD(base, lightmap_uv));
        glClientActiveTextureARB(GL_TEXTURE0_ARB);
    }
    if (arrays == ARRAYS_SKIN) {
        glVertexAttribPointerARB(ATTRIBUTE_WEIGHTS, 4, GL_FLOAT, FALSE,
                                 VERTEX_FIELD(base, weights));
        glVertexAttribPointerARB(ATTRIBUTE_BONES, 4, GL_FLOAT, FALSE, VERTEX_FIELD(base, bones));
    }
    for (int i = 0; arrays == ARRAYS_BASIS && i < 3; i++)
        glVertexAttribPointerARB(ATTRIBUTE_BASIS + i, 3, GL_FLOAT, FALSE,
                                 VERTEX_FIELD(base, basis[i]));
}

void disable_arrays(enum mesh_arrays arrays)
{
    switch_arrays(arrays, false);
}

static void bind_buffers(GLuint vertices, GLuint indices)
{
    if (gates.vertex_buffers) {
        glBindBufferARB(GL_ARRAY_BUFFER_ARB, vertices);
        glBindBufferARB(GL_ELEMENT_ARRAY_BUFFER_ARB, indices);
    }
}

void draw_mesh(const struct mesh *mesh, enum mesh_arrays arrays)
{
    bind_buffers(mesh->vertex_buffer, mesh->index_buffer);
    enable_arrays(gates.vertex_buffers ? NULL : mesh->vertices, arrays);
    glDrawElements(GL_TRIANGLES, mesh->index_count, GL_UNSIGNED_SHORT,
                   gates.vertex_buffers ? NULL : mesh->indices);
    disable_arrays(arrays);
    bind_buffers(0, 0);
}

void draw_sprite_quads(const struct sprite_vertex *vertices, int count)
{
    if (!gates.vertex_buffers) {
        glBegin(GL_QUADS);
        for (const struct sprite_vertex *vertex = vertices; vertex < vertices + count; vertex++) {
            glColor4ubv(vertex->color);
            glTexCoord2f(vertex->uv[X], vertex->uv[Y]);
            glVertex3fv(floats(&vertex->position));
        }
        glEnd();
        return;
    }
    bind_buffers(sprite_buffer, 0);
    glBufferSubDataARB(GL_ARRAY_BUFFER_ARB, 0, count * sizeof *vertices, vertices);
    glPushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    glEnableClientState(GL_COLOR_ARRAY);
    glVertexPointer(3, GL_FLOAT, SPRITE_FIELD(position));
    glTexCoordPointer(2, GL_FLOAT, SPRITE_FIELD(uv));
    glColorPointer(4, GL_UNSIGNED_BYTE, SPRITE_FIELD(color));
    glDrawArrays(GL_QUADS, 0, count);
    glPopClientAttrib();
    bind_buffers(0, 0);
}
