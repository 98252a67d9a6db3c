//! The margin of every position of a game, in O(n log n). docs/positions.md explains the method.
//!
//! The words *fuse*, *valley* and *margin* are those of [`crate::sweep`].
//!
//! | word | meaning |
//! | --- | --- |
//! | position | the sub-row that is left before a turn, or after an opening |
//! | tail | the alternating sum of all the coins after a gap; a fused coin is the sum of two tails |
//! | window | the position whose margin is being kept up |
//! | place | a gap between coins, counted from one end of the whole row |
//! | link | where the first fused coin after a place stops |
//! | chain | the fused coins that the links lead through from a place, largest first |
//! | bottom | a chain's last coin: the lowest of its valley |
//! | arm | the coins of one end's chain that lie wholly inside the window. It *holds* them. |
//! | bound | a place where a held coin starts or stops |
//! | fit | bring an arm up to date after the window has moved |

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
