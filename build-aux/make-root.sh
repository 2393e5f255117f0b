#!/bin/sh
# Builds a Debian root for amd64 and i386 that holds the packages, unless it is there.
# The mirror is DEBIAN_MIRROR, or else the one that this system's apt uses.
# usage: make-root.sh ROOT SUITE PACKAGE...
set -eu

root=$1 suite=$2
shift 2
packages=$*
# Written last, so that a build that was cut short is taken up again.
record=$root/kotorgl-packages

fail() {
    echo "make-root.sh: $*" >&2
    exit 1
}

apt_mirror() {
    # shellcheck disable=SC2016 # apt expands it
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | head -n 1
}

[ "$(cat "$record" 2>/dev/null)" != "$packages" ] || exit 0
mkdir -p "$root"
[ "$(id -u)" = 0 ] || exec sudo env DEBIAN_MIRROR="${DEBIAN_MIRROR-}" "$0" "$root" "$suite" "$@"

# debootstrap removes its own folder when it has finished.
if [ ! -x "$root/usr/bin/apt-get" ] || [ -d "$root/debootstrap" ]; then
    command -v debootstrap >/dev/null || fail "debootstrap is missing; it is in the package debootstrap"
    mirror=${DEBIAN_MIRROR:-$(apt_mirror)}
    [ -n "$mirror" ] || fail "apt knows no Debian mirror; name one in DEBIAN_MIRROR"
    unshare --mount debootstrap --variant=minbase --arch=amd64 "$suite" "$root" "$mirror"
fi

# shellcheck disable=SC2016 # the inner shell takes each package as an argument
DEBIAN_FRONTEND=noninteractive LC_ALL=C unshare --mount --root="$root" sh -ec '
    dpkg --configure --pending
    dpkg --add-architecture i386
    apt-get update
    apt-get install --yes --no-install-recommends "$@"
    apt-get clean' sh "$@"
echo "$packages" >"$record"
