#!/usr/bin/env bash
# The Rust target that a default build chooses, the packages' names for it, and what its linker is
# told. Nothing is compiled.
# shellcheck source=tests/platforms/common.sh
source "$SOURCE_DIR/tests/platforms/common.sh"
need clang arm-linux-gnueabihf-gcc i686-linux-gnu-gcc musl-gcc

configure() {
    rm -rf built
    cmake -S "$SOURCE_DIR" -B built -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY "$@"
}
chosen() { configure "$@" | sed -n 's/.*Rust target //p'; }
architectures() { sed -n 's/.*_PACKAGE_ARCHITECTURE "\(.*\)".*/\1/p' built/CPackConfig.cmake | xargs; }
# Clang stands in for each cross compiler. It has no C library's headers, so a flag says "glibc".
clang_for() { echo -DCMAKE_{C_COMPILER=clang,CXX_COMPILER=clang++} -DCMAKE_{C,CXX}_COMPILER_TARGET="$1"; }
glibc="-ffreestanding -D__GLIBC__"

while read -r system processor triple target packages; do
    read -ra compiler < <(clang_for "$triple")
    CFLAGS=$glibc expect_output "$target" chosen -DCMAKE_SYSTEM_{NAME="$system",PROCESSOR="$processor"} "${compiler[@]}"
    expect_output "$packages" architectures
done <<'END'
Linux armv7l armv7-linux-gnueabihf armv7-unknown-linux-gnueabihf armhf armv7hl
Linux arm armv6-linux-gnueabihf arm-unknown-linux-gnueabihf armhf armv6hl
Linux riscv64 riscv64-linux-gnu riscv64gc-unknown-linux-gnu riscv64 riscv64
Linux ppc64le powerpc64le-linux-gnu powerpc64le-unknown-linux-gnu ppc64el ppc64le
Linux s390x s390x-linux-gnu s390x-unknown-linux-gnu s390x s390x
Linux x86_64 x86_64-linux-gnu x86_64-unknown-linux-gnu amd64 x86_64
Linux arm64 aarch64-linux-gnu aarch64-unknown-linux-gnu arm64 aarch64
FreeBSD amd64 x86_64-freebsd x86_64-unknown-freebsd amd64 x86_64
END

runs_cargo_with() { grep -qF -- "$1" built/CMakeFiles/coin_game_object.dir/build.make; }
# links_with ARGUMENT...: cargo's linker gets these, in this order
links_with() { runs_cargo_with "$(printf ';-Clink-arg=%s' "$@")"; }
mkdir compile link toolchain {MacOSX,iPhoneOS}.sdk
read -ra compiler < <(clang_for aarch64-linux-gnu)
CFLAGS=$glibc configure -DCMAKE_SYSTEM_{NAME=Linux,PROCESSOR=aarch64} "${compiler[@]}" \
    -DCMAKE_SYSROOT="$work/compile" -DCMAKE_SYSROOT_LINK="$work/link" -DCMAKE_C_COMPILER_EXTERNAL_TOOLCHAIN="$work/toolchain"
links_with "--gcc-toolchain=$work/toolchain" "--sysroot=$work/link"
apple=(-DCMAKE_SYSTEM_{NAME=Darwin,PROCESSOR=arm64} -DCMAKE_INSTALL_NAME_TOOL=true)
read -ra compiler < <(clang_for arm64-apple-macos)
configure "${apple[@]}" "${compiler[@]}" -DCMAKE_OSX_SYSROOT="$work/MacOSX.sdk" -DCMAKE_OSX_DEPLOYMENT_TARGET=12.0
links_with -isysroot "$work/MacOSX.sdk"
runs_cargo_with " MACOSX_DEPLOYMENT_TARGET=12.0 "
read -ra compiler < <(clang_for arm64-apple-ios)
configure "${apple[@]}" "${compiler[@]}" -DCMAKE_SYSTEM_NAME=iOS -DCMAKE_OSX_SYSROOT="$work/iPhoneOS.sdk" \
    -DCMAKE_OSX_DEPLOYMENT_TARGET=15.0 -DCOIN_GAME_TESTS=OFF -DCOIN_GAME_EXAMPLES=OFF
runs_cargo_with " IPHONEOS_DEPLOYMENT_TARGET=15.0 "

# Some of these flags are for other compilers. A prefix stays or goes with its flag.
kept="-framework Accelerate -fuse-ld=lld -D SIZE=1 -Xarch_arm64 -O2 -Xlinker --relax -L/a[1] -fno-fast-math -mpclmul"
dropped="-ffp-model=fast -mdaz-ftz --optimize=fast -fprofile-generate=/a -fcs-profile-generate=/a -fcreate-profile \
    -forder-file-instrumentation -fmemory-profile -fxray-instrument -Xclang -ffast-math -Xlinker -static \
    -Xarch_arm64 -fsanitize=address"
read -ra words <<<"$kept"
for variable in CMAKE_{C,SHARED_LINKER}_FLAGS_RELEASE; do
    configure -DCMAKE_C_FLAGS_RELEASE= -D"$variable=-first $dropped $kept $dropped -last"
    links_with -first "${words[@]}" -last
done
configure -DCMAKE_C_FLAGS_RELEASE="-first -D 'A=a;b' \$< -mllvm '-a=b;c' -I \$< -ffile-prefix-map=\$<=. -Xarch_arm64 -Ofast"
links_with -first -Wl,-soname,libcoin_game.so.1
# The step that joins the archive's objects takes few flags, and leaves no prefix either.
CC="$CC -Xassembler -mrelax-relocations=no -Xlinker -static -Wl,--relax" \
    CFLAGS="-m64 -mpc32 -Xlinker -melf_x86_64" configure
runs_cargo_with "cc -Xassembler -mrelax-relocations=no -m64 -r -nostdlib"

# with_host HOST KNOWN_AS: the next builds use a Rust whose host is HOST, a target like KNOWN_AS.
with_host() {
    mkdir -p "$1"
    for tool in cargo rustc; do
        cat >"$1/$tool" <<END
#!/usr/bin/env bash
set -o pipefail
$(command -v $tool) "\${@/$1/$2}" | sed 's/^host: .*/host: $1/'
END
        chmod +x "$1/$tool"
    done
    rust=-DCOIN_GAME_CARGO=$work/$1/cargo
}

# Native builds. A Raspberry Pi with a 32-bit system on a 64-bit kernel may have either Rust.
for host in aarch64-unknown-linux-gnu armv7-unknown-linux-gnueabihf; do
    with_host $host $host
    CC=arm-linux-gnueabihf-gcc expect_output armv7-unknown-linux-gnueabihf chosen "$rust"
done
with_host i586-alpine-linux-musl i586-unknown-linux-musl
CC=clang CFLAGS="-m32 -ffreestanding" expect_output i586-alpine-linux-musl chosen "$rust"
with_host x86_64-pc-windows-gnullvm x86_64-pc-windows-gnullvm
CC=clang CFLAGS=--target=x86_64-w64-mingw32 expect_output x86_64-pc-windows-gnullvm chosen "$rust"
CC=clang CFLAGS="-m32 $glibc" expect_output i686-unknown-linux-gnu chosen
CC=musl-gcc expect_output x86_64-unknown-linux-musl chosen

# refused PATTERN TARGET
refused() { expect_failure "$1.* Set COIN_GAME_RUST_TARGET" configure -DCOIN_GAME_RUST_TARGET="$2"; }
refused "has target_pointer_width=64" i686-unknown-linux-gnu
refused "has target_arch=x86_64" aarch64-unknown-linux-gnu
refused "has target_env=gnu" x86_64-unknown-linux-musl
refused "does not know it" vax
CC=arm-linux-gnueabihf-gcc refused "has target_abi=eabihf" armv7-unknown-linux-gnueabi
CC=clang CFLAGS="-mx32 $glibc" refused "x86_64-unknown-linux-gnu does not suit.* target_pointer_width=32" ""
CC=clang CFLAGS="--target=armv5te-linux-gnueabi $glibc" refused "armv5-unknown-linux-gnueabi does not suit" ""
CC=clang CFLAGS=--target=arm64-apple-ios-simulator refused "has target_abi=sim" aarch64-apple-ios
CC=clang CFLAGS=--target=arm64-apple-ios-simulator expect_output aarch64-apple-ios-sim chosen -DCOIN_GAME_RUST_TARGET=aarch64-apple-ios-sim
CC=i686-linux-gnu-gcc expect_output i586-unknown-linux-gnu chosen -DCOIN_GAME_RUST_TARGET=i586-unknown-linux-gnu
