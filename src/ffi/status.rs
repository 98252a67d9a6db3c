//! Statuses

use super::system::{Errno, set_errno};
use crate::Error;
use core::ffi::c_char;

/// What most functions return: COIN_GAME_OK, or the reason why the call failed.
pub type coin_game_status = i32;

/// Success.
pub const COIN_GAME_OK: i32 = 0;
/// An argument breaks the rules above, or those of its function.
pub const COIN_GAME_INVALID_ARGUMENT: i32 = 1;
/// A result that was asked for does not fit int64_t.
pub const COIN_GAME_OVERFLOW: i32 = 2;
/// The row is longer than coin_game_method_max_len allows.
pub const COIN_GAME_TOO_LARGE: i32 = 3;
/// Memory could not be allocated.
pub const COIN_GAME_OUT_OF_MEMORY: i32 = 4;

/// Returns a short English text for any status, known or not. The text is static: never free it.
#[unsafe(no_mangle)]
pub extern "C" fn coin_game_status_message(status: coin_game_status) -> *const c_char {
    match status {
        COIN_GAME_OK => c"success",
        COIN_GAME_INVALID_ARGUMENT => c"invalid argument",
        COIN_GAME_OVERFLOW => c"a loss or a total overflows 64 bits",
        COIN_GAME_TOO_LARGE => c"the row is too long for this method",
        COIN_GAME_OUT_OF_MEMORY => c"out of memory",
        _ => c"unknown status",
    }
    .as_ptr()
}

pub(super) type Outcome<T> = Result<T, coin_game_status>;

/// Runs the body of an export that returns a status.
pub(super) fn status(body: impl FnOnce() -> Outcome<()>) -> coin_game_status {
    body().err().unwrap_or(COIN_GAME_OK)
}

pub(super) fn status_of(error: Error) -> coin_game_status {
    match error {
        Error::TooLarge => COIN_GAME_TOO_LARGE,
        Error::OutOfMemory => COIN_GAME_OUT_OF_MEMORY,
        Error::Overflow => COIN_GAME_OVERFLOW,
        Error::LengthMismatch | Error::BadOffsets | Error::TooManyTurns | Error::EmptyCircle => {
            COIN_GAME_INVALID_ARGUMENT
        }
    }
}

pub(super) fn narrow(result: i128) -> Outcome<i64> {
    result.try_into().or(Err(COIN_GAME_OVERFLOW))
}

/// Ends an export that returns a total in place of a status.
pub(super) fn total_or_errno(total: Outcome<i128>) -> i64 {
    total.and_then(narrow).unwrap_or_else(|status| {
        set_errno(match status {
            COIN_GAME_OVERFLOW => Errno::OutOfRange,
            _ => Errno::Invalid,
        });
        i64::MIN
    })
}
