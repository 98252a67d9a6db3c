#!/usr/bin/env bash
# add_subdirectory and FetchContent give the two targets, and nothing else unless asked.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"
need ninja
reuse=-DCOIN_GAME_CARGO_TARGET_DIR=$CARGO_DIR-embedding

# All of it happens inside a Rust workspace that the checkout is no member of.
echo '[workspace]' >Cargo.toml
copy_source source
commit source

consume fetched -G Ninja -DVIA=git -DFROM="file://$work/source" "$reuse"
consume added -DVIA=subdirectory -DFROM="$work/source" "$reuse"
for parent in fetched added; do
    [[ $(ctest --test-dir $parent -N) == *"Total Tests: 0"* ]] || fail "$parent got our tests"
    expect_output "" find $parent -name coin-game -type f -o -name CPackConfig.cmake
    cmake --install $parent --prefix "$work/prefix"
    [[ ! -e prefix ]] || fail "$parent got our install rules"
    expect_output "CMAKE_BUILD_TYPE:STRING=" grep ^CMAKE_BUILD_TYPE: $parent/CMakeCache.txt
done

consume added -DCOIN_GAME_EXAMPLES=ON -DCOIN_GAME_INSTALL=ON -DCMAKE_INSTALL_DOCDIR=share/doc/parent
cmake --install added --prefix "$work/prefix"
expect_program prefix/bin/coin-game
expect_output prefix/share/doc/coin_game/CHANGELOG.md find prefix -name CHANGELOG.md

# A parent may rename the program. Under /usr it loses our RPATH all the same.
echo 'cmake_language(DEFER CALL set_target_properties coin-game PROPERTIES OUTPUT_NAME coins)' >rename.cmake
consume added -DCMAKE_PROJECT_consumer_INCLUDE="$work/rename.cmake"
cmake --install added --prefix "$work/renamed"
expect_program renamed/bin/coins
DESTDIR=$work/staged cmake --install added --prefix /usr
expect_output "" dynamic 'R(UN)?PATH' staged/usr/bin/coins

# An application that links the archive needs nothing else installed.
cmake --install fetched --prefix "$work/application" --component application
mv fetched gone
expect_first application/bin/static

# The recipe in installing.md, word for word, with this source in place of the pinned release.
mkdir recipe
# shellcheck disable=SC2016
cat >recipe/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.21)
project(recipe C)
add_executable(app ../first.c)
$(sed -n '/^include(FetchContent)$/,/^```$/{/^```/!p}' source/docs/installing.md)
END
# static_app CMAKE_ARGUMENT...
static_app() {
    rm -rf app
    cmake -S recipe -B app -DCOIN_GAME_URL="$work/source" -DFETCHCONTENT_SOURCE_DIR_COIN_GAME="$work/source" "$reuse" "$@"
    cmake --build app
    expect_first app/app
    expect_output "" dynamic NEEDED app/app
}
LDFLAGS=-static static_app -DBUILD_SHARED_LIBS=OFF
static_app -DCMAKE_EXE_LINKER_FLAGS=-static
