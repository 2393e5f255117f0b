#include "engine.h"

#include <string.h>

typedef void dispatcher(int mode, const struct texture *a, const struct texture *b,
                        const struct texture *c, const struct texture *d);

struct engine_calls engine_calls;

static GLuint bump_shader;

void select_unit(int unit)
{
    engine_calls.unit_selections++;
    glActiveTexture(GL_TEXTURE0 + unit);
}

/* Like the game's, it switches the cube target and leaves the 2D one to the caller. */
__attribute__((thiscall)) void bind_texture(const struct texture *texture)
{
    engine_calls.binds++;
    (texture->target == GL_TEXTURE_CUBE_MAP ? glEnable : glDisable)(GL_TEXTURE_CUBE_MAP);
    glBindTexture(texture->target, texture->name);
}

static void set_up_bump(void)
{
    glDisable(GL_LIGHTING);
    for (int unit = 0; unit < 4; unit++) {
        select_unit(unit);
        glEnable(engine_calls.textures[unit]->target);
        bind_texture(engine_calls.textures[unit]);
    }
    glEnable(GL_FRAGMENT_SHADER_ATI);
    glBindFragmentShaderATI(bump_shader);
}

static void tear_down(int mode)
{
    for (int unit = 3; unit >= 0; unit--) {
        select_unit(unit);
        if (mode == MODE_RESET) {
            glBindTexture(GL_TEXTURE_2D, 0);
        } else if (mode == MODE_END_BUMP && unit) {
            glDisable(GL_TEXTURE_2D);
            glDisable(GL_TEXTURE_CUBE_MAP);
        }
    }
    if (mode == MODE_RESET)
        glBindFragmentShaderATI(0);
    if (mode != MODE_END_SECOND_UNIT)
        glEnable(GL_LIGHTING);
    glDisable(GL_FRAGMENT_SHADER_ATI);
}

void dispatch_on_ati(int mode, const struct texture *a, const struct texture *b,
                     const struct texture *c, const struct texture *d)
{
    engine_calls.dispatches++;
    engine_calls.mode = mode;
    memcpy(engine_calls.textures, (const struct texture *[]){a, b, c, d},
           sizeof engine_calls.textures);
    if (mode == MODE_BUMP)
        set_up_bump();
    else if (mode == MODE_RESET || mode == MODE_END_BUMP || mode == MODE_END_SECOND_UNIT)
        tear_down(mode);
}

#define EXPANDED(n) MODIFIED(REG(n), GL_BIAS_BIT_ATI | GL_2X_BIT_ATI)

void init_extensions(void)
{
    DISPATCH_POINTER = ATI_DISPATCHER;
    /* The diffuse term of the game's shader: (normal . light) times the texture. */
    bump_shader = make_shader(SCRIPT(
        {SAMPLE(0, SET(0), STR)}, {SAMPLE(1, SET(1), STR)}, {SAMPLE(3, SET(3), STR)},
        {COLOR(DOT3, 0, EXPANDED(0), EXPANDED(1))}, {COLOR(MUL, 0, ARG(REG(0)), ARG(REG(3)))}));
}

struct window start_graphics(void)
{
    struct window window = open_window();
    init_extensions();
    glEnable(GL_TEXTURE_2D);
    return window;
}

void send_mode(int mode, const struct texture *const textures[4])
{
    static const struct texture *const none[4];
    const struct texture *const *sent = textures ? textures : none;
    ((dispatcher *)DISPATCH_POINTER)(mode, sent[0], sent[1], sent[2], sent[3]);
}

void end_lightmapped_bump(void)
{
    send_mode(MODE_END_SECOND_UNIT, NULL);
    send_mode(MODE_END_BUMP, NULL);
    send_mode(MODE_RESET, NULL);
}

struct texture load_texture(GLenum target, struct color color)
{
    GLuint name = make_texture(target, color);
    glBindTexture(target, 0);
    return (struct texture){.vtable = TEXTURE_VTABLE, .target = target, .name = name};
}
