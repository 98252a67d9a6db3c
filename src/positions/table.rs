//! The textbook table, for short rows and circles. It has no branch to mispredict.
//!
//! A sub-row's *lean* is what the mover ends up with by taking the left coin, minus what by taking
//! the right. The table gives the leans of all the sub-rows of one width, and grows them a vector at
//! a time. It keeps [`totals`] if its [`lanes`] can hold them, and otherwise [`leans`]. A table that
//! fits in registers always keeps leans.
//!
//! A circle is laid out for two *laps*, so that each of its arcs is a sub-row.

mod lanes;
mod leans;
mod totals;

use crate::{
    cpu::Cpu,
    game::Error,
    invariant::Invariant,
    memory::try_filled,
    trace::{self, Path},
};
use fearless_simd::{i32x8, i64x8, prelude::*};
pub use lanes::Lanes;
use lanes::{Bound, LANES, wide_leans_fit};

/// A row or circle of up to this many coins needs no allocation.
pub const STACK_COINS: usize = 64;

/// What a table in memory keeps.
const TOTALS: bool = true;
const LEANS: bool = false;

/// The tables that have limits of their own, fastest first.
pub enum Kind {
    Narrow,
    WideTotals,
    WideLeans,
}

/// What a caller wants from the table, whichever kind it gets.
pub trait Job {
    const IS_CIRCLE: bool;

    /// On more coins than this, another method is faster than that kind of table.
    fn most_coins(&self, kind: Kind) -> usize;

    /// Stores the answer, or gives up.
    fn run<S: Simd, V: Lanes<S>, const KEEPS_TOTALS: bool>(
        self,
        table: Table<S, V, KEEPS_TOTALS>,
    ) -> Option<()>;
}

/// Does the job in the fastest table that is exact, and says whether one suited it. A lack of memory is
/// an error, since the window would need more.
#[inline(always)]
pub fn try_job<J: Job, C: Cpu>(coins: &[i64], job: J, cpu: C) -> Result<bool, Error> {
    match cpu.vectors() {
        // A row that is too long for the fastest kind is not even read.
        Some(simd) if coins.len() <= job.most_coins(Kind::Narrow) => simd.vectorize(
            #[inline(always)]
            move || choose_lanes(simd, coins, job),
        ),
        _ => Ok(false),
    }
}

#[inline(always)]
fn choose_lanes<S: Simd, J: Job>(simd: S, coins: &[i64], job: J) -> Result<bool, Error> {
    let (len, bound) = (coins.len(), Bound::of(coins));
    if bound.narrow_leans_fit() {
        return match len {
            ..=8 => in_registers::<S, i32x8<S>, J, 8>(simd, coins, job),
            9..=16 => in_registers::<S, i32x8<S>, J, 16>(simd, coins, job),
            17..=32 => in_registers::<S, i32x8<S>, J, 32>(simd, coins, job),
            33..=48 => in_registers::<S, i32x8<S>, J, 48>(simd, coins, job),
            49..=64 => in_registers::<S, i32x8<S>, J, 64>(simd, coins, job),
            _ if bound.narrow_totals_fit() => in_memory::<S, i32x8<S>, J, TOTALS>(simd, coins, job),
            _ => in_memory::<S, i32x8<S>, J, LEANS>(simd, coins, job),
        };
    }
    let totals_fit = bound.wide_totals_fit();
    let suits = if totals_fit {
        len <= job.most_coins(Kind::WideTotals)
    } else {
        len <= job.most_coins(Kind::WideLeans) && wide_leans_fit(coins)
    };
    // The tables in registers leave a circle to add up its coins in 64 bits.
    let registers_suit = totals_fit || !J::IS_CIRCLE;
    match len {
        _ if !suits => Ok(false),
        ..=8 if registers_suit => in_registers::<S, i64x8<S>, J, 8>(simd, coins, job),
        9..=16 if registers_suit => in_registers::<S, i64x8<S>, J, 16>(simd, coins, job),
        17..=24 if registers_suit => in_registers::<S, i64x8<S>, J, 24>(simd, coins, job),
        _ if totals_fit => in_memory::<S, i64x8<S>, J, TOTALS>(simd, coins, job),
        _ => in_memory::<S, i64x8<S>, J, LEANS>(simd, coins, job),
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
) -> Result<bool, Error> {
    let (starts, bits) = (STARTS, 8 * size_of::<V::Element>());
    trace::ran(Path::Registers { starts, bits });
    let mut leans = Aligned([V::lane(0); STARTS]);
    let mut laps = Aligned([[V::lane(0); STARTS]; 2]);
    let laps = laps.0.as_flattened_mut();
    let table = Table::<S, V, LEANS>::new(simd, coins, J::IS_CIRCLE, &mut leans.0, laps);
    let Some(table) = table.certain("the table has room") else {
        return Ok(false);
    };
    Ok(job.run(table).is_some())
}

/// Each of these has a function to itself, where its loop does not compete for registers.
#[inline(never)]
fn in_memory<S: Simd, V: Lanes<S>, J: Job, const KEEPS_TOTALS: bool>(
    simd: S,
    coins: &[i64],
    job: J,
) -> Result<bool, Error> {
    simd.vectorize(
        #[inline(always)]
        move || lay_out_and_run::<S, V, J, KEEPS_TOTALS>(simd, coins, job),
    )
}

#[inline(always)]
fn lay_out_and_run<S: Simd, V: Lanes<S>, J: Job, const KEEPS_TOTALS: bool>(
    simd: S,
    coins: &[i64],
    job: J,
) -> Result<bool, Error> {
    let (bits, totals) = (8 * size_of::<V::Element>(), KEEPS_TOTALS);
    trace::ran(Path::Table { bits, totals });
    // The cells, in whole vectors and one more for totals, and then two laps of coins.
    let starts = coins.len().next_multiple_of(LANES);
    let spare = if KEEPS_TOTALS { LANES } else { 0 };
    let (mut stack, mut heap);
    let room = if coins.len() <= STACK_COINS {
        stack = Aligned([V::lane(0); 3 * STACK_COINS + LANES]);
        Some(&mut stack.0[..])
    } else {
        // One vector more, so that the room can start on a vector's boundary, as on the stack.
        heap = try_filled(V::lane(0), 3 * starts + spare + LANES)?;
        let skipped = heap.as_ptr().align_offset(size_of::<V>());
        heap.get_mut(skipped..)
    };
    let table = room
        .and_then(|room| room.split_at_mut_checked(starts + spare))
        .and_then(|(cells, laps)| Table::new(simd, coins, J::IS_CIRCLE, cells, laps));
    let Some(mut table) = table.certain("the table has room") else {
        return Ok(false);
    };
    table.trims = !J::IS_CIRCLE;
    table.sums_fit = bits == 32 || KEEPS_TOTALS;
    Ok(job.run::<S, V, KEEPS_TOTALS>(table).is_some())
}

/// A lane past the last sub-row holds nonsense, which no real lean depends on.
pub struct Table<'a, S: Simd, V: Lanes<S>, const KEEPS_TOTALS: bool> {
    simd: S,
    len: usize,
    is_circle: bool,
    /// Whether to leave out the vectors that hold only nonsense.
    trims: bool,
    /// Whether an `i64` holds any sum of a circle's coins.
    pub sums_fit: bool,
    width: usize,
    cells: &'a mut [V::Element],
    laps: &'a [V::Element],
}

impl<'a, S: Simd, V: Lanes<S>, const KEEPS_TOTALS: bool> Table<'a, S, V, KEEPS_TOTALS> {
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
            *laps.get_mut(index)? = V::lane(coin);
            if is_circle {
                *laps.get_mut(len + index)? = V::lane(coin);
            }
        }
        if KEEPS_TOTALS {
            cells.fill(V::lane(V::ZERO_TOTAL));
        }
        Some(Self {
            simd,
            len,
            is_circle,
            trims: false,
            sums_fit: true,
            width: 1,
            cells,
            laps,
        })
    }

    /// Of the sub-row that has the table's present width.
    #[inline(always)]
    pub fn lean(&self, start: usize) -> i64 {
        let lean = if KEEPS_TOTALS {
            self.lean_from_totals(start)
        } else {
            self.cells.get(start).map(|&lean| lean.into())
        };
        lean.certain("each start has a lean").unwrap_or(0)
    }

    /// Only up to the whole row, since the bound on totals allows for no further pass.
    #[inline(always)]
    pub fn grow(&mut self) {
        debug_assert!(self.width < self.len);
        if !KEEPS_TOTALS {
            self.grow_leans().certain("the table has room");
        } else if self.width.is_multiple_of(2) {
            self.add_two_turns().certain("the table has room");
        }
        self.width += 1;
    }
}

#[cfg(test)]
mod tests;
