#!/usr/bin/env bash
# Makes each kind of package, unpacks it here and uses it. .ci/system-install installs the real thing.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"
need dpkg-deb dpkg-shlibdeps lintian rpmbuild rpm2cpio cpio mandoc

# The packager's umask does not reach the users: anyone may read each file, and enter each folder.
(umask 077 && cpack --config "$PROJECT_BUILD_DIR/CPackConfig.cmake" -C "$CONFIG" -B .)
private='[-d]rw[-x]---[^ ]*'
expect_no "$private" tar -tvf ./*.tar.gz
expect_no "$private" rpm -qplv ./*.rpm
for deb in *.deb; do expect_no "$private" dpkg-deb --contents "$deb"; done

version=$("$BUILD_DIR/coin-game" --version | cut -d ' ' -f 2)

# uses_system_package ROOT LIBDIR
uses_system_package() {
    test -f "$1/$2/libcoin_game.so.1"
    consume "$1-consumer" -Dcoin_game_DIR="$work/$1/$2/cmake/coin_game"
    LD_LIBRARY_PATH=$1/$2 expect_program "$1/usr/bin/coin-game"
    expect_no PATH readelf -d "$1/usr/bin/coin-game"
    expect_output "/$2" env PKG_CONFIG_PATH="$1/$2/pkgconfig" pkg-config --variable=libdir coin_game
}

lintian --fail-on error ./*.deb
for deb in *.deb; do dpkg-deb --extract "$deb" deb; done
uses_system_package deb "usr/lib/$(dpkg-architecture -q DEB_HOST_MULTIARCH)"
expect_output "libcoin_game 1 libcoin-game1 (>= $version)" dpkg-deb --info libcoin-game1_*.deb shlibs
expect_output "activate-noawait ldconfig" dpkg-deb --info libcoin-game1_*.deb triggers
for deb in lib*.deb; do expect_output same dpkg-deb --field "$deb" Multi-Arch; done
expect_output foreign dpkg-deb --field coin-game_*.deb Multi-Arch
depends() { [[ $(dpkg-deb --field "$1"_*.deb Depends) == *"$2"* ]] || fail "$1 does not depend on $2"; }
depends libcoin-game1 "libc6 (>= "
depends libcoin-game-dev "libcoin-game1 (= $version)"
depends coin-game "libcoin-game1 (>= $version)"
depends coin-game "libc6 (>= "

linked=$(cargo tree --manifest-path "$SOURCE_DIR/Cargo.toml" --locked --edges normal --prefix none | cut -d ' ' -f 1)
for crate in $linked compiler_builtins; do
    grep -qw "$crate" deb/usr/share/doc/libcoin-game1/copyright || fail "the copyright file lacks $crate"
done

rpms=(*.rpm)
((${#rpms[@]} == 3)) || fail "there are ${#rpms[@]} RPMs"
for rpm in "${rpms[@]}"; do [[ $(rpm -qpL "$rpm") == */copyright ]] || fail "$rpm has no licence"; done
library="libcoin-game1$(rpm --eval '%{_isa}')"
rpm -qp --provides libcoin-game1-*.rpm | grep -F "$library = $version"
rpm -qp --requires libcoin-game-devel-*.rpm | grep -xF "$library = $version"
rpm -qp --requires coin-game-*.rpm | grep -xF "$library >= $version"
mkdir rpm
for rpm in "${rpms[@]}"; do rpm2cpio "$rpm" | cpio --extract --make-directories --directory rpm; done
uses_system_package rpm usr/lib64

mkdir tarball
tar -xf ./*.tar.gz -C tarball --strip-components 1
expect_program tarball/bin/coin-game
consume tarball-consumer -DCMAKE_PREFIX_PATH="$work/tarball"

# Each package has the changelog, and that has this release.
for changelog in {deb,rpm}/usr/share/doc/{coin-game,libcoin-game1}/CHANGELOG.md* tarball/share/doc/coin_game/CHANGELOG.md; do
    zgrep -x "## $version" "$changelog"
done

# No line of the library's manual wraps on an ordinary terminal.
mandoc -T ascii tarball/share/man/man3/coin_game.3 | sed 's/.\x08//g' >manual
if grep -E '.{81}' manual; then fail "the manual is too wide"; fi
grep -oP '^ \*     \K.*' tarball/include/coin_game.h >examples
while read -r example; do
    grep -qF -- "$example" manual || fail "this line wraps: $example"
done <examples
