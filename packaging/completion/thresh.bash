# shellcheck shell=bash
# Bash completion for thresh.

_thresh_options() {
    local reading='--input-format --line-pattern --encoding --year --date-order --timezone
        --source-timezone --clock-offset --where --since --until --threads'
    local rows='--output --force --format --bom --width --muted'
    local shaping='--field --by --of --mask --mask-pattern --delims --sort'
    local clustering='--threshold --match --linkage --max-clusters --max-steps'
    local server='--user --ask-password --allow-plain-password --ca-file --timeout'
    server+=' --table --column --time-column'
    local remote="--clickhouse $server --level-column --sql-where --max-shapes"

    case $1 in
    cluster)
        echo "$reading $rows $shaping $clustering $remote --rare --labelonly --ppl" \
            "--labelfield --countfield --no-showcount"
        ;;
    templates) echo "$reading $rows $shaping $remote --rare --labelonly --id" ;;
    events) echo "$reading $rows --context" ;;
    diff) echo "$reading $rows $shaping $clustering --changed --fail-on-new --focus --baseline" ;;
    fields) echo "$reading $rows $remote --sort --values" ;;
    stats) echo "$reading $rows $remote --sort --by --of --every" ;;
    explain) echo "$reading $rows $remote --sort --focus" ;;
    incidents) echo "$reading $rows --sort" ;;
    report)
        echo "$reading $shaping $clustering --output --force --muted --rare" \
            "--title --rows --templates"
        ;;
    pack) echo '--output --force --best --costs --format --threads' ;;
    unpack) echo '--output --force --recover --threads' ;;
    'clickhouse schema') echo "$reading --output --force --by --name --layout --cluster" ;;
    'clickhouse load') echo "$reading $server --url --by --batch --resume --checkpoint-file --follow" ;;
    '') echo --version ;;
    esac
}

_thresh_values() {
    case $1 in
    --format) echo table csv jsonl markdown ;;
    --input-format) echo auto lines text jsonl logfmt csv ;;
    --date-order) echo auto day-first month-first ;;
    --match) echo termlist termset ngramset ;;
    --layout) echo typed map ;;
    --linkage) echo greedy connected ;;
    --mask) echo values numbers none ;;
    --field | --by | --values) echo message _raw level source ;;
    --fail-on-new) echo trace debug info warn error fatal ;;
    esac
}

_thresh() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command='' words
    ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}
    [[ $command == clickhouse ]] && ((COMP_CWORD > 2)) && command+=" ${COMP_WORDS[2]}"

    if [[ $word == -* ]]; then
        words="--help $(_thresh_options "$command")"
    elif [[ -z $command ]]; then
        words='cluster templates events diff fields stats explain incidents report pack unpack clickhouse'
    elif [[ $command == clickhouse ]]; then
        words='schema load udf'
    else
        words=$(_thresh_values "$previous")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

# Where no word fits, Bash completes file names.
complete -o default -F _thresh thresh
