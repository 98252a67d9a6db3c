#!/usr/bin/env bash
# CMake's usual switches, and the prefixes and folders that packagers choose.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"
need pkg-config lintian
build() {
    cmake -S "$SOURCE_DIR" -B "$1" -DCOIN_GAME_CARGO_TARGET_DIR="$CARGO_DIR-options" "${@:2}"
    cmake --build "$1" --parallel
}

# link_by_pc PC_FOLDER LIBDIR [--static]
link_by_pc() {
    PKG_CONFIG_PATH=$1 pkg-config "${@:3}" --cflags --libs coin_game | xargs "$CC" "${@:3}" first.c -o by-pc
    expect_first env LD_LIBRARY_PATH="$2" ./by-pc
}

build static -DBUILD_SHARED_LIBS=OFF
ctest --test-dir static --no-tests=error --output-on-failure
cmake --install static --prefix "$work/archive-only"
expect_output "" find static archive-only -name 'libcoin_game.so*'
expect_program archive-only/bin/coin-game
cmake -S consumer -B found -DFIRST="$work/first.c" -DCMAKE_PREFIX_PATH="$work/archive-only"
cmake --build found
expect_first found/shared
cpack --config static/CPackConfig.cmake -G DEB -B static-packages
expect_output "libc6-dev | libc-dev" dpkg-deb --field static-packages/libcoin-game-dev_*.deb Depends

# pkg-config names the library that was installed, whatever its postfix.
build static -DCMAKE_RELEASE_POSTFIX=-1.x -DCMAKE_INSTALL_LIBDIR=lib
cmake --install static --prefix "$work/postfix-archive"
test -f postfix-archive/lib/libcoin_game-1.x.a
link_by_pc postfix-archive/lib/pkgconfig postfix-archive/lib
build debug -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=Debug -DCMAKE_DEBUG_POSTFIX=d -DCMAKE_INSTALL_LIBDIR=lib
cmake --install debug --prefix "$work/postfix"
test -f postfix/lib/libcoin_gamed.so
link_by_pc postfix/lib/pkgconfig postfix/lib
link_by_pc postfix/lib/pkgconfig postfix/lib --static

build system -DBUILD_TESTING=OFF -DCMAKE_INSTALL_PREFIX=/usr
[[ $(ctest --test-dir system -N) == *"Total Tests: 0"* ]] || fail "BUILD_TESTING is ignored"
DESTDIR=$work/staged cmake --install system
expect_no PATH readelf -d staged/usr/bin/coin-game
expect_output -lcoin_game xargs < <(pkg-config --cflags --libs "$(find staged -name coin_game.pc)")
cmake --install system --prefix "$work/elsewhere"
expect_program elsewhere/bin/coin-game

# The oldest CMake that installing.md names for find_package.
oldest=$(grep -oP 'find_package. needs only CMake \K[0-9]+\.[0-9]+' "$SOURCE_DIR/docs/installing.md")
[[ $("${OLDEST_CMAKE-}/cmake" --version) == "cmake version $oldest".* ]] || skip "OLDEST_CMAKE has no CMake $oldest"
PATH=$OLDEST_CMAKE:$PATH consume by-oldest -DCMAKE_PREFIX_PATH="$work/elsewhere"

# Every file goes where the system takes `..` to lead. Under DESTDIR there is no link on the way.
mkdir -p real/folder
ln -s real/folder link
# expect_installed_in FOLDER PREFIX
expect_installed_in() {
    (cd link && cmake --install "$work/system" --prefix "$2")
    expect_program "$1/bin/coin-game"
    expect_output "$1" find "$1" -name coin_game.pc -printf %H
}
expect_installed_in real/relative ../relative
expect_installed_in real/absolute "$work/link/../absolute"
DESTDIR=$work/linked expect_installed_in "linked$work/absolute" "$work/link/../absolute"

# Under /usr our RPATH goes, and a packager's stays.
# expect_rpath RPATH CMAKE_ARGUMENT...
expect_rpath() {
    build rpath -DBUILD_TESTING=OFF -DCMAKE_INSTALL_{PREFIX=/usr,LIBDIR=lib} "${@:2}"
    rm -rf staged # CMake would keep a program that was linked within the same second
    DESTDIR=$work/staged cmake --install rpath
    expect_output "$1" dynamic 'R(UN)?PATH' staged/usr/bin/coin-game
}
expect_rpath /opt/lib -DCMAKE_INSTALL_RPATH=/opt/lib
expect_rpath "" -DCMAKE_SKIP_INSTALL_RPATH=ON
expect_rpath "" -DCMAKE_SKIP_{INSTALL_RPATH=OFF,RPATH=ON}
expect_rpath "\$ORIGIN/../lib" -DCMAKE_SKIP_RPATH=OFF -DCMAKE_INSTALL_RPATH="\$ORIGIN/../lib"
# The linker gets one of these before ours, and one after.
expect_rpath /before:/after -DCMAKE_INSTALL_RPATH= -DCMAKE_C_STANDARD_LIBRARIES=-Wl,-rpath,/after \
    -DCMAKE_EXE_LINKER_FLAGS=-Wl,-rpath,/before,--disable-new-dtags

# As Nix does it: the libraries in a folder of their own, and the .pc file moved away from them.
build system -DCMAKE_INSTALL_PREFIX="$work/out" -DCMAKE_INSTALL_LIBDIR="$work/split libs" \
    -DCMAKE_INSTALL_DOCDIR="$work/split docs"
cmake --install system
expect_output "split docs/CHANGELOG.md" find out "split docs" -name CHANGELOG.md
mv "split libs/pkgconfig" moved
link_by_pc moved "split libs"
expect_program out/bin/coin-game

# The packages are the same whatever the folders, and with the newest CMake too.
contents() { for deb in "$1"/*.deb; do dpkg-deb --fsys-tarfile "$deb" | tar -t; done; }
cpack --config system/CPackConfig.cmake -G DEB -B split-packages
PATH=${NEWEST_CMAKE:+$NEWEST_CMAKE:}$PATH
hash -r
build root -DCMAKE_INSTALL_PREFIX=/
cpack --config root/CPackConfig.cmake -G DEB -B root-packages
lintian --fail-on error root-packages/*.deb
[[ $(contents root-packages) == *./usr/bin/coin-game* ]] || fail "the program is not in /usr/bin"
expect_output "$(contents root-packages)" contents split-packages
for packages in root split; do
    for deb in "$packages"-packages/*.deb; do dpkg-deb --extract "$deb" $packages-deb; done
    consume $packages-consumer -DCMAKE_PREFIX_PATH="$work/$packages-deb/usr"
done
