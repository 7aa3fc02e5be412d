//! The arithmetic that every engine and distribution is written in.
//!
//! Code that is generic over [`Lanes`] runs on one value ([`Scalar`]), on SIMD vectors, or on the recorder, whose
//! operations become GPU kernels. Every operation has one exact result, so all of them give the same bits: integers
//! wrap, and floating-point operations round once, to nearest even, with subnormals. Only the payload of a NaN is open.
//!
//! Generic functions and the closures passed to [`Value::patch`] and [`Lanes::repeat`] must be forced inline, or they
//! are compiled without the caller's SIMD features. The build script's `optimized` keeps that out of debug builds.

mod bundle;
mod native;
mod scalar;
pub mod simd;
pub mod twice;

use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Not, Shl, Shr, Sub};

pub use bundle::{Branch, Bundle, MOST_LANES};
pub use scalar::{One, Scalar};

/// A value or a constant, as the operand of a method of `V`.
pub trait Operand<V>: Copy {
    /// The operand in every lane of a value like `like`.
    fn spread(self, like: V) -> V;
}

impl<V: Value> Operand<V> for V {
    #[cfg_attr(optimized, inline(always))]
    fn spread(self, _: V) -> V {
        self
    }
}

macro_rules! constant_operands {
    ($($element:ty),*) => {$(
        impl<V: Value<Element = $element>> Operand<V> for $element {
            #[cfg_attr(optimized, inline(always))]
            fn spread(self, like: V) -> V {
                like.constant(self)
            }
        }
    )*};
}
constant_operands!(u32, u64, f32, f64);

/// One number in each lane.
pub trait Value:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Add<Self::Element, Output = Self>
    + Sub<Self::Element, Output = Self>
    + Mul<Self::Element, Output = Self>
{
    /// The type of a lane.
    type Element: Copy + Operand<Self>;
    /// One truth value in each lane.
    type Mask: Copy + BitAnd<Output = Self::Mask> + BitOr<Output = Self::Mask> + Not<Output = Self::Mask>;

    /// `element` in every lane.
    fn constant(self, element: Self::Element) -> Self;
    /// Where the lanes are equal.
    fn equals(self, other: impl Operand<Self>) -> Self::Mask;
    /// Where `self < other`. Integers are unsigned.
    fn below(self, other: impl Operand<Self>) -> Self::Mask;
    /// Where `self <= other`.
    fn at_most(self, other: impl Operand<Self>) -> Self::Mask;
    /// `self`, but `other` where `mask` holds.
    fn replace(self, mask: Self::Mask, other: impl Operand<Self>) -> Self;
    /// As [`replace`](Self::replace), for a rare case: `other` is skipped when no lane needs it.
    fn patch(self, mask: Self::Mask, other: impl FnOnce() -> Self) -> Self;

    /// Where `self > other`.
    #[cfg_attr(optimized, inline(always))]
    fn above(self, other: impl Operand<Self>) -> Self::Mask {
        other.spread(self).below(self)
    }
    /// Where `self >= other`.
    #[cfg_attr(optimized, inline(always))]
    fn at_least(self, other: impl Operand<Self>) -> Self::Mask {
        other.spread(self).at_most(self)
    }
    /// The smaller. Neither may be NaN, and the sign of a zero that ties is open.
    fn min(self, other: impl Operand<Self>) -> Self;
    /// The larger. Neither may be NaN, and the sign of a zero that ties is open.
    fn max(self, other: impl Operand<Self>) -> Self;
}

/// Unsigned wrapping integers. Shift counts are below the width.
pub trait Int:
    Value
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAnd<Self::Element, Output = Self>
    + BitOr<Self::Element, Output = Self>
    + BitXor<Self::Element, Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// Rotates by `bits`, which is neither 0 nor the width.
    fn rotate_left(self, bits: u32) -> Self;
    /// Shifts right, copying the top bit.
    fn shift_signed(self, bits: u32) -> Self;
    /// Shifts each lane left by its own count.
    fn shift_left_by(self, bits: Self) -> Self;
    /// Shifts each lane right by its own count.
    fn shift_right_by(self, bits: Self) -> Self;
}

/// IEEE 754 binary floating point. The sign of a NaN is open.
pub trait Real: Value + Div<Output = Self> + Neg<Output = Self> {
    /// The integer of the same width.
    type Bits: Int<Mask = Self::Mask>;

    /// `self * factor + addend`, rounded once.
    fn mul_add(self, factor: impl Operand<Self>, addend: impl Operand<Self>) -> Self;
    /// The square root of +0 or of a number from 2^-100 to 2^100. The narrow domain spares a GPU its special cases.
    fn sqrt(self) -> Self;
    /// The magnitude.
    fn abs(self) -> Self;
    /// The largest integer that is not above.
    fn floor(self) -> Self;
    /// The encoding.
    fn to_bits(self) -> Self::Bits;
    /// The number with this encoding.
    fn from_bits(bits: Self::Bits) -> Self;
}

/// A back end: four number types with equally many lanes, and the operations between them.
pub trait Lanes: Copy {
    /// 32-bit words.
    type U32: Int<Element = u32>;
    /// 64-bit words.
    type U64: Int<Element = u64>;
    /// Single precision.
    type F32: Real<Element = f32, Bits = Self::U32, Mask = <Self::U32 as Value>::Mask>;
    /// Double precision.
    type F64: Real<Element = f64, Bits = Self::U64, Mask = <Self::U64 as Value>::Mask>;
    /// Read-only words in memory, aligned to 8 bytes on a GPU.
    type Table<'a>: Copy;

    /// A constant.
    fn u32(self, constant: u32) -> Self::U32;
    /// A constant.
    fn u64(self, constant: u64) -> Self::U64;
    /// A constant.
    #[cfg_attr(optimized, inline(always))]
    fn f32(self, constant: f32) -> Self::F32 {
        Real::from_bits(self.u32(constant.to_bits()))
    }
    /// A constant.
    #[cfg_attr(optimized, inline(always))]
    fn f64(self, constant: f64) -> Self::F64 {
        Real::from_bits(self.u64(constant.to_bits()))
    }

    /// `low + 2^32 * high`.
    fn join(self, low: Self::U32, high: Self::U32) -> Self::U64;
    /// The low half.
    fn low(self, x: Self::U64) -> Self::U32;
    /// The high half.
    fn high(self, x: Self::U64) -> Self::U32;
    /// The same number in 64 bits.
    #[cfg_attr(optimized, inline(always))]
    fn widen(self, x: Self::U32) -> Self::U64 {
        self.join(x, self.u32(0))
    }
    /// The whole product.
    fn mul_wide(self, a: Self::U32, b: Self::U32) -> Self::U64;
    /// The whole product of the low halves.
    #[cfg_attr(optimized, inline(always))]
    fn mul_low_halves(self, a: Self::U64, b: Self::U64) -> Self::U64 {
        self.mul_wide(self.low(a), self.low(b))
    }

    /// The nearest `f32`.
    fn f32_from_u32(self, x: Self::U32) -> Self::F32;
    /// The nearest `f32` to `x` read as a signed number.
    fn f32_from_i32(self, x: Self::U32) -> Self::F32;
    /// A number below 2^24, times a power of two from 2^-100 to 2^-22.
    #[cfg_attr(optimized, inline(always))]
    fn f32_from_u24_times(self, x: Self::U32, scale: Self::F32) -> Self::F32 {
        self.f32_from_i32(x) * scale
    }
    /// The nearest `f32`.
    fn f32_from_f64(self, x: Self::F64) -> Self::F32;
    /// The same number. On a GPU, a conversion to or from `f64` costs as much as four multiplications.
    fn f64_from_f32(self, x: Self::F32) -> Self::F64;
    /// The same number.
    #[cfg_attr(optimized, inline(always))]
    fn f64_from_u32(self, x: Self::U32) -> Self::F64 {
        Self::F64::from_bits(self.join(x, self.u32(0x4330_0000))) - 4_503_599_627_370_496.0
    }
    /// The nearest `f64`.
    fn f64_from_u64(self, x: Self::U64) -> Self::F64;
    /// The integer part of `x`, which is at least 0 and below 2^32.
    #[cfg_attr(optimized, inline(always))]
    fn u32_from_f64(self, x: Self::F64) -> Self::U32 {
        self.low((x.floor() + 4_503_599_627_370_496.0).to_bits())
    }
    /// The encoding of the nearest `f16`, in the low half.
    fn f16_from_f32(self, x: Self::F32) -> Self::U32;
    /// The same for the largest `f16` that is not above `x`, which lies between the finite ones.
    #[cfg_attr(optimized, inline(always))]
    fn f16_below(self, x: Self::F32) -> Self::U32 {
        let nearest = self.f16_from_f32(x);
        let (negative, excess) = (x.to_bits().shift_signed(31), x - self.f32_from_f16(nearest));
        step_down(nearest, negative, excess.to_bits().shift_signed(31))
    }
    /// The `f16` that the low half encodes.
    fn f32_from_f16(self, x: Self::U32) -> Self::F32;

    /// Word `index` of the table, in every lane.
    fn load(self, table: Self::Table<'_>, index: usize) -> Self::U32;
    /// Words `2 * index` and `2 * index + 1`, low half first, in every lane.
    #[cfg_attr(optimized, inline(always))]
    fn load_wide(self, table: Self::Table<'_>, index: usize) -> Self::U64 {
        self.join(self.load(table, 2 * index), self.load(table, 2 * index + 1))
    }
    /// Each lane's own word. The index must lie in the table.
    fn gather(self, table: Self::Table<'_>, index: Self::U32) -> Self::U32;
    /// Each lane's own pair of words, as in [`load_wide`](Self::load_wide).
    #[cfg_attr(optimized, inline(always))]
    fn gather_wide(self, table: Self::Table<'_>, index: Self::U32) -> Self::U64 {
        self.join(self.gather(table, index << 1), self.gather(table, (index << 1) + 1))
    }

    /// Applies `step` `count` times. Unlike a `for` loop, this stays a loop in a recorded kernel.
    #[cfg_attr(optimized, inline(always))]
    fn repeat<const N: usize>(
        self,
        count: u32,
        mut state: [Self::U32; N],
        mut step: impl FnMut([Self::U32; N]) -> [Self::U32; N],
    ) -> [Self::U32; N] {
        for _ in 0..count {
            state = step(state);
        }
        state
    }
    /// Applies `step` until its mask holds in no lane. `step` must leave a finished lane as it is.
    fn repeat_while<const N: usize>(
        self,
        state: [Self::U32; N],
        step: impl FnMut([Self::U32; N]) -> ([Self::U32; N], Mask<Self>),
    ) -> [Self::U32; N];
    /// As [`Value::patch`], for several words at once.
    fn patch_all<const N: usize>(
        self,
        state: [Self::U32; N],
        mask: Mask<Self>,
        other: impl FnOnce() -> [Self::U32; N],
    ) -> [Self::U32; N];
}

/// The mask of a back end's 32-bit types.
pub type Mask<L> = <<L as Lanes>::U32 as Value>::Mask;

/// A back end with one lane to a thread, which can do a stream's bookkeeping.
pub trait Serial: Lanes<U64: Value<Mask = Mask<Self>>> {
    /// The quotient and the remainder. The divisor is not 0.
    fn div_rem(self, dividend: Self::U64, divisor: Self::U32) -> (Self::U64, Self::U32);
}

/// [`Value::replace`] on each element.
#[cfg_attr(optimized, inline(always))]
pub fn replace_all<V: Value, const N: usize>(mut values: [V; N], mask: V::Mask, others: [V; N]) -> [V; N] {
    for i in 0..N {
        values[i] = values[i].replace(mask, others[i]);
    }
    values
}

/// The encoding of the next float down, in the lanes where `lower` has all its bits. `negative` has them too.
#[cfg_attr(optimized, inline(always))]
pub fn step_down<V: Int>(encoding: V, negative: V, lower: V) -> V {
    encoding - ((negative - !negative) & lower)
}

/// `N` words of a table from `first` on, each in every lane.
#[cfg_attr(optimized, inline(always))]
pub fn load_all<L: Lanes, const N: usize>(l: L, table: L::Table<'_>, first: usize) -> [L::U32; N] {
    let mut words = [l.u32(0); N];
    for (i, word) in words.iter_mut().enumerate() {
        *word = l.load(table, first + i);
    }
    words
}

/// The `N` elements from `first` on.
#[cfg_attr(optimized, inline(always))]
pub fn part<V: Copy, const N: usize>(values: &[V], first: usize) -> [V; N] {
    *values[first..].first_chunk().expect("the part lies within the values")
}
