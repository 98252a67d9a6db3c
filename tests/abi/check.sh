#!/usr/bin/env bash
# The interface of each release, a folder here, still holds; and the header is clean C99.
# shellcheck source=tests/support/common.sh
source "$SOURCE_DIR/tests/support/common.sh"
current=$SOURCE_DIR/include
strict=(-Wall -Wextra -Wpedantic -Werror)

# build_and_run RELEASE INCLUDE_DIR
build_and_run() {
    "$CC" -std=c11 "${strict[@]}" -I "$2" "$1/user.c" -L "$BUILD_DIR" -lcoin_game -o user &&
        LD_LIBRARY_PATH=$BUILD_DIR ./user
}

for release in "$SOURCE_DIR"/tests/abi/*/; do
    build_and_run "$release" "$release"
    build_and_run "$release" "$current"
done

# The header and the library's name have Cargo.toml's version.
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$SOURCE_DIR/Cargo.toml")
expect_output "$version" paste -sd . < <(grep -oP '#define COIN_GAME_VERSION_\w+ \K\d+' "$current/coin_game.h")
expect_output "libcoin_game.so.$version" readlink "$BUILD_DIR/libcoin_game.so.1"

# The check can fail: remove a function, change a type, swap two fields, renumber a constant.
breaks() {
    sed "$2" "$current/coin_game.h" >coin_game.h
    expect_failure "$1" build_and_run "$SOURCE_DIR/tests/abi/1.0" .
}
breaks coin_game_winner_score '/^int64_t coin_game_winner_score/d'
breaks coin_game_moves 's/uint8_t \*sides/int32_t *sides/'
breaks offsetof 's/int64_t first;/int64_t second;/; t; s/int64_t second;/int64_t first;/'
breaks COIN_GAME_OVERFLOW 's/COIN_GAME_OVERFLOW 2/COIN_GAME_OVERFLOW 5/'

"$CC" -std=c99 "${strict[@]}" -fsyntax-only -x c "$current/coin_game.h"
