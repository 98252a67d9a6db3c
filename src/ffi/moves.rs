//! Moves

use super::{
    pointers::{Array, Output, answer_into},
    status::*,
};
use crate::Side;

/// The end with the lowest index.
pub const COIN_GAME_SIDE_LEFT: u8 = 0;
/// The end with the highest index.
pub const COIN_GAME_SIDE_RIGHT: u8 = 1;

/// Stores a whole optimal game in the len bytes of sides: sides[k] is the end taken on turn k, and
/// the first player has the even turns. The last coin counts as left. Which of two equally good
/// moves is given may differ between releases. It never overflows. Returns
/// COIN_GAME_INVALID_ARGUMENT if sides overlaps the row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coin_game_moves(
    coins: *const i64,
    len: usize,
    sides: *mut u8,
) -> coin_game_status {
    status(|| {
        let coins = Array::new(coins, len)?;
        let sides = Array::new(sides, len)?.apart_from(&coins)?;
        // SAFETY: the rule for arguments. The output is apart from the row.
        unsafe { crate::moves(coins.read(), sides.write()) }.map_err(status_of)
    })
}

/// Stores an optimal first move in *side: COIN_GAME_SIDE_LEFT or COIN_GAME_SIDE_RIGHT. It equals
/// sides[0] of coin_game_moves, but the call stops reading as soon as the move is known. It never
/// overflows. Returns COIN_GAME_INVALID_ARGUMENT for an empty row.
///
/// For a whole game use coin_game_moves: calling this on every turn can take quadratic time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coin_game_best_move(
    coins: *const i64,
    len: usize,
    side: *mut i32,
) -> coin_game_status {
    let answer = |coins: &[i64]| {
        let best = crate::best_move(coins).ok_or(COIN_GAME_INVALID_ARGUMENT)?;
        Ok(number(best).into())
    };
    // SAFETY: the rule for arguments.
    status(|| unsafe { answer_into(coins, len, side, answer) })
}

fn number(side: Side) -> u8 {
    match side {
        Side::Left => COIN_GAME_SIDE_LEFT,
        Side::Right => COIN_GAME_SIDE_RIGHT,
    }
}

impl From<Side> for Output<u8> {
    fn from(side: Side) -> Self {
        Self::new(number(side))
    }
}
