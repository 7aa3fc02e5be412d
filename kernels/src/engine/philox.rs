//! Philox4x32-10 (Salmon, Moraes, Dror and Shaw 2011, "Parallel random numbers: as easy as 1, 2, 3").

use crate::lanes::{Int, Lanes};

/// The words of [`round_keys`].
pub const KEY_WORDS: usize = 20;

/// Those of the first and the third word.
pub const MULTIPLIERS: [u32; 2] = [0xd251_1f53, 0xcd9e_8d57];

/// The two words of the key in each of the ten rounds.
#[cfg_attr(optimized, inline(always))]
pub fn round_keys<L: Lanes>(l: L, seed: L::U64) -> [L::U32; KEY_WORDS] {
    let mut keys = [l.low(seed); KEY_WORDS];
    for round in 0..KEY_WORDS / 2 {
        keys[2 * round] = l.low(seed) + 0x9e37_79b9_u32.wrapping_mul(round as u32);
        keys[2 * round + 1] = l.high(seed) + 0xbb67_ae85_u32.wrapping_mul(round as u32);
    }
    keys
}

/// The four words for a counter, least significant word first.
#[cfg_attr(optimized, inline(always))]
pub fn block<L: Lanes>(l: L, counter: [L::U32; 4], keys: &[L::U32; KEY_WORDS]) -> [L::U32; 4] {
    rounds(
        counter,
        keys,
        #[cfg_attr(optimized, inline(always))]
        |word, multiplier, _| {
            let product = l.mul_wide(word, l.u32(multiplier));
            [l.high(product), l.low(product)]
        },
    )
}

/// [`block`] for words in any form. `multiply` gives the high and the low half of a product in some round.
#[cfg_attr(optimized, inline(always))]
pub fn rounds<V: Int>(counter: [V; 4], keys: &[V; KEY_WORDS], multiply: impl Fn(V, u32, usize) -> [V; 2]) -> [V; 4] {
    // Written out, because a compiler leaves a loop this long rolled.
    let x = two_rounds(counter, keys, 0, &multiply);
    let x = two_rounds(x, keys, 2, &multiply);
    let x = two_rounds(x, keys, 4, &multiply);
    let x = two_rounds(x, keys, 6, &multiply);
    two_rounds(x, keys, 8, &multiply)
}

#[cfg_attr(optimized, inline(always))]
fn two_rounds<V: Int>(
    mut x: [V; 4],
    keys: &[V; KEY_WORDS],
    first: usize,
    multiply: &impl Fn(V, u32, usize) -> [V; 2],
) -> [V; 4] {
    for round in first..first + 2 {
        let (a, b) = (multiply(x[0], MULTIPLIERS[0], round), multiply(x[2], MULTIPLIERS[1], round));
        x = [b[0] ^ (x[1] ^ keys[2 * round]), b[1], a[0] ^ (x[3] ^ keys[2 * round + 1]), a[1]];
    }
    x
}
