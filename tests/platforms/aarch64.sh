#!/usr/bin/env bash
# Cross-builds for aarch64, and runs the C tests and the core's tests under qemu, on the NEON path.
# shellcheck source=tests/platforms/common.sh
source "$SOURCE_DIR/tests/platforms/common.sh"
need aarch64-linux-gnu-gcc aarch64-linux-gnu-g++ qemu-aarch64
use_rust "${OLDEST_RUST-}"

build_and_test . --toolchain "$SOURCE_DIR/cmake/aarch64-linux-gnu.cmake"
test -x vector

# With only the C compiler named, the C++ example is left out.
CC=aarch64-linux-gnu-gcc build only-c -DBUILD_TESTING=OFF | tee log
grep "the C++ example is left out" log
expect_first qemu-aarch64 -L /usr/aarch64-linux-gnu only-c/first

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
cargo_here test --target aarch64-unknown-linux-gnu --no-default-features --lib --test answers
