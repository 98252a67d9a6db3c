//! Many rows at once

use super::{
    pointers::{Array, row},
    status::*,
    totals::{coin_game_scores, narrow_scores},
};
use core::mem::MaybeUninit;

/// Solves many rows in one call. Row r runs from coins[offsets[r]] up to, but not including,
/// coins[offsets[r + 1]], and its totals go to scores[r]. So offsets has rows + 1 entries, as in
/// an Arrow large list; it need not start at 0. Zero rows is a success and uses none of the arrays.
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
        let scores = Array::new(scores.cast::<MaybeUninit<coin_game_scores>>(), rows)?;
        let scores = scores.apart_from(coins)?.apart_from(offsets)?;
        // SAFETY: likewise. The output is apart from both inputs, and need not be initialised.
        Ok((coins, offsets, unsafe { scores.write() }))
    };
    let outcome = match (rows > 0).then(arrays) {
        None => Ok(()),
        Some(Ok((coins, offsets, scores))) => solve(coins, offsets, scores),
        Some(Err(status)) => Err((usize::MAX, status)),
    };
    let (stopped_at, status) = outcome.err().unwrap_or((rows, COIN_GAME_OK));
    if !failed_row.is_null() {
        // SAFETY: the rule for arguments. No slice is in use any more.
        unsafe { failed_row.write(stopped_at) };
    }
    status
}

/// Fills `scores`, up to the first row that fails. That row's index and status are the error.
#[inline(never)] // the export's own state would push the sweep out of registers
fn solve(
    coins: &[i64],
    offsets: &[i64],
    scores: &mut [MaybeUninit<coin_game_scores>],
) -> Result<(), (usize, coin_game_status)> {
    let mut rows = offsets
        .iter()
        .zip(offsets.iter().skip(1))
        .map(|(&start, &end)| between(coins, start, end));
    let mut next = rows.next().flatten();
    for (index, slot) in scores.iter_mut().enumerate() {
        let row = next.ok_or((index, COIN_GAME_INVALID_ARGUMENT))?;
        // Found one row early, so that it is ready when this row's last branch resolves.
        next = rows.next().flatten();
        slot.write(narrow_scores(crate::solve(row)).map_err(|status| (index, status))?);
    }
    Ok(())
}

fn between(coins: &[i64], start: i64, end: i64) -> Option<&[i64]> {
    coins.get(start.try_into().ok()?..end.try_into().ok()?)
}
