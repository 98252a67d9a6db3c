//! The two integer types that the sweep runs in.
//!
//! `i64` is fast and reports overflow; the sweep then starts again in `i128`.

use core::convert::Infallible;

pub trait Width: Copy + Default + Ord + From<i64> + Into<i128> {
    type Overflow;

    fn plus(self, other: Self) -> Result<Self, Self::Overflow>;
    fn minus(self, other: Self) -> Result<Self, Self::Overflow>;

    /// The nearest `i64`.
    fn saturate(self) -> i64;
}

impl Width for i64 {
    type Overflow = ();

    fn plus(self, other: Self) -> Result<Self, ()> {
        self.checked_add(other).ok_or(())
    }

    fn minus(self, other: Self) -> Result<Self, ()> {
        self.checked_sub(other).ok_or(())
    }

    fn saturate(self) -> i64 {
        self
    }
}

/// A row has under 2^60 coins, and no value in the sweep counts any of them more than a few times.
impl Width for i128 {
    type Overflow = Infallible;

    fn plus(self, other: Self) -> Result<Self, Infallible> {
        Ok(self + other)
    }

    fn minus(self, other: Self) -> Result<Self, Infallible> {
        Ok(self - other)
    }

    fn saturate(self) -> i64 {
        self.clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }
}
