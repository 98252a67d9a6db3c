#!/usr/bin/env bash
# Builds as a packager does: offline, from a read-only tree, in paths with spaces, with each generator.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"
need ninja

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

printf '#!/bin/sh\necho "cargo 1.63.0"\n' >old-cargo
chmod +x old-cargo
expect_failure "1.63.0, which is too old. Install Rust" configure -B old -DCOIN_GAME_CARGO="$work/old-cargo"
expect_failure "does not run. Install Rust" configure -B broken -DCOIN_GAME_CARGO="$work/nothing"
cargo_folders=$(type -ap cargo | xargs dirname | paste -sd ';')
expect_failure "not found. Install Rust" configure -B missing -DCMAKE_IGNORE_PATH="$cargo_folders"
