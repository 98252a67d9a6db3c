//! The three textbook methods. Each gives the *margin*: the mover's total minus the opponent's.
//!
//! The mover takes one end, and the opponent then moves first on the rest:
//!
//! ```text
//! margin(no coins) = 0
//! margin(row)      = max(left - margin(row without left), right - margin(row without right))
//! ```

use crate::{game::Error, invariant::Invariant, memory::try_filled};

fn better_end(left: i64, without_left: i128, right: i64, without_right: i128) -> i128 {
    (i128::from(left) - without_left).max(i128::from(right) - without_right)
}

/// The definition, as it stands.
pub fn recursion(coins: &[i64]) -> i128 {
    let ([left, without_left @ ..], [without_right @ .., right]) = (coins, coins) else {
        return 0;
    };
    better_end(
        *left,
        recursion(without_left),
        *right,
        recursion(without_right),
    )
}

/// No margin gets this low. The usual markers, -1 and 0, are real margins.
const UNKNOWN: i128 = i128::MIN;

/// The deepest that the memoised recursion goes, which keeps it within a small thread stack.
const MAX_DEPTH: usize = 64;

/// The recursion, remembering the margin of each sub-row.
pub fn memo(coins: &[i64]) -> Result<i128, Error> {
    let mut known = try_filled(UNKNOWN, triangle(coins.len()))?;
    // Ask for ever longer sub-rows, so that each call soon meets remembered answers.
    for len in (MAX_DEPTH..coins.len()).step_by(MAX_DEPTH) {
        for (start, sub_row) in
            (0..).map_while(|start| Some((start, coins.get(start..start + len)?)))
        {
            remembered(sub_row, start, &mut known);
        }
    }
    Ok(remembered(coins, 0, &mut known))
}

fn remembered(sub_row: &[i64], start: usize, known: &mut [i128]) -> i128 {
    let ([left, without_left @ ..], [without_right @ .., right]) = (sub_row, sub_row) else {
        return 0;
    };
    let cell = triangle(start + sub_row.len() - 1) + start;
    if let Some(&margin) = known.get(cell).filter(|&&margin| margin != UNKNOWN) {
        return margin;
    }
    let without_left = remembered(without_left, start + 1, known);
    let without_right = remembered(without_right, start, known);
    let margin = better_end(*left, without_left, *right, without_right);
    if let Some(slot) = known.get_mut(cell).certain("each sub-row has a cell") {
        *slot = margin;
    }
    margin
}

/// How many non-empty sub-rows a row of `len` coins has.
fn triangle(len: usize) -> usize {
    len * (len + 1) / 2
}

/// Bottom up. A column of the table needs only the one before it, so one is kept.
pub fn table(coins: &[i64]) -> Result<i128, Error> {
    // margins[start] belongs to the sub-row from `start` to the latest `end`.
    let mut margins = try_filled(0, coins.len())?;
    let mut margin = 0;
    for (end, &right) in coins.iter().enumerate() {
        margin = 0;
        for (&left, cell) in coins.iter().zip(&mut margins).take(end + 1).rev() {
            margin = better_end(left, margin, right, *cell);
            *cell = margin;
        }
    }
    Ok(margin)
}
