#!/bin/sh
# Runs the Wine tests as two halves at once, each with its own X server and prefix. Within a half
# they run one at a time, since some read the X server's pixels and windows would cover each other.
# usage: run-halves.sh RUNNER
set -eu

with_wine=$(dirname "$0")/with-wine.sh
one_half='@(*_direct|ati_mesa/*|command*|differential*|panel/*|settings/*)'
output=$(mktemp)
trap 'rm -f "$output"' EXIT

"$with_wine" "$1" --jobs 1 --filter "$one_half" >"$output" 2>&1 &
status=0
"$with_wine" "$1" --jobs 1 --filter "!($one_half)" || status=$?
wait $! || status=$?
cat "$output"
exit "$status"
