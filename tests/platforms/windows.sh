#!/usr/bin/env bash
# Windows with MinGW: builds, tests and installs, and uses what was installed, all under Wine.
# shellcheck source=tests/platforms/common.sh
source "$SOURCE_DIR/tests/platforms/common.sh"
need x86_64-w64-mingw32-g++ wine wineserver
use_rust "${NEWER_RUST-}"
compile_rust_libraries core,alloc
toolchain=(--toolchain "$SOURCE_DIR/cmake/x86_64-w64-mingw32.cmake")

export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
mkdir "$WINEPREFIX"
trap 'wineserver -k; wineserver -w; rm -rf "$work"' EXIT
# Wine's services outlive the command that starts them, and would hold its pipes open.
{ wineserver -p && wineboot --init; } >wine.log 2>&1

build_and_test built "${toolchain[@]}" -DCMAKE_RELEASE_POSTFIX=r
cmake --install built --prefix "$work/prefix"
dll=prefix/bin/coin_game.dll
cmp $dll "$CARGO_TARGET_DIR/x86_64-pc-windows-gnu/release/coin_game.dll"
grep -x 'Libs: .* -lcoin_game' prefix/lib/pkgconfig/coin_game.pc
test -f prefix/lib/libcoin_game.dll.a
# Here the stack probe brings the rest of Rust's builtins with it.
expect_small x86_64-w64-mingw32-strip $dll 150000
x86_64-w64-mingw32-objdump -p $dll >tables
expect_output "$(declared)" grep -oP '^\t\[ *\d+\] \K[a-z_]+$' tables
expect_output "KERNEL32.dll msvcrt.dll" xargs < <(grep -oP 'DLL Name: \K.*' tables | sort)

lines() { wine "$@" | tr -d '\r'; }
expect_output 40 lines prefix/bin/coin-game.exe <<<$'1\n3 10 20 30'
cmake -S "$SOURCE_DIR/tests/install/consumer" -B consumer "${toolchain[@]}" \
    -DCMAKE_PREFIX_PATH="$work/prefix" -DFIRST="$SOURCE_DIR/c_examples/first.c"
cmake --build consumer
expect_first lines consumer/static.exe
if wine consumer/shared.exe; then fail "the shared target does not use the DLL"; fi
WINEPATH=$work/prefix/bin expect_first lines consumer/shared.exe

# Here no rule names the compiler if CC has arguments. A used folder follows a change of it all the same.
for version in 7 8; do
    printf '#!/bin/sh\nexec "$@" -Wl,--major-image-version,%s\n' $version >wrapper-$version
    chmod +x wrapper-$version
    rm -f used/CMakeCache.txt
    CC="$work/wrapper-$version x86_64-w64-mingw32-gcc" build used -DCMAKE_SYSTEM_NAME=Windows -DCOIN_GAME_{TESTS,EXAMPLES}=OFF
    x86_64-w64-mingw32-objdump -p used/coin_game.dll | grep -P "MajorImageVersion\s$version"
done
