#!/usr/bin/env bash
# Each of cargo's own settings either reaches the build, or is named when it is configured.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"
need gcc make i686-linux-gnu-gcc
copy_source source
configure() {
    rm -rf built
    cmake -S source -B built -DBUILD_TESTING=OFF -DCOIN_GAME_CARGO_TARGET_DIR="$CARGO_DIR-settings" "$@"
}

# A system with no cc. The build scripts get our compiler, if it is for this machine.
mkdir tools
for tool in cargo rustc cmake make gcc i686-linux-gnu-gcc as ld ar ranlib objcopy rm sh tr uname; do
    ln -s "$(command -v $tool)" tools
done
linker=CARGO_TARGET_$(tr a-z- A-Z_ <<<"$RUST_TARGET")_LINKER
cross=(-DCMAKE_C_COMPILER=i686-linux-gnu-gcc -DCMAKE_SYSTEM_{NAME=Linux,PROCESSOR=i686})
PATH=$work/tools expect_failure "Set the environment variable $linker" configure "${cross[@]}"
(export "$linker=gcc" && PATH=$work/tools configure "${cross[@]}")

# One build has no cc, an older rustc than cargo, a flag with a space in it, and wishes to unwind and
# to link the C library statically.
rm -rf "$CARGO_DIR-settings"
(
    export PATH=$work/tools CC=gcc RUSTC=${OLDEST_RUST:+$OLDEST_RUST/}rustc CARGO_PROFILE_RELEASE_PANIC=unwind
    RUSTFLAGS=--refused CARGO_ENCODED_RUSTFLAGS=$'-Clink-arg=-Wl,-rpath,/a b\x1f-Ctarget-feature=+crt-static' \
        configure >log
    cmake --build built --target first
)
grep "CARGO_PROFILE_RELEASE_PANIC is ignored" log
expect_first built/first
[[ $(readelf -d built/libcoin_game.so) == *"[/a b]"* ]] || fail "CARGO_ENCODED_RUSTFLAGS was dropped"

printf '#!/bin/sh\necho "rustc 1.63.0"\n' >old-rustc
chmod +x old-rustc
RUSTC=$work/old-rustc expect_failure "old-rustc is 1.63.0, which is too old" configure
