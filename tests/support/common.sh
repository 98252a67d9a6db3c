# shellcheck shell=bash
# What the shell tests share. ctest sets SOURCE_DIR and BUILD_DIR. Each test runs in a fresh
# directory outside the checkout.
set -Eeuo pipefail

work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
cd "$work"

# Says why, and names the line that failed and each line that led there.
fail() {
    echo "FAILED: $*" >&2
    local depth
    for ((depth = 1; depth < ${#BASH_SOURCE[@]}; depth++)); do
        echo "    at ${BASH_SOURCE[depth]}:${BASH_LINENO[depth - 1]}" >&2
    done
    exit 1
}
# A subshell's failure is for its caller to judge.
trap '((BASH_SUBSHELL)) || fail "$BASH_COMMAND"' ERR

# ctest shows this status as a skip, or in the full suite as a failure.
skip() {
    echo "SKIPPED: $*"
    exit 77
}

need() {
    for tool; do command -v "$tool" >/dev/null || skip "$tool is not installed"; done
}

# expect_output EXPECTED COMMAND...
expect_output() {
    local output
    output=$("${@:2}") || fail "'${*:2}' exited with $?"
    [[ $output == "$1" ]] || fail "'${*:2}' printed '$output', not '$1'"
}

# expect_failure PATTERN COMMAND...
expect_failure() {
    local output
    if output=$("${@:2}" 2>&1); then fail "'${*:2}' succeeded"; fi
    [[ $(tr -s ' \n' ' ' <<<"$output") =~ $1 ]] || fail "'${*:2}' did not say '$1': $output"
}

# expect_no PATTERN COMMAND...: the command must succeed, or its silence would prove nothing
expect_no() {
    local output
    output=$("${@:2}") || fail "'${*:2}' exited with $?"
    [[ ! $output =~ $1 ]] || fail "'${*:2}' said '${BASH_REMATCH[0]}'"
}

# expect_first COMMAND...: it runs a build of c_examples/first.c
expect_first() {
    expect_output "The first player scores 40." "$@"
}

# The example in each language prints this.
# shellcheck disable=SC2034
tour="scores: 10 8
moves: LRRL
exact: 9007199254740993
error: a loss or a total overflows 64 bits"

# The functions that the header declares, one to a line.
declared() {
    grep -v '^ \*' "$SOURCE_DIR/include/coin_game.h" | grep -oP 'coin_game_\w+(?=\()' | LC_ALL=C sort
}

# symbols NM_ARGUMENT...: sorted, without versions, and without the weak ones of C's start-up code
symbols() {
    "$NM" "$@" | awk 'NF > 1 && $(NF - 1) != "w" { sub(/@.*/, "", $NF); print $NF }' | LC_ALL=C sort
}

# dynamic TAG_PATTERN FILE
dynamic() { "$OBJDUMP" -p "$2" | awk -v tag="^$1$" '$1 ~ tag && $2 !~ /^ld-linux/ { print $2 }'; }

# expect_small STRIP LIBRARY [BYTES]
expect_small() {
    "$1" -o stripped "$2"
    echo "$2: $(wc -c <stripped) bytes, stripped"
    (($(wc -c <stripped) < ${3-110000})) || fail "the library is too large"
}
