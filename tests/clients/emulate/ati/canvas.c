#include "canvas.h"

#include <stdio.h>
#include <string.h>

static struct point {
    float position[3], primary[4], secondary[4], coordinates[ATI_COORDINATE_SET_COUNT][4];
} points[CANVAS_PIXELS];

static void point_arrays_at_points(void)
{
    glViewport(0, 0, CANVAS_WIDTH, CANVAS_HEIGHT);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(0, CANVAS_WIDTH, 0, CANVAS_HEIGHT, -1, CANVAS_DEPTH + 1);

    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(3, GL_FLOAT, sizeof *points, points->position);
    glEnableClientState(GL_COLOR_ARRAY);
    glColorPointer(4, GL_FLOAT, sizeof *points, points->primary);
    glEnableClientState(GL_SECONDARY_COLOR_ARRAY);
    glSecondaryColorPointer(3, GL_FLOAT, sizeof *points, points->secondary);
    for (int set = 0; set < ATI_COORDINATE_SET_COUNT; set++) {
        glClientActiveTexture(GL_TEXTURE0 + set);
        glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        glTexCoordPointer(4, GL_FLOAT, sizeof *points, points->coordinates[set]);
    }
}

void scatter_points(struct random *random, float reach)
{
    for (int pixel = 0; pixel < CANVAS_PIXELS; pixel++) {
        struct point *point = &points[pixel];
        int column = pixel % CANVAS_WIDTH, row = pixel / CANVAS_WIDTH;
        point->position[0] = column + 0.5f;
        point->position[1] = row + 0.5f;
        point->position[2] = -random_between(random, 0, CANVAS_DEPTH);
        for (int i = 0; i < 4; i++) {
            point->primary[i] = random_between(random, 0, 1);
            point->secondary[i] = random_between(random, 0, 1);
            for (int set = 0; set < ATI_COORDINATE_SET_COUNT; set++)
                point->coordinates[set][i] = random_between(random, -reach, reach);
        }
    }
    point_arrays_at_points();
}

void get_point_inputs(int pixel, struct ati_inputs *inputs)
{
    memcpy(inputs->primary, points[pixel].primary, sizeof inputs->primary);
    memcpy(inputs->secondary, points[pixel].secondary, sizeof inputs->secondary);
    memcpy(inputs->coordinates, points[pixel].coordinates, sizeof inputs->coordinates);
}

void draw_points(GLenum type, void *pixels)
{
    clear_to(SAND);
    glDrawArrays(GL_POINTS, 0, CANVAS_PIXELS);
    glReadPixels(0, 0, CANVAS_WIDTH, CANVAS_HEIGHT, GL_RGBA, type, pixels);
    CHECK_ERROR(GL_NO_ERROR);
}

void draw_to_floats(void)
{
    GLuint framebuffer, storage;
    glGenRenderbuffers(1, &storage);
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA32F, WINDOW_WIDTH, WINDOW_HEIGHT);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
    REQUIRE(glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE);
}

void upload_texels(GLenum target, GLenum format, const int size[3], const float *texels)
{
    if (target == GL_TEXTURE_1D) {
        glTexImage1D(target, 0, format, size[0], 0, GL_RGBA, GL_FLOAT, texels);
    } else if (target == GL_TEXTURE_3D) {
        glTexImage3D(target, 0, format, size[0], size[1], size[2], 0, GL_RGBA, GL_FLOAT, texels);
    } else if (target == GL_TEXTURE_CUBE_MAP) {
        for (int face = 0; face < 6; face++)
            glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, format, size[0], size[0], 0,
                         GL_RGBA, GL_FLOAT, texels + 4 * size[0] * size[0] * face);
    } else {
        glTexImage2D(target, 0, format, size[0], size[1], 0, GL_RGBA, GL_FLOAT, texels);
    }
}

void save_picture(const void *pixels, size_t size)
{
    FILE *file = case_arguments[0] ? fopen(case_arguments[0], "ab") : NULL;
    REQUIRE(file != NULL);
    CHECK_EQUAL(fwrite(pixels, 1, size, file), size);
    CHECK_EQUAL(fclose(file), 0);
}
