//! How many blocks each of Philox's engines has used.
//!
//! The engines of a tile are nearly always in step. Then a call notes in one word what they all owe, and touches none
//! of their counts.

use std::ops::Range;

use crate::cpu::MAX_WIDTH;
use crate::stream::units::ENGINES;

/// The engines of a tile.
pub const TILE: usize = 1024;
/// A tile has the low halves of its counts, then the high halves, and then a cache line for what they owe.
pub const TILE_WORDS: usize = 2 * TILE + MAX_WIDTH;
/// The size of all tiles.
pub const STATE_WORDS: usize = ENGINES as usize / TILE * TILE_WORDS;

/// The counts of one tile.
pub struct Counts<'a> {
    lows: &'a mut [u32; TILE],
    highs: &'a mut [u32; TILE],
    /// What is still to be added to each. It is 0 unless all are equal.
    owed: &'a mut u32,
}

impl<'a> Counts<'a> {
    /// The tile that has this engine.
    #[inline]
    pub fn of(states: &'a mut [u32], engine: usize) -> Self {
        let tile = &mut states[engine / TILE * TILE_WORDS..][..TILE_WORDS];
        let ([lows, highs], [owed, ..]) = tile.as_chunks_mut() else { unreachable!("a tile has these parts") };
        Self { lows, highs, owed }
    }

    #[inline]
    pub fn get(&self, lane: usize) -> u64 {
        (u64::from(self.lows[lane]) | u64::from(self.highs[lane]) << 32).wrapping_add((*self.owed).into())
    }

    #[inline]
    pub fn set(&mut self, lane: usize, count: u64) {
        self.pay();
        (self.lows[lane], self.highs[lane]) = (count as u32, (count >> 32) as u32);
    }

    /// Makes the halves in memory the whole counts.
    #[cfg_attr(optimized, inline(always))]
    pub fn pay(&mut self) {
        if *self.owed > 0 {
            let owed = std::mem::take(self.owed);
            self.add(0..TILE, owed);
        }
    }

    /// The count of these engines, if they have the same.
    #[cfg_attr(optimized, inline(always))]
    pub fn common(&self, lanes: Range<usize>) -> Option<u64> {
        let (lows, highs, mut differences) = (&self.lows[lanes.clone()], &self.highs[lanes.clone()], 0);
        if *self.owed == 0 {
            for i in 0..lows.len() {
                differences |= (lows[i] ^ lows[0]) | (highs[i] ^ highs[0]);
            }
        }
        (differences == 0).then(|| self.get(lanes.start))
    }

    /// Moves these engines on.
    #[cfg_attr(optimized, inline(always))]
    pub fn advance(&mut self, lanes: Range<usize>, blocks: u32) {
        match self.owed.checked_add(blocks) {
            Some(owed) if lanes.len() == TILE && self.common(0..TILE).is_some() => *self.owed = owed,
            _ => {
                self.pay();
                self.add(lanes, blocks);
            }
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn add(&mut self, lanes: Range<usize>, blocks: u32) {
        for (low, high) in self.lows[lanes.clone()].iter_mut().zip(&mut self.highs[lanes]) {
            *low = low.wrapping_add(blocks);
            *high = high.wrapping_add((*low < blocks).into());
        }
    }

    /// Writes the count of each of these engines `N` times, as two words. They have none in [common](Self::common).
    #[cfg_attr(optimized, inline(always))]
    pub fn repeat<const N: usize>(&self, lanes: Range<usize>, out: &mut [u32]) {
        let (lows, highs) = (&self.lows[lanes.clone()], &self.highs[lanes]);
        let out = &mut out.as_chunks_mut::<2>().0.as_chunks_mut::<N>().0[..lows.len()];
        for i in 0..lows.len() {
            out[i] = [[lows[i], highs[i]]; N];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_owed_never_shows() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let (mut states, mut expected) = (vec![0; TILE_WORDS], [0_u64; TILE]);
            let mut counts = Counts::of(&mut states, 0);
            for _ in 0..8 {
                let (start, blocks) = (rng.usize(..TILE), rng.u32(1..) >> rng.choice([0, 28]).unwrap());
                let lanes = if rng.u8(..4) > 0 { 0..TILE } else { start..rng.usize(start + 1..=TILE) };
                let is_even = expected[lanes.clone()].iter().all(|&count| count == expected[lanes.start]);
                assert_eq!(counts.common(lanes.clone()), is_even.then_some(expected[lanes.start]));
                counts.advance(lanes.clone(), blocks);
                expected[lanes].iter_mut().for_each(|count| *count += u64::from(blocks));
                if rng.u8(..8) == 0 {
                    counts.set(start, 5);
                    expected[start] = 5;
                }
                assert!((0..TILE).all(|lane| counts.get(lane) == expected[lane]));
            }
        }
    }
}
