#!/bin/sh
# Double-click this to install, update or remove kotorgl. It lies at the top of the release tarball.
set -u

command=$(dirname -- "$(readlink -f -- "$0")")/bin/kotorgl

has() {
    command -v "$1" >/dev/null
}

if [ -t 0 ] || has zenity || has kdialog; then
    exec "$command" setup
fi

# With no dialog program, the questions need a terminal that stays open for the last answer.
# shellcheck disable=SC2016 # the inner shell fills it in
set -- sh -c '"$0" setup; printf "\nPress Enter to close this window."; read -r line' "$command"
for terminal in x-terminal-emulator konsole xterm; do
    ! has $terminal || exec $terminal -e "$@"
done
! has gnome-terminal || exec gnome-terminal -- "$@"
exec "$command" setup
