//! The loss of each move of a game.

use super::{
    table::{self, Job, Kind, Lanes, Table},
    window::Window,
};
use crate::{
    cpu::Cpu,
    game::{Error, Side},
    invariant::Invariant,
    sweep,
};
use core::{hint::select_unpredictable, ops::Range};
use fearless_simd::Simd;

/// Up to this many turns, the API promises to allocate nothing.
const FEW_TURNS: usize = 16;

/// There is a loss for each side, and no more sides than coins.
#[inline(never)]
pub fn review<P: Copy + Into<Side>, T: TryFrom<i128>>(
    coins: &[i64],
    sides: &[P],
    losses: &mut [T],
    cpu: impl Cpu,
) -> Result<(), Error> {
    let job = Review {
        coins,
        sides,
        losses,
    };
    if sides.is_empty() || table::try_job(coins, job, cpu)? {
        return Ok(());
    }
    turn_by_turn(coins, sides, losses, cpu)
}

#[inline(never)]
fn turn_by_turn<P: Copy + Into<Side>, T: TryFrom<i128>>(
    coins: &[i64],
    sides: &[P],
    losses: &mut [T],
    cpu: impl Cpu,
) -> Result<(), Error> {
    // A window costs as much as dozens of sweeps, and more on long rows, which sweep faster.
    let most_sweeps = (coins.len() / 16).clamp(FEW_TURNS, 64);
    let mut window = (sides.len() > most_sweeps)
        .then(|| Window::new(coins, &[], coins.len()))
        .transpose()?;
    let mut margin = |rest: Range<usize>| match &mut window {
        Some(window) => window.margin(rest),
        None => {
            let position = coins.get(rest).certain("a position is part of the row");
            sweep::scores_by_call(position.unwrap_or_default(), cpu).margin()
        }
    };

    let mut rest = 0..coins.len();
    let mut before = margin(rest.clone());
    for (&side, slot) in sides.iter().zip(losses) {
        let taken = match side.into() {
            Side::Left => rest.next(),
            Side::Right => rest.next_back(),
        };
        let coin = taken.and_then(|index| coins.get(index));
        let &coin = coin.ok_or(Error::TooManyTurns)?;
        let after = margin(rest.clone());
        // What one player loses the other gains, so the margin falls by twice the loss.
        let loss = (before - (i128::from(coin) - after)) / 2;
        *slot = loss.try_into().or(Err(Error::Overflow))?;
        before = after;
    }
    Ok(())
}

struct Review<'a, P, T> {
    coins: &'a [i64],
    sides: &'a [P],
    losses: &'a mut [T],
}

impl<P: Copy + Into<Side>, T: TryFrom<i128>> Job for Review<'_, P, T> {
    const IS_CIRCLE: bool = false;

    /// The table takes as long however few the turns are, but the other methods take less.
    fn most_coins(&self, kind: Kind) -> usize {
        let turns = self.sides.len();
        let (in_whole_game, for_these_turns) = match kind {
            Kind::WideLeans => (400, turns.saturating_mul(2)),
            _ if turns <= FEW_TURNS => return table::STACK_COINS,
            Kind::WideTotals => (1_000, turns.saturating_mul(32) / 3),
            Kind::Narrow => (1_950, turns.saturating_mul(16)),
        };
        // So a coin that is left unplayed counts twice.
        turns.midpoint(in_whole_game).min(for_these_turns)
    }

    /// The table grows from the end of the game, so this takes the moves back one by one. It gives
    /// up at a loss that does not fit, so that [`turn_by_turn`] stops at the earliest.
    #[inline(always)]
    fn run<S: Simd, V: Lanes<S>, const KEEPS_TOTALS: bool>(
        self,
        mut table: Table<S, V, KEEPS_TOTALS>,
    ) -> Option<()> {
        let is_left = |&side: &P| side.into() == Side::Left;
        let mut start = self.sides.iter().filter(|side| is_left(side)).count();
        for _ in self.sides.len()..self.coins.len() {
            table.grow();
        }
        for (turn, (side, slot)) in self.sides.iter().zip(self.losses).enumerate().rev() {
            start -= usize::from(is_left(side));
            let lean = table.lean(start);
            let loss = select_unpredictable(is_left(side), -lean, lean).max(0);
            *slot = i128::from(loss).try_into().ok()?;
            if turn > 0 {
                table.grow();
            }
        }
        Some(())
    }
}
