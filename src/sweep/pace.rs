//! When to absorb with vectors, and what to prefetch. No result depends on this file.

use super::{end::End, inward::Inward, record::Record, skim::BLOCK_PAIRS, width::Width};
use crate::cpu::{CACHE_LINE_COINS, Cpu, prefetch, prefetch_address};

/// Most fused coins are shorter than this, and starting the vectors would cost more than it saves.
const WARM_UP_PAIRS: usize = 16;

/// The vectors gain nothing on less.
const SHORTEST_RUN_PAIRS: usize = 48;

/// No shorter row has room for both a warm-up and a run.
pub const SHORT_ROW_COINS: usize = 2 * (WARM_UP_PAIRS + SHORTEST_RUN_PAIRS);

pub struct Pace<C> {
    cpu: C,
    /// Doubles after each try that gains nothing, so that such tries stay rare.
    warm_up_pairs: usize,
}

impl<C: Cpu> Pace<C> {
    pub fn new(cpu: C) -> Self {
        Self {
            cpu,
            warm_up_pairs: WARM_UP_PAIRS,
        }
    }

    /// Absorbs until the offer is final or no pair is left.
    #[inline(always)]
    pub fn absorb_all<W: Width, D: Inward>(
        &mut self,
        end: &mut End<W, D>,
        unread: &mut &[i64],
        record: &mut impl Record<W>,
    ) -> Result<(), W::Overflow> {
        let mut reach = end.reach()?;
        // In a valley there is nothing to absorb, and so nothing to settle.
        if !end.absorb(&mut reach, unread, record)? {
            return Ok(());
        }
        cold_path();
        let mut pairs_before_try = self.warm_up_pairs;
        while end.absorb(&mut reach, unread, record)? {
            pairs_before_try -= 1;
            if pairs_before_try == 0 {
                cold_path();
                self.try_vectors(end, &mut reach, unread, record)?;
                // Enough to get well past the place where the vectors stopped.
                pairs_before_try = self.warm_up_pairs.max(BLOCK_PAIRS);
            }
        }
        end.settle(reach, record)
    }

    #[inline(always)]
    fn try_vectors<W: Width, D: Inward>(
        &mut self,
        end: &mut End<W, D>,
        reach: &mut W,
        unread: &mut &[i64],
        record: &mut impl Record<W>,
    ) -> Result<(), W::Overflow> {
        let Some(simd) = self.cpu.vectors() else {
            return Ok(());
        };
        // Where coins fall, as on the terraces of a valley, a look ahead saves a vain try.
        let paid = if let Some((_, rest)) = D::split(unread, 2 * SHORTEST_RUN_PAIRS)
            && let Some(([near, _], _)) = D::split_pair(rest)
            && W::from(near) >= *reach
        {
            end.absorb_run(simd, reach, unread, record)? >= BLOCK_PAIRS
        } else {
            false
        };
        self.warm_up_pairs = if paid {
            WARM_UP_PAIRS
        } else {
            2 * self.warm_up_pairs
        };
        Ok(())
    }
}

/// The hardware does not foresee that a row is read from both ends. Without this, rows of a few
/// hundred coins take twice as long unless they are in the cache.
#[inline(always)]
pub fn prefetch_right_end(coins: &[i64]) {
    const FEW_COINS: usize = 64;
    const PREFETCH_LINES: usize = 24;
    if coins.len() > FEW_COINS {
        let lines = coins.as_rchunks::<CACHE_LINE_COINS>().1;
        let before = lines.len().saturating_sub(PREFETCH_LINES);
        lines.iter().skip(before).for_each(prefetch);
    }
}

/// Keeps that up while the right end plays its way down a valley.
#[inline(always)]
pub fn prefetch_ahead_of_right_end(unread: &[i64]) {
    const AHEAD_COINS: usize = 128;
    prefetch_address(unread.as_ptr_range().end.wrapping_sub(AHEAD_COINS));
}

/// Keeps the branch that calls this out of the straight line of the loop around it.
#[cold]
fn cold_path() {}
