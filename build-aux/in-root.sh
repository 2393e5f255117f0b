#!/bin/sh
# Runs a command in the root that make-root.sh built, as the calling user, in the working directory.
# That directory and the sources are mounted at their own paths, in a namespace that ends with it.
# usage: in-root.sh ROOT [--wow64] COMMAND...
set -eu

if [ "$1" != --as ]; then
    set -- unshare --mount --propagation private "$0" --as "$(id -u):$(id -g)" \
        "${TEST_DISPLAY:-}" "${TEST_SCREEN:-}" "$@"
    [ "$(id -u)" = 0 ] || set -- sudo "$@"
    exec "$@"
fi
user=$2 display=$3 screen=$4 root=$5
shift 5

mount --rbind /dev "$root/dev"
mount --rbind /proc "$root/proc"
mount --rbind /sys "$root/sys"
mount -t tmpfs tmpfs "$root/tmp"
# Debian's Wine 10 aborts if TMPDIR is set, unless it finds this for its server's socket.
mount -t tmpfs tmpfs "$root/run"
install -d -m 700 -o "${user%:*}" "$root/run/user/${user%:*}"
for directory in "$(realpath "$(dirname "$0")/..")" "$(pwd -P)"; do
    mkdir -p "$root$directory"
    mount --bind "$directory" "$root$directory"
done

if [ "$1" = --wow64 ]; then
    shift
    # With no 32-bit loader, the 64-bit one runs 32-bit programs itself, if it has their DLLs.
    mount --bind /dev/null "$root/usr/lib/wine/wine"
    mount --bind "$root/usr/lib/i386-linux-gnu/wine/i386-windows" \
        "$root/usr/lib/x86_64-linux-gnu/wine/i386-windows"
fi

exec chroot --userspec="$user" "$root" \
    env --ignore-environment --chdir="$(pwd -P)" PATH=/usr/sbin:/usr/bin HOME=/tmp LANG=C.UTF-8 \
    TEST_DISPLAY="$display" TEST_SCREEN="$screen" "$@"
