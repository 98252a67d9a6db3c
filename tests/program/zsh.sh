#!/usr/bin/env bash
# The manual's checker works when it is pasted into zsh, which expands history even inside brackets.
# shellcheck source=tests/support/common.sh
source "$SOURCE_DIR/tests/support/common.sh"
need zsh
checker=$(sed -n 's/\\-/-/g; s/^\$ \(losses=.*\)/\1/p' "$SOURCE_DIR/cli/coin-game.1")
printf '1\n2\n1 5\n' >input

# verdict GAME
verdict() {
    echo "$1" >answer
    PATH=$BUILD_DIR:$PATH zsh --no-rcs --interactive +o zle +o monitor <<<"$checker; echo status \$?"
}
expect_output "status 0" verdict RL
expect_output "status 1" verdict LL
expect_output "status 1" verdict R
