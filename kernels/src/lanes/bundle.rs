//! What the CPU back end needs of SIMD lanes besides arithmetic: memory, and moves between lanes.

use std::mem::MaybeUninit;

use super::{Lanes, Value};

/// A mask that a processor can branch on.
pub trait Branch: Copy {
    /// Whether it holds in some lane.
    fn any(self) -> bool;
}

/// Lanes in one or more SIMD registers.
pub trait Bundle: for<'a> Lanes<Table<'a> = &'a [u32], U32: Value<Mask: Branch>, U64: Value<Mask: Branch>> {
    /// The number of lanes.
    const WIDTH: usize;

    /// The words from `at` on.
    fn read(self, words: &[u32], at: usize) -> Self::U32;
    /// Stores the lanes from `at` on.
    fn write(self, words: &mut [u32], at: usize, value: Self::U32);
    /// Stores the low 1, 2 or 4 `bytes` of each lane at the start of `out`.
    fn write_bytes(self, out: &mut [MaybeUninit<u8>], value: Self::U32, bytes: usize);
    /// Stores the lanes at the start of `out`, around the caches where the processor has a way.
    ///
    /// # Safety
    /// `out` is aligned for a register. On x86, a store fence precedes its next use.
    unsafe fn stream(self, out: &mut [MaybeUninit<u8>], value: Self::U32);
    /// The lanes of `a` and `b` alternately.
    fn zip(self, a: Self::U32, b: Self::U32) -> [Self::U32; 2];
    /// The inverse of [`zip`](Self::zip).
    fn unzip(self, first: Self::U32, second: Self::U32) -> [Self::U32; 2];
    /// The halves of the lanes, in the order that they have in memory.
    fn flatten(self, x: Self::U64) -> [Self::U32; 2];
    /// The same for the lanes of `a` and `b` alternately.
    fn flatten_zipped(self, a: Self::U64, b: Self::U64) -> [Self::U32; 4];
    /// The high halves in the low ones, with anything above them.
    fn lower(self, x: Self::U64) -> Self::U64;
    /// [`lower`](Self::lower) by a store and a load, where that leaves the arithmetic ports free.
    fn lower_aside(self, x: Self::U64) -> Self::U64;
    /// The pairs of words from `at` on, each in the lane with that [rank](Self::ranks).
    fn read_ranked(self, words: &[u32], at: usize) -> Self::U64;
    /// The low halves of `a` and `b` alternately, by the [rank](Self::ranks) of their lanes.
    fn zip_ranked(self, a: Self::U64, b: Self::U64) -> [Self::U32; 2];

    /// The number of lanes.
    #[cfg_attr(optimized, inline(always))]
    fn width(self) -> usize {
        Self::WIDTH
    }

    /// Each lane's number.
    #[cfg_attr(optimized, inline(always))]
    fn lane_numbers(self) -> Self::U32 {
        self.read(const { &numbers(1) }, 0)
    }

    /// Each 64-bit lane's place in the registers. Work that may use any order needs the fewest shuffles in this one.
    #[cfg_attr(optimized, inline(always))]
    fn ranks(self) -> Self::U64 {
        self.read_ranked(const { &numbers(2) }, 0)
    }

    /// Lane 0 of each value, then lane 1 of each, and so on. `N` is a power of two.
    #[cfg_attr(optimized, inline(always))]
    fn interleave<const N: usize>(self, mut values: [Self::U32; N]) -> [Self::U32; N] {
        for _ in 0..N.ilog2() {
            let before = values;
            for i in 0..N / 2 {
                [values[2 * i], values[2 * i + 1]] = self.zip(before[i], before[i + N / 2]);
            }
        }
        values
    }
}

/// No bundle in use has more.
pub const MOST_LANES: usize = 64;

/// 0, 1, 2 and so on, each in this many words.
const fn numbers(words: usize) -> [u32; 2 * MOST_LANES] {
    let (mut numbers, mut lane) = ([0; _], 0);
    while lane < MOST_LANES {
        (numbers[lane * words], lane) = (lane as u32, lane + 1);
    }
    numbers
}

/// The methods of [`Lanes`] that every bundle does by branching.
macro_rules! branching {
    () => {
        #[cfg_attr(optimized, inline(always))]
        fn repeat_while<const N: usize>(
            self,
            mut state: [Self::U32; N],
            mut step: impl FnMut([Self::U32; N]) -> ([Self::U32; N], Mask<Self>),
        ) -> [Self::U32; N] {
            loop {
                let again;
                (state, again) = step(state);
                if !again.any() {
                    return state;
                }
            }
        }
        #[cfg_attr(optimized, inline(always))]
        fn patch_all<const N: usize>(
            self,
            state: [Self::U32; N],
            mask: Mask<Self>,
            other: impl FnOnce() -> [Self::U32; N],
        ) -> [Self::U32; N] {
            if mask.any() { $crate::lanes::replace_all(state, mask, other()) } else { state }
        }
    };
}
pub(super) use branching;
