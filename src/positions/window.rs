//! The margin of a sub-row, kept up as its two ends move.
//!
//! A sub-row fuses into a valley: two arms and a bottom coin. Its margin is the alternating sum of
//! those coins, largest first. When a coin joins or leaves one arm, a search of the other finds its
//! rank, and all the coins below it change sign.

use super::arm::{Arm, Tails, signed};
use crate::{game::Error, memory::try_filled};
use alloc::vec::Vec;
use core::ops::Range;

pub struct Window {
    tails: Vec<i128>,
    left: Arm<false>,
    right: Arm<true>,
    /// The alternating sum of both arms' held coins, largest first.
    total: i128,
}

impl Window {
    /// For sub-rows of up to `longest` coins, of the row that is `head` and then `more`.
    pub fn new(head: &[i64], more: &[i64], longest: usize) -> Result<Self, Error> {
        let mut tails = try_filled(0, head.len() + more.len() + 1)?;
        let mut tail = 0;
        for (slot, &coin) in tails
            .iter_mut()
            .rev()
            .skip(1)
            .zip(head.iter().chain(more).rev())
        {
            tail = i128::from(coin) - tail;
            *slot = tail;
        }
        let (left, right) = (Arm::new(&tails, longest)?, Arm::new(&tails, longest)?);
        Ok(Self {
            tails,
            left,
            right,
            total: 0,
        })
    }

    /// Over all calls this takes O(n log n), as long as each end moves in one direction only.
    pub fn margin(&mut self, sub_row: Range<usize>) -> i128 {
        if sub_row.is_empty() {
            return 0;
        }
        let Self {
            tails,
            left,
            right,
            total,
        } = self;
        let len = tails.len() - 1;
        fit(tails, total, left, right, sub_row.clone());
        fit(
            tails,
            total,
            right,
            left,
            len - sub_row.end..len - sub_row.start,
        );
        // The bottom coin lies between the arms, or is in one of them, or is in both.
        let (from, to) = (left.bound(left.held), len - right.bound(right.held));
        *total
            + signed(
                Arm::<false>::sum(tails, from.min(to), from.max(to)),
                left.held + right.held,
            )
    }
}

/// Makes `arm` hold the coins of the chain from `places.start` that lie inside `places`.
fn fit<const A: bool, const B: bool>(
    tails: &Tails,
    total: &mut i128,
    arm: &mut Arm<A>,
    other: &Arm<B>,
    places: Range<usize>,
) {
    while arm.held > 0 && arm.bound(arm.held) > places.end {
        arm.held -= 1;
        *total -= gain_from_smallest(tails, arm, other);
    }

    // Follow the new chain until it meets the held one. The held coins before that place go.
    let (mut next, mut fresh) = (Some(places.start), 0);
    while arm.held > 0 && next != Some(arm.bound(0)) {
        match next.filter(|&place| place < arm.bound(0)) {
            Some(place) => (next, fresh) = (arm.link(place).next(), fresh + 1),
            None => {
                toggle_largest(tails, total, arm.held_coin(tails, 0), other);
                arm.drop_largest();
            }
        }
    }

    // If they met, the coins before that place come in. If not, the arm is built afresh below.
    if arm.held == 0 {
        arm.set_bound(0, places.start);
    } else {
        arm.make_room(fresh);
        let mut place = places.start;
        for index in 0..fresh {
            arm.set_bound(index, place);
            place = arm.link(place).stop();
        }
        for index in (0..fresh).rev() {
            toggle_largest(tails, total, arm.held_coin(tails, index), other);
        }
    }

    while (arm.held == 0 || !arm.link(arm.bound(arm.held - 1)).is_bottom())
        && let stop = arm.link(arm.bound(arm.held)).stop()
        && stop <= places.end
    {
        arm.set_bound(arm.held + 1, stop);
        *total += gain_from_smallest(tails, arm, other);
        arm.held += 1;
    }
}

/// Adds or removes a coin that is the largest of its own arm. The formula undoes itself.
fn toggle_largest<const B: bool>(tails: &Tails, total: &mut i128, coin: i128, other: &Arm<B>) {
    let above = other.count_above(tails, coin);
    let larger = Arm::<B>::sum(tails, other.bound(0), other.bound(above));
    *total = 2 * larger - *total + signed(coin, above);
}

/// What the total gains if `arm` also holds the coin just past its last.
fn gain_from_smallest<const A: bool, const B: bool>(
    tails: &Tails,
    arm: &Arm<A>,
    other: &Arm<B>,
) -> i128 {
    let coin = arm.held_coin(tails, arm.held);
    let above = other.count_above(tails, coin);
    let smaller = Arm::<B>::sum(tails, other.bound(above), other.bound(other.held));
    signed(coin - 2 * smaller, arm.held + above)
}
