#!/usr/bin/env bash
# c.sh c|cxx [RUNNER...]: the small examples, with scripted input for the game.
# shellcheck source=tests/support/common.sh
source "$SOURCE_DIR/tests/support/common.sh"
# `env` keeps the array from being empty, which the bash of macOS would take for unset.
runner=(env "${@:2}")

# example NAME [ARGUMENT...]
example() { "${runner[@]}" "$BUILD_DIR/$1$EXE" "${@:2}" | tr -d '\r'; }

if [[ $1 == cxx ]]; then
    [[ -x $BUILD_DIR/vector$EXE ]] || skip "no C++ compiler for this target was found"
    expect_output "$tour" example vector
    exit
fi

expect_first example first
expect_output "22 to 11
error: a loss or a total overflows 64 bits" example status

# plays INPUT PATTERN [COIN...]
plays() {
    local output
    output=$(printf '%b' "$1" | example play "${@:3}")
    # shellcheck disable=SC2053
    [[ $output == $2 ]] || fail "after '$1', play printed: $output"
}
perfect='Perfect play would have scored you 10.'
flawless='None of your moves lost anything.'
plays 'l\nr\n' '*you 22.?Your move 1, from the left, lost 7.' 8 15 3 7
plays 'l\nl\n' '*you 22.?Your move 1, from the left, lost 7.?Your move 2, from the left, lost 4.' 8 15 3 7
plays 'h\nR\nl\n' "*row: 3 7 2 3*Hint: take the right*You take 3*You have 10, I have 5. You win*$perfect?$flawless" 3 7 2 3
plays ' Left \r\nright' "*I take 7*You have 3, I have 7. The row: 2 3*You have 6, I have 9. I win*$perfect?Your move 1, from the left, lost 4." 3 7 2 3
plays 'x\n\nleftleftleftleftleftleft\nr\n' "*Please*Please*Please*You take 3 from the right*unfinished*$perfect?$flawless" 3 7 2 3
plays 'q\nl\n' "*): ?The game ends unfinished.?$perfect" 3 7 2 3
plays 'l\n' '*A draw goes to you*scored you -1.*' -1 -1
plays 'l\nl\nl\nl\n' '*You take*You take*You take*You take*I take*Perfect play*'
expect_failure usage example play 1 two
expect_failure usage example play 1000000001
expect_failure usage example play {0..100}
