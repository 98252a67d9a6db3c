//! Runs C tests against cargo's own shared library. That build has overflow checks and the
//! standard library's checks on `unsafe` calls, which the release build under ctest lacks.

#![cfg(all(feature = "capi", target_os = "linux"))]

use std::{env, path::Path, process::Command};

fn run_c_test(name: &str) {
    let this_test = env::current_exe().unwrap();
    let library_dir = this_test.parent().unwrap();
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name.replace('/', "-"));
    let compiled = Command::new("cc")
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args([
            "-O1",
            "-pthread",
            "-Iinclude",
            &format!("tests/{name}.c"),
            "-lcoin_game",
            "-o",
        ])
        .arg(&program)
        .arg("-L")
        .arg(library_dir)
        .status();
    assert!(compiled.unwrap().success());
    let ran = Command::new(&program)
        .env("LD_LIBRARY_PATH", library_dir)
        .env("SOURCE_DIR", env!("CARGO_MANIFEST_DIR"))
        .status();
    assert!(ran.unwrap().success());
}

#[test]
fn rows() {
    run_c_test("interface/rows");
}

#[test]
fn batch() {
    run_c_test("interface/batch");
}

#[test]
fn game_batches() {
    run_c_test("interface/game_batches");
}

#[test]
fn positions() {
    run_c_test("interface/positions");
}

#[test]
fn bounds() {
    run_c_test("guest/bounds");
}

#[test]
fn small_stack() {
    run_c_test("guest/small_stack");
}
