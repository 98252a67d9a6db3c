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

/// Of two openings, each a worth and an index. The earlier one wins a tie.
#[inline(always)]
fn better<W: Copy + Ord>(earlier: (W, usize), later: (W, usize)) -> (W, usize) {
    let index = select_unpredictable(later.0 > earlier.0, later.1, earlier.1);
    (earlier.0.max(later.0), index)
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
    let (margin, opening) = margins.zip(0..).fold((i128::MIN, 0), better);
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
        let mut best = (i64::MIN, 0);
        for start in 0..self.0.len() {
            total += table.lean(start);
            best = better(best, (total, start));
        }
        let (first, opening) = best;
        Some((first, sum - first, opening))
    }
}
