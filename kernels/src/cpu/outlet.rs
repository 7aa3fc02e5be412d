//! Where an engine's loop puts its words.
//!
//! A formula of a few operations is applied there and then, since a second loop would cost as much again, and its
//! stores would not overlap the engine's work. The words of any other go to the scratch buffer.

use std::marker::PhantomData;
use std::mem::MaybeUninit;

use super::Scratch;
use super::convert::flatten;
use super::memory::{AHEAD_BYTES, prefetch_all};
use crate::distribution::{Bits53, Formula, Uniform, Values};
use crate::lanes::{Bundle, part};

/// No loop puts more groups at once.
pub const GRAIN: usize = 128;

/// Defines the formulas that an outlet applies itself.
macro_rules! short_formulas {
    ($($name:ident = ($($formula:tt)+),)+) => {
        /// A formula that an outlet applies itself.
        #[derive(Clone, Copy)]
        pub enum Short {
            $($name),+
        }

        impl Short {
            #[inline]
            pub fn of(formula: Formula) -> Option<Self> {
                match formula {
                    $($($formula)+ => Some(Self::$name),)+
                    _ => None,
                }
            }
        }

        impl Outlet<'_> {
            /// Takes the words of `K` consecutive bundles of groups, which have `N` words each.
            #[cfg_attr(optimized, inline(always))]
            pub fn put<L: Bundle, const N: usize, const K: usize>(&self, l: L, at: Spot, bundles: [[L::U32; N]; K]) {
                match self.short {
                    $(Some(Short::$name) if const { $($formula)+.shape().0 == N } => {
                        self.apply(l, const { $($formula)+ }, at, bundles);
                    })+
                    _ => self.keep(l, at, 0, bundles),
                }
            }

            /// Has `body` compiled once for each formula of `N` words in a [set](Short::set) that has this outlet's.
            #[cfg_attr(optimized, inline(always))]
            pub fn specialise<const N: usize, const AMONG: u8>(self, body: impl FnOnce(Self)) {
                match self.short {
                    $(Some(Short::$name) if const { $($formula)+.shape().0 == N && AMONG & Short::set(&[Short::$name]) != 0 } => {
                        body(Self { short: Some(Short::$name), ..self });
                    })+
                    _ => body(Self { short: None, ..self }),
                }
            }
        }
    };
}

short_formulas! {
    Word = (Formula::Word),
    Words = (Formula::Words),
    Single = (Formula::Uniform(Uniform::Single)),
    RoundedDouble = (Formula::Uniform(Uniform::RoundedDouble)),
    Double = (Formula::Uniform(Uniform::Double)),
    Overlapped = (Formula::Uniform(Uniform::WideDouble(Bits53::Overlapped))),
    Joined = (Formula::Uniform(Uniform::WideDouble(Bits53::Joined))),
    Top = (Formula::Uniform(Uniform::WideDouble(Bits53::Top))),
}

impl Short {
    /// A bit for each of these.
    pub const fn set(formulas: &[Self]) -> u8 {
        match formulas {
            [] => 0,
            [first, rest @ ..] => 1 << *first as u8 | Self::set(rest),
        }
    }
}

/// The parameters that those formulas read.
const UNIFORM_WORDS: usize = 4;

/// A row of an outlet, and a group in it.
pub type Spot = (usize, usize);

/// Rows of equally many groups, in memory.
#[derive(Clone, Copy)]
pub struct Rows {
    pub start: *mut MaybeUninit<u8>,
    /// The bytes from one row to the next.
    pub pitch: usize,
    /// The bytes of a group's values.
    pub group_bytes: usize,
}

impl Rows {
    #[cfg_attr(optimized, inline(always))]
    fn at(self, (row, group): Spot, group_bytes: usize) -> *mut MaybeUninit<u8> {
        self.start.wrapping_add(row * self.pitch + group * group_bytes)
    }
}

/// Takes the words of some rows of groups.
#[derive(Clone, Copy)]
pub struct Outlet<'a> {
    /// Without one, the words are kept.
    short: Option<Short>,
    /// Whether the values go around the caches.
    streams: bool,
    /// A copy, which the compiler knows that the stores leave alone.
    parameters: [u32; UNIFORM_WORDS],
    /// The rows, and the groups of each.
    size: Spot,
    /// The values, or a plane for each word of the groups.
    target: Rows,
    /// The planes of a row.
    planes: usize,
    /// Where the values of words that are kept will go. The stores of a second loop come in a burst, and would wait
    /// for memory while nothing is computed, so their lines are fetched as the words are made.
    preview: Rows,
    borrow: PhantomData<&'a mut [u8]>,
}

impl<'a> Outlet<'a> {
    /// An outlet that writes values.
    ///
    /// # Safety
    /// `out` has `size` rows and groups of that formula's values, which nothing else uses while the outlet lives.
    /// If it `streams`, the rows start on cache lines, and this thread finishes streaming before their next use.
    #[inline]
    pub unsafe fn writing(short: Short, parameters: &[u32], size: Spot, out: Rows, streams: bool) -> Self {
        let parameters = part(parameters, 0);
        Self {
            short: Some(short),
            streams,
            parameters,
            size,
            target: out,
            planes: 0,
            preview: out,
            borrow: PhantomData,
        }
    }

    /// An outlet that puts word `k` of group `j` of row `r` at `(r * planes + k) * size.1 + j`.
    #[inline]
    pub fn keeping(scratch: &'a mut Scratch, size: Spot, planes: usize, preview: Rows) -> Self {
        let start = scratch[..size.0 * planes * size.1].as_mut_ptr().cast();
        let target = Rows { start, pitch: 4 * planes * size.1, group_bytes: 4 };
        Self { short: None, streams: false, parameters: [0; _], size, target, planes, preview, borrow: PhantomData }
    }

    /// Takes word `plane` of a bundle of groups. Groups of two words must come by [`put`](Self::put), unless they are
    /// an MRG's.
    #[cfg_attr(optimized, inline(always))]
    pub fn put_word<L: Bundle>(&self, l: L, at: Spot, plane: usize, word: L::U32) {
        if plane == 0 { self.put(l, at, [[word]]) } else { self.keep(l, at, plane, [[word]]) }
    }

    /// [`put_word`](Self::put_word), for a word that is at hand as a number.
    #[cfg_attr(optimized, inline(always))]
    pub fn put_number<L: Bundle>(&self, l: L, at: Spot, plane: usize, word: L::F64) {
        match self.short {
            Some(Short::RoundedDouble) => self.write_number(l, at, Uniform::RoundedDouble, word),
            Some(Short::Double) => self.write_number(l, at, Uniform::Double, word),
            _ => self.put_word(l, at, plane, l.u32_from_f64(word)),
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn write_number<L: Bundle>(&self, l: L, at: Spot, uniform: Uniform, word: L::F64) {
        let values = uniform.of_number(l, &self.parameters, word);
        self.write::<L, 1>(
            l,
            at,
            Formula::Uniform(uniform).shape().1,
            #[cfg_attr(optimized, inline(always))]
            |_| values,
        );
    }

    #[cfg_attr(optimized, inline(always))]
    fn apply<L: Bundle, const N: usize, const K: usize>(
        &self,
        l: L,
        formula: Formula,
        at: Spot,
        bundles: [[L::U32; N]; K],
    ) {
        self.write::<L, K>(
            l,
            at,
            formula.shape().1,
            #[cfg_attr(optimized, inline(always))]
            |i| {
                let words = [bundles[i][0], bundles[i][N - 1], bundles[i][0], bundles[i][0]];
                match formula {
                    Formula::Uniform(uniform) => uniform.apply(l, &self.parameters, words),
                    _ => Formula::unchanged(words, N),
                }
            },
        );
    }

    /// Writes the `values` of `K` consecutive bundles of groups. The place of later ones is fetched meanwhile.
    #[cfg_attr(optimized, inline(always))]
    fn write<L: Bundle, const K: usize>(
        &self,
        l: L,
        at: Spot,
        group_bytes: usize,
        values: impl Fn(usize) -> Values<L>,
    ) {
        assert!(at.0 < self.size.0 && at.1 + K * L::WIDTH <= self.size.1 && at.1.is_multiple_of(L::WIDTH));
        let (start, bundle_bytes) = (self.target.at(at, group_bytes), L::WIDTH * group_bytes);
        // SAFETY: the groups lie in the rows that `writing` was lent, and the size is that of its formula.
        let out = unsafe { std::slice::from_raw_parts_mut(start, K * bundle_bytes) };
        if self.streams {
            for i in 0..K {
                flatten(
                    l,
                    values(i),
                    #[cfg_attr(optimized, inline(always))]
                    // SAFETY: whole bundles lie between this place and the start of its row. The rest is `writing`'s.
                    |at, words| unsafe { l.stream(&mut out[i * bundle_bytes + at..], words) },
                );
            }
        } else {
            prefetch_all(start.wrapping_add(AHEAD_BYTES), K * bundle_bytes);
            for i in 0..K {
                flatten(
                    l,
                    values(i),
                    #[cfg_attr(optimized, inline(always))]
                    |at, words| l.write_bytes(&mut out[i * bundle_bytes + at..], words, 4),
                );
            }
        }
    }

    /// Keeps the words of the groups from word `plane` on.
    #[cfg_attr(optimized, inline(always))]
    pub fn keep<L: Bundle, const N: usize, const K: usize>(
        &self,
        l: L,
        at: Spot,
        plane: usize,
        bundles: [[L::U32; N]; K],
    ) {
        assert!(at.0 < self.size.0 && at.1 + K * L::WIDTH <= self.size.1 && plane + N <= self.planes);
        if plane == 0 {
            let bytes = self.preview.group_bytes;
            prefetch_all(self.preview.at(at, bytes), K * L::WIDTH * bytes);
        }
        for k in 0..N {
            let start = self.target.at((at.0, (plane + k) * self.size.1 + at.1), 4);
            // SAFETY: only `keeping` gives an outlet planes, and these words lie in the buffer that it borrowed.
            let kept = unsafe { std::slice::from_raw_parts_mut(start.cast(), K * L::WIDTH) };
            for (i, words) in bundles.iter().enumerate() {
                l.write(kept, i * L::WIDTH, words[k]);
            }
        }
    }
}
