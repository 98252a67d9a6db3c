//! The best opening on a circle.

use super::{
    table::{self, Job, Lanes, Table},
    window::Window,
};
use crate::{
    cpu::Cpu,
    game::{Circle, Error, Scores},
};
use core::hint::select_unpredictable;
use fearless_simd::Simd;

pub fn circle(coins: &[i64], cpu: impl Cpu) -> Result<Circle, Error> {
    if coins.is_empty() {
        return Err(Error::EmptyCircle);
    }
    let Some((first, second, opening)) = table::try_job(coins, Openings(coins), cpu) else {
        return by_window(coins);
    };
    let (first, second) = (first.into(), second.into());
    let scores = Scores { first, second };
    Ok(Circle { scores, opening })
}

/// The best of the openings' worths, and the lowest index that has it.
#[inline(always)]
fn best_opening<W: Copy + Ord>(lowest: W, worths: impl Iterator<Item = W>) -> (W, usize) {
    let (mut best, mut opening) = (lowest, 0);
    for (index, worth) in worths.enumerate() {
        opening = select_unpredictable(worth > best, index, opening);
        best = best.max(worth);
    }
    (best, opening)
}

#[inline(never)]
fn by_window(coins: &[i64]) -> Result<Circle, Error> {
    let ([_, after_first @ ..], [before_last @ .., _]) = (coins, coins) else {
        return Err(Error::EmptyCircle);
    };
    // Laid end to end, these two hold the row that each opening leaves, starting at its index.
    let mut window = Window::new(after_first, before_last, after_first.len())?;
    let margins = coins
        .iter()
        .enumerate()
        .map(|(index, &coin)| i128::from(coin) - window.margin(index..index + after_first.len()));
    let (margin, opening) = best_opening(i128::MIN, margins);
    let scores = Scores::from_margin(coins, margin);
    Ok(Circle { scores, opening })
}

struct Openings<'a>(&'a [i64]);

impl Job for Openings<'_> {
    /// Both totals, and the opening. Copying a whole [`Circle`] out would stall a short game.
    type Output = (i64, i64, usize);
    const IS_CIRCLE: bool = true;

    fn most_coins(&self) -> usize {
        1_350
    }

    #[inline(always)]
    fn run<S: Simd, V: Lanes<S>>(self, mut table: Table<S, V>) -> Option<Self::Output> {
        // The mover's totals on the coins so far: at best, and after taking the right coin.
        let (&first_coin, later_coins) = self.0.split_first()?;
        let [mut sum, mut best, mut total] = [first_coin; 3];
        for &coin in later_coins {
            table.widen();
            sum += coin;
            total = sum - best;
            best = total + table.lean(0).max(0);
        }
        // So `total` is that of the last opening. The ends of a whole lap are neighbouring openings,
        // and its lean leads from one to the next.
        let totals = (0..self.0.len()).map(|start| {
            total += table.lean(start);
            total
        });
        let (first, opening) = best_opening(i64::MIN, totals);
        Some((first, sum - first, opening))
    }
}
