//! Versions

use core::ffi::c_char;

/// Returns the version of the loaded library as static text, "MAJOR.MINOR.PATCH".
#[unsafe(no_mangle)]
pub extern "C" fn coin_game_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
