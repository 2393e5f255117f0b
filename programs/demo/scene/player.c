#include "player.h"

#include "engine/pointer.h"
#include "engine/window.h"
#include "events.h"
#include "layout.h"
#include "markers.h"
#include "options.h"
#include "plan.h"

#define EDGE_TURN 0.02f
#define LOOK_TURN 0.3f

enum { EDGE_WIDTH = 2, MAX_AIM_STEP = 20 };

struct player player = {.target = MARKER_COUNT / 2};

struct camera player_camera(float seconds)
{
    const vec4 eye = EYE + vec(0.6f * sinf(0.35f * seconds), 0, 0), ahead = LOOK_AT - eye;
    const float c = cosf(player.heading), s = sinf(player.heading);
    return camera_towards(
        eye, eye + vec(c * ahead[X] - s * ahead[Y], s * ahead[X] + c * ahead[Y], ahead[Z]));
}

static void handle_click(POINT place, float seconds)
{
    for (int i = 0; i < BUTTON_COUNT && options.effects[EFFECT_PANELS]; i++) {
        const struct box box = button_box(i, options.width, options.height);
        if (PtInRect(&(RECT){box.x, box.y, box.x + box.width, box.y + box.height}, place)) {
            print_event("click %ld,%ld on button %d", place.x, place.y, i);
            return;
        }
    }

    const struct camera camera = player_camera(seconds);
    const int marker = pick_marker(&camera, place.x, place.y);
    if (marker == NO_MARKER || !options.effects[EFFECT_MARKERS]) {
        print_event("click %ld,%ld on nothing", place.x, place.y);
        return;
    }
    player.target = marker;
    print_event("click %ld,%ld on marker %d", place.x, place.y, marker);
}

/* Like the game's turret, it steers by the pointer's travel and recentres at every frame. */
static void aim(void)
{
    const POINT centre = {options.width / 2, options.height / 2};
    const int x = max(-MAX_AIM_STEP, min(MAX_AIM_STEP, pointer.place.x - centre.x));
    const int y = max(-MAX_AIM_STEP, min(MAX_AIM_STEP, pointer.place.y - centre.y));

    player.aim_x += x;
    player.aim_y += y;
    if (x || y)
        print_event("aim %d,%d", player.aim_x, player.aim_y);
    move_pointer(centre);
}

static void turn_at_edge(void)
{
    static int last_turn;
    const int turn =
        (pointer.place.x <= EDGE_WIDTH) - (pointer.place.x >= options.width - EDGE_WIDTH);

    if (turn != last_turn)
        print_event("turning %s", turn > 0 ? "left" : turn < 0 ? "right" : "no more");
    last_turn = turn;
    player.heading += turn * EDGE_TURN;
}

void follow_pointer(float seconds)
{
    const float look = take_look();

    if (pointer.has_click)
        handle_click(pointer.click, seconds);
    pointer.has_click = false;
    if (look)
        print_event("looked %s", look < 0 ? "left" : "right");
    player.heading -= look * LOOK_TURN;

    if (has_focus && options.effects[EFFECT_TURRET])
        aim();
    else if (has_focus && options.fullscreen && !pointer.is_looking)
        turn_at_edge();
}
