//! One end of the row, fusing the coins behind it as it reads inwards.

use super::{cpu::Vectors, inward::Inward, record::Record, skim, width::Width};
use core::{hint::select_unpredictable, marker::PhantomData};

/// Pairs to absorb one by one before trying vectors. Most fused coins are shorter than this.
const WARM_UP: usize = 48;

/// An end has read an odd number of unplayed coins. Their alternating sum is its *reach*.
pub struct End<W, D> {
    /// The fused coin on offer: the lowest reach so far.
    pub coin: W,
    /// How far the present reach is above `coin`.
    pub slack: W,
    /// The number of coins inside `coin`.
    pub span: usize,
    /// The number of coins read and not yet played.
    pub read: usize,
    vectors: Option<Vectors>,
    direction: PhantomData<D>,
}

impl<W: Width, D: Inward> End<W, D> {
    pub fn new(coin: i64, vectors: Option<Vectors>) -> Self {
        Self {
            coin: coin.into(),
            slack: W::default(),
            span: 1,
            read: 1,
            vectors,
            direction: PhantomData,
        }
    }

    pub fn reach(&self) -> Result<W, W::Overflow> {
        self.coin.plus(self.slack)
    }

    /// Plays the coin on offer if it is final, and otherwise absorbs. Says whether it played.
    #[inline(always)]
    pub fn advance(
        &mut self,
        unread: &mut &[i64],
        rival: W,
        record: &mut impl Record<W>,
    ) -> Result<bool, W::Overflow> {
        if let Some((&[next], rest)) = D::split(unread, 1) {
            let behind = W::from(next).minus(self.slack)?;
            if self.coin > behind {
                record.play(D::SIDE, self.coin, self.span)?;
                (self.coin, self.slack) = (behind, W::default());
                self.read = self.read - self.span + 1;
                self.span = self.read;
                *unread = rest;
                return Ok(true);
            }
        }
        cold_path();
        self.absorb(unread, rival, record)?;
        Ok(false)
    }

    /// Absorbs pairs until the coin is final or none is left. Both are facts of the row, so every
    /// CPU path stops at the same place. A search for the first move also stops once the coin has
    /// dropped below `rival`, the coin at the other end.
    #[inline(always)]
    pub fn absorb<R: Record<W>>(
        &mut self,
        unread: &mut &[i64],
        rival: W,
        record: &mut R,
    ) -> Result<(), W::Overflow> {
        let mut reach = self.reach()?;
        let mut patience = WARM_UP;
        while let Some(([near, far], rest)) = D::split_pair(unread)
            && reach <= near.into()
        {
            record.share(near.into())?;
            reach = reach.plus(W::from(far).minus(near.into())?)?;
            self.read += 2;
            self.span = select_unpredictable(reach < self.coin, self.read, self.span);
            self.coin = self.coin.min(reach);
            *unread = rest;

            patience -= 1;
            if patience == 0 {
                cold_path();
                let enough = R::FIRST_MOVE_ONLY.then_some(rival);
                self.leap(&mut reach, enough, unread, record)?;
                if R::FIRST_MOVE_ONLY && self.coin < rival {
                    break;
                }
                // Enough to get through the strip at which the vectors gave up.
                patience = skim::LONGEST_STRIP;
            }
        }
        let slack = reach.minus(self.coin)?;
        record.share(slack.minus(self.slack)?)?;
        self.slack = slack;
        Ok(())
    }

    /// Absorbs what the vector path can, with the same effect as going pair by pair. It need
    /// go no further once the coin is below `enough`.
    #[inline(always)]
    fn leap(
        &mut self,
        reach: &mut W,
        enough: Option<W>,
        unread: &mut &[i64],
        record: &mut impl Record<W>,
    ) -> Result<(), W::Overflow> {
        let Some(simd) = self.vectors else {
            return Ok(());
        };
        let enough = match enough {
            Some(coin) => coin.minus(*reach)?.saturate(),
            None => i64::MIN,
        };
        let stretch = skim::skim::<D>(simd, unread, reach.saturate(), enough);
        let lowest = reach.plus(stretch.dip.into())?;
        if lowest < self.coin {
            self.coin = lowest;
            self.span = self.read + stretch.coins_to_dip::<D>(unread);
        }
        record.share(stretch.shared.into())?;
        *reach = reach.plus(stretch.rise.into())?;
        (_, *unread) = D::split(unread, stretch.len).unwrap_or_default();
        self.read += stretch.len;
        Ok(())
    }
}

/// Keeps the branch that calls this out of the straight line of the loop around it.
#[cold]
fn cold_path() {}
