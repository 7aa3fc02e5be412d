//! Bytes that are 1 for the highest p 2^32 words, rounded to nearest.

use super::sampler::Fraction;
use super::{Prepared, Sampler};
use crate::lanes::Lanes;

/// The one parameter is how many words give 1, in 64 bits.
pub fn prepare(p: f64) -> Prepared {
    let successes = libm::rint(libm::scalbn(p, 32)) as u64;
    Prepared::words(Sampler::Bernoulli, &[successes as u32, (successes >> 32) as u32])
}

#[cfg_attr(optimized, inline(always))]
pub fn draw<L: Lanes>(l: L, parameters: L::Table<'_>, [word, _]: Fraction<L>) -> L::U32 {
    l.high(l.widen(word) + l.load_wide(parameters, 0))
}
