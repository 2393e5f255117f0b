#!/bin/sh
# Prints EXTENSION(type, name) for each entry point beyond GL 1.1 that the client's sources name.
# usage: list-extensions.sh COMPILER SOURCE...
set -eu
compiler=$1
shift

{
    printf '#include <%s>\n' windows.h GL/gl.h GL/glext.h GL/wglext.h | $compiler -E - |
        grep -oE 'PFNW?GL[A-Z0-9_]+PROC'
    grep -ohE '\bw?gl[A-Z][A-Za-z0-9_]+' "$@" | sort -u
} | awk '
    /^PFN/ { declared[$0] = 1; next }
    { type = "PFN" toupper($0) "PROC" }
    type in declared { print "EXTENSION(" type ", " $0 ")" }
'
