//! The simplest call

use super::{pointers::row, status::total_or_errno};

/// Returns the first player's total.
///
/// On an error it returns INT64_MIN, and sets errno to EINVAL for a bad argument or to ERANGE if
/// this total does not fit. Success leaves errno alone, so zero it first to tell a true INT64_MIN
/// apart. From other languages, on Windows, where each C runtime has an errno of its own, and where
/// there is no errno, use coin_game_solve.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coin_game_max(coins: *const i64, len: usize) -> i64 {
    // SAFETY: the rule for arguments.
    let coins = unsafe { row(coins, len) };
    total_or_errno(coins.map(|coins| crate::solve(coins).first))
}
