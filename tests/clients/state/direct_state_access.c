/* GL_EXT_direct_state_access names units and objects itself, and so goes round the bindings. */
#include <string.h>

#include "small_frame.h"

enum { LIST = 1, TEXTURE = 7, OTHER_TEXTURE = 8, PROGRAM = 9 };

CASE(a_listed_call_creates_its_object_only_when_the_list_is_called)
{
    static const char text[] = "!!ARBfp1.0\nMOV result.color, 1;\nEND";
    const struct color color = {200, 120, 40, 255};

    open_window();
    glNewList(LIST, GL_COMPILE);
    glTextureImage2DEXT(TEXTURE, GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                        &color);
    glTextureParameteriEXT(OTHER_TEXTURE, GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP);
    glNamedProgramStringEXT(PROGRAM, GL_FRAGMENT_PROGRAM_ARB, GL_PROGRAM_FORMAT_ASCII_ARB,
                            strlen(text), text);
    glEndList();
    CHECK(!glIsTexture(TEXTURE));
    CHECK(!glIsProgramARB(PROGRAM));

    /* Not created yet, so these are free to become something else. */
    glBindTexture(GL_TEXTURE_1D, OTHER_TEXTURE);
    glBindProgramARB(GL_VERTEX_PROGRAM_ARB, PROGRAM);
    CHECK_ERROR(GL_NO_ERROR);

    glCallList(LIST);
    CHECK_ERROR(GL_INVALID_OPERATION);
    CHECK(glIsTexture(TEXTURE));
    glBindTexture(GL_TEXTURE_1D, TEXTURE);
    CHECK_ERROR(GL_INVALID_OPERATION);
    glBindTexture(GL_TEXTURE_2D, TEXTURE);
    glEnable(GL_TEXTURE_2D);
    fill_viewport();
    CHECK_COLOR(read_pixel(5, 5), color, 0);
}

/* The driver never hears of this enable. */
CASE_WITH(indexed_queries_see_a_cube_map_on_unit_5, "KOTORGL_PROFILE=kotor")
{
    GLboolean enabled = GL_FALSE;

    open_window();
    glActiveTextureARB(GL_TEXTURE5);
    glEnable(GL_TEXTURE_CUBE_MAP);
    glActiveTextureARB(GL_TEXTURE0);
    CHECK(glIsEnabledIndexedEXT(GL_TEXTURE_CUBE_MAP, 5));
    CHECK(!glIsEnabledIndexedEXT(GL_TEXTURE_CUBE_MAP, 4));
    glGetBooleanIndexedvEXT(GL_TEXTURE_CUBE_MAP, 5, &enabled);
    CHECK(enabled);

    glEnable(GL_BLEND);
    CHECK(glIsEnabledIndexedEXT(GL_BLEND, 1));
    CHECK_ERROR(GL_NO_ERROR);
}
