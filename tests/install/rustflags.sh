#!/usr/bin/env bash
# rustc gets the flags that a plain `cargo build` would have given it, and ours as well.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"
need dpkg-buildflags git readelf
copy_source source
mkdir .cargo
# Some packagers build under a bare repository.
git init -q --bare bare
built=bare/built

# build CARGO_CONFIGURATION CMAKE_ARGUMENT...
build() {
    echo "$1" >.cargo/config.toml
    rm -rf $built
    cmake -S source -B $built -DBUILD_TESTING=OFF -DCOIN_GAME_CARGO_TARGET_DIR="$CARGO_DIR-rustflags" "${@:2}"
    cmake --build $built --target first
}

# expect_library RUNPATH SOURCE_FOLDER: their flag set the first, and our path map the second.
expect_library() {
    expect_first $built/first
    readelf --wide --dynamic --debug-dump=rawline $built/libcoin_game.so >contents
    grep -F "runpath: [$1]" contents
    grep -E "\s$2/src/sweep$" contents
}

# What conda-forge's compilers export.
CARGO_BUILD_RUSTFLAGS="-C link-arg=-Wl,-rpath-link,/conda/lib -C link-arg=-Wl,-rpath,/conda/lib" \
    CFLAGS="-g -fdebug-prefix-map=$work/source=/usr/local/src/conda" build ""
expect_library /conda/lib /usr/local/src/conda

# What Debian's cargo wrapper writes, with a last flag that shows in the library.
debian="build.rustflags = ['-C', 'debuginfo=2', '-C', 'strip=none', '--cap-lints', 'warn', '-C', 'linker=$CC',
    '-C', 'link-arg=-Wl,-z,relro', '-C', 'link-arg=-Wl,-rpath,/debian/lib']"
CFLAGS=$(cd source && dpkg-buildflags --get CFLAGS) build "$debian"
expect_library /debian/lib '\.'

# RUSTFLAGS outranks every file. No character of it means anything to CMake, even once it is cached.
odd="/a;b:/c[d:/e'''\$<f>@g@\"\\"
RUSTFLAGS="-Clink-arg=-Wl,-rpath,$odd"$' \n -Cdebuginfo=2' CFLAGS=-ffile-prefix-map=$work/source=/mapped \
    build "target.'cfg(all())'.rustflags = '-Clink-arg=-Wl,-rpath,/file'"
cmake $built
cmake --build $built --target first
expect_library "$odd" /mapped

# For the other cases, this cargo reports the flags and compiles nothing.
cat >reporter <<END
#!/bin/sh
[ "\$1" = rustc ] || exec $(command -v cargo) "\$@"
echo "flags: <\$CARGO_ENCODED_RUSTFLAGS>" | tr '\037' ' '
exit 1
END
chmod +x reporter
# expect_flags THEIRS CARGO_CONFIGURATION
expect_flags() {
    CFLAGS=-ffile-prefix-map=/a=/b expect_failure "<--remap-path-prefix=/a=/b -Ctarget-feature=-crt-static${1:+ $1}>" \
        build "$2" -DCOIN_GAME_CARGO="$work/reporter"
}
expect_flags "" "build.rustflags = []"
CARGO_BUILD_RUSTFLAGS=-O expect_flags "-g -O" "build.rustflags = '-g'"
expect_flags -O "build.rustflags = '-g'
target.$RUST_TARGET.rustflags = '-O'"
expect_flags "-C target-feature=-crt-static" "target.$RUST_TARGET.rustflags = '-C target-feature=+crt-static'"
RUSTFLAGS=-O expect_flags -O "build.rustflags = '-g'"
RUSTFLAGS=-O expect_flags -O "target.'cfg(unix)'.rustflags = '-g'"
RUSTFLAGS="" expect_flags "" "build.rustflags = '-g'"
RUSTFLAGS=-O CARGO_ENCODED_RUSTFLAGS="" expect_flags "" "build.rustflags = '-g'"
# A flag that rustc refuses is named, and not dropped.
expect_failure "Unrecognized option: 'refused'" build "build.rustflags = '--refused'"
