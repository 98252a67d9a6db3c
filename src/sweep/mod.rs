//! The one-pass solver. docs/algorithm.md explains it, and docs/proof.md proves it.
//!
//! A *peak*, three neighbours `x ≤ y ≥ z`, plays like the one coin `x - y + z`. Once every peak is
//! *fused* so, the row is a *valley*, where taking the larger end is optimal. Each end of the row
//! finds its next fused coin by reading inwards, so the valley is played without being stored.
//!
//! | word | meaning |
//! | --- | --- |
//! | unread | the coins between the two ends |
//! | pair | an end's next two unread coins: the *near* one, then the *far* one |
//! | reach | the alternating sum of the odd number of unplayed coins that an end holds |
//! | offer | the lowest reach so far: what the end's fused coin is worth, unless it falls further |
//! | slack | reach minus offer |
//! | absorb | take in a pair, which is allowed unless its near coin is below the reach |
//! | final | an offer whose end cannot absorb: it falls no further |
//! | play | take a final offer |
//! | shared | what fusing hides: each player gets it, whoever takes the fused coin |
//!
//! Read [`end`] for one end's steps, [`ends`] for the game, and then [`pace`] and [`skim`] for
//! the vectors. This file runs the game in `i64`, and again in `i128` if that overflows.

mod end;
mod ends;
mod inward;
mod pace;
mod record;
mod skim;
#[cfg(test)]
mod tests;
mod width;

use crate::{
    cpu::{Cpu, Scalar},
    game::{Scores, Side},
};
use ends::{opening, sweep};
use record::{Line, Tally};
use width::Width;

/// A short row is solved in line, by a sweep that makes no call and so stays in registers.
#[inline(always)]
pub fn scores(coins: &[i64], cpu: impl Cpu) -> Scores {
    if coins.len() < pace::SHORT_ROW_COINS {
        tally::<i64>(coins, Scalar).unwrap_or_else(|()| wide_scores(coins, cpu))
    } else {
        scores_of_long_row(coins, cpu)
    }
}

/// One copy of the sweep for all the callers that can spare a call, to keep the library small.
#[inline(never)]
pub fn scores_by_call(coins: &[i64], cpu: impl Cpu) -> Scores {
    scores(coins, cpu)
}

#[inline(never)]
fn scores_of_long_row(coins: &[i64], cpu: impl Cpu) -> Scores {
    tally::<i64>(coins, cpu).unwrap_or_else(|()| wide_scores(coins, cpu))
}

#[cold]
#[inline(never)]
fn wide_scores(coins: &[i64], cpu: impl Cpu) -> Scores {
    let Ok(scores) = tally::<i128>(coins, cpu);
    scores
}

#[inline(always)]
fn tally<W: Width>(coins: &[i64], cpu: impl Cpu) -> Result<Scores, W::Overflow> {
    sweep(coins, cpu, Tally::<W>::default())?.scores(coins.len())
}

pub fn first_move(coins: &[i64], cpu: impl Cpu) -> Option<Side> {
    let Ok(side) = opening::<i64>(coins, cpu).or_else(|()| opening::<i128>(coins, cpu));
    side
}

#[inline(never)]
pub fn line<T: From<Side> + Clone>(coins: &[i64], cpu: impl Cpu, sides: &mut [T]) {
    if sweep::<i64, _>(coins, cpu, Line(sides)).is_err() {
        let Ok(_) = sweep::<i128, _>(coins, cpu, Line(sides));
    }
    if let Some(last) = sides.last_mut() {
        *last = Side::Left.into();
    }
}
