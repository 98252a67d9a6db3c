//! Many rows at once

use super::{
    pointers::{Array, row},
    status::*,
    totals::{coin_game_scores, narrow_scores},
};
use crate::Scores;
use core::mem::MaybeUninit;

/// Solves many rows in one call. Row r runs from coins[offsets[r]] up to, but not including,
/// coins[offsets[r + 1]], and its totals go to scores[r]. Zero rows is a success and uses none of
/// the arrays. Short rows are fastest where many of one length follow each other.
///
/// So offsets has rows + 1 entries, as in an Arrow large list, and need not start at 0. The call
/// knows nothing of Arrow's nulls: whatever lies under one is played as a coin.
///
/// The call stops at the first row that overflows, or whose offsets are negative, decrease or pass
/// len (COIN_GAME_INVALID_ARGUMENT), and keeps the scores of the rows before it. It also returns
/// COIN_GAME_INVALID_ARGUMENT if scores overlaps coins or offsets.
///
/// Unless failed_row is NULL or misaligned, *failed_row is always set: to the row at fault, to
/// rows on success, or to SIZE_MAX when no row is at fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coin_game_solve_batch(
    coins: *const i64,
    len: usize,
    offsets: *const i64,
    rows: usize,
    scores: *mut coin_game_scores,
    failed_row: *mut usize,
) -> coin_game_status {
    if !failed_row.is_aligned() {
        return COIN_GAME_INVALID_ARGUMENT;
    }
    let arrays = || {
        // SAFETY: the rule for arguments.
        let (coins, offsets) = unsafe { (row(coins, len)?, row(offsets, rows.saturating_add(1))?) };
        let scores = Array::new(scores.cast::<Slot>(), rows)?;
        let scores = scores.apart_from(coins)?.apart_from(offsets)?;
        // SAFETY: likewise. The output is apart from both inputs, and need not be initialised.
        Ok((coins, offsets, unsafe { scores.write() }))
    };
    let outcome = match (rows > 0).then(arrays) {
        None => Ok(()),
        Some(Ok((coins, offsets, scores))) => crate::solve_batch(coins, offsets, scores)
            .map_err(|error| (error.row, status_of(error.cause))),
        Some(Err(status)) => Err((usize::MAX, status)),
    };
    let (stopped_at, status) = outcome.err().unwrap_or((rows, COIN_GAME_OK));
    if !failed_row.is_null() {
        // SAFETY: the rule for arguments. No slice is in use any more.
        unsafe { failed_row.write(stopped_at) };
    }
    status
}

/// An entry of the caller's `scores`, which may arrive uninitialised.
#[repr(transparent)]
struct Slot(MaybeUninit<coin_game_scores>);

impl TryFrom<Scores> for Slot {
    type Error = coin_game_status;

    fn try_from(scores: Scores) -> Outcome<Self> {
        narrow_scores(scores).map(MaybeUninit::new).map(Self)
    }
}
