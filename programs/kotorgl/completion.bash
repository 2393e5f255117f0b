# shellcheck shell=bash
# Completion for kotorgl. The commands and their options are read from its own --help.

# Offers the lines that compgen prints for these arguments, spaces and all.
_kotorgl_offer() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@")
}

_kotorgl_offer_paths() {
    compopt -o filenames 2>/dev/null
    _kotorgl_offer "$@"
}

_kotorgl() {
    local program=${1/#\~\//$HOME/} word=$2 previous=$3 command=${COMP_WORDS[1]}
    COMPREPLY=()
    if ((COMP_CWORD == 1)); then
        local commands
        commands=$("$program" --help 2>/dev/null | sed -n 's/^  kotorgl \([a-z][a-z-]*\).*/\1/p')
        _kotorgl_offer -W "$(sort -u <<<"$commands") --help --version" -- "$word"
        return 0
    fi

    # Bash splits --option=value into three words.
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    case $command:$previous:$word in
    run:--:*) _kotorgl_offer -c -- "$word" ;;
    run:run:-*) _kotorgl_offer -W '-- --help' -- "$word" ;;
    run:run:*)
        _kotorgl_offer_paths -d -- "$word"
        _kotorgl_offer_paths -f -X '!*.[Ee][Xx][Ee]' -- "$word"
        ;;
    run:* | *:--screenshot:* | *:--output:*) _kotorgl_offer_paths -f -- "$word" ;;
    *:--size:*) _kotorgl_offer -W '1280x800 1920x1080' -- "$word" ;;
    *:--frames:* | setup:*:[!-]* | setup:*:) ;;
    *:--steam:* | *:--game:*) _kotorgl_offer_paths -d -- "$word" ;;
    *:--proton:*)
        _kotorgl_offer -W newest -- "$word"
        _kotorgl_offer_paths -d -- "$word"
        ;;
    *:*:-* | demo:* | steam-tool:*)
        local options
        options=$("$program" "$command" --help 2>/dev/null | grep -o -e '--[a-z][a-z-]*')
        _kotorgl_offer -W "$(sort -u <<<"$options"$'\n--help')" -- "$word"
        ;;
    config:*) _kotorgl_offer -W "$("$program" config 2>/dev/null | grep -o '^[a-z_]*')" -- "$word" ;;
    *) _kotorgl_offer_paths -d -- "$word" ;;
    esac
    return 0
}

complete -F _kotorgl kotorgl
