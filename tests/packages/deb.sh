#!/bin/sh
# Checks the Debian package with lintian, and tries it in a copy of a bare Debian 12 root.
# usage: with-xvfb.sh deb.sh PACKAGE ROOTS_FOLDER
set -eu
package=$1
# shellcheck source=tests/packages/player.sh
. "$(dirname "$0")/player.sh"

# The second half, in the root.
if [ "$2" = --inside ]; then
    # With what it recommends itself, so that the list is shown to be enough.
    # shellcheck disable=SC2046 # a list of words
    { apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install --yes \
        --no-install-recommends "$package" $(dpkg-deb --field "$package" Recommends | tr -d ,); } \
        >"$scratch/output" 2>&1 || fail "it cannot be installed: $(tail "$scratch/output")"
    expect_demo_and_self_test kotorgl
    dpkg --purge kotorgl >/dev/null
    left=$(find /usr -name '*kotorgl*')
    [ -z "$left" ] || fail "removing it leaves $left"
    echo 'passed: removing it leaves nothing'
    exit
fi

lintian --fail-on error "$package"
echo 'passed: lintian finds no error'

"$source_dir/build-aux/make-root.sh" "$2/bookworm-bare" bookworm libc6:i386
as_root cp -a "$2/bookworm-bare" "$scratch/root"
cp "$package" "$home"
as_root env TEST_DISPLAY="$TEST_DISPLAY" "$source_dir/build-aux/in-root.sh" "$scratch/root" \
    "$source_dir/tests/packages/deb.sh" "$home/${package##*/}" --inside
