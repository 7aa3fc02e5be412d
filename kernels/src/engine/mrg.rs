//! MRG32k3a (L'Ecuyer 1999, "Good parameters and implementations for combined multiple recursive random number
//! generators") and MRG31k3p (L'Ecuyer and Touzin 2000, "Fast combined multiple recursive generators with multipliers
//! of the form a = ±2^q ± 2^r").
//!
//! The state is the last three terms of each of two recurrences, oldest first. A leap is, for each recurrence, the
//! three coefficients of x^k modulo its characteristic polynomial. The arithmetic is in integers, because most GPUs
//! are slow in `f64`.

mod centred;

pub use centred::Centred;

use super::{Leap, State};
use crate::Vendor;
use crate::lanes::{Lanes, Serial, Value, part};

/// A recurrence of order three, modulo `2^bits - gap`.
#[derive(Clone, Copy)]
struct Component {
    bits: u32,
    gap: u32,
    /// The multipliers of the last three terms, oldest first.
    multipliers: [i32; 3],
}

/// A combination of two recurrences.
#[derive(Clone, Copy)]
pub struct Mrg {
    components: [Component; 2],
    /// Takes a raw word into (0, 1].
    pub norm: f64,
    /// Takes a raw word less one to the range of `u32`, under rocRAND.
    stretch: f64,
}

/// MRG32k3a.
pub const MRG32K3A: Mrg = Mrg {
    components: [
        Component { bits: 32, gap: 209, multipliers: [-810_728, 1_403_580, 0] },
        Component { bits: 32, gap: 22_853, multipliers: [-1_370_589, 0, 527_612] },
    ],
    norm: 2.328_306_549_837_829e-10,
    stretch: 1.000_000_048_661_607,
};

/// MRG31k3p.
pub const MRG31K3P: Mrg = Mrg {
    components: [
        Component { bits: 31, gap: 1, multipliers: [129, 1 << 22, 0] },
        Component { bits: 31, gap: 21_069, multipliers: [32_769, 0, 1 << 15] },
    ],
    norm: 4.656_612_875_245_797e-10,
    stretch: 2.000_000_001_396_984,
};

/// Takes a raw word of MRG32k3a to the range of `u32`, under cuRAND.
const CURAND_STRETCH: f64 = 1.000_000_048_662;

pub(super) const STAY: Leap = [1, 0, 0, 1, 0, 0];
pub(super) const STEP: Leap = [0, 1, 0, 0, 1, 0];

impl Component {
    #[cfg_attr(optimized, inline(always))]
    const fn modulus(self) -> u32 {
        ((1 << self.bits) - self.gap as u64) as u32
    }

    /// A smaller number with the same residue. `x` is below `2^(32 + bits)`.
    #[cfg_attr(optimized, inline(always))]
    fn fold<L: Lanes>(self, l: L, x: L::U64) -> L::U64 {
        l.mul_low_halves(x >> self.bits, l.u64(self.gap.into())) + (x & ((1 << self.bits) - 1))
    }

    /// The residue of an `x` that one fold brings below twice the modulus.
    #[cfg_attr(optimized, inline(always))]
    fn residue<L: Lanes>(self, l: L, x: L::U64) -> L::U32 {
        let low = l.low(x);
        if self.bits == 32 {
            // With one more gap, the sum carries exactly when the modulus has to be subtracted.
            let folded = l.high(x) * self.gap + low;
            let reduced = folded + self.gap;
            folded.replace(reduced.below(low), reduced)
        } else {
            let folded = l.low(x >> self.bits) * self.gap + (low & ((1 << self.bits) - 1));
            folded.min(folded - self.modulus())
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn product<L: Lanes>(self, l: L, terms: [L::U32; 3], age: usize) -> L::U64 {
        let multiplier = self.multipliers[age];
        let term = if multiplier < 0 { l.u32(self.modulus()) - terms[age] } else { terms[age] };
        l.mul_wide(term, l.u32(multiplier.unsigned_abs()))
    }

    #[cfg_attr(optimized, inline(always))]
    fn next<L: Lanes>(self, l: L, terms: [L::U32; 3]) -> L::U32 {
        let other = if self.multipliers[1] == 0 { 2 } else { 1 };
        let sum = self.product(l, terms, 0) + self.product(l, terms, other);
        let weight = u64::from(self.multipliers[0].unsigned_abs() + self.multipliers[other].unsigned_abs());
        let one_fold_suffices = weight * u64::from(self.gap) < u64::from(self.modulus() - self.gap);
        self.residue(l, if one_fold_suffices { sum } else { self.fold(l, sum) })
    }

    #[cfg_attr(optimized, inline(always))]
    fn leap<L: Lanes>(self, l: L, mut terms: [L::U32; 3], coefficients: [L::U32; 3]) -> [L::U32; 3] {
        let mut after = terms;
        for term in &mut after {
            let mut sum = l.u64(0);
            for i in 0..3 {
                sum = sum + self.fold(l, l.mul_wide(terms[i], coefficients[i]));
            }
            *term = self.residue(l, sum);
            terms = [terms[1], terms[2], self.next(l, terms)];
        }
        after
    }

    fn compose(self, a: [u32; 3], b: [u32; 3]) -> [u32; 3] {
        let modulus = u64::from(self.modulus());
        let multipliers = self.multipliers.map(|multiplier| i64::from(multiplier).rem_euclid(modulus as i64) as u64);
        let product = b.iter().rev().fold([0; 3], |sum: [u64; 3], &coefficient| {
            let shifted = [0, sum[0], sum[1]];
            std::array::from_fn(|i| {
                let term = u64::from(a[i]) * u64::from(coefficient) % modulus;
                (sum[2] * multipliers[i] + shifted[i] + term) % modulus
            })
        });
        product.map(|coefficient| coefficient as u32)
    }

    /// One term of the first state: `salted` times `factor`, with the vendor's reduction.
    fn seed_term<L: Serial>(self, l: L, vendor: Vendor, salted: L::U32, factor: L::U64) -> L::U32 {
        let residue = |x: L::U64| l.div_rem(x, l.u32(self.modulus())).1;
        if vendor == Vendor::Curand || self.bits == 31 {
            return residue(l.widen(salted) * factor);
        }
        // rocRAND multiplies in two pieces, and for the first component it stops short of the residue.
        let reduce = |x: L::U64| match self.gap {
            209 => {
                let folded = self.fold(l, x);
                folded.min(folded - u64::from(self.modulus()))
            }
            _ => l.widen(residue(x)),
        };
        let [high, low] = [salted >> 17, salted & 0x1_ffff].map(|piece| reduce(l.widen(piece) * factor));
        residue(reduce((high << 17) + low) & 0xffff_ffff)
    }
}

impl Mrg {
    /// The state for a seed. A component that would be all zero, and stay so, starts from 12345.
    pub fn seed<L: Serial>(self, l: L, vendor: Vendor, seed: L::U64) -> State<L> {
        const SALT: u64 = 0xaaaa_aaaa_5555_5555;
        let (salted, factor) = match vendor {
            Vendor::Curand => ((seed ^ SALT).replace(seed.equals(0), 1 << 32 | 1), l.u64(12_345)),
            Vendor::Rocrand => {
                let seed = seed.replace(seed.equals(0), 12_345);
                (seed ^ SALT, seed)
            }
        };
        let (x, y) = (l.low(salted), l.high(salted));
        let [a, b] = [(self.components[0], [x, y]), (self.components[1], [y, x])].map(|(component, salted)| {
            let terms = salted.map(|salted| component.seed_term(l, vendor, salted, factor));
            let dead = (terms[0] | terms[1]).equals(0);
            terms.map(|term| term.replace(dead, 12_345))
        });
        [a[0], a[1], a[0], b[0], b[1], b[0]]
    }

    /// Whether each component's terms are residues, and not all zero.
    pub fn is_state(self, state: [u32; 6]) -> bool {
        let mut components = self.components.iter().zip(state.chunks_exact(3));
        components.all(|(component, terms)| terms != [0; 3] && terms.iter().all(|&term| term < component.modulus()))
    }

    /// Advances the state and returns the next raw word, from 1 to the first modulus.
    #[cfg_attr(optimized, inline(always))]
    pub fn step<L: Lanes>(self, l: L, state: &mut State<L>) -> L::U32 {
        let a = self.components[0].next(l, part(state, 0));
        let b = self.components[1].next(l, part(state, 3));
        *state = [state[1], state[2], a, state[4], state[5], b];
        (a - b).replace(a.at_most(b), a - b + self.components[0].modulus())
    }

    /// How many different raw words there are. They count from 1.
    pub const fn words(self) -> u32 {
        self.components[0].modulus()
    }

    /// A raw word stretched over the range of `u32`.
    #[cfg_attr(optimized, inline(always))]
    pub fn scale<L: Lanes>(self, l: L, vendor: Vendor, raw: L::U32) -> L::U32 {
        l.u32_from_f64(match vendor {
            // The largest raw word would overflow. The one before it gives 2^32 - 1.
            Vendor::Curand => l.f64_from_u32(raw.min(self.components[0].modulus() - 1)) * CURAND_STRETCH,
            Vendor::Rocrand => l.f64_from_u32(raw - 1) * self.stretch,
        })
    }

    /// The state after a leap.
    #[cfg_attr(optimized, inline(always))]
    pub fn leap<L: Lanes>(self, l: L, state: State<L>, leap: State<L>) -> State<L> {
        let a = self.components[0].leap(l, part(&state, 0), part(&leap, 0));
        let b = self.components[1].leap(l, part(&state, 3), part(&leap, 3));
        [a[0], a[1], a[2], b[0], b[1], b[2]]
    }

    pub(super) fn compose(self, a: Leap, b: Leap) -> Leap {
        let [x, y] = [0, 1].map(|i| self.components[i].compose(part(&a, 3 * i), part(&b, 3 * i)));
        [x[0], x[1], x[2], y[0], y[1], y[2]]
    }
}
