#!/usr/bin/env bash
# Systems with no linker here: the crate compiles for them, and CMake knows their files.
# shellcheck source=tests/platforms/common.sh
source "$SOURCE_DIR/tests/platforms/common.sh"
need clang ld.lld lld-link llvm-lib ninja
use_rust "${OLDEST_RUST-}"

# calls_errno TARGET FUNCTION
calls_errno() {
    cargo_here rustc --release --lib --crate-type staticlib --no-default-features --features capi \
        --target "$1" -- --cfg freestanding
    llvm-nm --no-llvm-bc -u "$CARGO_TARGET_DIR/$1"/release/*coin_game.[al]* 2>/dev/null | grep -w "$2" >/dev/null ||
        fail "$1 does not call $2"
}

# plans FILES CMAKE_ARGUMENT...: the build would copy each of the files from cargo's folder.
plans() {
    rm -rf planned
    cmake -S "$SOURCE_DIR" -B planned -G Ninja -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY \
        -DBUILD_TESTING=OFF -DCMAKE_CXX_COMPILER=NOTFOUND "${@:2}"
    for file in $1; do
        grep -qF "/release/$file " planned/build.ninja || fail "the build does not take $file"
        grep -qE "^build [^:]*\b${file}[ :]" planned/build.ninja || fail "the build does not make $file"
    done
}

for target in x86_64-pc-windows-msvc aarch64-linux-android; do cargo_here check --target $target; done
calls_errno x86_64-pc-windows-msvc _errno
calls_errno aarch64-linux-android __errno

ln -s "$(command -v clang)" clang-cl
plans "coin_game.dll coin_game.dll.lib coin_game.lib" -DCMAKE_SYSTEM_{NAME=Windows,PROCESSOR=AMD64} \
    -DCMAKE_C_COMPILER="$work/clang-cl" -DCMAKE_LINKER="$(command -v lld-link)" -DCMAKE_AR="$(command -v llvm-lib)"
grep -q -- "--target x86_64-pc-windows-msvc" planned/build.ninja
# System version 1 tells CMake not to look for the NDK.
plans "libcoin_game.so libcoin_game.a" -DCMAKE_SYSTEM_{NAME=Android,VERSION=1,PROCESSOR=aarch64} \
    -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET=aarch64-linux-android
grep -q -- "--target aarch64-linux-android" planned/build.ninja

compile_rust_libraries core,alloc
calls_errno x86_64-unknown-netbsd __errno
calls_errno x86_64-unknown-openbsd __errno
calls_errno x86_64-unknown-illumos ___errno
