//! The recorder as a back end of [`crate::lanes`].

use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Not, Shl, Shr, Sub};

use super::ir::{Op, Register, Type};
use super::{Table, Variable, Variables, compute, for_each, proceed_if, rarely, repeat, when};
use crate::lanes::{Int, Lanes, Operand, Real, Serial, Value};

/// The back end that records one GPU thread.
#[derive(Clone, Copy, Debug)]
pub struct Recorder;

/// A value in a register of the recording.
pub trait Recorded: Copy {
    /// The register's type.
    const TYPE: Type;
    /// The register.
    fn register(self) -> Register;
    /// The value that this register holds.
    fn in_register(register: Register) -> Self;
}

macro_rules! recorded {
    ($($name:ident),*) => {$(
        /// A recorded value of this type.
        #[derive(Clone, Copy, Debug)]
        pub struct $name(Register);

        impl Recorded for $name {
            const TYPE: Type = Type::$name;
            fn register(self) -> Register {
                self.0
            }
            fn in_register(register: Register) -> Self {
                Self(register)
            }
        }
    )*};
}
recorded!(Bool, U32, U64, F32, F64);

macro_rules! unary {
    ($name:ident: $trait:ident $method:ident) => {
        impl $trait for $name {
            type Output = Self;
            fn $method(self) -> Self {
                compute(Op::$trait, &[self.0])
            }
        }
    };
}

macro_rules! binary {
    ($name:ident: $($trait:ident $method:ident $op:ident),*) => {$(
        impl $trait for $name {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                compute(Op::$op, &[self.0, other.0])
            }
        }
    )*};
    ($name:ident, $element:ty: $($trait:ident $method:ident $op:ident),*) => {$(
        binary!($name: $trait $method $op);
        impl $trait<$element> for $name {
            type Output = Self;
            fn $method(self, other: $element) -> Self {
                self.$method(self.constant(other))
            }
        }
    )*};
}

/// Methods that are one operation on `self` and their operands.
macro_rules! methods {
    ($($method:ident($($operand:ident),*) -> $output:ty = $op:ident;)*) => {$(
        fn $method(self $(, $operand: impl Operand<Self>)*) -> $output {
            compute(Op::$op, &[self.0 $(, $operand.spread(self).0)*])
        }
    )*};
}

macro_rules! value {
    ($name:ident, $element:ty, $encode:expr) => {
        binary!($name, $element: Add add Add, Sub sub Sub, Mul mul Mul);

        impl Value for $name {
            type Element = $element;
            type Mask = Bool;

            methods! {
                equals(other) -> Bool = Equals;
                below(other) -> Bool = Below;
                at_most(other) -> Bool = AtMost;
                min(other) -> Self = Min;
                max(other) -> Self = Max;
            }
            fn constant(self, element: $element) -> Self {
                compute(Op::Constant($encode(element).into()), &[])
            }
            fn replace(self, mask: Bool, other: impl Operand<Self>) -> Self {
                compute(Op::Select, &[mask.0, other.spread(self).0, self.0])
            }
            fn patch(self, mask: Bool, other: impl FnOnce() -> Self) -> Self {
                let result = Variable::new(self);
                rarely(mask, || result.set(other()));
                result.get()
            }
        }
    };
}

macro_rules! int {
    ($name:ident, $element:ty) => {
        value!($name, $element, std::convert::identity);
        binary!($name, $element: BitAnd bitand And, BitOr bitor Or, BitXor bitxor Xor);
        unary!($name: Not not);

        impl Shl<u32> for $name {
            type Output = Self;
            fn shl(self, bits: u32) -> Self {
                compute(Op::ShiftLeft, &[self.0, Recorder.u32(bits).0])
            }
        }
        impl Shr<u32> for $name {
            type Output = Self;
            fn shr(self, bits: u32) -> Self {
                compute(Op::ShiftRight, &[self.0, Recorder.u32(bits).0])
            }
        }
        impl Int for $name {
            fn rotate_left(self, bits: u32) -> Self {
                self.rotated(bits)
            }
            fn shift_signed(self, bits: u32) -> Self {
                compute(Op::ShiftSigned, &[self.0, Recorder.u32(bits).0])
            }
            fn shift_left_by(self, bits: Self) -> Self {
                compute(Op::ShiftLeft, &[self.0, bits.as_count().0])
            }
            fn shift_right_by(self, bits: Self) -> Self {
                compute(Op::ShiftRight, &[self.0, bits.as_count().0])
            }
        }
    };
}

macro_rules! real {
    ($name:ident, $element:ty, $bits:ident) => {
        value!($name, $element, <$element>::to_bits);
        binary!($name: Div div Div);
        unary!($name: Neg neg);

        impl Real for $name {
            type Bits = $bits;

            methods! {
                mul_add(factor, addend) -> Self = MulAdd;
                sqrt() -> Self = Sqrt;
                abs() -> Self = Abs;
                floor() -> Self = Floor;
                to_bits() -> $bits = Copy;
            }
            fn from_bits(bits: $bits) -> Self {
                compute(Op::Copy, &[bits.0])
            }
        }
    };
}

binary!(Bool: BitAnd bitand And, BitOr bitor Or);
unary!(Bool: Not not);
int!(U32, u32);
int!(U64, u64);
real!(F32, f32, U32);
real!(F64, f64, U64);

fn funnel_left(low: U32, high: U32, bits: u32) -> U32 {
    compute(Op::FunnelLeft, &[low.0, high.0, Recorder.u32(bits).0])
}

impl Bool {
    /// Whether it holds in every thread of the warp. The whole warp takes part.
    pub fn in_all_lanes(self) -> Self {
        compute(Op::AllLanes, &[self.0])
    }

    /// Whether it holds in some thread of the warp. The whole warp takes part.
    pub fn in_any_lane(self) -> Self {
        !(!self).in_all_lanes()
    }

    /// A bit for each thread of the warp in which it holds. The whole warp takes part.
    pub fn ballot(self) -> U32 {
        compute(Op::Ballot, &[self.0])
    }
}

impl U32 {
    fn as_count(self) -> U32 {
        self
    }

    fn rotated(self, bits: u32) -> Self {
        funnel_left(self, self, bits)
    }

    /// The same number in 64 bits.
    pub fn wide(self) -> U64 {
        compute(Op::Convert, &[self.0])
    }

    /// The number of the lowest set bit, or 32.
    pub fn trailing_zeros(self) -> Self {
        compute(Op::TrailingZeros, &[self.0])
    }

    /// The number of set bits.
    pub fn count_ones(self) -> Self {
        compute(Op::CountOnes, &[self.0])
    }

    /// The value in the warp's thread `lane mod 32`. The whole warp takes part.
    pub fn in_lane(self, lane: Self) -> Self {
        compute(Op::Shuffle, &[self.0, lane.0])
    }

    /// The quotient and the remainder.
    pub fn div_rem(self, divisor: Self) -> (Self, Self) {
        let quotient: Self = compute(Op::Div, &[self.0, divisor.0]);
        (quotient, self - quotient * divisor)
    }
}

impl U64 {
    fn as_count(self) -> U32 {
        Recorder.low(self)
    }

    fn rotated(self, bits: u32) -> Self {
        let (low, high) = (Recorder.low(self), Recorder.high(self));
        let (low, high) = if bits < 32 { (low, high) } else { (high, low) };
        Recorder.join(funnel_left(high, low, bits % 32), funnel_left(low, high, bits % 32))
    }
}

impl Recorder {
    /// The thread's number in its block.
    pub fn thread(self) -> U32 {
        compute(Op::Thread, &[])
    }

    /// The threads in a block.
    pub fn threads(self) -> U32 {
        compute(Op::Threads, &[])
    }

    /// The block's number.
    pub fn block(self) -> U32 {
        compute(Op::Block, &[])
    }

    /// The number of blocks.
    pub fn blocks(self) -> U32 {
        compute(Op::Blocks, &[])
    }
}

/// Methods of [`Lanes`] that are one operation on their arguments.
macro_rules! conversions {
    ($($method:ident($($argument:ident: $input:ty),*) -> $output:ty = $op:ident;)*) => {$(
        fn $method(self $(, $argument: $input)*) -> $output {
            compute(Op::$op, &[$($argument.0),*])
        }
    )*};
}

impl Lanes for Recorder {
    type U32 = U32;
    type U64 = U64;
    type F32 = F32;
    type F64 = F64;
    type Table<'a> = Table;

    conversions! {
        join(low: U32, high: U32) -> U64 = Join;
        low(x: U64) -> U32 = Low;
        high(x: U64) -> U32 = High;
        widen(x: U32) -> U64 = Convert;
        mul_wide(a: U32, b: U32) -> U64 = MulWide;
        f32_from_u32(x: U32) -> F32 = Convert;
        f32_from_i32(x: U32) -> F32 = ConvertSigned;
        f32_from_f64(x: F64) -> F32 = Convert;
        f64_from_f32(x: F32) -> F64 = Convert;
        f64_from_u32(x: U32) -> F64 = Convert;
        f64_from_u64(x: U64) -> F64 = Convert;
        u32_from_f64(x: F64) -> U32 = Convert;
        f16_from_f32(x: F32) -> U32 = ToHalf;
        f16_below(x: F32) -> U32 = ToHalfBelow;
        f32_from_f16(x: U32) -> F32 = FromHalf;
    }

    fn u32(self, constant: u32) -> U32 {
        compute(Op::Constant(constant.into()), &[])
    }
    fn u64(self, constant: u64) -> U64 {
        compute(Op::Constant(constant), &[])
    }
    fn f32(self, constant: f32) -> F32 {
        compute(Op::Constant(constant.to_bits().into()), &[])
    }
    fn f64(self, constant: f64) -> F64 {
        compute(Op::Constant(constant.to_bits()), &[])
    }
    /// Read as an `f32`, the number is so many times 2^-149, which spares the busy integer unit a conversion.
    fn f32_from_u24_times(self, x: U32, scale: F32) -> F32 {
        F32::from_bits(x) * (scale * (1_u128 << 127) as f32 * (1 << 22) as f32)
    }
    fn load(self, table: Table, index: usize) -> U32 {
        table.read(None, index)
    }
    fn load_wide(self, table: Table, index: usize) -> U64 {
        table.read(None, index)
    }
    fn gather(self, table: Table, index: U32) -> U32 {
        table.read(Some(index), 0)
    }
    fn gather_wide(self, table: Table, index: U32) -> U64 {
        table.read(Some(index), 0)
    }
    fn repeat<const N: usize>(
        self,
        count: u32,
        state: [U32; N],
        mut step: impl FnMut([U32; N]) -> [U32; N],
    ) -> [U32; N] {
        let state = Variables::new(state);
        for_each(self.u32(0), self.u32(count), 1, |_| state.set(step(state.get())));
        state.get()
    }
    fn repeat_while<const N: usize>(
        self,
        state: [U32; N],
        mut step: impl FnMut([U32; N]) -> ([U32; N], Bool),
    ) -> [U32; N] {
        let state = Variables::new(state);
        repeat(|| {
            let (next, again) = step(state.get());
            state.set(next);
            proceed_if(again);
        });
        state.get()
    }
    fn patch_all<const N: usize>(self, state: [U32; N], mask: Bool, other: impl FnOnce() -> [U32; N]) -> [U32; N] {
        let state = Variables::new(state);
        when(mask, || state.set(other()));
        state.get()
    }
}

impl Serial for Recorder {
    fn div_rem(self, dividend: U64, divisor: U32) -> (U64, U32) {
        let quotient: U64 = compute(Op::Div, &[dividend.0, divisor.wide().0]);
        (quotient, self.low(dividend) - self.low(quotient) * divisor)
    }
}
