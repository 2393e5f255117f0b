#!/bin/sh
# Runs the built Wine tests but for those that cannot run here, and names those with the reason.
# First it makes sure that Wine loads the unixlib, and of the given architecture.
# usage, at the top of the build tree: with-wine.sh run-tests.sh i386|x86_64|any [FLAG...]
set -eu

[ "$1" = any ] && unixlib=kotorgl.so || unixlib=$1-unix/kotorgl.so
shift
runner=$PWD/tests/wine/wine-tests

probe=$(mktemp -d)
cp tests/clients/client.exe "$probe"
LD_DEBUG=files LD_DEBUG_OUTPUT=$probe/loader timeout 120 \
    programs/kotorgl/kotorgl run "$probe/client.exe" a_triangle_is_drawn >"$probe/output" 2>&1 ||
    true
if ! grep -q "calling init: .*/$unixlib" "$probe"/loader.* ||
    ! grep -q 'road: batch' "$probe/kotorgl.log"; then
    echo "run-tests.sh: $unixlib is not what carries the calls" >&2
    cat "$probe/output" "$probe/kotorgl.log" >&2
    exit 1
fi
version=$(wine --version)
road=$(grep 'road: batch' "$probe/kotorgl.log")
echo "$version: ${road#*because }"
if [ -n "${TEST_WINDOW_SYSTEM:-}" ] && ! echo "$road" | grep -qi "through $TEST_WINDOW_SYSTEM"; then
    echo "run-tests.sh: this Wine does not use $TEST_WINDOW_SYSTEM" >&2
    exit 1
fi

# Leaves out the tests whose SUITE/NAME holds the text.
left_out=
leave_out() {
    left_out="$left_out|*$1*"
    LC_ALL=C "$runner" --list | awk -v text="$1" -v reason="$2" '
        /^[a-z]/ { suite = $1; sub(/:$/, "", suite); next }
        index(suite "/" $2, text) { print "not run: " suite "/" $2 ": " reason }' >>"$probe/left-out"
}

: >"$probe/left-out"
[ "${GALLIUM_DRIVER:-}" != softpipe ] || leave_out multisample 'softpipe has no anti-aliasing'
command -v gcc >/dev/null || leave_out command_installed '"make install" needs a compiler'
case $version in
wine-[89].* | wine-10.* | wine-11.0*) ;;
*) leave_out without_framebuffer_objects \
    'below OpenGL 3, this Wine lists extensions that the driver does not have' ;;
esac

# Criterion takes one filter, so the caller's is folded into ours.
filter='*'
previous=
for flag; do
    shift
    case $previous:$flag in
    --filter:*) filter=$flag ;;
    *:--filter=*) filter=${flag#*=} ;;
    *:--filter) ;;
    *) set -- "$@" "$flag" ;;
    esac
    previous=$flag
done

status=0
"$runner" --jobs 1 "$@" --filter "!(!($filter)$left_out)" || status=$?
cat "$probe/left-out"
exit "$status"
