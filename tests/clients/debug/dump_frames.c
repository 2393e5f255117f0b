/* Runs of frames, for the choice of frames and for the limits. */
#include <stdlib.h>

#include "client.h"

/* Frame N has N draws. The arguments are the number of frames, and one in which F11 goes down. */
MANUAL_CASE(draw_growing_frames)
{
    const struct window window = open_window();
    const int count = atoi(case_arguments[0]);
    const int key_frame = case_arguments[1] ? atoi(case_arguments[1]) : -1;

    for (int frame = 1; frame <= count; frame++) {
        if (frame == key_frame)
            keybd_event(VK_F11, 0, 0, 0);
        if (frame == key_frame + 3)
            keybd_event(VK_F11, 0, KEYEVENTF_KEYUP, 0);
        pump_messages();
        glColor3ub(frame, 100, 200);
        for (int draw = 0; draw < frame; draw++)
            fill_viewport();
        CHECK_PIXEL(3, 4, frame, 100, 200, 255);
        SwapBuffers(window.dc);
    }
    CHECK_ERROR(GL_NO_ERROR);
}

MANUAL_CASE(crash_in_the_first_frame)
{
    open_window();
    fill_viewport();
    fill_viewport();
    glLoadMatrixf((const GLfloat *)0x10);
}
