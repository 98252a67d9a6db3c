//! Moves

use super::{
    pointers::{Array, answer_into, row},
    status::*,
};
use crate::Side;
use core::mem::MaybeUninit;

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
        // SAFETY: the rule for arguments.
        let coins = unsafe { row(coins, len) }?;
        let sides = Array::new(sides.cast::<SideByte>(), len)?.apart_from(coins)?;
        // SAFETY: likewise. The output is apart from the row, and any byte is a `SideByte`.
        crate::moves(coins, unsafe { sides.write() }).map_err(status_of)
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

/// A byte of the caller's `sides`, which may arrive uninitialised.
#[derive(Clone)]
#[repr(transparent)]
struct SideByte(MaybeUninit<u8>);

impl From<Side> for SideByte {
    fn from(value: Side) -> Self {
        Self(MaybeUninit::new(number(value)))
    }
}
