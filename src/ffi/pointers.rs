//! Checks and uses the caller's arrays and outputs. The two optional outputs, `failed_row` and
//! `opening`, are checked and written by the functions that take them.

use super::status::{COIN_GAME_INVALID_ARGUMENT, Outcome};
use core::{mem::MaybeUninit, ops::Range, ptr::NonNull};

/// An array that is aligned, not NULL, and small enough to exist.
pub struct Array<T>(NonNull<[T]>);

impl<T> Array<T> {
    /// An empty array's pointer is never used, so it may be anything.
    pub fn new(start: *const T, len: usize) -> Outcome<Self> {
        let start = if len == 0 {
            Some(NonNull::dangling())
        } else {
            NonNull::new(start.cast_mut())
        };
        start
            .filter(|start| start.is_aligned() && len <= isize::MAX as usize / size_of::<T>())
            .map(|start| Self(NonNull::slice_from_raw_parts(start, len)))
            .ok_or(COIN_GAME_INVALID_ARGUMENT)
    }

    /// Refuses an array that shares a byte with `other`.
    pub fn apart_from<U>(self, other: &Array<U>) -> Outcome<Self> {
        let (ours, our_bytes) = (self.0.addr().get(), self.0.len() * size_of::<T>());
        let (theirs, their_bytes) = (other.0.addr().get(), other.0.len() * size_of::<U>());
        let overlap = our_bytes != 0
            && their_bytes != 0
            && (ours.wrapping_sub(theirs) < their_bytes || theirs.wrapping_sub(ours) < our_bytes);
        if overlap {
            Err(COIN_GAME_INVALID_ARGUMENT)
        } else {
            Ok(self)
        }
    }

    /// Refuses a `place` that is not inside the array.
    pub fn part(&self, place: Range<usize>) -> Outcome<Self> {
        if place.start > place.end || place.end > self.0.len() {
            return Err(COIN_GAME_INVALID_ARGUMENT);
        }
        let start = self.0.cast::<T>().as_ptr().wrapping_add(place.start);
        Self::new(start, place.len())
    }

    /// # Safety
    /// The array must be initialised, and nothing may write to it while the slice is in use.
    pub unsafe fn read<'a>(&self) -> &'a [T] {
        // SAFETY: `new` checked all that the caller does not promise.
        unsafe { self.0.as_ref() }
    }

    /// # Safety
    /// The array must be writable, and nothing else may use it while the slice is in use.
    pub unsafe fn write<'a>(self) -> &'a mut [Output<T>] {
        // SAFETY: `new` checked all that the caller does not promise. An `Output<T>` is laid out
        // like a `T`, and may hold any bytes.
        unsafe { NonNull::slice_from_raw_parts(self.0.cast(), self.0.len()).as_mut() }
    }
}

/// An entry of the caller's output array, which may arrive uninitialised.
#[repr(transparent)]
pub struct Output<T>(MaybeUninit<T>);

impl<T> Output<T> {
    pub fn new(value: T) -> Self {
        Self(MaybeUninit::new(value))
    }
}

impl<T: Copy> Clone for Output<T> {
    fn clone(&self) -> Self {
        Self(self.0)
    }
}

/// # Safety
/// As for [`Array::read`].
pub unsafe fn row<'a>(coins: *const i64, len: usize) -> Outcome<&'a [i64]> {
    // SAFETY: the caller's promise.
    Array::new(coins, len).map(|array| unsafe { array.read() })
}

/// Checks a row and an output, and stores what `answer` makes of the row if it succeeds. The row
/// is finished with by then, so the output may lie inside it.
///
/// # Safety
/// As for [`row`], and `output` must be writable unless it is NULL or misaligned.
pub unsafe fn answer_into<T>(
    coins: *const i64,
    len: usize,
    output: *mut T,
    answer: impl FnOnce(&[i64]) -> Outcome<T>,
) -> Outcome<()> {
    Array::new(output, 1)?;
    // SAFETY: `output` passed the check, and the rest is the caller's promise.
    unsafe { output.write(answer(row(coins, len)?)?) };
    Ok(())
}
