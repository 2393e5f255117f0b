#!/bin/sh
# Prints CLIENT_CASE(suite, name, "options") for each case in the C files named. The suite is the
# file's name. A CASE_WITH may run over several lines.
exec awk '
    /^CASE(_WITH)?\(/ { text = ""; collecting = 1 }
    collecting && /^\{/ {
        suite = FILENAME
        sub(/.*\//, "", suite)
        sub(/\.c$/, "", suite)
        if (text ~ /^CASE\(/)
            sub(/\)$/, ", \"\")", text)
        sub(/^CASE(_WITH)?\(/, "CLIENT_CASE(" suite ", ", text)
        print text
        collecting = 0
    }
    collecting { text = text $0 }
' "$@"
