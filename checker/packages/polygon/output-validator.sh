# Calls a checker and an interactor from Polygon as the ICPC format calls an output validator:
#   run INPUT ANSWER FEEDBACK_FOLDER [SETTING...] < OUTPUT
# group=NAME  is Polygon's group of the test.
# full=N      is the number of points that mean full marks.
# score=share asks for the share of full marks, and score=points for the points. With score=any, any points pass.
#             Without this setting, only full marks pass.
input=$1 answer=$2 feedback=$3
shift 3
group='' full='' score=''
for setting; do
  case $setting in
    group=*) group=${setting#*=} ;;
    full=*) full=${setting#*=} ;;
    score=*) score=${setting#*=} ;;
  esac
done
output=$feedback/output.tmp
message=$feedback/judgemessage.txt
trap 'rm -f "$output" "$message.tmp"' EXIT

fail() {
  echo "$1" >> "$message"
  exit 1
}

# Takes a program's name and the file with its trace. Any exit but 42 and 43 is a judge error.
# After 44 grundy reads the trace, to see whether a line from the solution caused it.
crashed() {
  [ "$1" = "$interactor_name" ] || fail "$1 crashed"
  if tail -n 1 "$2" | grep -Eq '^(EOFError|BrokenPipeError)'; then
    echo "The solution stopped before the conversation was over, so $1 crashed." >> "$message"
    exit 43
  fi
  cat "$2" >&2
  echo "$1 crashed" > "$message"
  exit 44
}

calculate() {
  LC_ALL=C awk -v points="$points" -v full="$full" "BEGIN { $1 }"
}

# Takes a program's name, its exit code and the file of its words. Leaves $points empty for a plain "ok".
# The code alone is not enough: _pc(0) exits as "ok" does, and a crash in Python as "wrong answer" does.
read_mark() {
  points=''
  while read -r first second third _ || [ -n "$first" ]; do
    case "$2 $first $second" in
      '7 points '*) points=$second ;;
      *' partially correct') case $third in "($2)" | "($(($2 - 50)))") points=${third#?} points=${points%?} ;; esac ;;
      '1 Traceback (most' | '1 Exception in') crashed "$1" "$3" ;;
    esac
  done < "$3"
  case $points in
    *[!0-9.eE+-]*) fail "$1 gave points that are no number" ;;
    ?*) return 0 ;;
  esac
  case $2 in
    0) return 0 ;;
    1 | 2 | 4 | 8) return 1 ;;
    *) fail "$1 failed with the exit code $2" ;;
  esac
}

if [ -n "$interactor_name" ]; then
  # A solution that has ended must not take the interactor with it.
  trap '' PIPE
  : > "$output"
  interactor "$input" "$output" "$answer" 2> "$message"
  code=$?
  exec < /dev/null > /dev/null
  read_mark "$interactor_name" $code "$message" || exit 43
else
  cat > "$output" || exit 1
  points=''
fi

if [ -z "$points" ] && [ -n "$checker_name" ]; then
  checker "$input" "$output" "$answer" > "$message" 2>&1
  read_mark "$checker_name" $? "$message" || exit 43
  if [ -n "$points" ] && [ -z "$score" ]; then
    # To pass, an output needs as many points as the answer file gets.
    earned=$points
    checker "$input" "$answer" "$answer" > "$message.tmp" 2>&1
    read_mark "$checker_name" $? "$message.tmp" || fail "$checker_name rejects the answer file"
    [ -n "$points" ] || exit 43
    full=$points points=$earned
  fi
fi

if [ -z "$points" ]; then
  [ "$score" != points ] || echo 0 > "$feedback/score.txt"
  exit 42
fi
calculate 'exit !(points > 0)' || exit 43
case $score in
  share) calculate 'printf "%.12f\n", (points < full ? points / full : 1)' > "$feedback/score_multiplier.txt" ;;
  points) echo "$points" > "$feedback/score.txt" ;;
  '')
    [ -n "$full" ] || fail "$interactor_name gives points, but the package does not say how many are enough to pass"
    calculate 'exit !(points >= full - 1e-9)' || exit 43
    ;;
esac
exit 42
