//! The calls that write integers of ferrand's own distributions.

use super::types::*;
use crate::capi::arguments::borrow;
use crate::capi::boundary::call;
use crate::{Output, Variate};

/// The whole of the export `function`.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[inline]
pub(super) unsafe fn fill<T>(
    function: &str,
    generator: ferrand_generator,
    output: *mut T,
    n: usize,
    variate: Variate,
) -> ferrand_status {
    // SAFETY: by the contract above.
    call(function, || unsafe { Ok(borrow(generator)?.fill_raw(Output::Variate(variate), output.cast(), n)?) })
}

/// Writes `n` integers from `low` to `high`, both included, with a bias below 2^-64.
///
/// Fails with OUT_OF_RANGE if `low` is above `high`.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferrand_generate_integers_i32(
    generator: ferrand_generator,
    output: *mut i32,
    n: usize,
    low: i32,
    high: i32,
) -> ferrand_status {
    // SAFETY: the caller keeps the contract above.
    unsafe { fill("ferrand_generate_integers_i32", generator, output, n, Variate::I32 { low, high }) }
}

/// As `ferrand_generate_integers_i32`, for `uint32_t`.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferrand_generate_integers_u32(
    generator: ferrand_generator,
    output: *mut u32,
    n: usize,
    low: u32,
    high: u32,
) -> ferrand_status {
    // SAFETY: the caller keeps the contract above.
    unsafe { fill("ferrand_generate_integers_u32", generator, output, n, Variate::U32 { low, high }) }
}

/// As `ferrand_generate_integers_i32`, for `int64_t`.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferrand_generate_integers_i64(
    generator: ferrand_generator,
    output: *mut i64,
    n: usize,
    low: i64,
    high: i64,
) -> ferrand_status {
    // SAFETY: the caller keeps the contract above.
    unsafe { fill("ferrand_generate_integers_i64", generator, output, n, Variate::I64 { low, high }) }
}

/// As `ferrand_generate_integers_i32`, for `uint64_t`.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferrand_generate_integers_u64(
    generator: ferrand_generator,
    output: *mut u64,
    n: usize,
    low: u64,
    high: u64,
) -> ferrand_status {
    // SAFETY: the caller keeps the contract above.
    unsafe { fill("ferrand_generate_integers_u64", generator, output, n, Variate::U64 { low, high }) }
}

/// Writes `n` counts of the successes in `trials` trials of probability `p`.
///
/// Fails with OUT_OF_RANGE unless 0 <= `p` <= 1.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferrand_generate_binomial(
    generator: ferrand_generator,
    output: *mut u32,
    n: usize,
    trials: u32,
    p: f64,
) -> ferrand_status {
    // SAFETY: the caller keeps the contract above.
    unsafe { fill("ferrand_generate_binomial", generator, output, n, Variate::Binomial { trials, p }) }
}

/// Writes `n` bytes that are 1 with probability `p`, rounded to a multiple of 2^-32, and otherwise 0.
///
/// Fails with OUT_OF_RANGE unless 0 <= `p` <= 1.
///
/// # Safety
/// `generator` is null or has not been destroyed. `output` has room for `n` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferrand_generate_bernoulli(
    generator: ferrand_generator,
    output: *mut u8,
    n: usize,
    p: f64,
) -> ferrand_status {
    // SAFETY: the caller keeps the contract above.
    unsafe { fill("ferrand_generate_bernoulli", generator, output, n, Variate::Bernoulli { p }) }
}
