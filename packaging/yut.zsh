#compdef yut

local program=${~words[1]}

# A rule set is a name, and after each comma a key=value. The program lists them.
_yut_rules() {
  local -a lines=("${(@f)$($program rules --list 2>/dev/null)}")
  lines=("${(@)lines/$'\t'/:}")
  if compset -P '*,'; then
    lines=(${(M)lines:#[a-z]##=*})
  else
    lines=(${lines:#[a-z]##=*})
  fi
  _describe rules lines -q -S ,
}

local -a verbs specs
verbs=(
  'check:could this board follow from these throws?'
  'dice:the best score for known rolls in dice Yut'
  'board:draw a numbered board'
  'rules:the choices that make a rule set'
  'judge:find the smallest input that breaks your solution'
  'gen:write test inputs and their answers'
  'odds:the chance of winning, and the best move'
  'solve:build the table of best play'
  'play:play a game, against the engine or a friend'
  'review:luck and mistakes in a saved or typed game'
  'match:rate a bot or a level over many games'
)
if (( CURRENT == 2 )); then
  _describe command verbs
  return
fi

local explain='--explain[draw and narrate]' json='--json[one JSON object a line]'
local pieces='--pieces[pieces a team]:pieces:(1 2 3 4)' seed='--seed[fix the random numbers]:seed:'
local flat='--flat[chance of the flat side]:chance:' table='--table[use this table]:table:_files'
local memory='--max-memory[stop rather than use more]:size:' runs='--runs[random inputs]:count:'
local puzzle='1:puzzle:(small large dice)'
local rules='--rules=[the rule set]:rules:_yut_rules' estimate='--estimate[use no table]'
local who='player:(human easy medium hard best)'
case $words[2] in
  check) specs=($rules $pieces '--throws[the throws]:throws:' "--a[A's squares]:squares:"
    "--b[B's squares]:squares:" $explain $json $memory '1::file:_files') ;;
  dice) specs=('--pieces[pieces]:pieces:(1 2 3 4 5 6)' '--rolls[rolls in a case]:count:'
    '--plan[score your own plan]:pieces:' '--all[every ten-roll input]' $explain $json
    '*:file:_files') ;;
  board) specs=($rules '1::board:(check dice)') ;;
  rules) specs=($rules '--list[a line for each name and choice]' '1::rules:_yut_rules') ;;
  judge) specs=('--time-limit[CPU time for a run]:seconds:' '--memory-limit[memory for a run]:size:'
    '--budget[time for random inputs]:seconds:' $runs $seed $explain $json
    '--save[keep the failing input]:file:_files' '--input[try only this input]:file:_files'
    '--force[let --save replace any file]' '--csv[one row a program]'
    $puzzle '*:source:_files') ;;
  gen) specs=($runs $seed '--force[replace files that exist]' $puzzle '2:folder:_files -/') ;;
  odds) specs=($rules '--throw[rank the moves]:throws:(do gae gul yut mo backdo nak)' $flat $table
    $estimate $explain $json '--replies[add the throws of the next team]' '*:position:_files') ;;
  solve) specs=($rules $pieces $flat {-o,--output}'[where to put the table]:file:_files'
    '--force[replace a file that holds something else]' '--checkpoint[seconds between checkpoints]:seconds:'
    $memory '--verify[check a table]:table:_files' $json) ;;
  play) specs=($rules $pieces "--a[who plays A]:$who" "--b[who plays B]:$who" $seed
    "--c[who plays C]:$who" "--d[who plays D]:$who" '--teams[how many]:teams:(2 3 4)'
    "--names[the teams' names]:names:" '--force[replace a file that holds something else]'
    '--second[let the engine throw first]' '--real-sticks[type every throw]'
    '--position[where to start]:position:' '--save[keep the record]:file:_files'
    '--load[go on from a record]:file:_files' $flat $table $estimate) ;;
  review) specs=($table $estimate $json '1::record:_files') ;;
  match) specs=('--games[how many]:count:' $rules $pieces $seed '--save[keep the records]:folder:_files -/'
    '--force[remove the games of an earlier match]'
    '--time-limit[for each answer]:seconds:' $flat $table $estimate $json
    '*:player:(random capture easy medium hard best)') ;;
esac

shift words
(( CURRENT-- ))
_arguments $specs '--lang[the language]:language:(en ko)' '--threads[cores to use]:count:' \
  '--vectors[instruction set]:set:(portable avx2 avx512)' {-h,--help}'[show help]'
