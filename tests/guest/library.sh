#!/usr/bin/env bash
# What the built libraries export and need, with any compiler and flags.
# shellcheck source=tests/support/common.sh
source "$SOURCE_DIR/tests/support/common.sh"
shared=$BUILD_DIR/libcoin_game.so

expect_output "$(declared)" symbols -D --defined-only "$shared"
expect_output "$(declared)" symbols -g --defined-only "$BUILD_DIR/libcoin_game.a"
expect_output libcoin_game.so.1 dynamic SONAME "$shared"
cmp "$shared" "$PROJECT_BUILD_DIR/crate/made$CONFIG/libcoin_game.so"
