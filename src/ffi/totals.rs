//! Totals and the winner

use super::{
    pointers::{answer_into, row},
    status::*,
};
use crate::{Method, Player, Scores};

/// What the players end up with.
#[repr(C)]
pub struct coin_game_scores {
    pub first: i64,
    pub second: i64,
}

/// The player who moves first.
pub const COIN_GAME_PLAYER_FIRST: i32 = 0;
/// The player who replies.
pub const COIN_GAME_PLAYER_SECOND: i32 = 1;

/// Stores both totals in *scores. Returns COIN_GAME_OVERFLOW if either does not fit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coin_game_solve(
    coins: *const i64,
    len: usize,
    scores: *mut coin_game_scores,
) -> coin_game_status {
    let answer = |coins: &[i64]| narrow_scores(crate::solve(coins));
    // SAFETY: the rule for arguments.
    status(|| unsafe { answer_into(coins, len, scores, answer) })
}

/// Stores COIN_GAME_PLAYER_FIRST or COIN_GAME_PLAYER_SECOND in *player. A draw goes to the first
/// player. It never overflows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coin_game_winner(
    coins: *const i64,
    len: usize,
    player: *mut i32,
) -> coin_game_status {
    let answer = |coins: &[i64]| match solve_by_call(coins)?.winner() {
        Player::First => Ok(COIN_GAME_PLAYER_FIRST),
        Player::Second => Ok(COIN_GAME_PLAYER_SECOND),
    };
    // SAFETY: the rule for arguments.
    status(|| unsafe { answer_into(coins, len, player, answer) })
}

/// Returns the larger of the two totals. Errors are reported as by coin_game_max.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coin_game_winner_score(coins: *const i64, len: usize) -> i64 {
    // SAFETY: the rule for arguments.
    let scores = unsafe { row(coins, len) }.and_then(solve_by_call);
    total_or_errno(scores.map(|scores| scores.first.max(scores.second)))
}

/// `solve` itself would put another copy of the sweep into each caller.
fn solve_by_call(coins: &[i64]) -> Outcome<Scores> {
    crate::solve_with(coins, Method::Sweep).map_err(status_of)
}

pub(super) fn narrow_scores(scores: Scores) -> Outcome<coin_game_scores> {
    Ok(coin_game_scores {
        first: narrow(scores.first)?,
        second: narrow(scores.second)?,
    })
}
