#!/usr/bin/env bash
# A packager's linker, flags and debug information reach the library. None of them stops the build.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"
need clang ld.gold ld.lld mold ninja readelf
copy_source source

# build DIR CMAKE_ARGUMENT...
build() {
    cmake -S source -B "$1" -DBUILD_TESTING=OFF -DCOIN_GAME_CARGO_TARGET_DIR="$CARGO_DIR-flags" "${@:2}"
    cmake --build "$1" --target first coin_game_static
    cmp "$1/libcoin_game.so" "$CARGO_DIR-flags/$RUST_TARGET/release/libcoin_game.so"
    expect_first "$1/first"
    "$CC" -I source/include first.c "$1/libcoin_game.a" -o static
    expect_first ./static
    check library "$1"
}
check() { PROJECT_BUILD_DIR=$work/$2 BUILD_DIR=$work/$2 CONFIG=${config-Release} "$SOURCE_DIR/tests/guest/$1.sh"; }
shows() { [[ $(readelf "$2" "$1/libcoin_game.so") == *"$3"* ]] || fail "$1: no $3"; }

# Flags that choose a kind of program are not for the library.
CFLAGS="-fuse-ld=gold -Wl,--gc-sections -pie -gdwarf-4" LDFLAGS="-pie -Wl,--build-id=0xc01dc0ffee" build gold
shows gold -n NT_GNU_GOLD_VERSION
shows gold -n c01dc0ffee
shows gold --debug-dump=line lib.rs
CC="env $CC -fuse-ld=mold" CXX="env c++" cmake -S source -B mold -DCMAKE_LINKER="$(command -v mold)"
config=RelWithDebInfo build mold -DCMAKE_BUILD_TYPE=RelWithDebInfo
shows mold -p.comment mold
shows mold --debug-dump=line lib.rs

CC=clang CFLAGS="-fuse-ld=lld -Wl,--icf=all" build lld
shows lld -p.comment LLD

# The flags of a configuration count as CFLAGS do, and only in that configuration.
CFLAGS=-no-pie cmake -S source -B configs -G "Ninja Multi-Config" -DBUILD_TESTING=OFF \
    -DCOIN_GAME_CARGO_TARGET_DIR="$CARGO_DIR-flags" -DCMAKE_CONFIGURATION_TYPES="Release;MinSizeRel" \
    -DCMAKE_C_FLAGS_MINSIZEREL="-s -pie '-DSIGN=>'" \
    -DCMAKE_C_FLAGS_RELEASE="-g -ffile-prefix-map=$work/source=/mapped -fsanitize=address -Wl,--build-id=0x5ca1ab1e"
for configuration in Release MinSizeRel; do cmake --build configs --config $configuration --target coin_game; done
shows configs/Release --debug-dump=rawline /mapped/src/sweep
shows configs/Release -n 5ca1ab1e
expect_no asan readelf --dynamic configs/Release/libcoin_game.so
expect_no 'symtab|5ca1ab1e' readelf --sections --notes configs/MinSizeRel/libcoin_game.so

# A linker type may hold options in CMake's own form. The newest CMake also orders LDFLAGS differently.
PATH=${NEWEST_CMAKE:+$NEWEST_CMAKE:}$PATH CFLAGS=-Wl,--relax LDFLAGS=-pie \
    build typed -DCMAKE_LINKER_TYPE=marked -DCMAKE_{C,CXX}_USING_LINKER_marked=LINKER:--build-id=0xfeedc0de
shows typed -n feedc0de

# RUSTFLAGS counts when the build is first configured.
RUSTFLAGS=-Copt-level=0 cmake -S source -B unoptimised
RUSTFLAGS=--refused build unoptimised
# Unoptimised code keeps its panics. Only the full suite's check objects.
expect_failure "imports.* abort" check good_guest unoptimised
cmake -S source -B unoptimised -DCOIN_GAME_RUSTFLAGS=--refused
expect_failure refused cmake --build unoptimised

# That check catches a single panic, and a constructor.
append() { cp "$SOURCE_DIR/src/ffi/version.rs" source/src/ffi && echo "$1" >>source/src/ffi/version.rs; }
append '#[used] #[unsafe(link_section = ".init_array")] static START: extern "C" fn() -> *const c_char = coin_game_version;'
build broken
expect_failure constructor check good_guest broken
append ""
sed -i 's/crate::solve(coins).first/coins[0].into()/' source/src/ffi/max.rs
cmake --build broken --target coin_game coin_game_static
expect_failure "imports abort" check good_guest broken
