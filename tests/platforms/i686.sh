#!/usr/bin/env bash
# 32-bit x86 Linux, under qemu. Only a C compiler is named, so CMake finds the host's for C++.
# shellcheck source=tests/platforms/common.sh
source "$SOURCE_DIR/tests/platforms/common.sh"
need i686-linux-gnu-gcc qemu-i386 dpkg dpkg-deb rpmbuild
unset SOURCE_DATE_EPOCH
use_rust "${OLDEST_RUST-}"
compile_rust_libraries core,alloc

# With -L alone, the target's loader would find a 32-bit C library of the host's, if there is one.
root=/usr/i686-linux-gnu
build_and_test . -DCMAKE_SYSTEM_{NAME=Linux,PROCESSOR=i686} \
    -DCMAKE_C_COMPILER=i686-linux-gnu-gcc \
    -DCMAKE_CROSSCOMPILING_EMULATOR="qemu-i386;-L;$root;-E;LD_LIBRARY_PATH=$root/lib"

cpack -G 'DEB;RPM' -B packages
expect_output i386 dpkg-deb --field packages/libcoin-game1_*.deb Architecture
rpm -qp --requires packages/libcoin-game-devel-*.rpm | grep -F 'libcoin-game1(x86-32) = '

# dpkg unpacks these beside the native build's only if each file that they share is the same.
# That build was configured at another time.
cpack --config "$PROJECT_BUILD_DIR/CPackConfig.cmake" -C "$CONFIG" -G DEB -B native-packages
mkdir both
dpkg --root=both --log=dpkg.log --force-architecture,not-root --unpack {native-,}packages/lib*.deb
test -f both/usr/lib/i386-linux-gnu/libcoin_game.so.1
