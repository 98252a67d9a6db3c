//! The best opening on a circle.

use super::{
    table::{self, Job, Kind, Lanes, Table},
    window::Window,
};
use crate::{
    cpu::Cpu,
    game::{Circle, Error, Scores},
};
use core::{
    hint::select_unpredictable,
    ops::{Add, Sub},
};
use fearless_simd::Simd;

#[inline(always)]
pub fn circle(coins: &[i64], cpu: impl Cpu) -> Result<Circle, Error> {
    if coins.is_empty() {
        return Err(Error::EmptyCircle);
    }
    let mut best = (0, 0, 0);
    let job = Openings {
        coins,
        best: &mut best,
    };
    if !table::try_job(coins, job, cpu)? {
        return by_window(coins);
    }
    let (first, second, opening) = best;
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

struct Openings<'a> {
    coins: &'a [i64],
    /// Both totals, and the opening. Copying a whole [`Circle`] out would stall a short game.
    best: &'a mut (i128, i128, usize),
}

impl Job for Openings<'_> {
    const IS_CIRCLE: bool = true;

    fn most_coins(&self, kind: Kind) -> usize {
        match kind {
            Kind::Narrow => 1_350,
            Kind::WideTotals => 800,
            Kind::WideLeans => 350,
        }
    }

    #[inline(always)]
    fn run<S: Simd, V: Lanes<S>, const KEEPS_TOTALS: bool>(
        self,
        table: Table<S, V, KEEPS_TOTALS>,
    ) -> Option<()> {
        // 128 bits would cost a short circle a tenth, so only huge coins get them.
        *self.best = if table.sums_fit {
            by_table(self.coins, table, i64::MIN)?
        } else {
            by_table(self.coins, table, i128::MIN)?
        };
        Some(())
    }
}

#[inline(always)]
fn by_table<Sum, S: Simd, V: Lanes<S>, const KEEPS_TOTALS: bool>(
    coins: &[i64],
    mut table: Table<S, V, KEEPS_TOTALS>,
    lowest_sum: Sum,
) -> Option<(i128, i128, usize)>
where
    Sum: Copy + Ord + From<i64> + Into<i128> + Add<Output = Sum> + Sub<Output = Sum>,
{
    // The mover's totals on the coins so far: at best, and after taking the right coin.
    let (&first_coin, later_coins) = coins.split_first()?;
    let [mut sum, mut best, mut total] = [Sum::from(first_coin); 3];
    for &coin in later_coins {
        table.grow();
        sum = sum + coin.into();
        total = sum - best;
        best = total + table.lean(0).max(0).into();
    }
    // So `total` is that of the last opening. The ends of a whole lap are neighbouring openings,
    // and its lean leads from one to the next.
    let mut best = (lowest_sum, 0);
    for start in 0..coins.len() {
        total = total + table.lean(start).into();
        best = better(best, (total, start));
    }
    let (first, opening) = best;
    Some((first.into(), (sum - first).into(), opening))
}
