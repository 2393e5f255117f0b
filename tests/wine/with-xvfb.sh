#!/bin/sh
# Runs a command with an X server of its own, named in TEST_DISPLAY, and ends that afterwards.
# TEST_SCREEN is its size.
# usage: with-xvfb.sh COMMAND...
set -eu

scratch=$(mktemp -d "${TMPDIR:-/tmp}/kotorgl-xvfb.XXXXXX")
mkfifo "$scratch/display"
export TEST_SCREEN="${TEST_SCREEN:-1920x1200}"
Xvfb -displayfd 3 -screen 0 "${TEST_SCREEN}x24" -nolisten tcp -noreset \
    3>"$scratch/display" >"$scratch/log" 2>&1 &
xvfb=$!
trap 'kill "$xvfb" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM HUP

if ! read -r number <"$scratch/display"; then
    cat "$scratch/log" >&2
    exit 1
fi
TEST_DISPLAY=":$number" "$@"
