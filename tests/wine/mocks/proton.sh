#!/bin/sh
# Imitates the script "proton": refuses the wrong runtime, treats Wine's variables as Proton does,
# and starts a game with the wine on PATH. Up to Valve's 10.0, it overwrites WINEDLLPATH.
set -eu

export PATH="${MOCK_HOST_PATH:-$PATH}"
home=$(dirname "$0")
needed=$(sed -n 's/.*"require_tool_appid" "\(.*\)"/\1/p' "$home/toolmanifest.vdf")
if [ "$needed" != "${MOCK_RUNTIME-$needed}" ]; then
    echo "proton: started in runtime $MOCK_RUNTIME, but needs $needed" >&2
    exit 99
fi

case $(cat "$home/version") in
*proton-[1-9].* | *proton-10.*) export WINEDLLPATH="$home/files/lib/wine" ;;
*) export WINEDLLPATH="$home/files/lib/wine${WINEDLLPATH:+:$WINEDLLPATH}" ;;
esac
export WINEDLLOVERRIDES="${WINEDLLOVERRIDES:+$WINEDLLOVERRIDES;}steam.exe=b;beclient.dll=b,n"

printf '%s:' "${home##*/}"
printf ' [%s]' "$@"
echo
case $1 in
waitforexitandrun | run) shift && exec wine "$@" ;;
*) exit "${MOCK_STATUS:-0}" ;;
esac
