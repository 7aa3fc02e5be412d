//! One lane, for set-up and as the definition of every operation.

use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Not, Shl, Shr, Sub};

use half::f16;

use super::{Int, Lanes, Operand, Real, Serial, Value};

/// The back end of plain numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scalar;

/// A number of the [`Scalar`] back end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct One<T>(pub T);

macro_rules! operator {
    ($element:ty, $trait:ident, $method:ident, $apply:expr) => {
        impl $trait for One<$element> {
            type Output = Self;
            #[cfg_attr(optimized, inline(always))]
            fn $method(self, other: Self) -> Self {
                One($apply(self.0, other.0))
            }
        }
        impl $trait<$element> for One<$element> {
            type Output = Self;
            #[cfg_attr(optimized, inline(always))]
            fn $method(self, other: $element) -> Self {
                One($apply(self.0, other))
            }
        }
    };
}

macro_rules! value {
    ($element:ty) => {
        impl Value for One<$element> {
            type Element = $element;
            type Mask = bool;

            #[cfg_attr(optimized, inline(always))]
            fn constant(self, element: $element) -> Self {
                One(element)
            }
            #[cfg_attr(optimized, inline(always))]
            fn equals(self, other: impl Operand<Self>) -> bool {
                self.0 == other.spread(self).0
            }
            #[cfg_attr(optimized, inline(always))]
            fn below(self, other: impl Operand<Self>) -> bool {
                self.0 < other.spread(self).0
            }
            #[cfg_attr(optimized, inline(always))]
            fn at_most(self, other: impl Operand<Self>) -> bool {
                self.0 <= other.spread(self).0
            }
            #[cfg_attr(optimized, inline(always))]
            fn replace(self, mask: bool, other: impl Operand<Self>) -> Self {
                if mask { other.spread(self) } else { self }
            }
            #[cfg_attr(optimized, inline(always))]
            fn patch(self, mask: bool, other: impl FnOnce() -> Self) -> Self {
                if mask { other() } else { self }
            }
            #[cfg_attr(optimized, inline(always))]
            fn min(self, other: impl Operand<Self>) -> Self {
                One(self.0.min(other.spread(self).0))
            }
            #[cfg_attr(optimized, inline(always))]
            fn max(self, other: impl Operand<Self>) -> Self {
                One(self.0.max(other.spread(self).0))
            }
        }
    };
}

macro_rules! int {
    ($element:ty) => {
        value!($element);
        operator!($element, Add, add, <$element>::wrapping_add);
        operator!($element, Sub, sub, <$element>::wrapping_sub);
        operator!($element, Mul, mul, <$element>::wrapping_mul);
        operator!($element, BitAnd, bitand, BitAnd::bitand);
        operator!($element, BitOr, bitor, BitOr::bitor);
        operator!($element, BitXor, bitxor, BitXor::bitxor);

        impl Not for One<$element> {
            type Output = Self;
            #[cfg_attr(optimized, inline(always))]
            fn not(self) -> Self {
                One(!self.0)
            }
        }
        impl Shl<u32> for One<$element> {
            type Output = Self;
            #[cfg_attr(optimized, inline(always))]
            fn shl(self, bits: u32) -> Self {
                One(self.0 << bits)
            }
        }
        impl Shr<u32> for One<$element> {
            type Output = Self;
            #[cfg_attr(optimized, inline(always))]
            fn shr(self, bits: u32) -> Self {
                One(self.0 >> bits)
            }
        }
        impl Int for One<$element> {
            #[cfg_attr(optimized, inline(always))]
            fn rotate_left(self, bits: u32) -> Self {
                One(self.0.rotate_left(bits))
            }
            #[cfg_attr(optimized, inline(always))]
            fn shift_signed(self, bits: u32) -> Self {
                One((self.0.cast_signed() >> bits).cast_unsigned())
            }
            #[cfg_attr(optimized, inline(always))]
            fn shift_left_by(self, bits: Self) -> Self {
                One(self.0 << bits.0)
            }
            #[cfg_attr(optimized, inline(always))]
            fn shift_right_by(self, bits: Self) -> Self {
                One(self.0 >> bits.0)
            }
        }
    };
}

macro_rules! real {
    ($element:ty, $bits:ty) => {
        value!($element);
        operator!($element, Add, add, Add::add);
        operator!($element, Sub, sub, Sub::sub);
        operator!($element, Mul, mul, Mul::mul);
        operator!($element, Div, div, Div::div);

        impl Neg for One<$element> {
            type Output = Self;
            #[cfg_attr(optimized, inline(always))]
            fn neg(self) -> Self {
                One(-self.0)
            }
        }
        impl Real for One<$element> {
            type Bits = One<$bits>;

            #[cfg_attr(optimized, inline(always))]
            fn mul_add(self, factor: impl Operand<Self>, addend: impl Operand<Self>) -> Self {
                One(self.0.mul_add(factor.spread(self).0, addend.spread(self).0))
            }
            #[cfg_attr(optimized, inline(always))]
            fn sqrt(self) -> Self {
                One(self.0.sqrt())
            }
            #[cfg_attr(optimized, inline(always))]
            fn abs(self) -> Self {
                One(self.0.abs())
            }
            #[cfg_attr(optimized, inline(always))]
            fn floor(self) -> Self {
                One(self.0.floor())
            }
            #[cfg_attr(optimized, inline(always))]
            fn to_bits(self) -> One<$bits> {
                One(self.0.to_bits())
            }
            #[cfg_attr(optimized, inline(always))]
            fn from_bits(bits: One<$bits>) -> Self {
                One(<$element>::from_bits(bits.0))
            }
        }
    };
}

int!(u32);
int!(u64);
real!(f32, u32);
real!(f64, u64);

impl Lanes for Scalar {
    type U32 = One<u32>;
    type U64 = One<u64>;
    type F32 = One<f32>;
    type F64 = One<f64>;
    type Table<'a> = &'a [u32];

    #[cfg_attr(optimized, inline(always))]
    fn u32(self, constant: u32) -> One<u32> {
        One(constant)
    }
    #[cfg_attr(optimized, inline(always))]
    fn u64(self, constant: u64) -> One<u64> {
        One(constant)
    }
    #[cfg_attr(optimized, inline(always))]
    fn join(self, low: One<u32>, high: One<u32>) -> One<u64> {
        One(u64::from(low.0) | u64::from(high.0) << 32)
    }
    #[cfg_attr(optimized, inline(always))]
    fn low(self, x: One<u64>) -> One<u32> {
        One(x.0 as u32)
    }
    #[cfg_attr(optimized, inline(always))]
    fn high(self, x: One<u64>) -> One<u32> {
        One((x.0 >> 32) as u32)
    }
    #[cfg_attr(optimized, inline(always))]
    fn mul_wide(self, a: One<u32>, b: One<u32>) -> One<u64> {
        One(u64::from(a.0) * u64::from(b.0))
    }
    #[cfg_attr(optimized, inline(always))]
    fn f32_from_u32(self, x: One<u32>) -> One<f32> {
        One(x.0 as f32)
    }
    #[cfg_attr(optimized, inline(always))]
    fn f32_from_i32(self, x: One<u32>) -> One<f32> {
        One(x.0.cast_signed() as f32)
    }
    #[cfg_attr(optimized, inline(always))]
    fn f32_from_f64(self, x: One<f64>) -> One<f32> {
        One(x.0 as f32)
    }
    #[cfg_attr(optimized, inline(always))]
    fn f64_from_f32(self, x: One<f32>) -> One<f64> {
        One(x.0.into())
    }
    #[cfg_attr(optimized, inline(always))]
    fn f64_from_u64(self, x: One<u64>) -> One<f64> {
        One(x.0 as f64)
    }
    #[cfg_attr(optimized, inline(always))]
    fn f16_from_f32(self, x: One<f32>) -> One<u32> {
        One(f16::from_f32(x.0).to_bits().into())
    }
    #[cfg_attr(optimized, inline(always))]
    fn f32_from_f16(self, x: One<u32>) -> One<f32> {
        One(f16::from_bits(x.0 as u16).to_f32())
    }
    #[cfg_attr(optimized, inline(always))]
    fn load(self, table: &[u32], index: usize) -> One<u32> {
        One(table[index])
    }
    #[cfg_attr(optimized, inline(always))]
    fn gather(self, table: &[u32], index: One<u32>) -> One<u32> {
        One(table[index.0 as usize])
    }
    #[cfg_attr(optimized, inline(always))]
    fn repeat_while<const N: usize>(
        self,
        mut state: [One<u32>; N],
        mut step: impl FnMut([One<u32>; N]) -> ([One<u32>; N], bool),
    ) -> [One<u32>; N] {
        loop {
            let again;
            (state, again) = step(state);
            if !again {
                return state;
            }
        }
    }
    #[cfg_attr(optimized, inline(always))]
    fn patch_all<const N: usize>(
        self,
        state: [One<u32>; N],
        mask: bool,
        other: impl FnOnce() -> [One<u32>; N],
    ) -> [One<u32>; N] {
        if mask { other() } else { state }
    }
}

impl Serial for Scalar {
    #[cfg_attr(optimized, inline(always))]
    fn div_rem(self, dividend: One<u64>, divisor: One<u32>) -> (One<u64>, One<u32>) {
        let divisor = u64::from(divisor.0);
        // Most small calls are one of these cases, and a division would take a twentieth of their time.
        if dividend.0 < divisor {
            return (One(0), One(dividend.0 as u32));
        } else if divisor == 1 {
            return (dividend, One(0));
        }
        (One(dividend.0 / divisor), One((dividend.0 % divisor) as u32))
    }
}
