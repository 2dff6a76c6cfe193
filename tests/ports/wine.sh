#!/usr/bin/env bash
# Checks the Windows build under Wine, against the Linux one. Usage: wine.sh WICKWARD.EXE WICKWARD. scripts/port-test runs this.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
linux=$(realpath "$2")
work=$(mktemp -d)
cp "$1" "$work/wickward.exe"
cd "$work"
export LC_ALL=C.UTF-8 WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winealsa.drv="
trap 'wineserver -k; wineserver -w; rm -rf "$work"' EXIT
fail() { echo "wine: $1" >&2; exit 1; }

x86_64-w64-mingw32-gcc -shared -o bcryptprimitives.dll "$root/tests/ports/bcryptprimitives.c" -ladvapi32
printf '#!/bin/sh\nexec wine "%s/wickward.exe" "$@"\n' "$work" >game
chmod +x game
# Wine's services would hold open the output of whichever program started them.
mkdir "$WINEPREFIX"
{ wineserver -p && wineboot --init; } >/dev/null 2>&1

# Windows gives a console only to a program of the other subsystem.
headers=$(x86_64-w64-mingw32-objdump -p wickward.exe)
grep -q 'Subsystem.*Windows GUI' <<<"$headers" || fail "the program would open a console"
grep -q 'Resource Directory section' <<<"$headers" || fail "the program has no icon"

[[ $(./game check 2>&1) == "$("$linux" check 2>&1)" ]] || fail "check does not print what it does on Linux"
results() { "$1" sim --bot "$2" --runs "$3" --seed 1 --json | python3 -c 'import json, sys; print({**json.load(sys.stdin), "seconds": 0})'; }
for trial in "random 2000" "greedy 200" "planner 10"; do
  windows=$(results ./game $trial)
  [[ $windows == "$(results "$linux" $trial)" ]] || fail "sim differs from Linux for $trial"
done

# Wine guesses each key's place from the layout, and guesses wrong for Russian.
"$root/scripts/window-test" ./game us

# Two copies continue one run, and the one that is behind tries to save.
drive() { ./game drive --seed 1 --data-dir data; }
printf 'click menu.new\nclick start\n' | drive >/dev/null
coproc behind { drive; }
tell() { echo "$1" >&"${behind[1]}" && read -r answer <&"${behind[0]}"; }
tell "click menu.continue"
printf 'click menu.continue\nclick node.1.1\n' | drive >/dev/null
ahead=$(<data/run.json)
tell "click node.1.2"
[[ $answer == *conflict.there* && $ahead == *'"Battle"'* && $(<data/run.json) == "$ahead" ]] || fail "a second writer was not refused"
echo "wine: no console, the same results as Linux, and one writer"
