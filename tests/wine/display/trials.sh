#!/bin/sh
# The trials of the virtual display that take too long for CI, or need more packages.
# usage: trials.sh RUNNER screens|scenes|rounds|direct|proton|monitors|xwayland
# TEST_SCREENS may narrow the first.
set -eu

here=$(dirname "$0")
runner=$1
playing='display_@(pointer|movies)/!(without_the_layer*)'

run() {
    "$here/../with-wine.sh" "$runner" --jobs 1 --verbose --filter "$1" 2>&1 |
        grep -v -e '^.SKIP' -e '^.RUN' -e 'Running ' | tee "$scratch/output"
    grep -q 'Failing: 0 | Crashing: 0' "$scratch/output"
}

# Xvfb has one output, so the two monitors reach Wine through Xinerama.
two_monitors() {
    xrandr --setmonitor '*left' 1280/339x800/212+0+0 screen >/dev/null
    xrandr --setmonitor right 1024/271x800/212+1280+0 none
    TEST_PRIMARY_WIDTH=1280 TEST_X11_OPTION=UseXRandR=N run "$playing"
}

# Weston is a window that fills Xvfb's screen, and Wine runs on Weston's Xwayland.
under_weston() {
    printf '[shell]\npanel-position=none\nstartup-animation=none\nclose-animation=none\n' \
        >"$scratch/weston.ini"
    XDG_RUNTIME_DIR=$scratch weston --backend=x11-backend.so --use-pixman --xwayland \
        --width=1280 --height=800 --idle-time=0 --config="$scratch/weston.ini" \
        >"$scratch/weston.log" 2>&1 &
    weston=$!
    timeout 30 sh -c "until grep -q 'listening on display' '$scratch/weston.log'; do sleep 1; done"
    TEST_OUTER_DISPLAY=$DISPLAY
    TEST_DISPLAY=$(sed -n 's/.*listening on display //p' "$scratch/weston.log")
    export TEST_OUTER_DISPLAY TEST_DISPLAY
    # Weston 10 sends no WM_TAKE_FOCUS, without which Wine waits for a click. In a window with a
    # frame, Wine 8's pointer is off by that frame there, with the layer or without. And Weston
    # gives no keys to the movie of a program that does not import Bink.
    TEST_X11_OPTION=UseTakeFocus=N \
        run 'display_@(pointer|movies)/!(without_the_layer*|alt_enter*|a_tall*)'
}

weston=
scratch=$(mktemp -d)
trap '[ -z "$weston" ] || kill "$weston"; rm -rf "$scratch"' EXIT
export TEST_SCREEN=1280x800

case $2 in
screens)
    export TEST_GAME_SIZES='800x600 1024x768 1280x960 1280x1024 1600x1200'
    for TEST_SCREEN in ${TEST_SCREENS:-1280x800 1920x1080 3440x1440 3840x2160}; do
        echo "On a screen of $TEST_SCREEN:"
        run '@(display_pointer/*|display_movies/they_fill*)'
    done
    ;;
scenes)
    export TEST_GAME_SIZES='800x600 1024x768 1280x960 1600x1200 1280x1024'
    for TEST_SCREEN in 1280x800 1920x1080 3440x1440; do
        run 'scaled_scene/*'
    done
    TEST_SCREEN=3840x2160 run 'scaled_scene/fit*'
    TEST_SCREEN=3840x1080 run 'scaled_scene/*wide*'
    ;;
rounds) TEST_ROUNDS=200 run 'display_movies/many_*' ;;
direct) TEST_ROAD=direct run "$playing" ;;
proton)
    for MOCK_DRIVER in proton-9 proton-11; do
        export MOCK_DRIVER
        TEST_X11_OPTION=UseTakeFocus=N run "$playing"
    done
    ;;
monitors) TEST_SCREEN=2304x800 "$here/../with-xvfb.sh" "$0" "$runner" two_monitors ;;
xwayland) "$here/../with-xvfb.sh" "$0" "$runner" under_weston ;;
two_monitors | under_weston)
    export DISPLAY="$TEST_DISPLAY"
    "$2"
    ;;
*)
    echo "trials.sh: there is no trial named '$2'" >&2
    exit 2
    ;;
esac
