//! Played games and circles

use super::{
    moves::{COIN_GAME_SIDE_LEFT, COIN_GAME_SIDE_RIGHT},
    pointers::{Array, answer_into, row},
    status::*,
    totals::{coin_game_scores, narrow_scores},
};
use crate::Side;
use core::mem::MaybeUninit;

/// Grades a game as it was played, or its start. sides[k] is the end taken on turn k, and
/// losses[k] becomes how much less that turn's player can be sure of after that move than after the
/// best one: 0 for every optimal move. The last coin may be given as either side.
///
/// It takes O(len log len) time, and allocates at most 100 bytes for each coin. Up to 16 turns take
/// a sweep each and allocate nothing. So this gives the first player's total after either move:
///
///     const uint8_t left = COIN_GAME_SIDE_LEFT, right = COIN_GAME_SIDE_RIGHT;
///     int64_t best = coin_game_max(coins, len), lost[2];
///     coin_game_review(coins, len, &left, 1, &lost[0]);     // best - lost[0]
///     coin_game_review(coins, len, &right, 1, &lost[1]);    // best - lost[1]
///
/// Returns COIN_GAME_INVALID_ARGUMENT if there are more turns than coins, a side is neither
/// constant, or losses overlaps coins or sides. Zero turns is a success. Returns COIN_GAME_OVERFLOW
/// if a loss does not fit, and losses may then be partly written; the row's totals need not fit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coin_game_review(
    coins: *const i64,
    len: usize,
    sides: *const u8,
    turns: usize,
    losses: *mut i64,
) -> coin_game_status {
    status(|| {
        // SAFETY: the rule for arguments. Any byte is a `Played`.
        let (coins, sides) = unsafe {
            (
                row(coins, len)?,
                Array::new(sides.cast::<Played>(), turns)?.read(),
            )
        };
        let losses = Array::new(losses.cast::<Loss>(), turns)?
            .apart_from(coins)?
            .apart_from(sides)?;
        // The count comes first, so that a wrong one is refused before it is relied on.
        if turns > len || sides.iter().any(|side| side.0 > COIN_GAME_SIDE_RIGHT) {
            return Err(COIN_GAME_INVALID_ARGUMENT);
        }
        // SAFETY: likewise. The output is apart from both inputs, and need not be initialised.
        crate::review(coins, sides, unsafe { losses.write() }).map_err(status_of)
    })
}

/// Solves the game on a circle, where the first player takes any coin, and that leaves a row.
/// Stores both totals in *scores and, unless opening is NULL, the lowest index of an optimal first
/// coin in *opening. It takes O(len log len) time, and allocates at most 100 bytes for each coin.
///
/// Returns COIN_GAME_INVALID_ARGUMENT for an empty circle, and COIN_GAME_OVERFLOW if either total
/// does not fit.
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
struct Played(u8);

impl From<Played> for Side {
    fn from(played: Played) -> Self {
        match played.0 {
            COIN_GAME_SIDE_LEFT => Self::Left,
            _ => Self::Right,
        }
    }
}

/// An entry of the caller's `losses`, which may arrive uninitialised.
#[repr(transparent)]
struct Loss(MaybeUninit<i64>);

impl TryFrom<i128> for Loss {
    type Error = coin_game_status;

    fn try_from(loss: i128) -> Outcome<Self> {
        narrow(loss).map(MaybeUninit::new).map(Self)
    }
}
