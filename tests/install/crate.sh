#!/usr/bin/env bash
# The crate as Rust users get it.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"
export CARGO_TARGET_DIR=$CARGO_DIR-crate

# A plain build gives a library that works from where it is.
cargo build --manifest-path "$SOURCE_DIR/Cargo.toml" --locked --release
"$CC" -I "$SOURCE_DIR/include" first.c -L "$CARGO_TARGET_DIR/release" -lcoin_game -o first
expect_first env LD_LIBRARY_PATH="$CARGO_TARGET_DIR/release" ./first

# A workspace with the checkout inside it. Its package has its own allocator, and is a cdylib too.
cargo new --vcs none --lib user
copy_source user/checkout
cat >>user/Cargo.toml <<'END'
coin_game = { path = "checkout", default-features = false }
[lib]
crate-type = ["cdylib", "rlib"]
[workspace]
END
cat >user/src/lib.rs <<'END'
#[global_allocator]
static ALLOCATOR: std::alloc::System = std::alloc::System;
#[unsafe(no_mangle)]
pub extern "C" fn first() -> i64 { coin_game::solve(&[10, 20, 30]).first as i64 }
END
# Its program starts with the README's example.
# shellcheck disable=SC2016
echo "fn main() { $(sed -n '/^```rust$/,/^```$/{/^```/!p}' "$SOURCE_DIR/README.md") println!(\"{}\", user::first()) }" >user/src/main.rs
grep -q assert_eq user/src/main.rs
cd user
expect_output 40 cargo run
cargo build
expect_output first symbols -D --defined-only "$CARGO_TARGET_DIR/debug/libuser.so"
expect_output "coin_game fearless_simd user" xargs < <(cargo tree --prefix none | cut -d ' ' -f 1 | sort -u)

# The packaged crate, with its default features.
cargo package --manifest-path "$SOURCE_DIR/Cargo.toml" --locked --allow-dirty
version=$("$BUILD_DIR/coin-game" --version | cut -d ' ' -f 2)
tar -xf "$CARGO_TARGET_DIR/package/coin_game-$version.crate" -C ..
sed -i "s|^coin_game = .*|coin_game = { path = '../coin_game-$version' }|" Cargo.toml
expect_output 40 cargo run
