//! Applies a formula to raw words in memory.

use std::mem::MaybeUninit;
use std::ops::Range;

use super::Level;
use super::level::{with_constant, with_lanes};
use super::memory::{AHEAD_BYTES, prefetch_all};
use super::variates::Variates;
use crate::Recipe;
use crate::distribution::{Bits53, Finish, Formula, Source, Standard, Uniform, Values};
use crate::lanes::{Bundle, MOST_LANES};
use crate::tables::poisson::Lookup;

/// The words of consecutive groups. They can be read up to a whole bundle past the last group.
#[derive(Clone, Copy)]
pub enum Groups<'a> {
    /// Word `k` of group `j` is at `j + k * stride`. A formula that takes only high halves finds only those.
    Planes { words: &'a [u32], stride: usize },
    /// The words of each group follow those of the one before.
    Packed(&'a [u32]),
}

/// The most bytes that a bundle of groups gives.
const BUNDLE_BYTES: usize = 16 * MOST_LANES;

/// Fills `out` with the bytes of the groups' values, from byte `skip` on.
#[inline]
pub fn convert(level: Level, recipe: &Recipe, groups: Groups<'_>, skip: usize, mut out: &mut [MaybeUninit<u8>]) {
    let (shift, mut done) = (recipe.method.group_bytes().trailing_zeros(), skip);
    let bundle_bytes = MOST_LANES << shift;
    while !out.is_empty() {
        let (first, skip) = (done >> shift, done & ((1 << shift) - 1));
        let mut length = out.len() & !(bundle_bytes - 1);
        if skip == 0 && length > 0 {
            convert_bundles(level, recipe, groups, first..first + (length >> shift), out);
        } else {
            let mut ragged = [MaybeUninit::uninit(); BUNDLE_BYTES];
            length = out.len().min(bundle_bytes - skip);
            convert_bundles(level, recipe, groups, first..((done + length - 1) >> shift) + 1, &mut ragged);
            out[..length].copy_from_slice(&ragged[skip..][..length]);
        }
        (out, done) = (&mut out[length..], done + length);
    }
}

/// Writes the values of at least the `wanted` groups, in whole bundles.
fn convert_bundles(
    level: Level,
    recipe: &Recipe,
    groups: Groups<'_>,
    wanted: Range<usize>,
    out: &mut [MaybeUninit<u8>],
) {
    macro_rules! run {
        ($formula:expr) => {
            match () {
                _ if const { copies($formula) == 1 } => with_lanes!(level, l => run!(l, $formula)),
                _ if const { copies($formula) == 2 } => with_lanes!(level, doubled l => run!(l, $formula)),
                _ if const { copies($formula) == 4 } => with_lanes!(level, quadrupled l => run!(l, $formula)),
                _ => unreachable!("no recipe has this formula"),
            }
        };
        ($l:expr, $formula:expr) => {
            convert_with(
                $l, const { $formula }.shape(), recipe, groups, wanted, out,
                #[cfg_attr(optimized, inline(always))] |parameters, table, words| const { $formula }.apply($l, parameters, table, words),
            )
        };
    }
    match recipe.method.formula {
        Formula::Word => run!(Formula::Word),
        Formula::Words => run!(Formula::Words),
        Formula::TopByte => run!(Formula::TopByte),
        Formula::TopShort => run!(Formula::TopShort),
        Formula::Uniform(Uniform::Halves) => run!(Formula::Uniform(Uniform::Halves)),
        Formula::Uniform(Uniform::WideHalves) => run!(Formula::Uniform(Uniform::WideHalves)),
        Formula::Uniform(Uniform::TopHalf) => run!(Formula::Uniform(Uniform::TopHalf)),
        Formula::Uniform(Uniform::Single) => run!(Formula::Uniform(Uniform::Single)),
        Formula::Uniform(Uniform::RoundedDouble) => run!(Formula::Uniform(Uniform::RoundedDouble)),
        Formula::Uniform(Uniform::Double) => run!(Formula::Uniform(Uniform::Double)),
        Formula::Uniform(Uniform::WideDouble(bits)) => with_constant!(
            BITS: Bits53 = bits, [Bits53::Overlapped, Bits53::Joined, Bits53::Top]
            => run!(Formula::Uniform(Uniform::WideDouble(BITS)))
        ),
        Formula::Variate(sampler, _) => sampler.dispatch(Variates { level, recipe, groups, wanted, out }),
        Formula::Poisson(lookup) => with_constant!(
            LOOKUP: Lookup = lookup, [Lookup::Alias, Lookup::AliasWide, Lookup::Cdf, Lookup::CdfWide]
            => run!(Formula::Poisson(LOOKUP))
        ),
        Formula::Normal(standard, finish) => with_constant!(
            STANDARD: Standard = standard,
            [
                Standard::Pair16, Standard::WidePair16, Standard::Pair32, Standard::MrgPair32, Standard::Pair64,
                Standard::MrgPair64, Standard::Quantile16, Standard::Quantile32, Standard::Quantile64,
                Standard::WideQuantile64, Standard::Drawn,
            ]
            => with_constant!(
                FINISH: Finish = finish, [Finish::Normal, Finish::LogNormal, Finish::Extreme, Finish::Poisson]
                => run!(Formula::Normal(STANDARD, FINISH))
            )
        ),
    }
}

/// On how many vectors at once a formula runs, where there are registers for them. The longer its chain of operations,
/// the more it needs. One that no recipe has gets 0, and is not compiled.
const fn copies(formula: Formula) -> usize {
    use Standard::{Drawn, MrgPair32, Pair32, Quantile32, Quantile64, WideQuantile64};
    match formula {
        Formula::Normal(Pair32 | Quantile32 | Quantile64 | WideQuantile64 | Drawn, Finish::Poisson) => 1,
        Formula::Normal(_, Finish::Poisson) | Formula::Normal(Drawn, _) => 0,
        Formula::Normal(_, Finish::Extreme) => 1,
        Formula::Normal(Pair32 | MrgPair32 | Quantile32, _) => 4,
        _ => 2,
    }
}

#[cfg_attr(optimized, inline(always))]
pub fn convert_with<L: Bundle>(
    l: L,
    (words, group_bytes): (usize, usize),
    recipe: &Recipe,
    groups: Groups<'_>,
    wanted: Range<usize>,
    out: &mut [MaybeUninit<u8>],
    formula: impl Fn(&[u32], &[u32], [L::U32; 4]) -> Values<L>,
) {
    // A copy, which the compiler knows that the stores leave alone.
    let parameters = recipe.parameters;
    let table = recipe.table().map_or(&[][..], |table| table);
    let high = recipe.method.source == Source::High;
    let bundles = wanted.len().div_ceil(L::WIDTH);
    let (out, mut reader) =
        (&mut out[..bundles * L::WIDTH * group_bytes], Reader::<L>::new(l, groups, wanted, words, high));
    for out in out.chunks_exact_mut(L::WIDTH * group_bytes) {
        prefetch_all(out.as_ptr().wrapping_add(AHEAD_BYTES), L::WIDTH * group_bytes);
        flatten(
            l,
            formula(&parameters, table, reader.read()),
            #[cfg_attr(optimized, inline(always))]
            |at, word| l.write_bytes(&mut out[at..], word, group_bytes.min(4)),
        );
    }
}

/// Gives the words of one bundle of groups after another.
struct Reader<'a, L> {
    l: L,
    /// Those of the bundles still to come.
    words: &'a [u32],
    /// The distance between the parts of a bundle, and between bundles.
    stride: usize,
    step: usize,
    /// The words of a group.
    count: usize,
    is_packed: bool,
    /// Whether a group is the high half of a packed 64-bit word.
    high: bool,
}

impl<'a, L: Bundle> Reader<'a, L> {
    #[cfg_attr(optimized, inline(always))]
    fn new(l: L, groups: Groups<'a>, wanted: Range<usize>, count: usize, high: bool) -> Self {
        let (words, stride, spread, is_packed) = match groups {
            Groups::Planes { words, stride } => (words, stride, 1, false),
            Groups::Packed(words) => (words, L::WIDTH, if high { 2 } else { count }, true),
        };
        let (words, step) = (&words[wanted.start * spread..], spread * L::WIDTH);
        Self { l, words, stride, step, count, is_packed, high: high && is_packed }
    }

    #[cfg_attr(optimized, inline(always))]
    fn read(&mut self) -> [L::U32; 4] {
        let Self { l, stride, count, .. } = *self;
        // The checks within this slice are the same for every bundle, and leave the loop.
        let words = &self.words[..(count - 1) * stride + L::WIDTH];
        let mut all = [l.read(words, 0), l.u32(0), l.u32(0), l.u32(0)];
        if count > 1 {
            all[1] = l.read(words, stride);
        }
        if count > 2 {
            (all[2], all[3]) = (l.read(words, 2 * stride), l.read(words, 3 * stride));
        }
        match count {
            1 if self.high => all[0] = l.unzip(all[0], l.read(self.words, stride))[1],
            2 if self.is_packed => [all[0], all[1]] = l.unzip(all[0], all[1]),
            4 if self.is_packed => {
                let (front, back) = (l.unzip(all[0], all[1]), l.unzip(all[2], all[3]));
                ([all[0], all[2]], [all[1], all[3]]) = (l.unzip(front[0], back[0]), l.unzip(front[1], back[1]));
            }
            _ => {}
        }
        self.words = &self.words[self.step..];
        all
    }
}

/// Calls `store` with the words of the values of a bundle of groups, one bundle at a time, and their place in bytes.
#[cfg_attr(optimized, inline(always))]
pub fn flatten<L: Bundle>(l: L, values: Values<L>, mut store: impl FnMut(usize, L::U32)) {
    let words = match values {
        Values::Word(word) => return store(0, word),
        Values::Words([first, second]) => l.zip(first, second),
        Values::Wide(wide) => l.flatten(wide),
        Values::Wides([first, second]) => {
            let [a, b, c, d] = l.flatten_zipped(first, second);
            store(0, a);
            store(4 * L::WIDTH, b);
            store(8 * L::WIDTH, c);
            return store(12 * L::WIDTH, d);
        }
    };
    store(0, words[0]);
    store(4 * L::WIDTH, words[1]);
}
