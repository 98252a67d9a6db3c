//! The committed header is the one that build.rs generates.

#![cfg(feature = "header")]

use std::fs;

#[test]
fn committed_header_is_current() {
    let generated = concat!(env!("OUT_DIR"), "/coin_game.h");
    let committed = concat!(env!("CARGO_MANIFEST_DIR"), "/include/coin_game.h");
    assert!(
        fs::read(generated).unwrap() == fs::read(committed).unwrap(),
        "include/coin_game.h is out of date. Refresh it with:\n\n    cp '{generated}' '{committed}'\n"
    );
}
