#!/bin/sh
# Runs a command with an X server and a Wine prefix of its own, and ends both afterwards.
# TEST_WINE names a Wine to put first in PATH. TEST_WINDOW_SYSTEM is egl or glx, where there is a
# choice. TEST_X11_OPTION is a NAME=VALUE for Wine's X11 driver.
# usage: with-wine.sh COMMAND...
set -eu

[ -n "${TEST_DISPLAY:-}" ] || exec "$(dirname "$0")/with-xvfb.sh" "$0" "$@"

scratch=$(mktemp -d "${TMPDIR:-/tmp}/kotorgl-test.XXXXXX")

export DISPLAY="$TEST_DISPLAY"
export WINEPREFIX="$scratch/prefix" WINEDEBUG="${WINEDEBUG:--all}" TMPDIR="$scratch"
export XDG_CACHE_HOME="$scratch/cache" XDG_DATA_HOME="$scratch/data"
export XDG_CONFIG_HOME="$scratch/config"
unset TEST_DISPLAY WAYLAND_DISPLAY WINEDLLOVERRIDES WINEDLLPATH WINE

# The server lies beside an installed Wine, and in a folder of its own in a build tree.
if [ -n "${TEST_WINE:-}" ]; then
    wine=$(command -v "$TEST_WINE") || wine=$TEST_WINE
    folder=$(CDPATH='' cd -- "$(dirname -- "$wine")" && pwd)
    for server in "$folder/wineserver" "$folder/server/wineserver"; do
        [ ! -x "$server" ] || break
    done
    if [ ! -f "$wine" ] || [ ! -x "$server" ]; then
        echo "with-wine.sh: $TEST_WINE is no Wine with a wineserver beside it" >&2
        rmdir "$scratch"
        exit 1
    fi
    mkdir "$scratch/bin"
    ln -s "$folder/$(basename -- "$wine")" "$scratch/bin/wine"
    ln -s "$server" "$scratch/bin/wineserver"
    PATH=$scratch/bin:$PATH
fi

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
# Wine 11 leaves out C:\windows if the server starts before there is a drive.
mkdir -p "$WINEPREFIX/drive_c"
wineserver -p </dev/null >"$scratch/wine.log" 2>&1
if ! WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' wine cmd /c exit \
    </dev/null >>"$scratch/wine.log" 2>&1; then
    cat "$scratch/wine.log" >&2
    exit 1
fi
wine reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 /f \
    </dev/null >>"$scratch/wine.log" 2>&1
# The X11 driver reads some options only as the desktop starts.
if [ -n "${TEST_X11_OPTION:-}" ]; then
    {
        wine reg add 'HKCU\Software\Wine\X11 Driver' /v "${TEST_X11_OPTION%=*}" \
            /d "${TEST_X11_OPTION#*=}" /f
        wineserver -k
        wineserver -w
        wineserver -p
        wine cmd /c exit
    } </dev/null >>"$scratch/wine.log" 2>&1
fi
case ${TEST_WINDOW_SYSTEM:-} in
'') ;;
egl | glx)
    [ "$TEST_WINDOW_SYSTEM" = egl ] && use_egl=Y || use_egl=N
    wine reg add 'HKCU\Software\Wine\X11 Driver' /v UseEGL /d "$use_egl" /f \
        </dev/null >>"$scratch/wine.log" 2>&1
    ;;
*)
    echo "with-wine.sh: the window system is egl or glx, not $TEST_WINDOW_SYSTEM" >&2
    exit 1
    ;;
esac

"$@"
