//! The two directions of reading, so that one piece of code serves both ends.

use crate::{game::Side, invariant::Invariant};

pub trait Inward {
    const SIDE: Side;

    /// The `len` items nearest to this end, and the rest. Both stay in memory order.
    fn split<T>(items: &[T], len: usize) -> Option<(&[T], &[T])>;

    /// Removes the nearest coin.
    fn pop(coins: &mut &[i64]) -> Option<i64>;

    /// The item that has `index` others before it, in reading order.
    fn nth<T, const N: usize>(items: &[T; N], index: usize) -> &T;

    /// The address `distance` items further in, which may be outside the row.
    fn ahead_of<T>(item: *const T, distance: usize) -> *const T;

    /// The coins two by two, leaving out the farthest if their number is odd.
    fn pairs(coins: &[i64]) -> &[[i64; 2]];

    /// A pair in reading order.
    fn near_far<T>(pair: [T; 2]) -> [T; 2];

    /// What is left once `len` coins are read.
    #[inline(always)]
    fn skip(coins: &[i64], len: usize) -> &[i64] {
        let split = Self::split(coins, len).certain("no more is read than was unread");
        split.map_or(&[], |(_, rest)| rest)
    }

    /// The next two coins in reading order, and the rest.
    fn split_pair(coins: &[i64]) -> Option<([i64; 2], &[i64])> {
        let (pair, rest) = Self::split(coins, 2)?;
        Some((Self::near_far(pair.try_into().ok()?), rest))
    }
}

pub struct FromLeft;

impl Inward for FromLeft {
    const SIDE: Side = Side::Left;

    fn split<T>(items: &[T], len: usize) -> Option<(&[T], &[T])> {
        items.split_at_checked(len)
    }

    fn pop(coins: &mut &[i64]) -> Option<i64> {
        let &[near, ref rest @ ..] = *coins else {
            return None;
        };
        *coins = rest;
        Some(near)
    }

    fn nth<T, const N: usize>(items: &[T; N], index: usize) -> &T {
        &items[index]
    }

    fn ahead_of<T>(item: *const T, distance: usize) -> *const T {
        item.wrapping_add(distance)
    }

    fn pairs(coins: &[i64]) -> &[[i64; 2]] {
        coins.as_chunks().0
    }

    fn near_far<T>(pair: [T; 2]) -> [T; 2] {
        pair
    }
}

pub struct FromRight;

impl Inward for FromRight {
    const SIDE: Side = Side::Right;

    fn split<T>(items: &[T], len: usize) -> Option<(&[T], &[T])> {
        let (rest, nearest) = items.split_at_checked(items.len().checked_sub(len)?)?;
        Some((nearest, rest))
    }

    fn pop(coins: &mut &[i64]) -> Option<i64> {
        let &[ref rest @ .., near] = *coins else {
            return None;
        };
        *coins = rest;
        Some(near)
    }

    fn nth<T, const N: usize>(items: &[T; N], index: usize) -> &T {
        &items[N - 1 - index]
    }

    fn ahead_of<T>(item: *const T, distance: usize) -> *const T {
        item.wrapping_sub(distance)
    }

    fn pairs(coins: &[i64]) -> &[[i64; 2]] {
        coins.as_rchunks().1
    }

    fn near_far<T>([far, near]: [T; 2]) -> [T; 2] {
        [near, far]
    }
}
