//! Philox with a word in each 64-bit lane, where a product can stay as the multiplier leaves it.

use super::Level;
use super::outlet::{Outlet, Short};
use crate::engine::philox;
use crate::lanes::{Bundle, One, Scalar};

/// The short formulas that Philox generators have.
const FORMULAS: u8 = Short::set(&[Short::Word, Short::Single, Short::Overlapped, Short::Joined]);

/// Some blocks to make.
#[derive(Clone, Copy)]
pub struct Blocks {
    pub level: Level,
    pub seed: u64,
    pub count: usize,
    /// The words that the outlet takes as a group.
    pub group_words: usize,
}

impl Blocks {
    /// Makes them in whole bundles. `counter` has those from some block on, in the order of [`Bundle::ranks`], with
    /// the third word already times its multiplier.
    #[cfg_attr(optimized, inline(always))]
    pub fn draw<L: Bundle>(self, l: L, outlet: Outlet<'_>, counter: impl FnMut(usize) -> [L::U64; 4]) {
        self.draw_with::<L, false>(l, self.group_words, outlet, counter);
    }

    /// The same in more code, for the usual cases. Where every operation counts, each formula gets a loop of its own.
    #[cfg_attr(optimized, inline(always))]
    pub fn draw_fast<L: Bundle>(self, l: L, outlet: Outlet<'_>, counter: impl FnMut(usize) -> [L::U64; 4]) {
        if !(const { L::WIDTH == 32 } && self.level.has_two_ports) {
            return self.draw(l, outlet, counter);
        }
        match self.group_words {
            1 => outlet.specialise::<1, FORMULAS>(
                #[cfg_attr(optimized, inline(always))]
                |outlet| self.draw_with::<L, true>(l, 1, outlet, counter),
            ),
            2 => outlet.specialise::<2, FORMULAS>(
                #[cfg_attr(optimized, inline(always))]
                |outlet| self.draw_with::<L, true>(l, 2, outlet, counter),
            ),
            _ => self.draw_with::<L, true>(l, 4, outlet, counter),
        }
    }

    /// A third of a round's operations only move a product's high half. If `ASIDE`, half of those go through memory.
    #[cfg_attr(optimized, inline(always))]
    fn draw_with<L: Bundle, const ASIDE: bool>(
        self,
        l: L,
        group_words: usize,
        outlet: Outlet<'_>,
        mut counter: impl FnMut(usize) -> [L::U64; 4],
    ) {
        let mut keys = [l.u64(0); philox::KEY_WORDS];
        for (key, One(word)) in keys.iter_mut().zip(philox::round_keys(Scalar, One(self.seed))) {
            *key = l.join(l.u32(word), l.u32(word));
        }
        for block in (0..self.count.div_ceil(L::WIDTH)).map(|bundle| bundle * L::WIDTH) {
            let x = philox::rounds(
                counter(block),
                &keys,
                #[cfg_attr(optimized, inline(always))]
                |word, multiplier, round| {
                    let is_done = (round, multiplier) == (0, philox::MULTIPLIERS[1]);
                    let product = if is_done { word } else { l.mul_low_halves(word, l.u64(multiplier.into())) };
                    // Some products of the first two rounds are the same for all blocks, and leave the loop.
                    let aside = ASIDE && round >= 2 && multiplier == philox::MULTIPLIERS[0];
                    [if aside { l.lower_aside(product) } else { l.lower(product) }, product]
                },
            );
            let (even, odd) = (l.zip_ranked(x[0], x[2]), l.zip_ranked(x[1], x[3]));
            match group_words {
                1 => {
                    let ([a, b], [c, d]) = (l.zip(even[0], odd[0]), l.zip(even[1], odd[1]));
                    outlet.put(l, (0, 4 * block), [[a], [b], [c], [d]]);
                }
                2 => outlet.put(l, (0, 2 * block), [[even[0], odd[0]], [even[1], odd[1]]]),
                _ => {
                    let ([a, c], [b, d]) = (l.unzip(even[0], even[1]), l.unzip(odd[0], odd[1]));
                    outlet.put(l, (0, block), [[a, b, c, d]]);
                }
            }
        }
    }
}
