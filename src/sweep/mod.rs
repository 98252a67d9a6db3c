//! The one-pass solver. docs/algorithm.md says why it is right.
//!
//! Three neighbours `x ≤ y ≥ z` play like the one coin `x - y + z`. Once every such peak is
//! *fused*, the row is a valley, where taking the larger end is optimal. Each end finds its next
//! fused coin by reading inwards, so the valley is played without ever being stored.
//!
//! This file picks the integer width and the CPU path. The game itself is in [`play()`].

#[allow(unsafe_code)]
mod cpu;
mod end;
mod inward;
mod play;
mod record;
mod skim;
#[cfg(test)]
mod tests;
mod width;

use crate::game::{Scores, Side};
use cpu::Vectors;
pub use cpu::vectors;
use play::play;
use record::{FirstMove, Line, Tally};
use width::Width;

/// Below this length vectors gain less than it costs to be ready for them.
const SHORT_ROW: usize = 128;

/// Short rows are solved inline, where the sweep makes no call and stays in registers.
#[inline(always)]
pub fn scores(coins: &[i64]) -> Scores {
    if coins.len() < SHORT_ROW
        && let Ok(scores) = tally::<i64>(coins, None)
    {
        return scores;
    }
    scores_on(coins, vectors())
}

#[inline(never)]
fn scores_on(coins: &[i64], vectors: Option<Vectors>) -> Scores {
    let Ok(scores) = tally::<i64>(coins, vectors).or_else(|()| tally::<i128>(coins, vectors));
    scores
}

#[inline(always)]
fn tally<W: Width>(coins: &[i64], vectors: Option<Vectors>) -> Result<Scores, W::Overflow> {
    play(coins, vectors, Tally::<W>::default())?.scores(coins.len())
}

pub fn first_move(coins: &[i64], vectors: Option<Vectors>) -> Option<Side> {
    let Ok(FirstMove(side)) = play::<i64, _>(coins, vectors, FirstMove(None))
        .or_else(|()| play::<i128, _>(coins, vectors, FirstMove(None)));
    side
}

pub fn line<T: From<Side> + Clone>(coins: &[i64], vectors: Option<Vectors>, sides: &mut [T]) {
    if play::<i64, _>(coins, vectors, Line(sides)).is_err() {
        let Ok(_) = play::<i128, _>(coins, vectors, Line(sides));
    }
    if let Some(last) = sides.last_mut() {
        *last = Side::Left.into();
    }
}
