#!/usr/bin/env bash
# macOS on arm64, with zig as the cross compiler. Nothing is run.
# shellcheck source=tests/platforms/common.sh
source "$SOURCE_DIR/tests/platforms/common.sh"
need python3 llvm-nm llvm-objdump llvm-ar llvm-ranlib llvm-strip cargo-zigbuild
use_rust "${NEWER_RUST-}"
export CC="cargo-zigbuild zig cc -- -target aarch64-macos"
export CXX=${CC/ cc / c++ }
darwin=(-DCMAKE_SYSTEM_{NAME=Darwin,PROCESSOR=arm64} -DCMAKE_AR="$(command -v llvm-ar)"
    -DCMAKE_RANLIB="$(command -v llvm-ranlib)" -DCMAKE_INSTALL_NAME_TOOL="$(compgen -c llvm-install-name-tool | head -n 1)")

# Without Apple's SDK, CMake itself refuses a second architecture, so this one is set after project().
echo 'set(CMAKE_OSX_ARCHITECTURES arm64 x86_64)' >universal.cmake
expect_failure "one architecture at a time" \
    cmake -S "$SOURCE_DIR" -B universal "${darwin[@]}" -DCMAKE_PROJECT_INCLUDE="$work/universal.cmake"

build . "${darwin[@]}"
cmake --install . --prefix "$work/prefix"
dylib=prefix/lib/libcoin_game.1.dylib
cmp $dylib "$CARGO_TARGET_DIR/aarch64-apple-darwin/release/libcoin_game.dylib"
expect_small llvm-strip $dylib 120000 # its sections grow in pages of 16 KB

# zig's linker adds two names to every library.
exports() { NM=llvm-nm symbols -g --defined-only $dylib | sed -E '/^___dso_handle$|^__mh_dylib_header$/d; s/^_//'; }
uses() { llvm-objdump --macho --dylibs-used "$1" | awk 'NR > 1 { print $1 }' | sort | xargs; }
expect_output "$(declared)" exports
expect_output "$dylib:
@rpath/libcoin_game.1.dylib" llvm-objdump --macho --dylib-id $dylib
expect_output "/usr/lib/libSystem.B.dylib @rpath/libcoin_game.1.dylib" uses $dylib
expect_output "$(uses $dylib)" uses prefix/bin/coin-game
[[ $(llvm-objdump --macho --rpaths prefix/bin/coin-game) == *@loader_path/../lib* ]] || fail "no RPATH"
