#!/usr/bin/env bash
# The Rust target that CMake derives.
# shellcheck source=tests/platforms/common.sh
source "$SOURCE_DIR/tests/platforms/common.sh"

configure() {
    rm -rf built
    cmake -S "$SOURCE_DIR" -B built -DCOIN_GAME_{TESTS,EXAMPLES,INSTALL}=OFF \
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY "$@"
}
derived() { configure "$@" | sed -n 's/.*Rust target //p'; }

while read -r system processor target; do
    expect_output "$target" derived -DCMAKE_SYSTEM_{NAME="$system",PROCESSOR="$processor"}
done <<'END'
Linux armv7l armv7-unknown-linux-gnueabihf
Linux riscv64 riscv64gc-unknown-linux-gnu
Linux ppc64le powerpc64le-unknown-linux-gnu
Linux s390x s390x-unknown-linux-gnu
Linux amd64 x86_64-unknown-linux-gnu
Linux arm64 aarch64-unknown-linux-gnu
FreeBSD amd64 x86_64-unknown-freebsd
END
expect_output i686-unknown-linux-gnu derived -DCMAKE_SYSTEM_{NAME=Linux,PROCESSOR=x86_64} -DCMAKE_C_FLAGS=-m32
expect_output i686-unknown-linux-gnu derived -DCMAKE_C_FLAGS=-m32

unknown=(-DCMAKE_SYSTEM_{NAME=Linux,PROCESSOR=vax})
expect_failure "Set COIN_GAME_RUST_TARGET" configure "${unknown[@]}"
expect_output chosen derived "${unknown[@]}" -DCOIN_GAME_RUST_TARGET=chosen
