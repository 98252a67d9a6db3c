#!/usr/bin/env bash
# A project that embeds coin_game builds, whatever it asks of its own build. Its -z options reach our library.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"
need readelf ninja clang clang++

# build LIBRARY CODE_BEFORE [CODE_AFTER [CMAKE_ARGUMENT...]]
build() {
    rm -rf built
    echo "$2" >before.cmake
    echo "${3-}" >after.cmake
    cmake -S "$SOURCE_DIR/tests/install/parent" -B built -DFROM="$SOURCE_DIR" -DFIRST="$work/first.c" \
        -DCOIN_GAME_CARGO_TARGET_DIR="$CARGO_DIR-parents" -DLIBRARY="coin_game::$1" \
        -DBEFORE="$work/before.cmake" -DAFTER="$work/after.cmake" "${@:4}"
    cmake --build built
    expect_first built/first
}
library() { readelf --wide "$@" built/coin_game/libcoin_game.so; }
shows() { [[ $(library "$1") =~ $2 ]] || fail "readelf $1 does not show $2"; }

# Android's pages of 16 KB, and each way to write an option. The library follows a change.
build coin_game 'add_link_options(LINKER:-z,max-page-size=16384)'
shows --segments 'LOAD[ 0-9a-fx]+R E 0x4000'
cat >after.cmake <<'END'
target_link_options(coin_game PRIVATE -Wl,-O1,-z,lazy,-znodelete "SHELL:-Xlinker -z -Xlinker origin"
  "LINKER:SHELL:-z nodlopen" $<$<CONFIG:Debug>:LINKER:-z,global> $<$<LINK_LANGUAGE:C>:-zinterpose>)
add_library(hardening INTERFACE)
target_link_options(hardening INTERFACE -z initfirst)
target_link_libraries(coin_game PRIVATE hardening)
END
cmake built
cmake --build built
shows --dynamic 'Flags: NODELETE INITFIRST NOOPEN ORIGIN INTERPOSE'
expect_no 'NOW|GLOBAL' library --dynamic

# None of these is for our library, which has no C in it.
for option in -fsanitize=address,undefined --coverage -flto; do
    build coin_game "add_compile_options($option)
        add_link_options($option)"
    expect_no 'san|gcov' library --dynamic --dyn-syms
done
build coin_game "" "" -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON
build static 'add_link_options(-static)'
expect_no NEEDED readelf --dynamic built/first
CC="$CC -static" CFLAGS="-static -no-pie" LDFLAGS="-Xlinker -static -static" build static ""
expect_no NEEDED readelf --dynamic built/first
echo 'MINE { global: main; local: *; };' >mine.map
build static "add_link_options(LINKER:--version-script=$work/mine.map)"

# Every warning is an error, by either way to ask for that.
strict='-Weverything -Werror'
CC=clang CXX=clang++ build coin_game "add_compile_options($strict)"
CC=clang CXX=clang++ build static "" "" -DCMAKE_C_FLAGS="$strict"

# shellcheck disable=SC2016
expressions='add_link_options(
    $<$<COMPILE_LANGUAGE:C>:-Wl,--as-needed> $<$<LINK_LANGUAGE:CXX>:-static-libstdc++> $<HOST_LINK:-rdynamic>
    $<$<LINK_LANG_AND_ID:C,GNU>:-Wl,-O1> $<$<CONFIG:Debug>:-g> "$<$<C_COMPILER_ID:GNU>:SHELL:-u main>"
    $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:-pie>)'
build coin_game "$expressions"
PATH=${NEWEST_CMAKE:+$NEWEST_CMAKE:}$PATH build coin_game "$expressions" "" -G Ninja

# Stable Rust cannot mark its code for Intel CET, so our library must not claim it.
build coin_game 'add_link_options(LINKER:-z,ibt,-z,shstk)'
expect_no 'IBT|SHSTK' library --notes

# Every target of the parent gets its libraries, ours included. It exports ours with its own.
echo 'int helper;' >helper.c
build coin_game "add_library(warnings INTERFACE)
    add_library(helper SHARED $work/helper.c)
    link_libraries(warnings helper)"
build static "" 'add_library(warnings INTERFACE)
    target_link_libraries(coin_game_static INTERFACE warnings)'
build static "" 'add_library(mine INTERFACE)
    target_link_libraries(mine INTERFACE coin_game::static)
    export(TARGETS mine coin_game_static FILE mine.cmake)'

# Or it exports only its own, and a project that uses them includes our file first.
build static "" 'add_library(mine INTERFACE)
    target_link_libraries(mine INTERFACE coin_game::static)
    export(TARGETS mine FILE mine.cmake)' -DBUILD_SHARED_LIBS=OFF
mkdir user
cat >user/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.21)
project(user C)
include($work/built/coin_game/coin_game-targets.cmake)
include($work/built/mine.cmake)
add_executable(first ../first.c)
target_link_libraries(first mine)
END
cmake -S user -B user/built
cmake --build user/built
expect_first user/built/first
