//! The margin of every position of a game, in O(n log n). docs/positions.md explains the method.

mod arm;
mod window;

use crate::{
    cpu::ThisCpu,
    game::{Circle, Error, Scores, Side},
    invariant::Invariant,
    sweep,
};
use core::ops::Range;
use window::Window;

/// Up to this many turns, a sweep for each is faster than building a window, and needs no memory.
const FEW_TURNS: usize = 16;

/// There is a loss for each side, and no more sides than coins.
pub fn review<S: Copy + Into<Side>, T: TryFrom<i128>>(
    coins: &[i64],
    sides: &[S],
    losses: &mut [T],
) -> Result<(), Error> {
    if sides.is_empty() {
        return Ok(());
    }
    let mut window = (sides.len() > FEW_TURNS)
        .then(|| Window::new(coins, &[], coins.len()))
        .transpose()?;
    let mut margin = |rest: Range<usize>| match &mut window {
        Some(window) => window.margin(rest),
        None => sweep::scores_by_call(
            coins
                .get(rest)
                .certain("a position is part of the row")
                .unwrap_or_default(),
            ThisCpu,
        )
        .margin(),
    };

    let mut rest = 0..coins.len();
    let mut best = margin(rest.clone());
    for (&side, loss) in sides.iter().zip(losses) {
        let taken = match side.into() {
            Side::Left => rest.next(),
            Side::Right => rest.next_back(),
        };
        let coin = taken
            .and_then(|index| coins.get(index))
            .ok_or(Error::TooManyTurns)?;
        let reply = margin(rest.clone());
        // What one player loses the other gains, so the margin moves by twice the loss.
        *loss = ((best - (i128::from(*coin) - reply)) / 2)
            .try_into()
            .or(Err(Error::Overflow))?;
        best = reply;
    }
    Ok(())
}

pub fn circle(coins: &[i64]) -> Result<Circle, Error> {
    let ([_, after_first @ ..], [before_last @ .., _]) = (coins, coins) else {
        return Err(Error::EmptyCircle);
    };
    // Laid end to end, these two hold the row that each opening leaves, starting at its index.
    let mut window = Window::new(after_first, before_last, after_first.len())?;
    let (mut best, mut opening) = (i128::MIN, 0);
    for (index, &coin) in coins.iter().enumerate() {
        let margin = i128::from(coin) - window.margin(index..index + after_first.len());
        if margin > best {
            (best, opening) = (margin, index);
        }
    }
    Ok(Circle {
        scores: Scores::from_margin(coins, best),
        opening,
    })
}
