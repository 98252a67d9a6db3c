#!/usr/bin/env bash
# Systems with no linker here: the crate compiles for them, and CMake knows their files.
# shellcheck source=tests/platforms/common.sh
source "$SOURCE_DIR/tests/platforms/common.sh"
need clang ld.lld llvm-nm ninja
use_rust "${OLDEST_RUST-}"

# calls_errno TARGET FUNCTION
calls_errno() {
    cargo_here rustc --release --lib --crate-type staticlib --no-default-features --features capi \
        --target "$1" -- --cfg freestanding
    llvm-nm --no-llvm-bc -u "$CARGO_TARGET_DIR/$1"/release/*coin_game.[al]* 2>/dev/null | grep -w "$2" >/dev/null ||
        fail "$1 does not call $2"
}

calls_errno x86_64-pc-windows-msvc _errno
calls_errno aarch64-linux-android __errno

# System version 1 tells CMake not to look for the NDK.
cmake -S "$SOURCE_DIR" -B android -G Ninja -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY \
    -DCMAKE_SYSTEM_{NAME=Android,VERSION=1,PROCESSOR=aarch64} -DCMAKE_C_FLAGS=-ffreestanding \
    -DCMAKE_{C_COMPILER=clang,CXX_COMPILER=clang++} -DCMAKE_{C,CXX}_COMPILER_TARGET=aarch64-linux-android
for file in libcoin_game.{so,a}; do grep -qF "/aarch64-linux-android/release/$file " android/build.ninja; done

compile_rust_libraries core,alloc
for system in netbsd openbsd illumos; do
    cargo_here rustc --profile check --lib --no-default-features --features capi \
        --target x86_64-unknown-$system -- --cfg freestanding -Cpanic=abort
done
