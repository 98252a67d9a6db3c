//! One end of the row, and its steps: absorb pairs and settle, or play the offer.

use super::{
    inward::Inward,
    record::{Record, Tally},
    skim::{Run, skim},
    width::Width,
};
use crate::invariant::Invariant;
use core::{hint::select_unpredictable, marker::PhantomData};
use fearless_simd::Simd;

pub struct End<W, D> {
    offer: W,
    slack: W,
    /// The coins inside the offer: those that were held when the reach was first that low.
    offer_coins: usize,
    /// The coins that are read and not yet played.
    held_coins: usize,
    direction: PhantomData<D>,
}

impl<W: Width, D: Inward> End<W, D> {
    /// An end whose `coins` play like one coin of this `worth`.
    pub fn new(worth: W, coins: usize) -> Self {
        Self {
            offer: worth,
            slack: W::default(),
            offer_coins: coins,
            held_coins: coins,
            direction: PhantomData,
        }
    }

    pub fn offer(&self) -> W {
        self.offer
    }

    pub fn slack(&self) -> W {
        self.slack
    }

    pub fn offer_coins(&self) -> usize {
        self.offer_coins
    }

    pub fn held_coins(&self) -> usize {
        self.held_coins
    }

    pub fn reach(&self) -> Result<W, W::Overflow> {
        self.offer.plus(self.slack)
    }

    /// Absorbs one pair. Returns false instead if the offer is final, or no pair is left.
    /// The caller carries the reach from pair to pair, and then calls [`Self::settle`].
    #[inline(always)]
    pub fn absorb(
        &mut self,
        reach: &mut W,
        unread: &mut &[i64],
        record: &mut impl Record<W>,
    ) -> Result<bool, W::Overflow> {
        let Some(([near, far], rest)) = D::split_pair(unread) else {
            return Ok(false);
        };
        if W::from(near) < *reach {
            return Ok(false);
        }
        // One player gets `near` and the other `far`: each gets `near`, and one the difference too.
        record.share(near.into())?;
        *reach = reach.plus(W::from(far).minus(near.into())?)?;
        self.held_coins += 2;
        self.offer_coins =
            select_unpredictable(*reach < self.offer, self.held_coins, self.offer_coins);
        self.offer = self.offer.min(*reach);
        *unread = rest;
        Ok(true)
    }

    /// Has the effect of some number of calls to [`Self::absorb`]. Returns how many.
    #[inline(always)]
    pub fn absorb_run(
        &mut self,
        simd: impl Simd,
        reach: &mut W,
        unread: &mut &[i64],
        record: &mut impl Record<W>,
    ) -> Result<usize, W::Overflow> {
        let run = skim::<D>(simd, unread, reach.saturate());
        debug_assert!(is_exact::<D>(&run, unread, (*reach).into()));
        let lowest = reach.plus(run.dip.into())?;
        if lowest < self.offer {
            self.offer = lowest;
            self.offer_coins = self.held_coins + run.coins_to_dip::<D>(unread);
        }
        record.share(run.shared.into())?;
        *reach = reach.plus(run.rise.into())?;
        self.held_coins += run.coins;
        *unread = D::skip(unread, run.coins);
        Ok(run.coins / 2)
    }

    /// Splits the reach into offer and slack, and shares out the slack. When the offer is played,
    /// the slack is missing from it and is taken off the next fused coin too. So twice the slack is
    /// in neither coin, and what fusing hides always goes to the two players in equal parts.
    #[inline(always)]
    pub fn settle(&mut self, reach: W, record: &mut impl Record<W>) -> Result<(), W::Overflow> {
        let slack = reach.minus(self.offer)?;
        record.share(slack.minus(self.slack)?)?;
        self.slack = slack;
        Ok(())
    }

    /// Plays the offer, which must be final. The coins held past it fuse with the next unread one.
    #[inline(always)]
    pub fn play(
        &mut self,
        unread: &mut &[i64],
        record: &mut impl Record<W>,
    ) -> Result<(), W::Overflow> {
        if let Some(near) = D::pop(unread).certain("an unread coin makes an offer final") {
            record.take(D::SIDE, self.offer, self.offer_coins)?;
            *self = Self::new(
                W::from(near).minus(self.slack)?,
                self.held_coins - self.offer_coins + 1,
            );
        }
        Ok(())
    }
}

/// The contract of the vectors: a run is just what [`End::absorb`] does, pair by pair, from `reach`.
pub fn is_exact<D: Inward>(run: &Run, unread: &[i64], reach: i128) -> bool {
    let (mut end, mut tally) = (End::<i128, D>::new(reach, 0), Tally::default());
    let (mut reached, mut rest) = (reach, unread);
    (0..run.coins / 2).all(|_| end.absorb(&mut reached, &mut rest, &mut tally) == Ok(true))
        && end.held_coins == run.coins
        && reached - reach == run.rise.into()
        && end.offer - reach == run.dip.into()
        && (run.dip == 0 || end.offer_coins == run.coins_to_dip::<D>(unread))
        && tally.shared == run.shared.into()
}
