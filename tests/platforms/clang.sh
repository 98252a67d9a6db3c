#!/usr/bin/env bash
# Both Linux processors with clang and lld, on the oldest Rust.
# shellcheck source=tests/platforms/common.sh
source "$SOURCE_DIR/tests/platforms/common.sh"
need clang clang++ ld.lld qemu-aarch64
use_rust "${OLDEST_RUST-}"
export CC=clang CXX=clang++ LDFLAGS=-fuse-ld=lld

build_and_test native
# The archive's partial link needs the --target that follows these flags. Of the two -X, only the first is a prefix.
CFLAGS="-Qunused-arguments -Xopenmp-target=nvptx64 -fuse-ld=missing -Xclang=-fno-builtin" \
    build_and_test cross -DCMAKE_SYSTEM_{NAME=Linux,PROCESSOR=aarch64} \
    -DCMAKE_{C,CXX}_COMPILER_TARGET=aarch64-linux-gnu \
    -DCMAKE_CROSSCOMPILING_EMULATOR="qemu-aarch64;-L;/usr/aarch64-linux-gnu"
for folder in native cross; do
    [[ $(readelf -p .comment $folder/libcoin_game.so) == *"Linker: "*LLD* ]] || fail "lld did not link $folder"
done
