//! The one way in which the solvers get memory.

use crate::game::Error;
use alloc::vec::Vec;

/// `vec![value; len]`, but an error where that would abort.
pub fn try_filled<T: Copy>(value: T, len: usize) -> Result<Vec<T>, Error> {
    let mut cells = Vec::new();
    cells.try_reserve_exact(len).or(Err(Error::OutOfMemory))?;
    // Unlike `resize`, this shows every compiler that the vector never grows, which could abort.
    while cells.len() < len && cells.len() != cells.capacity() {
        cells.push(value);
    }
    Ok(cells)
}
