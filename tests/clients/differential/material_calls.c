/* Materials, and the colour that they may follow. */
#include "sequence.h"

static GLenum random_face(void)
{
    const GLenum face = ONE_OF(GL_FRONT, GL_BACK, GL_FRONT_AND_BACK, GL_FRONT_AND_BACK);

    return sequence.lights_back_faces ? GL_FRONT : face;
}

static GLenum random_property(void)
{
    return ONE_OF(GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_EMISSION, GL_AMBIENT_AND_DIFFUSE);
}

void start_materials(void)
{
    if (sequence.lights_back_faces)
        CALL(glColorMaterial, GL_FRONT, GL_AMBIENT_AND_DIFFUSE);
}

void set_material(void)
{
    const GLenum face = random_face();

    if (chance(6))
        CALL(glMaterialf, face, GL_SHININESS, below(12) - 1);
    else
        CALL_WITH(random_floats(), glMaterialfv, mostly(face), mostly(random_property()));
}

/* Mesa keeps a material or a colour that is set outside a primitive pending, and some calls act
 * before it has taken those in. A query makes it do so. The layer sees to that by itself. */
void flush_stock_wines_attributes(void)
{
    GLfloat color[4];
    if (is_stock_wine() && !sequence.inside_begin)
        glGetFloatv(GL_CURRENT_COLOR, color);
}

/* A list cannot hold a query, but this has the same effect. */
void flush_attributes_in_list(void)
{
    if (sequence.open_list && !sequence.inside_begin)
        CALL(glWindowPos2i, 1, 1);
}

void change_material(void)
{
    set_material();
    flush_attributes_in_list();
    flush_stock_wines_attributes();
}

ACTION(change_materials, 5, ANYWHERE)
{
    for (int count = 1 + below(2); count; count--)
        change_material();
}

ACTION(follow_color, 3, ANYWHERE)
{
    flush_attributes_in_list();
    flush_stock_wines_attributes();
    if (chance(2))
        CALL(glColorMaterial, random_face(), mostly(random_property()));
    else if (chance(2))
        CALL(glEnable, GL_COLOR_MATERIAL);
    else
        CALL(glDisable, GL_COLOR_MATERIAL);
}

ACTION(turn_lighting_on, 2, ANYWHERE)
{
    CALL(glEnable, GL_LIGHTING);
    CALL(glDisable, GL_VERTEX_PROGRAM_ARB);
    CALL(glLightModeli, GL_LIGHT_MODEL_TWO_SIDE, sequence.lights_back_faces && chance(2));
}

void observe_material(void)
{
    static const GLenum properties[] = {GL_AMBIENT, GL_DIFFUSE, GL_EMISSION, GL_SHININESS};
    const GLenum face = ONE_OF(GL_FRONT, GL_BACK);

    for (size_t i = 0; i < COUNT_OF(properties); i++) {
        GLfloat values[4] = {0};
        CALL_WITH(values, glGetMaterialfv, face, properties[i]);
        observe_numbers((const double[]){values[0], values[1], values[2], values[3]}, 4);
    }
}

ACTION(ask_about_material, 1, ANYWHERE)
{
    observe_material();
}
