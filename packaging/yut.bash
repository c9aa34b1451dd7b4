# shellcheck shell=bash
# Completion for yut. Where it offers nothing, bash completes file names.

_yut_options() {
    case $1 in
    check) echo --rules --pieces --throws --a --b --explain --json --max-memory ;;
    dice) echo --pieces --rolls --plan --all --explain --json ;;
    judge) echo --time-limit --memory-limit --budget --runs --seed --save --force --input --explain --json --csv ;;
    gen) echo --runs --seed --force ;;
    board) echo --rules ;;
    rules) echo --rules --list ;;
    odds) echo --rules --throw --flat --table --estimate --explain --json --replies ;;
    solve) echo --rules --pieces --flat --output --force --checkpoint --max-memory --verify --json ;;
    play)
        echo --rules --pieces --teams --a --b --c --d --names --second --real-sticks --seed
        echo --position --save --load --force --flat --table --estimate
        ;;
    review) echo --table --estimate --json ;;
    match) echo --games --rules --pieces --seed --save --force --time-limit --flat --table --estimate --json ;;
    esac
    echo --lang --threads --vectors --help
}

# A rule set is a name, and after each comma a key=value. The program lists them.
_yut_rules() {
    local typed=$1 before='' word
    [[ $typed != *,* ]] || before=${typed%,*},
    # Bash replaces only what follows the last "=".
    local kept=''
    [[ $typed != *=* || $COMP_WORDBREAKS != *=* ]] || kept=${typed%=*}=
    COMPREPLY=()
    while read -r word _; do
        [[ $before && $word == *=* || ! $before && $word != *=* ]] || continue
        word=$before$word
        [[ $word != "$typed"* ]] || COMPREPLY+=("${word#"$kept"}")
    done < <("${COMP_WORDS[0]/#\~/$HOME}" rules --list 2>/dev/null)
}

_yut() {
    local after_rules=' (--rules=|--rules +|rules +)([a-z][^ ]*)?$'
    if [[ ${COMP_LINE:0:COMP_POINT} =~ $after_rules ]]; then
        _yut_rules "${BASH_REMATCH[2]}"
        return 0
    fi
    local word=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} choices=
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --lang) choices='en ko' ;;
    --vectors) choices='portable avx2 avx512' ;;
    --throw) choices='do gae gul yut mo backdo nak' ;;
    --a | --b | --c | --d) [[ $command != play ]] || choices='human easy medium hard best' ;;
    match) choices='random capture easy medium hard best' ;;
    --teams) choices='2 3 4' ;;
    --pieces) choices='1 2 3 4' ;;
    board) choices='check dice' ;;
    judge | gen) choices='small large dice' ;;
    esac
    [[ $word != -* ]] || choices=$(_yut_options "$command")
    if ((COMP_CWORD == 1)); then
        choices='check dice board rules judge gen odds solve play review match'
        [[ $word != -* ]] || choices='--help --version'
    fi
    read -r -d '' -a COMPREPLY < <(compgen -W "$choices" -- "$word")
    return 0
}

complete -o default -F _yut yut
