#include "shadows.h"

#include "errors.h"
#include "options.h"
#include "screen.h"

#define VOLUME_LENGTH 6.0f
#define FAN_RADIUS 40.0f
#define STRENGTH 1.0f
#define BLUR_SCALE 0.4f

enum { MASK_SIZE = 512, OUTLINE_POINTS = 14, VOLUME_RINGS = 4, FAN_SEGMENTS = 9 };

static struct {
    GLuint saved_texture;
    struct pbuffer mask, blurred_mask;
} targets;

void create_soft_shadows(void)
{
    frame_texture = create_screen_texture();
    set_clamped();
    targets.saved_texture = create_screen_texture();
    set_clamped();
    targets.mask = create_pbuffer(MASK_SIZE, BY_MAKE_CONTEXT_CURRENT);
    targets.blurred_mask = create_pbuffer(MASK_SIZE, BY_MAKE_CONTEXT_CURRENT);
    build_shaders(SHADER_SOFT_SHADOW, SHADER_SOFT_SHADOW);
}

/* The shader is left to die with the context. */
void destroy_soft_shadows(void)
{
    destroy_pbuffer(&targets.mask);
    destroy_pbuffer(&targets.blurred_mask);
    delete_screen_texture(&targets.saved_texture);
    delete_screen_texture(&frame_texture);
}

/* The game asks once in its life, and draws no shadows if the answer is 0. */
int stencil_clear_value(void)
{
    static GLint bits = -1;
    if (bits < 0)
        glGetIntegerv(GL_STENCIL_BITS, &bits);
    return bits > 0 ? (1 << (bits - 1)) - 1 : 0;
}

/* One closed strip through four rings: a point, the outline, the far outline and a far point. */
static void draw_volume(const struct caster *caster, vec4 to_light)
{
    vec4 axis = caster->to - caster->from;
    vec4 across = unit(cross(to_light, axis)), along = cross(across, to_light);
    vec4 centre = mix(caster->from, caster->to, 0.5f), away = to_light * -VOLUME_LENGTH;

    vec4 rings[VOLUME_RINGS][OUTLINE_POINTS];
    for (int i = 0; i < OUTLINE_POINTS; i++) {
        float angle = 2 * PI * i / OUTLINE_POINTS;
        vec4 end = cosf(angle) > 0 ? caster->to : caster->from;
        rings[0][i] = centre;
        rings[1][i] = end + (along * cosf(angle) + across * sinf(angle)) * end[W];
        rings[2][i] = rings[1][i] + away;
        rings[3][i] = centre + away;
    }
    GLushort strip[VOLUME_RINGS - 1][OUTLINE_POINTS + 1][2];
    for (int ring = 0; ring < VOLUME_RINGS - 1; ring++) {
        for (int i = 0; i <= OUTLINE_POINTS; i++) {
            strip[ring][i][0] = ring * OUTLINE_POINTS + i % OUTLINE_POINTS;
            strip[ring][i][1] = strip[ring][i][0] + OUTLINE_POINTS;
        }
    }

    /* Back faces behind the scene count up, and front faces behind it down. */
    glVertexPointer(3, GL_FLOAT, sizeof(vec4), rings);
    for (int front = 0; front < 2; front++) {
        glFrontFace(front ? GL_CCW : GL_CW);
        glStencilOp(GL_KEEP, front ? GL_DECR : GL_INCR, GL_KEEP);
        glDrawElements(GL_TRIANGLE_STRIP, sizeof strip / sizeof(GLushort), GL_UNSIGNED_SHORT,
                       strip);
    }
}

static void draw_fan(vec4 focus)
{
    glStencilFunc(GL_LEQUAL, stencil_clear_value() + 1, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glBegin(GL_TRIANGLE_FAN);
    glColor4f(0, 0, 0, STRENGTH / 2);
    glVertex3fv(floats(&focus));
    glColor4f(0, 0, 0, 0);
    for (int i = 0; i <= FAN_SEGMENTS; i++) {
        float angle = 2 * PI * (i % FAN_SEGMENTS) / FAN_SEGMENTS;
        vec4 rim = focus + vec(cosf(angle), sinf(angle), 0) * FAN_RADIUS;
        glVertex3fv(floats(&rim));
    }
    glEnd();
}

static void draw_copy(GLuint texture, int width, int height)
{
    glEnable(GL_TEXTURE_2D);
    glBindTexture(GL_TEXTURE_2D, texture);
    push_matrices();
    set_ortho(options.width, options.height);
    glViewport(0, 0, width, height);
    draw_quad(options.width, options.height, screen_span());
    pop_matrices();
}

/* The window's alpha holds the mask. The first two draws rely on the blend function that drew it,
 * (ONE, ZERO), being still in force in the pbuffer and back in the window. */
static void soften(void)
{
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_STENCIL_TEST);
    glEnable(GL_BLEND);
    copy_screen(frame_texture);
    glFlush();
    glClear(GL_COLOR_BUFFER_BIT);

    switch_to_pbuffer(&targets.mask);
    glDrawBuffer(GL_FRONT);
    draw_copy(frame_texture, MASK_SIZE, MASK_SIZE);
    switch_to_window();
    glDrawBuffer(GL_BACK);
    draw_copy(targets.saved_texture, options.width, options.height);

    glPushAttrib(GL_COLOR_BUFFER_BIT | GL_ENABLE_BIT | GL_LIGHTING_BIT);
    switch_to_pbuffer(&targets.blurred_mask);
    glDrawBuffer(GL_FRONT);
    push_matrices();
    set_ortho(options.width, options.height);
    glViewport(0, 0, MASK_SIZE, MASK_SIZE);
    glBlendFunc(GL_ONE, GL_ZERO);
    blur(&targets.mask, &targets.blurred_mask, SHADER_SOFT_SHADOW, BLUR_SCALE);
    reset_effect_state();
    pop_matrices();
    glFlush();

    switch_to_window();
    glDrawBuffer(GL_BACK);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    push_window_view();
    bind_pbuffer(&targets.blurred_mask);
    draw_quad(options.width, options.height, WHOLE_TEXTURE);
    release_pbuffer(&targets.blurred_mask);
    glBindTexture(GL_TEXTURE_2D, 0);
    glDisable(GL_TEXTURE_2D);
    glPopAttrib();
    pop_matrices();
    glDisable(GL_FRAGMENT_SHADER_ATI);
}

void draw_shadows(const struct caster *casters, int count, vec4 to_light, vec4 focus)
{
    bool soft = gates.soft_shadows && options.effects[EFFECT_SOFT_SHADOWS];
    if (!stencil_clear_value())
        return;

    glDisable(GL_ALPHA_TEST);
    if (soft) {
        copy_screen(targets.saved_texture);
        glFlush();
        clear_to_nothing(GL_COLOR_BUFFER_BIT);
    }
    glDisable(GL_LIGHTING);
    glDisable(GL_TEXTURE_2D);
    glDisable(GL_FOG);
    glDepthMask(GL_FALSE);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 0, 0xff);

    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glEnableClientState(GL_VERTEX_ARRAY);
    for (int i = 0; i < count; i++)
        draw_volume(&casters[i], to_light);
    glDisableClientState(GL_VERTEX_ARRAY);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

    glBlendFunc(soft ? GL_ONE : GL_SRC_ALPHA, soft ? GL_ZERO : GL_ONE_MINUS_SRC_ALPHA);
    draw_fan(focus);

    /* The game leaves fog on for the blur, whose quads lie at the eye. */
    if (options.effects[EFFECT_FOG])
        glEnable(GL_FOG);
    if (soft)
        soften();
    glEnable(GL_TEXTURE_2D);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glDisable(GL_STENCIL_TEST);
    glStencilMask(0xff);
    check_errors("the shadows");
}
