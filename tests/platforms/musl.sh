#!/usr/bin/env bash
# Linux with musl. RUSTFLAGS is set, since the build has to add to it.
# shellcheck source=tests/platforms/common.sh
source "$SOURCE_DIR/tests/platforms/common.sh"
need musl-gcc
use_rust "${OLDEST_RUST-}"
compile_rust_libraries core,alloc

RUSTFLAGS=-Cdebuginfo=1 build_and_test . -DCMAKE_SYSTEM_{NAME=Linux,PROCESSOR=x86_64} \
    -DCMAKE_C_COMPILER=musl-gcc -DCMAKE_CXX_COMPILER=NOTFOUND
expect_output libc.so dynamic NEEDED libcoin_game.so
[[ $(readelf -S libcoin_game.so) == *.debug_line* ]] || fail "RUSTFLAGS was dropped"
