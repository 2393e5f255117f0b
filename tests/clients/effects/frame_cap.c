/* Which cap is in force, by what the layer logs when it first paces a swap. */
#include "tests/clients/client.h"

/* NULL for none. */
static void check_cap(const char *line)
{
    struct window window = open_window();

    CHECK(SwapBuffers(window.dc) && SwapBuffers(window.dc));
    CHECK_EQUAL(count_log_lines("frame cap"), line != NULL);
    if (line)
        CHECK_EQUAL(count_log_lines(line), 1);
}

CASE_WITH(the_game_is_capped_at_60, "KOTORGL_PROFILE=auto EXE=swkotor.exe")
{
    check_cap("frame cap: 60 ");
}

CASE_WITH(the_games_cap_can_be_lifted, "KOTORGL_PROFILE=kotor KOTORGL_FPS_CAP=0")
{
    check_cap(NULL);
}

CASE(other_programs_have_no_cap)
{
    check_cap(NULL);
}

CASE_WITH(any_program_can_be_given_a_cap, "KOTORGL_FPS_CAP=144")
{
    check_cap("frame cap: 144 ");
}
