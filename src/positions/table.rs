//! The textbook table, for short rows and circles. It has no branch to mispredict.
//!
//! A sub-row's *lean* is what the mover ends up with by taking the left coin, minus what by taking
//! the right. The table keeps the leans of all the sub-rows of one width, and widens them a vector at
//! a time:
//!
//! ```text
//! lean(start, width + 1) = coins[start] - coins[start + width]
//!                          - min(lean(start, width), 0) - max(lean(start + 1, width), 0)
//! ```
//!
//! Margins grow with the row, but no lean is larger than the highest coin minus the lowest.
//! docs/positions.md derives both facts.
//!
//! A longer table of large coins gets its leans from [`totals`] instead.
//!
//! A circle is laid out for two *laps*, so that each of its arcs is a sub-row.

mod totals;

use crate::{
    cpu::Cpu,
    invariant::Invariant,
    memory::try_filled,
    trace::{self, Path},
};
use fearless_simd::{i32x8, i64x8, prelude::*};

const LANES: usize = 8;

/// A row or circle of up to this many coins needs no allocation.
pub const STACK_COINS: usize = 64;

/// What a caller wants from the table, whichever lanes it gets.
pub trait Job {
    type Output;

    const IS_CIRCLE: bool;

    /// On more coins than this, another method is faster than a table of 32-bit lanes.
    fn most_coins(&self) -> usize;

    fn run<S: Simd, V: Lanes<S>>(self, table: Table<S, V>) -> Option<Self::Output>;
}

pub trait Lanes<S: Simd>: SimdInt<S, Element: Into<i64>> {
    fn narrow(coin: i64) -> Self::Element;
}

impl<S: Simd> Lanes<S> for i32x8<S> {
    fn narrow(coin: i64) -> i32 {
        coin as i32
    }
}

impl<S: Simd> Lanes<S> for i64x8<S> {
    fn narrow(coin: i64) -> i64 {
        coin
    }
}

/// Does the job in the narrowest lanes that are exact. `None` if the table does not suit it, or gets
/// no memory.
#[inline(always)]
pub fn try_job<J: Job, C: Cpu>(coins: &[i64], job: J, cpu: C) -> Option<J::Output> {
    match cpu.vectors() {
        Some(simd) if coins.len() <= job.most_coins() => simd.vectorize(
            #[inline(always)]
            move || choose_lanes(simd, coins, job),
        ),
        _ => None,
    }
}

#[inline(always)]
fn choose_lanes<S: Simd, J: Job>(simd: S, coins: &[i64], job: J) -> Option<J::Output> {
    let bound = coins
        .iter()
        .fold(0, |bits, coin| bits | coin.unsigned_abs());
    // Another method overtakes 64-bit lanes this many times sooner.
    let wide_cost = if J::IS_CIRCLE { 2 } else { 3 };
    // With these bounds a lane holds the difference of two coins, and an `i64` any sum of coins.
    if bound < 1 << 30 {
        match coins.len() {
            ..=8 => in_registers::<S, i32x8<S>, J, 8>(simd, coins, job),
            9..=16 => in_registers::<S, i32x8<S>, J, 16>(simd, coins, job),
            17..=32 => in_registers::<S, i32x8<S>, J, 32>(simd, coins, job),
            33..=48 => in_registers::<S, i32x8<S>, J, 48>(simd, coins, job),
            49..=64 => in_registers::<S, i32x8<S>, J, 64>(simd, coins, job),
            _ => in_memory::<S, i32x8<S>, J>(simd, coins, job),
        }
    } else if bound.saturating_mul(coins.len() as u64) < 1 << 63
        && coins.len() <= STACK_COINS.max(job.most_coins() / wide_cost)
    {
        match coins.len() {
            ..=8 => in_registers::<S, i64x8<S>, J, 8>(simd, coins, job),
            9..=16 => in_registers::<S, i64x8<S>, J, 16>(simd, coins, job),
            17..=24 => in_registers::<S, i64x8<S>, J, 24>(simd, coins, job),
            _ => in_memory::<S, i64x8<S>, J>(simd, coins, job),
        }
    } else {
        None
    }
}

/// A vector that lies across two cache lines can halve the speed of a short table.
#[repr(align(64))]
struct Aligned<T>(T);

/// With a fixed number of `STARTS`, each width is a few instructions in a straight line.
#[inline(always)]
fn in_registers<S: Simd, V: Lanes<S>, J: Job, const STARTS: usize>(
    simd: S,
    coins: &[i64],
    job: J,
) -> Option<J::Output> {
    let (starts, bits) = (STARTS, 8 * size_of::<V::Element>());
    trace::ran(Path::Registers { starts, bits });
    let mut leans = Aligned([V::narrow(0); STARTS]);
    let mut laps = Aligned([[V::narrow(0); STARTS]; 2]);
    let laps = laps.0.as_flattened_mut();
    let table = Table::<S, V>::new(simd, coins, J::IS_CIRCLE, &mut leans.0, laps);
    job.run(table.certain("the table has room")?)
}

#[inline(always)]
fn in_memory<S: Simd, V: Lanes<S>, J: Job>(simd: S, coins: &[i64], job: J) -> Option<J::Output> {
    let bits = 8 * size_of::<V::Element>();
    trace::ran(Path::Table { bits });
    // The cells, in whole vectors and one more for totals, and then two laps of coins.
    let starts = coins.len().next_multiple_of(LANES);
    let keeps_totals = bits == 64;
    let spare = if keeps_totals { LANES } else { 0 };
    let (mut stack, mut heap);
    let room: &mut [V::Element] = if coins.len() <= STACK_COINS {
        stack = Aligned([V::narrow(0); 3 * STACK_COINS + LANES]);
        &mut stack.0
    } else {
        // One vector more, so that the room can start on a vector's boundary, as on the stack.
        heap = try_filled(V::narrow(0), 3 * starts + spare + LANES).ok()?;
        let skipped = heap.as_ptr().align_offset(size_of::<V>());
        heap.get_mut(skipped..).certain("the table has room")?
    };
    let table = room
        .split_at_mut_checked(starts + spare)
        .and_then(|(cells, laps)| Table::<S, V>::new(simd, coins, J::IS_CIRCLE, cells, laps));
    let mut table = table.certain("the table has room")?;
    (table.narrows, table.keeps_totals) = (!J::IS_CIRCLE, keeps_totals);
    job.run(table)
}

/// A lane past the last sub-row holds nonsense, which no real lean depends on.
pub struct Table<'a, S: Simd, V: Lanes<S>> {
    simd: S,
    len: usize,
    is_circle: bool,
    /// Whether to leave out the vectors that hold only nonsense.
    narrows: bool,
    /// Whether the cells are totals, and not leans.
    keeps_totals: bool,
    width: usize,
    cells: &'a mut [V::Element],
    laps: &'a [V::Element],
}

impl<'a, S: Simd, V: Lanes<S>> Table<'a, S, V> {
    /// The table at width 1. `cells` is all zeros, and `laps` holds two laps of whole vectors.
    #[inline(always)]
    fn new(
        simd: S,
        coins: &[i64],
        is_circle: bool,
        cells: &'a mut [V::Element],
        laps: &'a mut [V::Element],
    ) -> Option<Self> {
        let len = coins.len();
        for (index, &coin) in coins.iter().enumerate() {
            *laps.get_mut(index)? = V::narrow(coin);
            if is_circle {
                *laps.get_mut(len + index)? = V::narrow(coin);
            }
        }
        Some(Self {
            simd,
            len,
            is_circle,
            narrows: false,
            keeps_totals: false,
            width: 1,
            cells,
            laps,
        })
    }

    /// Of the sub-row that has the table's present width.
    #[inline(always)]
    pub fn lean(&self, start: usize) -> i64 {
        let lean = if self.keeps_totals {
            self.lean_from_totals(start)
        } else {
            self.cells.get(start).map(|&lean| lean.into())
        };
        lean.certain("each start has a lean").unwrap_or(0)
    }

    #[inline(always)]
    pub fn widen(&mut self) {
        if !self.keeps_totals {
            self.widen_leans().certain("the table has room");
        } else if self.width.is_multiple_of(2) {
            self.add_two_turns().certain("the table has room");
        }
        self.width += 1;
    }

    #[inline(always)]
    fn widen_leans(&mut self) -> Option<()> {
        let vectors = if self.narrows {
            (self.len - self.width) / LANES + 1
        } else {
            self.cells.len() / LANES
        };
        let starts = vectors * LANES;
        // On a circle, the lean after the last is the same as the one a lap before.
        let zero = V::narrow(0);
        let past = if self.is_circle {
            *self.cells.get(starts - self.len)?
        } else {
            zero
        };
        let leans = self.cells.get_mut(..starts)?.as_chunks_mut::<LANES>().0;
        let lefts = self.laps.get(..starts)?.as_chunks::<LANES>().0;
        let rights = self.laps.get(self.width..)?.get(..starts)?;
        let rights = rights.as_chunks::<LANES>().0;
        let mut next = V::splat(self.simd, past).max(zero);
        for vector in (0..leans.len()).rev() {
            let leans = leans.get_mut(vector)?;
            let here = V::from_slice(self.simd, leans);
            let left = V::from_slice(self.simd, lefts.get(vector)?);
            let right = V::from_slice(self.simd, rights.get(vector)?);
            let positive = here.max(zero);
            let negative = here - positive;
            // A step on the way may wrap, but the result fits.
            (left - right - negative - positive.slide::<1>(next)).store_slice(leans);
            next = positive;
        }
        Some(())
    }
}

#[cfg(test)]
mod tests;
