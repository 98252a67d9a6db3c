#!/usr/bin/env bash
# The C tests and the examples again, under AddressSanitizer and UndefinedBehaviorSanitizer.
# shellcheck source=tests/support/common.sh
source "$SOURCE_DIR/tests/support/common.sh"

flags="-O1 -fsanitize=address,undefined -fno-sanitize-recover=all"
cmake -S "$SOURCE_DIR" -B . -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS="$flags" -DCMAKE_CXX_FLAGS="$flags" \
    -DCOIN_GAME_FULL_TESTS=ON -DCOIN_GAME_CARGO_TARGET_DIR="$CARGO_DIR-sanitizers"
cmake --build . --parallel
ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 ctest -L '^run$' --no-tests=error --output-on-failure
