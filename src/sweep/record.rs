//! What a sweep keeps of the game: the totals, the line of moves, or only the first move.

use super::width::Width;
use crate::{
    game::{Scores, Side},
    invariant::Invariant,
};

pub trait Record<W: Width> {
    /// The mover takes a fused coin, by a turn on `side` for each of the `coins` inside it.
    fn take(&mut self, side: Side, worth: W, coins: usize) -> Result<(), W::Overflow>;

    /// Fusing hid an `amount` that each player gets, whoever takes the fused coin.
    fn share(&mut self, _amount: W) -> Result<(), W::Overflow> {
        Ok(())
    }
}

#[derive(Default)]
pub struct Tally<W> {
    mover: W,
    opponent: W,
    pub shared: W,
}

impl<W: Width> Tally<W> {
    pub fn scores(self, turns: usize) -> Result<Scores, W::Overflow> {
        let mover = self.mover.plus(self.shared)?.into();
        let opponent = self.opponent.plus(self.shared)?.into();
        let (first, second) = if turns.is_multiple_of(2) {
            (mover, opponent)
        } else {
            (opponent, mover)
        };
        Ok(Scores { first, second })
    }
}

impl<W: Width> Record<W> for Tally<W> {
    fn take(&mut self, _side: Side, worth: W, _coins: usize) -> Result<(), W::Overflow> {
        // The number of coins is odd, so the turn passes.
        (self.mover, self.opponent) = (self.opponent, self.mover.plus(worth)?);
        Ok(())
    }

    fn share(&mut self, amount: W) -> Result<(), W::Overflow> {
        self.shared = self.shared.plus(amount)?;
        Ok(())
    }
}

/// The turns that are still to be written.
pub struct Line<'a, T>(pub &'a mut [T]);

impl<W: Width, T: From<Side> + Clone> Record<W> for Line<'_, T> {
    fn take(&mut self, side: Side, _worth: W, coins: usize) -> Result<(), W::Overflow> {
        if let Some(turns) = self
            .0
            .split_off_mut(..coins)
            .certain("each coin has a turn")
        {
            turns.fill(side.into());
        }
        Ok(())
    }
}

pub struct FirstMove(pub Option<Side>);

impl<W: Width> Record<W> for FirstMove {
    fn take(&mut self, side: Side, _worth: W, _coins: usize) -> Result<(), W::Overflow> {
        self.0.get_or_insert(side);
        Ok(())
    }
}
