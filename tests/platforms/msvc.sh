#!/usr/bin/env bash
# Windows with MSVC's ABI, through clang-cl and through clang.exe. Microsoft's runtime is not here, so
# the DLL is linked against empty libraries, and nothing is run.
# shellcheck source=tests/platforms/common.sh
source "$SOURCE_DIR/tests/platforms/common.sh"
need clang lld-link llvm-lib llvm-rc llvm-readobj ninja
use_rust "${OLDEST_RUST-}"
ln -s "$(command -v clang)" clang-cl
export LIB=$work/runtime
mkdir runtime
for name in msvcrt{,d} oldnames {kernel,user,gdi,shell,ole,oleaut,comdlg,advapi}32 winspool uuid legacy_stdio_definitions; do
    echo '!<arch>' >"runtime/$name.lib"
done

# build_dll DIR CMAKE_ARGUMENT...
build_dll() {
    cmake -S "$SOURCE_DIR" -B "$1" -G Ninja -DCMAKE_SYSTEM_{NAME=Windows,PROCESSOR=AMD64} \
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DCMAKE_RC_COMPILER=llvm-rc \
        -DCMAKE_BUILD_TYPE=Debug -DCMAKE_DEBUG_POSTFIX=d -DCOIN_GAME_CARGO_TARGET_DIR="$CARGO_TARGET_DIR" "${@:2}"
    cmake --build "$1" --target coin_game coin_game_static
    for file in coin_game.{dll,dll.lib,pdb}; do
        cmp "$1/$file" "$CARGO_TARGET_DIR/x86_64-pc-windows-msvc/release/$file"
    done
    expect_output "$(declared)" grep -oP 'Name: \K.+' < <(llvm-readobj --coff-exports "$1/coin_game.dll")
}

# With MSVC, a linker type holds the path of a tool.
PATH=${NEWEST_CMAKE:+$NEWEST_CMAKE:}$PATH LDFLAGS="/force:unresolved /noentry /manifest:no" \
    build_dll cl -DCMAKE_{C,CXX}_COMPILER="$work/clang-cl" -DCMAKE_AR="$(command -v llvm-lib)" \
    -DCMAKE_LINKER="$(command -v lld-link)" -DCMAKE_LINKER_TYPE=LLD
grep -q -- "-Clinker=[^ ]*lld-link" cl/build.ninja

LDFLAGS="-Wl,/force:unresolved,/noentry" build_dll clang \
    -DCMAKE_{C_COMPILER=clang,CXX_COMPILER=clang++} -DCMAKE_{C,CXX}_COMPILER_TARGET=x86_64-pc-windows-msvc
