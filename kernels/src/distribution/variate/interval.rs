//! Uniforms in [low, high): low + u (high - low), rounded down.
//!
//! Rounding down gives each number the share of the gap above it. Rounding to nearest would give `low` half of that,
//! and `high` the other half (Goualard, "Drawing random floating-point numbers from an interval", 2022).

use super::float::{Float, Single};
use super::sampler::Fraction;
use super::{Format, Prepared, Sampler, require};
use crate::Refusal;
use crate::lanes::{Int, Lanes, Real, Value, step_down};

// The parameters.
const LOW: usize = 0;
/// The width, or half of it if it would overflow.
const WIDTH: usize = 1;
/// The step of u, doubled if the width is halved.
const STEP: usize = 2;
/// The last number below `high`, in the precision that the formula computes in.
const LAST: usize = 3;

/// Bounds that a 16-bit format lacks are rounded up, which keeps the same numbers between them.
fn bounds(format: Format, low: f64, high: f64) -> [f64; 2] {
    [low, high].map(|bound| format.ceiling(format.parameter(bound)) + 0.0)
}

pub fn check(format: Format, low: f64, high: f64) -> Result<(), Refusal> {
    let largest = format.largest();
    require(format.parameter(low).abs() <= largest && format.parameter(high).abs() <= largest, || {
        format!("low and high must be at most {largest:e} in magnitude, not {low:?} and {high:?}")
    })?;
    let [first, end] = bounds(format, low, high);
    require(first < end, || format!("no {format:?} value is at least {low:?} and below {high:?}"))
}

pub fn prepare(format: Format, low: f64, high: f64) -> Prepared {
    let [low, high] = bounds(format, low, high);
    let (sampler, bits) = match format {
        Format::F16 => (Sampler::UniformF16, 24),
        Format::Bf16 => (Sampler::UniformBf16, 24),
        Format::F32 => (Sampler::Uniform32, 24),
        Format::F64 => (Sampler::Uniform64, 53),
    };
    let parts = if format.parameter(high - low).is_finite() { 1.0 } else { 2.0 };
    let last = 0.0 - if format == Format::F64 { format } else { Format::F32 }.ceiling(-high.next_down());
    Prepared::reals(sampler, format, &[low, high / parts - low / parts, libm::scalbn(parts, -bits), last])
}

/// u, and the nearest number to low + u (high - low).
#[cfg_attr(optimized, inline(always))]
fn nearest<L: Lanes, F: Float>(l: L, parameters: L::Table<'_>, fraction: Fraction<L>) -> [F::Real<L>; 2] {
    let u = F::leading_bits(l, fraction, F::parameter(l, parameters, STEP));
    [u, u.mul_add(F::parameter(l, parameters, WIDTH), F::parameter(l, parameters, LOW))]
}

#[cfg_attr(optimized, inline(always))]
pub fn draw<L: Lanes, F: Float>(l: L, parameters: L::Table<'_>, fraction: Fraction<L>) -> F::Real<L> {
    let [u, x] = nearest::<L, F>(l, parameters, fraction);
    // Where the interval is narrow enough to matter, the difference is exact. An underflow keeps the sign.
    let excess = u.mul_add(F::parameter(l, parameters, WIDTH), F::parameter(l, parameters, LOW) - x);
    let sign = if F::IS_DOUBLE { 63 } else { 31 };
    let (negative, is_above) = (x.to_bits().shift_signed(sign), excess.to_bits().shift_signed(sign));
    let x: F::Real<L> = Real::from_bits(step_down(x.to_bits(), negative, is_above));
    let last = F::parameter(l, parameters, LAST);
    x.replace(x.above(last), last)
}

/// Rounding to nearest is enough before a rounding to 16 bits. The last `f32` below such a bound is never a zero.
#[cfg_attr(optimized, inline(always))]
fn before_narrowing<L: Lanes>(l: L, parameters: L::Table<'_>, fraction: Fraction<L>) -> L::F32 {
    nearest::<L, Single>(l, parameters, fraction)[1].min(Single::parameter(l, parameters, LAST))
}

#[cfg_attr(optimized, inline(always))]
pub fn draw_f16<L: Lanes>(l: L, parameters: L::Table<'_>, fraction: Fraction<L>) -> L::U32 {
    l.f16_below(before_narrowing(l, parameters, fraction))
}

#[cfg_attr(optimized, inline(always))]
pub fn draw_bf16<L: Lanes>(l: L, parameters: L::Table<'_>, fraction: Fraction<L>) -> L::U32 {
    let bits = before_narrowing(l, parameters, fraction).to_bits();
    (bits + (bits >> 31) * 0xffff) >> 16
}
