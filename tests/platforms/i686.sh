#!/usr/bin/env bash
# 32-bit x86 Linux, under qemu.
# shellcheck source=tests/platforms/common.sh
source "$SOURCE_DIR/tests/platforms/common.sh"
need i686-linux-gnu-gcc qemu-i386 dpkg-deb
use_rust "${OLDEST_RUST-}"
compile_rust_libraries core,alloc

# With -L alone, the target's loader would find a 32-bit C library of the host's, if there is one.
root=/usr/i686-linux-gnu
build_and_test . -DCMAKE_SYSTEM_{NAME=Linux,PROCESSOR=i686} \
    -DCMAKE_C_COMPILER=i686-linux-gnu-gcc -DCMAKE_CXX_COMPILER=NOTFOUND \
    -DCMAKE_CROSSCOMPILING_EMULATOR="qemu-i386;-L;$root;-E;LD_LIBRARY_PATH=$root/lib"

cpack -G DEB -B packages
expect_output i386 dpkg-deb --field packages/libcoin-game1_*.deb Architecture
