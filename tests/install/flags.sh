#!/usr/bin/env bash
# A packager's linker, flags and debug information reach the library. None of them stops the build,
# or harms the library's host.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"
need gcc clang ld.gold ld.lld mold ninja readelf
copy_source source

# build DIR CMAKE_ARGUMENT...
build() {
    cmake -S source -B "$1" -DBUILD_TESTING=OFF -DCOIN_GAME_CARGO_TARGET_DIR="$CARGO_DIR-flags" "${@:2}"
    cmake --build "$1" --target first coin_game_static
    cmp "$1/libcoin_game.so" "$CARGO_DIR-flags/$RUST_TARGET/release/libcoin_game.so"
    expect_first "$1/first"
    "$CC" -I source/include first.c "$1/libcoin_game.a" -o static
    expect_first ./static
    check library "$1"
}
check() { PROJECT_BUILD_DIR=$work/$2 BUILD_DIR=$work/$2 CONFIG=${config-Release} "$SOURCE_DIR/tests/guest/$1.sh"; }
shows() { [[ $(readelf "$2" "$1/libcoin_game.so") == *"$3"* ]] || fail "$1: no $3"; }

# Flags that choose a kind of program are not for the library.
CFLAGS="-fuse-ld=gold -Wl,--gc-sections -pie"$'\t-gdwarf-4' LDFLAGS="-pie -Wl,--build-id=0xc01dc0ffee" build gold
shows gold -n NT_GNU_GOLD_VERSION
shows gold -n c01dc0ffee
shows gold --debug-dump=line lib.rs
CC="env $CC -fuse-ld=mold" CXX="env c++" cmake -S source -B mold -DCMAKE_LINKER="$(command -v mold)"
config=RelWithDebInfo build mold -DCMAKE_BUILD_TYPE=RelWithDebInfo
shows mold -p.comment mold
shows mold --debug-dump=line lib.rs

CC=clang CFLAGS="-fuse-ld=lld -Wl,--icf=all" build lld
shows lld -p.comment LLD

# The flags of a configuration count as CFLAGS do, and only in that configuration.
CFLAGS=-no-pie cmake -S source -B configs -G "Ninja Multi-Config" -DBUILD_TESTING=OFF \
    -DCOIN_GAME_CARGO_TARGET_DIR="$CARGO_DIR-flags" -DCMAKE_CONFIGURATION_TYPES="Release;Min-Size" \
    -DCMAKE_C_FLAGS_MIN-SIZE="-s -pie '-DSIGN=>'" \
    -DCMAKE_C_FLAGS_RELEASE="-g -ffile-prefix-map=$work/source=/mapped -fsanitize=address -Wl,--build-id=0x5ca1ab1e"
for configuration in Release Min-Size; do cmake --build configs --config $configuration --target coin_game; done
shows configs/Release --debug-dump=rawline /mapped/src/sweep
shows configs/Release -n 5ca1ab1e
expect_no asan readelf --dynamic configs/Release/libcoin_game.so
expect_no 'symtab|5ca1ab1e' readelf --sections --notes configs/Min-Size/libcoin_game.so

# A build type may have any name, and be among the configuration types too. gcc refuses to read these specs twice.
# The macros have characters that mean something to CMake.
printf '%%rename link old_link\n\n*link:\n%%(old_link) --build-id=0x5bec5bec\n' >once.specs
read -r macros <<'END'
-D__FILENAME__='"$(notdir $<)"' '-DEND=a;b' -D 'RED="\e[31m"' -D 'SOURCE="$<"'
END
config=Release-LTO build named -DCMAKE_BUILD_TYPE=Release-LTO -DCMAKE_CONFIGURATION_TYPES="Debug;release-lto" \
    -DCMAKE_C_FLAGS_RELEASE-LTO="$macros -specs=$work/once.specs -DCLOSE=]"
shows named -n 5bec5bec

# A linker type may hold options in CMake's own form. The newest CMake also orders LDFLAGS differently.
PATH=${NEWEST_CMAKE:+$NEWEST_CMAKE:}$PATH CFLAGS=-Wl,--relax LDFLAGS=-pie \
    build typed -DCMAKE_LINKER_TYPE=marked -DCMAKE_{C,CXX}_USING_LINKER_marked=LINKER:--build-id=0xfeedc0de
shows typed -n feedc0de

# A host that loads the library keeps its floating-point mode, and finds no new file in its folder.
"$CC" -Wall -Wextra -Werror -I source/include "$SOURCE_DIR/tests/guest/host.c" -ldl -o host
expect_unharmed_host() {
    rm -rf folder
    mkdir folder
    env -C folder "$work/host" "$work/$1" || fail "$1 changed the host's mode"
    [[ -z $(ls -A folder) ]] || fail "$1 wrote a file"
}
float_mode=(-ffast-math --fast-math -funsafe-math-optimizations --unsafe-math-optimizations -mpc{32,64,80} -Ofast)
echo 'int plain;' >plain.c
# Newer gcc leaves the constructor of -ffast-math out of a shared library, so the second control names it.
for harm in -mpc32 "$(gcc -print-file-name=crtfastmath.o)"; do
    gcc -shared "$harm" plain.c -o plain.so
    expect_failure "changed the host's mode" expect_unharmed_host plain.so
done
clang -shared -fprofile-generate plain.c -o plain.so
expect_failure "wrote a file" expect_unharmed_host plain.so

# by_route COMPILER VARIABLE FLAG...: tabs part the flags. In this one folder, cargo's work is reused.
by_route() {
    local flags variable=$2 compiler=$1 definitions=()
    flags=$(printf '\t%s' "${@:3}")
    case $variable in
    CC) compiler+=" $flags" ;;
    CMAKE_*) definitions=(-D"$variable=$flags") ;;
    *) local -x "$variable=$flags" ;;
    esac
    rm -rf routed
    # This build type has no -O of its own, which would cancel -Ofast.
    CC=$compiler cmake -S source -B routed -DCOIN_GAME_{TESTS,EXAMPLES}=OFF -DCMAKE_BUILD_TYPE=Plain \
        -DCOIN_GAME_CARGO_TARGET_DIR="$CARGO_DIR-flags" "${definitions[@]}"
    cmake --build routed
    expect_unharmed_host routed/libcoin_game.so
    check good_guest routed
}
for route in CFLAGS LDFLAGS CMAKE_{C,SHARED_LINKER}_FLAGS_PLAIN; do by_route gcc "$route" "${float_mode[@]}"; done
# The other words of CC reach the compiler whole.
ln -s "$(command -v gcc)" "gcc's"
by_route "\"$work/gcc's\"" CC "${float_mode[@]}" "'-Wl,-rpath,/a b'"
shows routed -d "[/a b]"
by_route clang CFLAGS -Werror -fprofile-instr-generate -fcoverage-mapping
by_route clang LDFLAGS -fprofile-instr-generate=named.profraw
by_route clang CMAKE_C_FLAGS_PLAIN -fcs-profile-generate
by_route clang CC -fprofile-generate -Ofast

# RUSTFLAGS counts when the build is first configured.
RUSTFLAGS=-Copt-level=0 cmake -S source -B unoptimised
RUSTFLAGS=--refused build unoptimised
# Unoptimised code keeps its panics. Only the full suite's check objects.
expect_failure "imports.* abort" check good_guest unoptimised
cmake -S source -B unoptimised -DCOIN_GAME_RUSTFLAGS=--refused
expect_failure refused cmake --build unoptimised

# That check catches a single panic, and a constructor.
append() { cp "$SOURCE_DIR/src/ffi/version.rs" source/src/ffi && echo "$1" >>source/src/ffi/version.rs; }
append '#[used] #[unsafe(link_section = ".init_array")] static START: extern "C" fn() -> *const c_char = coin_game_version;'
build broken
expect_failure constructor check good_guest broken
append ""
sed -i 's/crate::solve(coins).first/coins[0].into()/' source/src/ffi/max.rs
cmake --build broken --target coin_game coin_game_static
expect_failure "imports abort" check good_guest broken
