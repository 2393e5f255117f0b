#!/bin/sh
# Runs the built Wine tests but for those whose SUITE/NAME holds the text, and names those. First it
# makes sure that Wine loads the unixlib of the given architecture.
# usage, at the top of the build tree: with-wine.sh run-tests.sh i386|x86_64 TEXT [FLAG...]
set -eu

unixlib=$1-unix/kotorgl.so
left_out=$2
shift 2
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
echo "$(wine --version), with $unixlib"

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
"$runner" --jobs 1 "$@" --filter "!(!($filter)|*$left_out*)" || status=$?
LC_ALL=C "$runner" --list | awk -v text="$left_out" '
    /^[a-z]/ { suite = $1; sub(/:$/, "", suite); next }
    index(suite "/" $2, text) { print "not run: " suite "/" $2 }'
exit "$status"
