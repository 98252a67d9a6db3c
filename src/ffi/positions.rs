//! Played games and circles

use super::{
    moves::{COIN_GAME_SIDE_LEFT, COIN_GAME_SIDE_RIGHT},
    pointers::{Array, Output, answer_into},
    status::*,
    totals::{coin_game_scores, narrow_scores},
};
use crate::Side;

/// Grades a game as it was played, or its start. sides[k] is the end taken on turn k. losses[k]
/// becomes the best total that the player could reach before move k, minus the best after it. So an
/// optimal move loses 0. The last coin may be given as either side.
///
/// On 8 15 3 7, the first player can reach 22 by starting on the right, but only 15 after taking
/// the 8. That move loses 7:
///
///     const int64_t coins[] = {8, 15, 3, 7};
///     const uint8_t left = COIN_GAME_SIDE_LEFT;
///     int64_t loss;
///     coin_game_review(coins, 4, &left, 1, &loss);
///
/// It takes O(len log len) time, and allocates at most 100 bytes for each coin. Up to 16 turns take
/// O(len) time and allocate nothing.
///
/// Returns COIN_GAME_INVALID_ARGUMENT if there are more turns than coins, a side is neither
/// constant, or losses overlaps coins or sides. Zero turns is a success. Returns COIN_GAME_OVERFLOW
/// if a loss does not fit, and losses may then be partly written; the row's totals need not fit.
///
/// Since 1.1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coin_game_review(
    coins: *const i64,
    len: usize,
    sides: *const u8,
    turns: usize,
    losses: *mut i64,
) -> coin_game_status {
    // A wrong count must not become the length of a slice.
    if turns > len {
        return COIN_GAME_INVALID_ARGUMENT;
    }
    status(|| {
        let coins = Array::new(coins, len)?;
        let sides = Array::new(sides.cast::<Played>(), turns)?;
        let losses = Array::new(losses, turns)?
            .apart_from(&coins)?
            .apart_from(&sides)?;
        // SAFETY: the rule for arguments. Any byte is a `Played`, and the output is apart from both
        // inputs.
        unsafe { review_bytes(coins.read(), sides.read(), losses.write()) }
    })
}

pub(super) fn review_bytes(
    coins: &[i64],
    sides: &[Played],
    losses: &mut [Output<i64>],
) -> Outcome<()> {
    if sides.iter().any(|side| side.0 > COIN_GAME_SIDE_RIGHT) {
        return Err(COIN_GAME_INVALID_ARGUMENT);
    }
    crate::review(coins, sides, losses).map_err(status_of)
}

/// Solves the game on a circle, where the first player takes any coin, and that leaves a row.
/// Stores both totals in *scores and, unless opening is NULL, the lowest index of an optimal first
/// coin in *opening. It takes O(len log len) time, and allocates at most 100 bytes for each coin.
///
/// Returns COIN_GAME_INVALID_ARGUMENT for an empty circle, and COIN_GAME_OVERFLOW if either total
/// does not fit.
///
/// Since 1.1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coin_game_solve_circle(
    coins: *const i64,
    len: usize,
    scores: *mut coin_game_scores,
    opening: *mut usize,
) -> coin_game_status {
    if !opening.is_aligned() {
        return COIN_GAME_INVALID_ARGUMENT;
    }
    let mut index = 0;
    let answer = |coins: &[i64]| {
        let circle = crate::solve_circle(coins).map_err(status_of)?;
        index = circle.opening;
        narrow_scores(circle.scores)
    };
    // SAFETY: the rule for arguments.
    let status = status(|| unsafe { answer_into(coins, len, scores, answer) });
    if status == COIN_GAME_OK && !opening.is_null() {
        // SAFETY: likewise. The row is no longer in use.
        unsafe { opening.write(index) };
    }
    status
}

/// A byte of the caller's `sides`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Played(u8);

impl From<Played> for Side {
    fn from(played: Played) -> Self {
        match played.0 {
            COIN_GAME_SIDE_LEFT => Self::Left,
            _ => Self::Right,
        }
    }
}

impl TryFrom<i128> for Output<i64> {
    type Error = coin_game_status;

    fn try_from(loss: i128) -> Outcome<Self> {
        narrow(loss).map(Self::new)
    }
}
