#!/bin/sh
# Runs a command with an X server and a Wine prefix of its own, and ends both afterwards.
# usage: with-wine.sh COMMAND...
set -eu

[ -n "${TEST_DISPLAY:-}" ] || exec "$(dirname "$0")/with-xvfb.sh" "$0" "$@"

scratch=$(mktemp -d "${TMPDIR:-/tmp}/kotorgl-test.XXXXXX")

export DISPLAY="$TEST_DISPLAY"
export WINEPREFIX="$scratch/prefix" WINEDEBUG="${WINEDEBUG:--all}" TMPDIR="$scratch"
export XDG_CACHE_HOME="$scratch/cache" XDG_DATA_HOME="$scratch/data"
export XDG_CONFIG_HOME="$scratch/config"
unset TEST_DISPLAY WAYLAND_DISPLAY WINEDLLOVERRIDES WINEDLLPATH

clean_up() {
    wineserver -k 2>/dev/null || true
    wineserver -w 2>/dev/null || true
    chmod -R u+w "$scratch"
    rm -rf "$scratch"
}
trap clean_up EXIT
trap 'exit 130' INT TERM HUP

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
