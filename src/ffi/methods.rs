//! The textbook methods

use super::{
    pointers::answer_into,
    status::*,
    totals::{coin_game_scores, narrow_scores},
};
use crate::Method;

/// The sweep, which coin_game_solve uses. O(n) time, O(1) memory, any length.
pub const COIN_GAME_METHOD_SWEEP: i32 = 0;
/// Plain recursion. O(2^n) time, up to 25 coins.
pub const COIN_GAME_METHOD_RECURSION: i32 = 1;
/// Memoised recursion. O(n^2) time, allocates 8 n^2 bytes, up to 5,000 coins.
pub const COIN_GAME_METHOD_MEMO: i32 = 2;
/// A bottom-up table. O(n^2) time, allocates 16 n bytes, up to 20,000 coins.
pub const COIN_GAME_METHOD_TABLE: i32 = 3;

/// Like coin_game_solve, by one of the COIN_GAME_METHOD_ constants. The textbook methods are there
/// to learn from and to compare with. Each runs within a 128 KiB thread stack, and past its limit
/// returns COIN_GAME_TOO_LARGE at once. An unknown method returns COIN_GAME_INVALID_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coin_game_solve_with(
    coins: *const i64,
    len: usize,
    method: i32,
    scores: *mut coin_game_scores,
) -> coin_game_status {
    let answer = |coins: &[i64]| {
        narrow_scores(crate::solve_with(coins, method_numbered(method)?).map_err(status_of)?)
    };
    // SAFETY: the rule for arguments.
    status(|| unsafe { answer_into(coins, len, scores, answer) })
}

/// Returns the longest row that a method takes, or 0 for an unknown method.
#[unsafe(no_mangle)]
pub extern "C" fn coin_game_method_max_len(method: i32) -> usize {
    method_numbered(method).map_or(0, Method::max_len)
}

fn method_numbered(number: i32) -> Outcome<Method> {
    match number {
        COIN_GAME_METHOD_SWEEP => Ok(Method::Sweep),
        COIN_GAME_METHOD_RECURSION => Ok(Method::Recursion),
        COIN_GAME_METHOD_MEMO => Ok(Method::Memo),
        COIN_GAME_METHOD_TABLE => Ok(Method::Table),
        _ => Err(COIN_GAME_INVALID_ARGUMENT),
    }
}
