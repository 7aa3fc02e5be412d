//! The exponential, of every input: it overflows to infinity, underflows gradually, and keeps a NaN.
//!
//! With x = n ln 2 + r, exp x = 2^n P(r). While the result is a normal number, n is simply added to the exponent
//! field. The rare rest multiplies by 2^n in two halves, so that only the last product rounds.

use std::{f32, f64};

use super::coefficients::{EXP32, EXP64};
use super::polynomial::{horner, two_chains};
use super::{ROUNDER32, ROUNDER64};
use crate::lanes::{Lanes, Real, Value};

/// Up to this magnitude, the exponential is a normal `f32`.
pub const MODERATE32: f32 = 86.0;
/// The same for `f64`.
pub const MODERATE64: f64 = 707.0;

/// P(r), and n in the low bits of an integer.
#[cfg_attr(optimized, inline(always))]
fn parts32<L: Lanes>(x: L::F32, hold: impl Fn(f32) -> L::F32) -> (L::F32, L::U32) {
    const LN_2_LOW: f32 = (f64::consts::LN_2 - f32::consts::LN_2 as f64) as f32;
    let rounded = x.mul_add(hold(f32::consts::LOG2_E), ROUNDER32);
    let (n, mut coefficients) = (rounded - ROUNDER32, [hold(EXP32[EXP32.len() - 1]); EXP32.len()]);
    for power in 0..EXP32.len() - 1 {
        coefficients[power] = x.constant(EXP32[power]);
    }
    (horner(n.mul_add(-LN_2_LOW, n.mul_add(-f32::consts::LN_2, x)), &coefficients), rounded.to_bits())
}

#[cfg_attr(optimized, inline(always))]
fn parts64<L: Lanes>(x: L::F64) -> (L::F64, L::U64) {
    const LN_2_LOW: f64 = 2.319_046_813_846_299_6e-17;
    let rounded = x.mul_add(f64::consts::LOG2_E, ROUNDER64);
    let n = rounded - ROUNDER64;
    (two_chains(n.mul_add(-LN_2_LOW, n.mul_add(-f64::consts::LN_2, x)), &EXP64), rounded.to_bits())
}

/// [`exp32`] without its branch, for `x` up to [`MODERATE32`] in magnitude.
#[cfg_attr(optimized, inline(always))]
pub fn moderate_exp32<L: Lanes>(l: L, x: L::F32) -> L::F32 {
    moderate_exp32_holding::<L>(
        x,
        #[cfg_attr(optimized, inline(always))]
        |constant| l.f32(constant),
    )
}

/// The same, where `hold` provides the two constants that meet another in one operation.
#[cfg_attr(optimized, inline(always))]
pub fn moderate_exp32_holding<L: Lanes>(x: L::F32, hold: impl Fn(f32) -> L::F32) -> L::F32 {
    let (power, n) = parts32::<L>(x, hold);
    L::F32::from_bits(power.to_bits() + (n << 23))
}

/// [`exp64`] without its branch, for `x` up to [`MODERATE64`] in magnitude.
#[cfg_attr(optimized, inline(always))]
pub fn moderate_exp64<L: Lanes>(_: L, x: L::F64) -> L::F64 {
    let (power, n) = parts64::<L>(x);
    L::F64::from_bits(power.to_bits() + (n << 52))
}

/// e to the power `x`.
#[cfg_attr(optimized, inline(always))]
pub fn exp32<L: Lanes>(l: L, x: L::F32) -> L::F32 {
    moderate_exp32(l, x).patch(
        !x.abs().at_most(MODERATE32),
        #[cfg_attr(optimized, inline(always))]
        || {
            let (power, n) = parts32::<L>(
                x,
                #[cfg_attr(optimized, inline(always))]
                |constant| l.f32(constant),
            );
            let half = (n >> 1) << 23;
            let first = L::F32::from_bits(half + 1_f32.to_bits());
            let second = L::F32::from_bits((n << 23) - half + 1_f32.to_bits());
            (power * first * second).replace(x.above(128.0), f32::INFINITY).replace(x.below(-128.0), 0.0)
        },
    )
}

/// e to the power `x`.
#[cfg_attr(optimized, inline(always))]
pub fn exp64<L: Lanes>(l: L, x: L::F64) -> L::F64 {
    moderate_exp64(l, x).patch(
        !x.abs().at_most(MODERATE64),
        #[cfg_attr(optimized, inline(always))]
        || {
            let (power, n) = parts64::<L>(x);
            let half = (n >> 1) << 52;
            let first = L::F64::from_bits(half + 1_f64.to_bits());
            let second = L::F64::from_bits((n << 52) - half + 1_f64.to_bits());
            (power * first * second).replace(x.above(1024.0), f64::INFINITY).replace(x.below(-1024.0), 0.0)
        },
    )
}
