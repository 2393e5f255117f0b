#!/bin/sh
# Starts a compatibility tool as Steam does: the command line of its manifest, with the verb filled
# in, inside the runtime that the manifest requires. The runtime is imitated by a PATH that has only
# a few POSIX utilities, in the folder MOCK_CONTAINER.
# usage: steam.sh TOOL_FOLDER GAME_FOLDER VERB [ARG...]
set -eu

value_in() {
    sed -n "s/^[[:space:]]*\"$2\"[[:space:]]*\"\(.*\)\"\$/\1/p" "$1"
}

tool=$1 game=$2 verb=$3
shift 3
[ "$(value_in "$tool/compatibilitytool.vdf" from_oslist)" = windows ]
folder=$tool/$(value_in "$tool/compatibilitytool.vdf" install_path)
line=$(value_in "$folder/toolmanifest.vdf" commandline)
runtime=$(value_in "$folder/toolmanifest.vdf" require_tool_appid)
[ "${line#* }" = %verb% ]

cd "$game"
exec env MOCK_RUNTIME="$runtime" MOCK_HOST_PATH="$PATH" PATH="$MOCK_CONTAINER" SteamAppId=32370 \
    STEAM_COMPAT_CLIENT_INSTALL_PATH="${tool%/*/*}" STEAM_COMPAT_INSTALL_PATH="$game" \
    STEAM_COMPAT_DATA_PATH="$game/../../compatdata/32370" \
    "$folder${line%% *}" "$verb" "$@"
