//! The best opening on a circle.

use super::{
    table::{self, Job, Lanes, Table},
    window::Window,
};
use crate::{
    cpu::Cpu,
    game::{Circle, Error, Scores},
};
use core::{hint::select_unpredictable, ops::Sub};
use fearless_simd::Simd;

/// The first player's margin, and the index of the coin that opens.
type Opening<W> = (W, usize);

pub fn circle(coins: &[i64], cpu: impl Cpu) -> Result<Circle, Error> {
    if coins.is_empty() {
        return Err(Error::EmptyCircle);
    }
    let (margin, opening) = match table::try_job(coins, Openings(coins), cpu) {
        Some((margin, opening)) => (margin.into(), opening),
        None => by_window(coins)?,
    };
    Ok(Circle {
        scores: Scores::from_margin(coins, margin),
        opening,
    })
}

/// The first of the best openings, given the margin of the row that each one leaves.
#[inline(always)]
fn best_opening<W>(coins: &[i64], lowest: W, mut reply: impl FnMut(usize) -> W) -> Opening<W>
where
    W: Copy + Ord + From<i64> + Sub<Output = W>,
{
    let (mut best, mut opening) = (lowest, 0);
    for (index, &coin) in coins.iter().enumerate().rev() {
        let margin = W::from(coin) - reply(index);
        opening = select_unpredictable(margin >= best, index, opening);
        best = best.max(margin);
    }
    (best, opening)
}

#[inline(never)]
fn by_window(coins: &[i64]) -> Result<Opening<i128>, Error> {
    let ([_, after_first @ ..], [before_last @ .., _]) = (coins, coins) else {
        return Err(Error::EmptyCircle);
    };
    // Laid end to end, these two hold the row that each opening leaves, starting at its index.
    let mut window = Window::new(after_first, before_last, after_first.len())?;
    let reply = |index| window.margin(index..index + after_first.len());
    Ok(best_opening(coins, i128::MIN, reply))
}

struct Openings<'a>(&'a [i64]);

impl Job for Openings<'_> {
    type Output = Opening<i64>;
    const IS_CIRCLE: bool = true;

    fn most_coins(&self) -> usize {
        1_350
    }

    #[inline(always)]
    fn run<S: Simd, V: Lanes<S>>(self, mut table: Table<S, V>) -> Option<Opening<i64>> {
        for _ in 1..self.0.len() {
            table.widen();
        }
        let reply = |index| {
            table.margin(if index + 1 < self.0.len() {
                index + 1
            } else {
                0
            })
        };
        Some(best_opening(self.0, i64::MIN, reply))
    }
}
