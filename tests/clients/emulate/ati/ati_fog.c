#include <math.h>

#include "define.h"

/* The shader's red is beyond 1, which shows whether it is clamped before the fog. */
static void open_foggy_window(void)
{
    open_shader_window();
    make_shader(SCRIPT({CONSTANT(0, 1.2f, 0.8f, 0, 0.4f)}, BOTH(MOV, 0, ARG(CON(0)))));
    glEnable(GL_FOG);
    glFogfv(GL_FOG_COLOR, (const GLfloat[]){0, 0.2f, 0.6f, 1});
    glFogf(GL_FOG_START, 2);
    glFogf(GL_FOG_END, 12);
    glFogf(GL_FOG_DENSITY, 0.1f);

    make_arb_program(GL_VERTEX_PROGRAM_ARB, "!!ARBvp1.0\n"
                                            "MOV result.position, vertex.position;\n"
                                            "MOV result.fogcoord.x, program.env[0].x;\n"
                                            "END\n");
    glEnable(GL_VERTEX_PROGRAM_ARB);
}

static void set_fog_coordinate(float coordinate)
{
    glProgramEnvParameter4fARB(GL_VERTEX_PROGRAM_ARB, 0, coordinate, 0, 0, 0);
}

/* The colour when this share of it is left. */
static struct color fogged(float share)
{
    return (struct color){lroundf(fminf(255, 306 * share)), lroundf(51 + 153 * share),
                          lroundf(153 * (1 - share)), 102};
}

CASE(fog_takes_the_absolute_coordinate_and_the_unclamped_colour)
{
    open_foggy_window();
    for (int sign = 1; sign >= -1; sign -= 2) {
        set_fog_coordinate(8 * sign);
        glFogi(GL_FOG_MODE, GL_LINEAR);
        CHECK_DRAW(fogged(0.4f));
        glFogf(GL_FOG_MODE, GL_EXP);
        CHECK_DRAW(fogged(0.4493f));
        glFogiv(GL_FOG_MODE, &(GLint){GL_EXP2});
        CHECK_DRAW(fogged(0.5273f));
    }
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(fog_changes_between_draws_of_one_shader)
{
    open_foggy_window();
    set_fog_coordinate(8);
    CHECK_DRAW(fogged(0.4493f));

    glPushAttrib(GL_FOG_BIT);
    glFogfv(GL_FOG_MODE, &(GLfloat){GL_LINEAR});
    glFogf(GL_FOG_END, 22);
    CHECK_DRAW(fogged(0.7f));
    glFogi(GL_FOG_MODE, GL_NEAREST);
    CHECK_ERROR(GL_INVALID_ENUM);
    CHECK_DRAW(fogged(0.7f));
    glDisable(GL_FOG);
    CHECK_DRAW(fogged(1));
    glPopAttrib();
    CHECK_DRAW(fogged(0.4493f));

    glFogi(GL_FOG_MODE, GL_LINEAR);
    glFogf(GL_FOG_START, 18);
    glFogf(GL_FOG_END, 2);
    CHECK_DRAW(fogged(0.375f));

    /* Start equal to end makes a wall. */
    glFogf(GL_FOG_END, 18);
    set_fog_coordinate(17.9f);
    CHECK_DRAW(fogged(1));
    set_fog_coordinate(18.1f);
    CHECK_DRAW(fogged(0));
    CHECK_ERROR(GL_NO_ERROR);
}
