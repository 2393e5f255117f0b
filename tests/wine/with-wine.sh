#!/bin/sh
# Runs a command with an X server and a Wine prefix of its own, and ends both afterwards.
# usage: with-wine.sh COMMAND...
set -eu

scratch=$(mktemp -d "${TMPDIR:-/tmp}/kotorgl-test.XXXXXX")
xvfb=

export WINEPREFIX="$scratch/prefix" WINEDEBUG="${WINEDEBUG:--all}" TMPDIR="$scratch"
export XDG_CACHE_HOME="$scratch/cache" XDG_DATA_HOME="$scratch/data"
export XDG_CONFIG_HOME="$scratch/config"
unset WAYLAND_DISPLAY WINEDLLOVERRIDES WINEDLLPATH

clean_up() {
    wineserver -k 2>/dev/null || true
    wineserver -w 2>/dev/null || true
    [ -z "$xvfb" ] || kill "$xvfb" 2>/dev/null || true
    wait
    chmod -R u+w "$scratch"
    rm -rf "$scratch"
}
trap clean_up EXIT
trap 'exit 130' INT TERM HUP

mkfifo "$scratch/display"
Xvfb -displayfd 3 -screen 0 1920x1200x24 -nolisten tcp -noreset \
    3>"$scratch/display" >"$scratch/xvfb.log" 2>&1 &
xvfb=$!
if ! read -r number <"$scratch/display"; then
    cat "$scratch/xvfb.log" >&2
    exit 1
fi
export DISPLAY=":$number"

# Wine's background processes inherit the output of whatever starts them, and a reader would then
# never see its end. So they are started here, by a first program that also fills the prefix.
# wineboot would start the services twice, after which programs can stall for ten seconds.
mkdir "$WINEPREFIX"
wineserver -p </dev/null >"$scratch/wine.log" 2>&1
if ! WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' wine cmd /c exit \
    </dev/null >>"$scratch/wine.log" 2>&1; then
    cat "$scratch/wine.log" >&2
    exit 1
fi
wine reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 /f \
    </dev/null >>"$scratch/wine.log" 2>&1

"$@"
