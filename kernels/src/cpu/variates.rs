//! Applies the formula of a variate to raw words in memory.

use std::mem::MaybeUninit;
use std::ops::Range;

use super::Level;
use super::convert::{Groups, convert_with};
use super::level::with_lanes;
use crate::Recipe;
use crate::distribution::{Draw, Sampler, WithDraw};
use crate::lanes::{Bundle, MOST_LANES};

/// The values of at least the `wanted` groups, to be written in whole bundles.
pub struct Variates<'a> {
    pub level: Level,
    pub recipe: &'a Recipe,
    pub groups: Groups<'a>,
    pub wanted: Range<usize>,
    pub out: &'a mut [MaybeUninit<u8>],
}

/// Whether a formula gains from two vectors at once, by a long chain of operations or by little beside the loop's own.
const fn is_doubled(sampler: Sampler) -> bool {
    use Sampler::*;
    !matches!(sampler, MrgInteger32 | MrgInteger64 | BinomialTable | DiscreteAlias | DiscreteSearch)
}

impl WithDraw for Variates<'_> {
    type Output = ();

    fn with<D: Draw>(mut self) {
        if const { D::SAMPLER.rejects() } {
            // Most vectors have a rejection, which would hold up all their lanes. So those values are made together.
            with_lanes!(self.level, doubled l => self.convert::<_, D, true>(l));
            with_lanes!(self.level, l => self.fill_gaps::<_, D>(l));
        } else if const { is_doubled(D::SAMPLER) } {
            with_lanes!(self.level, doubled l => self.convert::<_, D, false>(l));
        } else {
            with_lanes!(self.level, l => self.convert::<_, D, false>(l));
        }
    }
}

impl Variates<'_> {
    #[cfg_attr(optimized, inline(always))]
    fn convert<L: Bundle, D: Draw, const HASTY: bool>(&mut self, l: L) {
        let (most, bytes) = const { D::SAMPLER.shape() };
        let count =
            if const { D::SAMPLER.rejects() } { most } else { self.recipe.method.formula_words().clamp(1, most) };
        convert_with(
            l,
            (count, bytes),
            self.recipe,
            self.groups,
            self.wanted.clone(),
            self.out,
            #[cfg_attr(optimized, inline(always))]
            |parameters, table, words| D::apply::<L, HASTY>(l, parameters, table, words, count),
        );
    }

    /// Replaces the NaNs that a hasty conversion has left.
    #[cfg_attr(optimized, inline(always))]
    fn fill_gaps<L: Bundle, D: Draw>(&mut self, l: L) {
        let (count, bytes) = const { D::SAMPLER.shape() };
        let out = &mut self.out[..self.wanted.len() * bytes];
        // SAFETY: the conversion has written these bytes, and only initialised ones are written here.
        let out: &mut [u8] = unsafe { std::slice::from_raw_parts_mut(out.as_mut_ptr().cast(), out.len()) };
        let (words, step, stride) = match self.groups {
            Groups::Planes { words, stride } => (words, 1, stride),
            Groups::Packed(words) => (words, count, 1),
        };
        let (mut places, mut planes) = ([0; MOST_LANES], [0; 4 * MOST_LANES]);
        let (mut scanned, mut gaps) = (0, 0_u64);
        loop {
            let mut found = 0;
            while found < MOST_LANES && (gaps != 0 || scanned < self.wanted.len()) {
                if gaps == 0 {
                    (gaps, scanned) = (nans(&out[scanned * bytes..], bytes), scanned + 64);
                    continue;
                }
                places[found] = scanned - 64 + gaps.trailing_zeros() as usize;
                for k in 0..count {
                    planes[k * MOST_LANES + found] = words[(self.wanted.start + places[found]) * step + k * stride];
                }
                (found, gaps) = (found + 1, gaps & (gaps - 1));
            }
            if found == 0 {
                return;
            }
            let mut values = [MaybeUninit::uninit(); 8 * MOST_LANES];
            let groups = Groups::Planes { words: &planes, stride: MOST_LANES };
            Variates { level: self.level, recipe: self.recipe, groups, wanted: 0..found, out: &mut values }
                .convert::<L, D, false>(l);
            for (place, value) in places[..found].iter().zip(values.chunks_exact(bytes)) {
                for (byte, made) in out[place * bytes..][..bytes].iter_mut().zip(value) {
                    // SAFETY: the conversion has written this many values.
                    *byte = unsafe { made.assume_init() };
                }
            }
        }
    }
}

/// A bit for each of the first 64 values that is a NaN.
#[cfg_attr(optimized, inline(always))]
fn nans(values: &[u8], bytes: usize) -> u64 {
    let values = &values[..values.len().min(64 * bytes)];
    let mut flags = [0_u8; 64];
    if bytes == 4 {
        for (flag, value) in flags.iter_mut().zip(values.as_chunks().0) {
            *flag = f32::from_le_bytes(*value).is_nan().into();
        }
    } else {
        for (flag, value) in flags.iter_mut().zip(values.as_chunks().0) {
            *flag = f64::from_le_bytes(*value).is_nan().into();
        }
    }
    let mut bits = 0;
    for (i, eight) in flags.as_chunks().0.iter().enumerate() {
        // The product has the eight flags side by side in its top byte.
        bits |= u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * i);
    }
    bits
}
