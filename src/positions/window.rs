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
        Fitting::new(tails, total, left, right).fit(sub_row.clone());
        Fitting::new(tails, total, right, left).fit(len - sub_row.end..len - sub_row.start);
        // The bottom coin lies between the arms, or is in one of them, or is in both.
        let (from, to) = (left.bound(left.held), len - right.bound(right.held));
        *total
            + signed(
                Arm::<false>::sum(tails, from.min(to), from.max(to)),
                left.held + right.held,
            )
    }
}

/// One arm as it changes, while the other stands still.
struct Fitting<'a, const A: bool, const B: bool> {
    tails: &'a Tails,
    total: &'a mut i128,
    arm: &'a mut Arm<A>,
    other: &'a Arm<B>,
}

impl<'a, const A: bool, const B: bool> Fitting<'a, A, B> {
    fn new(tails: &'a Tails, total: &'a mut i128, arm: &'a mut Arm<A>, other: &'a Arm<B>) -> Self {
        Self {
            tails,
            total,
            arm,
            other,
        }
    }

    /// Makes the arm hold the coins of the chain from `places.start` that lie inside `places`.
    fn fit(mut self, places: Range<usize>) {
        self.trim_to(places.end);
        let fresh = self.drop_until_on_chain_from(places.start);
        if self.arm.held == 0 {
            // The chains did not meet, so the last step builds the whole arm.
            self.arm.set_bound(0, places.start);
        } else {
            self.prepend(places.start, fresh);
        }
        self.extend_to(places.end);
    }

    /// Drops the smallest coins, as long as they stop past the window's far `edge`.
    fn trim_to(&mut self, edge: usize) {
        while self.arm.held > 0 && self.arm.bound(self.arm.held) > edge {
            self.arm.held -= 1;
            *self.total -= self.gain_from_next_coin();
        }
    }

    /// Drops the largest coins until the rest lie on the chain from `start`. Returns how many
    /// coins that chain has before it meets them.
    fn drop_until_on_chain_from(&mut self, start: usize) -> usize {
        let (mut next, mut fresh) = (Some(start), 0);
        while self.arm.held > 0 && next != Some(self.arm.bound(0)) {
            match next.filter(|&place| place < self.arm.bound(0)) {
                Some(place) => (next, fresh) = (self.arm.link(place).next(), fresh + 1),
                None => {
                    self.toggle_largest(0);
                    self.arm.drop_largest();
                }
            }
        }
        fresh
    }

    /// Puts the first `count` coins of the chain from `start` in front of the held ones.
    fn prepend(&mut self, start: usize, count: usize) {
        self.arm.make_room(count);
        let mut place = start;
        for index in 0..count {
            self.arm.set_bound(index, place);
            place = self.arm.link(place).stop();
        }
        for index in (0..count).rev() {
            self.toggle_largest(index);
        }
    }

    /// Follows the chain past the smallest coin, up to the bottom or the window's far `edge`.
    fn extend_to(&mut self, edge: usize) {
        while !self.arm.holds_bottom()
            && let stop = self.arm.link(self.arm.bound(self.arm.held)).stop()
            && stop <= edge
        {
            self.arm.set_bound(self.arm.held + 1, stop);
            *self.total += self.gain_from_next_coin();
            self.arm.held += 1;
        }
    }

    /// Adds coin `index` to the total, or takes it out: the formula undoes itself. The total must
    /// have no larger coin of this arm.
    fn toggle_largest(&mut self, index: usize) {
        let (tails, other) = (self.tails, self.other);
        let coin = self.arm.held_coin(tails, index);
        let above = other.count_above(tails, coin);
        let larger = Arm::<B>::sum(tails, other.bound(0), other.bound(above));
        *self.total = 2 * larger - *self.total + signed(coin, above);
    }

    /// What the total gains if the arm also holds the coin just past its smallest.
    fn gain_from_next_coin(&self) -> i128 {
        let (tails, other) = (self.tails, self.other);
        let coin = self.arm.held_coin(tails, self.arm.held);
        let above = other.count_above(tails, coin);
        let smaller = Arm::<B>::sum(tails, other.bound(above), other.bound(other.held));
        signed(coin - 2 * smaller, self.arm.held + above)
    }
}

/// The right arm's coin here reaches past the window's left edge, so it has to be trimmed.
#[test]
fn both_arms_are_trimmed_on_the_circle_4_0_2_3() {
    let mut window = Window::new(&[0, 2, 3], &[4, 0, 2], 3).unwrap();
    assert_eq!(
        [0, 1, 2, 3].map(|start| window.margin(start..start + 3)),
        [1, 3, -1, 2]
    );
}
