#!/usr/bin/env bash
# WebAssembly: the module that cargo makes, from Node.js.
# shellcheck source=tests/platforms/common.sh
source "$SOURCE_DIR/tests/platforms/common.sh"
need node llvm-strip
use_rust "${OLDEST_RUST-}"

cargo_here build --release --no-default-features --features capi --target wasm32-unknown-unknown
module=$CARGO_TARGET_DIR/wasm32-unknown-unknown/release/coin_game.wasm
expect_small llvm-strip "$module"
node "$SOURCE_DIR/tests/platforms/wasm.js" "$module" "$SOURCE_DIR/tests/support/known.tsv"
