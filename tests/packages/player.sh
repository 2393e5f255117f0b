# shellcheck shell=sh
# Sourced by the trials: an ordinary user with an empty home outside the checkout.

# shellcheck disable=SC2034 # the trials use it
source_dir=$(realpath "$(dirname "$0")/../..")
scratch=$(mktemp -d /tmp/kotorgl-trial.XXXXXX)
home=$scratch/home
prefix=$home/.cache/kotorgl/demo-prefix
chmod 755 "$scratch"
mkdir "$home"
[ "$(id -u)" != 0 ] || chown nobody "$home"
cd "$home" || exit

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

as_player() {
    set -- env --ignore-environment HOME="$home" PATH=/usr/bin:/bin LANG=C.UTF-8 WINEDEBUG=-all \
        DISPLAY="${TEST_DISPLAY-}" "$@"
    [ "$(id -u)" != 0 ] || set -- setpriv --reuid=nobody --regid=nogroup --clear-groups "$@"
    "$@"
}

clean_up() {
    for action in -k -w; do
        as_player WINEPREFIX="$prefix" wineserver $action 2>/dev/null || true
    done
    rm -rf --one-file-system "$scratch" 2>/dev/null || as_root rm -rf --one-file-system "$scratch"
}
trap clean_up EXIT
trap 'exit 130' INT TERM HUP

expect_in() {
    grep -q -e "$2" "$1" || fail "\"$2\" is missing from:
$(cat "$1")"
}

# Takes the command. Wine's background processes would hold a pipe open, hence the files.
expect_demo_and_self_test() {
    as_player "$1" demo --frames 2 --check-errors --screenshot demo.png >"$scratch/output" 2>&1 ||
        fail "the demo failed: $(cat "$scratch/output")"
    expect_in demo.png PNG
    expect_in .cache/kotorgl/demo/kotorgl.log 'road: batch'
    expect_in .cache/kotorgl/demo/kotorgl.log 'info: shader '
    as_player "$1" doctor >"$scratch/output" 2>&1 || fail "$(cat "$scratch/output")"
    expect_in "$scratch/output" 'ok  *32-bit: '
    expect_in "$scratch/output" 'drew the right pixels'
    echo "passed: $1 runs the demo and the self-test as $(as_player id -un)"
}
