//! One side of the valley that a sub-row fuses into.

use crate::{game::Error, invariant::Invariant, memory::try_filled};
use alloc::vec::Vec;

/// The fused coins that fall from one end of a window, largest first.
pub struct Arm<const FROM_RIGHT: bool> {
    /// For each place: the first fused coin of all that follows it.
    links: Vec<Link>,
    /// The places that bound the `held` coins, from `ring[front]` on. Its length is a power of two.
    ring: Vec<usize>,
    front: usize,
    pub held: usize,
}

/// Where a fused coin stops, and in the lowest bit whether it is the bottom of its valley.
#[derive(Clone, Copy)]
pub struct Link(usize);

impl Link {
    fn new(stop: usize, is_bottom: bool) -> Self {
        Self(stop << 1 | usize::from(is_bottom))
    }

    pub fn stop(self) -> usize {
        self.0 >> 1
    }

    pub fn is_bottom(self) -> bool {
        self.0 & 1 == 1
    }

    /// Where the arm's next coin starts.
    pub fn next(self) -> Option<usize> {
        (!self.is_bottom()).then(|| self.stop())
    }
}

/// For each gap of the row, from the left: the alternating sum of all the coins after it.
pub type Tails = [i128];

impl<const FROM_RIGHT: bool> Arm<FROM_RIGHT> {
    /// Fuses the row on a stack, from the far end. The stack is the chain of links itself.
    pub fn new(tails: &Tails, longest_window: usize) -> Result<Self, Error> {
        let len = tails.len() - 1;
        let links = try_filled(Link::new(0, true), len)?;
        let mut arm = Self {
            links,
            ring: Vec::new(),
            front: 0,
            held: 0,
        };
        let (mut chain, mut longest_chain) = (0, 0);
        for place in (0..len).rev() {
            let mut link = Link::new(place + 1, place + 1 == len);
            while !link.is_bottom() {
                let second = arm.link(link.stop());
                if Self::coin(tails, place, link.stop())
                    > Self::coin(tails, link.stop(), second.stop())
                {
                    break;
                }
                // The second coin is no smaller than the first: a peak, unless there is no third.
                if second.is_bottom() {
                    link = Link::new(link.stop(), true);
                } else {
                    (link, chain) = (arm.link(second.stop()), chain - 2);
                }
            }
            chain = if link.is_bottom() { 1 } else { chain + 1 };
            longest_chain = longest_chain.max(chain);
            if let Some(slot) = arm.links.get_mut(place).certain("each coin has a link") {
                *slot = link;
            }
        }
        arm.ring = try_filled(
            0,
            (longest_chain.min(longest_window) + 1).next_power_of_two(),
        )?;
        Ok(arm)
    }

    /// At the far end of the row there is no coin, so its link stops outside every window.
    pub fn link(&self, place: usize) -> Link {
        debug_assert!(place <= self.links.len(), "a place is in the row");
        self.links.get(place).copied().unwrap_or(Link(usize::MAX))
    }

    fn tail(tails: &Tails, place: usize) -> i128 {
        let gap = if FROM_RIGHT {
            tails.len().wrapping_sub(place + 1)
        } else {
            place
        };
        *tails
            .get(gap)
            .certain("a place is in the row")
            .unwrap_or(&0)
    }

    /// The worth of the fused coin between two places, which are an odd distance apart.
    pub fn coin(tails: &Tails, start: usize, stop: usize) -> i128 {
        Self::tail(tails, start) + Self::tail(tails, stop)
    }

    /// The alternating sum of the coins between two places.
    pub fn sum(tails: &Tails, start: usize, stop: usize) -> i128 {
        Self::tail(tails, start) - signed(Self::tail(tails, stop), stop - start)
    }

    /// Where held coin `index` starts; for `held`, where the last one stops.
    pub fn bound(&self, index: usize) -> usize {
        let bound = self.ring.get(self.slot(index));
        *bound.certain("a slot is in the ring").unwrap_or(&0)
    }

    pub fn set_bound(&mut self, index: usize, place: usize) {
        let slot = self.slot(index);
        if let Some(bound) = self.ring.get_mut(slot).certain("a slot is in the ring") {
            *bound = place;
        }
    }

    fn slot(&self, index: usize) -> usize {
        debug_assert!(index < self.ring.len(), "the ring holds the longest arm");
        self.front.wrapping_add(index) & self.ring.len().wrapping_sub(1)
    }

    pub fn held_coin(&self, tails: &Tails, index: usize) -> i128 {
        Self::coin(tails, self.bound(index), self.bound(index + 1))
    }

    pub fn holds_bottom(&self) -> bool {
        self.held > 0 && self.link(self.bound(self.held - 1)).is_bottom()
    }

    pub fn drop_largest(&mut self) {
        (self.front, self.held) = (self.front.wrapping_add(1), self.held - 1);
    }

    /// Makes room for `count` larger coins, whose bounds the caller sets.
    pub fn make_room(&mut self, count: usize) {
        (self.front, self.held) = (self.front.wrapping_sub(count), self.held + count);
    }

    /// How many held coins are larger than `coin`.
    pub fn count_above(&self, tails: &Tails, coin: i128) -> usize {
        let (mut low, mut high) = (0, self.held);
        while low < high {
            let middle = low.midpoint(high);
            if self.held_coin(tails, middle) > coin {
                low = middle + 1
            } else {
                high = middle
            }
        }
        low
    }
}

/// What `value` adds to an alternating sum, with `before` terms before it.
pub fn signed(value: i128, before: usize) -> i128 {
    if before.is_multiple_of(2) {
        value
    } else {
        -value
    }
}
