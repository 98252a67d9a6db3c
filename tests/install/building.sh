#!/usr/bin/env bash
# Builds as a packager does: offline, from a read-only tree, in paths with spaces, with each generator.
# A build folder that was used before gives what a new one would.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"
need ninja objcopy readelf

source="$work/the source"
copy_source "$source"
# The recipe in the docs, twice, since running it again must do no harm.
sed -n '/^## Offline/,/^## Cross/s/^    //p' "$source/docs/installing.md" >recipe
(cd "$source" && sh -e "$work/recipe" && sh -e "$work/recipe" && rm -r build)
expect_output "fearless_simd libc" xargs < <(ls "$source/vendor")
for crate in "$source"/vendor/*; do
    grep -A 1 "^name = \"${crate##*/}\"" "$source/Cargo.lock" | grep -xF "$(grep -m 1 '^version' "$crate/Cargo.toml")"
done
export CARGO_NET_OFFLINE=true CARGO_HOME=$work/empty-cargo-home
configure() { cmake -S "$source" -DCOIN_GAME_TESTS=OFF -DCOIN_GAME_CARGO_TARGET_DIR="$work/cargo dir" "$@"; }

# root may write to a read-only tree, so compare it afterwards too.
chmod -R a-w "$source"
listing() { find "$source" -printf '%p %s %T@\n' | sort | cksum; }
before=$(listing)

generators=("Unix Makefiles" Ninja "Ninja Multi-Config")
for generator in "${generators[@]}"; do
    configure -B "$generator" -G "$generator"
    for config in Debug Release; do cmake --build "$generator" --config $config --parallel; done
    cmake --install "$generator" --config Release --prefix "$work/from $generator"
    expect_program "from $generator/bin/coin-game"
done
expect_output "$before" listing

# With nothing changed, cargo does not run: root may have none for `sudo make install`.
for generator in "${generators[@]}"; do
    configure -B "$generator"
    expect_no "with cargo" cmake --build "$generator" --config Release
done

# A change to the Rust source reaches the program. Packagers also delete Cargo.lock.
chmod -R u+w "$source"
rm "$source/Cargo.lock"
sed -i 's/the row is too long/the changed row is too long/' "$source/src/ffi/status.rs"
for generator in "${generators[@]}"; do
    cmake --build "$generator" --config Release --parallel
    cmake --install "$generator" --config Release --prefix "$work/rebuilt $generator"
    expect_failure "the changed row" "rebuilt $generator/bin/coin-game" --layout list --method recursion < <(echo {1..26})
done

# A used folder gives what a new one would, alone or in a parent project. The build ID shows which link it was.
touch "cargo dir/mine" "cargo dir/$RUST_TARGET/release/mine"
marked() { echo "-Wl,--build-id=0x$1"; }
# expect_built ID BUILD_ARGUMENT...
expect_built() {
    cmake --build used "${@:2}"
    local folder
    folder=$(dirname "$(find "$work/used" -name libcoin_game.so.1)")
    readelf --notes "$folder/libcoin_game.so" | grep "Build ID: $1"
    expect_output "$(declared)" symbols -g --defined-only "$folder/libcoin_game.a"
}
objcopy=$(command -v objcopy)
for project in "$source" consumer; do
    rm -rf used
    settings=(-S "$project" -B used -DVIA=subdirectory -DFROM="$source" -DFIRST="$work/first.c" --no-warn-unused-cli
        -DCOIN_GAME_TESTS=OFF -DCOIN_GAME_EXAMPLES=OFF -DCOIN_GAME_CARGO_TARGET_DIR="$work/cargo dir")
    CC="$CC $(marked aaaa1111)" cmake "${settings[@]}"
    expect_built aaaa1111

    # Only the arguments in CC change.
    rm used/CMakeCache.txt
    CC="$CC $(marked bbbb2222)" cmake "${settings[@]}"
    expect_built bbbb2222
    cmake used
    expect_no "with cargo" cmake --build used

    # Only LDFLAGS changes, and make has forgotten the old rule.
    marked cccc3333 >flags
    CC="$CC $(marked bbbb2222)" LDFLAGS=@$work/flags cmake --fresh "${settings[@]}"
    expect_built cccc3333

    # Only the text in the @file changes.
    marked dddd4444 >flags
    expect_built dddd4444 --clean-first

    # The step fails after cargo has run, and Ninja then finds the settings of its last success.
    rm -r used
    LDFLAGS=$(marked eeee5555) cmake "${settings[@]}" -G Ninja -DCMAKE_OBJCOPY="$objcopy"
    cmake --build used --target coin_game
    cmake used -DCMAKE_OBJCOPY=false
    expect_failure "FAILED: .*made.h" cmake --build used
    cmake used -DCMAKE_OBJCOPY="$objcopy"
    expect_built eeee5555
done
ls "cargo dir/mine" "cargo dir/$RUST_TARGET/release/mine"

printf '#!/bin/sh\necho "cargo 1.63.0"\n' >old-cargo
chmod +x old-cargo
expect_failure "1.63.0, which is too old. Install Rust" configure -B old -DCOIN_GAME_CARGO="$work/old-cargo"
expect_failure "does not run. Install Rust" configure -B broken -DCOIN_GAME_CARGO="$work/nothing"
cargo_folders=$(type -ap cargo | xargs dirname | paste -sd ';')
expect_failure "not found. Install Rust" configure -B missing -DCMAKE_IGNORE_PATH="$cargo_folders"
