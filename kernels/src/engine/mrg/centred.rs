//! MRG32k3a's step in `f64`, which takes a CPU a third fewer operations than in integers.
//!
//! Each term is held less half its modulus. The sum of products is then exact, and rounding its quotient to the
//! nearest integer leaves the one remainder in that same range, so nothing needs correcting.

use super::{CURAND_STRETCH, Component, MRG32K3A};
use crate::Vendor;
use crate::engine::State;
use crate::lanes::{Lanes, Real, Value};

/// Adding this rounds to an integer, and leaves that in the low bits of the sum.
const ROUNDER: f64 = (3_u64 << 51) as f64;

impl Component {
    #[cfg_attr(optimized, inline(always))]
    const fn centre(self) -> f64 {
        (self.modulus() / 2) as f64
    }

    #[cfg_attr(optimized, inline(always))]
    fn next_centred<R: Real<Element = f64>>(self, terms: &[R]) -> R
    where
        f64: crate::lanes::Operand<R>,
    {
        let (modulus, other) = (i64::from(self.modulus()), if self.multipliers[1] == 0 { 2 } else { 1 });
        let [a, b] = [self.multipliers[0], self.multipliers[other]];
        let offset = (modulus / 2 * i64::from(a + b - 1)).rem_euclid(modulus);
        let sum = terms[other].mul_add(f64::from(b), terms[0].mul_add(f64::from(a), offset as f64));
        (sum.mul_add(1.0 / modulus as f64, ROUNDER) - ROUNDER).mul_add(-modulus as f64, sum)
    }
}

/// A state of MRG32k3a.
pub struct Centred<L: Lanes>([L::F64; 6]);

impl<L: Lanes> Centred<L> {
    /// The same state.
    #[cfg_attr(optimized, inline(always))]
    pub fn new(l: L, state: State<L>) -> Self {
        let mut terms = [l.f64(0.0); 6];
        for (i, term) in terms.iter_mut().enumerate() {
            let shifted = l.join(state[i], l.u32((ROUNDER.to_bits() >> 32) as u32));
            *term = L::F64::from_bits(shifted) - (ROUNDER + MRG32K3A.components[i / 3].centre());
        }
        Self(terms)
    }

    /// The inverse of [`new`](Self::new).
    #[cfg_attr(optimized, inline(always))]
    pub fn state(&self, l: L) -> State<L> {
        let mut state = [l.u32(0); 6];
        for (i, word) in state.iter_mut().enumerate() {
            *word = l.low((self.0[i] + (ROUNDER + MRG32K3A.components[i / 3].centre())).to_bits());
        }
        state
    }

    /// [`Mrg::step`](super::Mrg::step), with the word as a number.
    #[cfg_attr(optimized, inline(always))]
    pub fn step(&mut self) -> L::F64 {
        let ([first, second], x) = (MRG32K3A.components, self.0);
        let (a, b) = (first.next_centred(&x[..3]), second.next_centred(&x[3..]));
        self.0 = [x[1], x[2], a, x[4], x[5], b];
        let difference = (a - b) + (first.centre() - second.centre());
        difference.replace(difference.at_most(0.0), difference + f64::from(first.modulus()))
    }

    /// [`Mrg::scale`](super::Mrg::scale) of such a word.
    #[cfg_attr(optimized, inline(always))]
    pub fn scale(l: L, vendor: Vendor, raw: L::F64) -> L::U32 {
        l.u32_from_f64(match vendor {
            Vendor::Curand => raw.min(f64::from(MRG32K3A.words() - 1)) * CURAND_STRETCH,
            Vendor::Rocrand => (raw - 1.0) * MRG32K3A.stretch,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lanes::{One, Scalar};

    /// A quotient is never nearer than 1 / (2 m) to a tie.
    #[test]
    fn the_rounded_reciprocal_cannot_move_a_quotient_across_a_tie() {
        for component in MRG32K3A.components {
            let modulus = f64::from(component.modulus());
            let largest_quotient = component.multipliers.iter().map(|a| f64::from(a.abs())).sum::<f64>() / 2.0 + 1.0;
            let relative_error = (1.0 / modulus).mul_add(modulus, -1.0).abs();
            assert!(largest_quotient * relative_error < 0.5 / modulus);
            assert!(largest_quotient * modulus < (1_u64 << 53) as f64);
        }
    }

    #[test]
    fn it_steps_as_the_integers_do() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let mut state = std::array::from_fn(|i| {
                let last = MRG32K3A.components[i / 3].modulus() - 1;
                One([0, 1, last, rng.u32(..=last)][rng.usize(..4)])
            });
            let mut centred = Centred::new(Scalar, state);
            for vendor in [Vendor::Curand, Vendor::Rocrand] {
                let (number, word) = (centred.step(), MRG32K3A.step(Scalar, &mut state));
                assert_eq!((number.0, centred.state(Scalar)), (word.0.into(), state));
                assert_eq!(Centred::scale(Scalar, vendor, number), MRG32K3A.scale(Scalar, vendor, word));
            }
        }
    }
}
