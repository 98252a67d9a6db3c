#!/usr/bin/env bash
# coin-game with 256 MB of address space.
# shellcheck source=tests/support/common.sh
source "$SOURCE_DIR/tests/support/common.sh"

capped() (
    ulimit -v 250000
    exec "$BUILD_DIR/coin-game" "$@"
)

{ echo 10000000 && seq 10000000; } >row
expect_output "25000005000000 25000000000000" capped --layout row --print both row
capped --layout row --print moves row >game
expect_output 10000001 wc -c <game
expect_output "25000005000000 25000000000000" capped --layout row --print both --replay game row
expect_failure "line 1: the line is too long" capped --layout row --replay - row < <(tr '\0' L </dev/zero)
expect_failure "out of memory after [0-9]+ values" capped --layout row < <(echo 999999999999 && yes 1)
expect_failure "too long for a 64-bit value" capped < <(tr '\0' 0 </dev/zero)
expect_failure "binary data" capped /dev/zero
expect_failure "No space left" bash -c "yes 1 | '$BUILD_DIR/coin-game' --layout list >/dev/full"
expect_failure "out of memory" capped --layout row --circle row
expect_failure "out of memory" capped --layout row --print losses --replay game row

# Taking the lowest coin of a rising row loses something at each turn but the last.
{ echo 1000000 && seq 1000000; } >shorter
head -c 1000000 game | tr R L >bad-game
capped --layout row --print losses --replay bad-game shorter >graded
expect_output "500000 0" cut -d ' ' -f 1,1000000- graded

# Printing this game takes far more CPU time than this, unless the first failure ends it.
stops_at_once() (ulimit -t 2 && exec "$BUILD_DIR/coin-game" --layout row --print game row >/dev/full)
expect_failure "No space left" stops_at_once
