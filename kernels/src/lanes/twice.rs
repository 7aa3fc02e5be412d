//! Two bundles as one.
//!
//! Polynomials and rounds are long chains, and a processor looks too few instructions ahead to overlap one pass of a
//! loop with the next. Doing every operation on two sets of registers gives it two chains side by side.

use std::mem::MaybeUninit;
use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Not, Shl, Shr, Sub};

use super::{Branch, Bundle, Int, Lanes, Mask, Operand, Real, Value};

/// The lanes of `L`, and as many again after them.
#[derive(Clone, Copy, Debug)]
pub struct Twice<L>(pub L);

/// Four bundles as one.
#[cfg_attr(optimized, inline(always))]
pub fn four_times<L>(l: L) -> Twice<Twice<L>> {
    Twice(Twice(l))
}

/// Lanes of `u32`.
#[derive(Clone, Copy)]
pub struct Words<L: Bundle>(L::U32, L::U32);
/// Lanes of `u64`.
#[derive(Clone, Copy)]
pub struct Wides<L: Bundle>(L::U64, L::U64);
/// Lanes of `f32`.
#[derive(Clone, Copy)]
pub struct Singles<L: Bundle>(L::F32, L::F32);
/// Lanes of `f64`.
#[derive(Clone, Copy)]
pub struct Doubles<L: Bundle>(L::F64, L::F64);
/// The mask of the 32-bit types.
#[derive(Clone, Copy)]
pub struct WordMask<L: Bundle>(Mask<L>, Mask<L>);
/// The mask of the 64-bit types.
#[derive(Clone, Copy)]
pub struct WideMask<L: Bundle>(<L::U64 as Value>::Mask, <L::U64 as Value>::Mask);

/// Methods of a value that apply to each half. Their arguments have halves too, or else are operands or `shared`.
macro_rules! on_halves {
    ($($method:ident($($argument:ident: $type:ty),*) -> $output:ident),+) => {$(
        #[cfg_attr(optimized, inline(always))]
        fn $method(self $(, $argument: $type)*) -> $output<L> {
            $output(self.0.$method($($argument.0),*), self.1.$method($($argument.1),*))
        }
    )+};
    (operands $($method:ident($($argument:ident),+) -> $output:ident),+) => {$(
        #[cfg_attr(optimized, inline(always))]
        fn $method(self $(, $argument: impl Operand<Self>)+) -> $output<L> {
            $(let $argument = $argument.spread(self);)+
            $output(self.0.$method($($argument.0),+), self.1.$method($($argument.1),+))
        }
    )+};
    (shared $($method:ident($type:ty)),+) => {$(
        #[cfg_attr(optimized, inline(always))]
        fn $method(self, argument: $type) -> Self {
            Self(self.0.$method(argument), self.1.$method(argument))
        }
    )+};
}

macro_rules! operators {
    ($name:ident unary: $trait:ident $method:ident) => {
        impl<L: Bundle> $trait for $name<L> {
            type Output = Self;
            on_halves!($method() -> $name);
        }
    };
    ($name:ident: $($trait:ident $method:ident),+) => {$(
        impl<L: Bundle> $trait for $name<L> {
            type Output = Self;
            on_halves!($method(other: Self) -> $name);
        }
    )+};
    ($name:ident by $element:ty: $($trait:ident $method:ident),+) => {$(
        impl<L: Bundle> $trait<$element> for $name<L> {
            type Output = Self;
            on_halves!(shared $method($element));
        }
    )+};
}

macro_rules! mask {
    ($name:ident) => {
        operators!($name unary: Not not);
        operators!($name: BitAnd bitand, BitOr bitor);

        impl<L: Bundle> Branch for $name<L> {
            #[cfg_attr(optimized, inline(always))]
            fn any(self) -> bool {
                (self.0 | self.1).any()
            }
        }
    };
}

macro_rules! value {
    ($name:ident $element:ty, $mask:ident) => {
        operators!($name: Add add, Sub sub, Mul mul);
        operators!($name by $element: Add add, Sub sub, Mul mul);

        impl<L: Bundle> Value for $name<L> {
            type Element = $element;
            type Mask = $mask<L>;

            on_halves!(shared constant($element));
            on_halves!(operands equals(other) -> $mask, below(other) -> $mask, at_most(other) -> $mask);
            on_halves!(operands min(other) -> $name, max(other) -> $name);

            #[cfg_attr(optimized, inline(always))]
            fn replace(self, mask: $mask<L>, other: impl Operand<Self>) -> Self {
                let other = other.spread(self);
                Self(self.0.replace(mask.0, other.0), self.1.replace(mask.1, other.1))
            }
            #[cfg_attr(optimized, inline(always))]
            fn patch(self, mask: $mask<L>, other: impl FnOnce() -> Self) -> Self {
                if mask.any() { self.replace(mask, other()) } else { self }
            }
        }
    };
}

macro_rules! int {
    ($name:ident $element:ty, $mask:ident) => {
        value!($name $element, $mask);
        operators!($name unary: Not not);
        operators!($name: BitAnd bitand, BitOr bitor, BitXor bitxor);
        operators!($name by $element: BitAnd bitand, BitOr bitor, BitXor bitxor);
        operators!($name by u32: Shl shl, Shr shr);

        impl<L: Bundle> Int for $name<L> {
            on_halves!(shared rotate_left(u32), shift_signed(u32));
            on_halves!(shift_left_by(bits: Self) -> $name, shift_right_by(bits: Self) -> $name);
        }
    };
}

macro_rules! real {
    ($name:ident $element:ty, $mask:ident, $bits:ident) => {
        value!($name $element, $mask);
        operators!($name unary: Neg neg);
        operators!($name: Div div);

        impl<L: Bundle> Real for $name<L> {
            type Bits = $bits<L>;

            on_halves!(operands mul_add(factor, addend) -> $name);
            on_halves!(sqrt() -> $name, abs() -> $name, floor() -> $name, to_bits() -> $bits);

            #[cfg_attr(optimized, inline(always))]
            fn from_bits(bits: $bits<L>) -> Self {
                Self(Real::from_bits(bits.0), Real::from_bits(bits.1))
            }
        }
    };
}

mask!(WordMask);
mask!(WideMask);
int!(Words u32, WordMask);
int!(Wides u64, WideMask);
real!(Singles f32, WordMask, Words);
real!(Doubles f64, WideMask, Wides);

/// Methods of the back end that apply to each half, or that give both halves the `same`.
macro_rules! forward {
    ($($method:ident($($argument:ident: $type:ident),+) -> $output:ident;)+) => {$(
        #[cfg_attr(optimized, inline(always))]
        fn $method(self $(, $argument: $type<L>)+) -> $output<L> {
            $output(self.0.$method($($argument.0),+), self.0.$method($($argument.1),+))
        }
    )+};
    (same $($method:ident($($argument:ident: $type:ty),+) -> $output:ident;)+) => {$(
        #[cfg_attr(optimized, inline(always))]
        fn $method(self $(, $argument: $type)+) -> $output<L> {
            let half = self.0.$method($($argument),+);
            $output(half, half)
        }
    )+};
}

impl<L: Bundle> Lanes for Twice<L> {
    type U32 = Words<L>;
    type U64 = Wides<L>;
    type F32 = Singles<L>;
    type F64 = Doubles<L>;
    type Table<'a> = &'a [u32];

    forward! { same
        u32(constant: u32) -> Words;
        u64(constant: u64) -> Wides;
        load(table: &[u32], index: usize) -> Words;
        load_wide(table: &[u32], index: usize) -> Wides;
    }
    forward! {
        join(low: Words, high: Words) -> Wides;
        low(x: Wides) -> Words;
        high(x: Wides) -> Words;
        mul_wide(a: Words, b: Words) -> Wides;
        mul_low_halves(a: Wides, b: Wides) -> Wides;
        f32_from_u32(x: Words) -> Singles;
        f32_from_i32(x: Words) -> Singles;
        f32_from_f64(x: Doubles) -> Singles;
        f64_from_f32(x: Singles) -> Doubles;
        f64_from_u32(x: Words) -> Doubles;
        f64_from_u64(x: Wides) -> Doubles;
        u32_from_f64(x: Doubles) -> Words;
        f16_from_f32(x: Singles) -> Words;
        f32_from_f16(x: Words) -> Singles;
    }
    super::bundle::branching!();

    #[cfg_attr(optimized, inline(always))]
    fn gather(self, table: &[u32], index: Words<L>) -> Words<L> {
        Words(self.0.gather(table, index.0), self.0.gather(table, index.1))
    }
}

impl<L: Bundle> Bundle for Twice<L> {
    const WIDTH: usize = 2 * L::WIDTH;

    #[cfg_attr(optimized, inline(always))]
    fn read(self, words: &[u32], at: usize) -> Words<L> {
        let words = &words[at..][..Self::WIDTH];
        Words(self.0.read(words, 0), self.0.read(words, L::WIDTH))
    }
    #[cfg_attr(optimized, inline(always))]
    fn write(self, words: &mut [u32], at: usize, value: Words<L>) {
        let words = &mut words[at..][..Self::WIDTH];
        self.0.write(words, 0, value.0);
        self.0.write(words, L::WIDTH, value.1);
    }
    #[cfg_attr(optimized, inline(always))]
    fn write_bytes(self, out: &mut [MaybeUninit<u8>], value: Words<L>, bytes: usize) {
        self.0.write_bytes(out, value.0, bytes);
        self.0.write_bytes(&mut out[bytes * L::WIDTH..], value.1, bytes);
    }
    #[cfg_attr(optimized, inline(always))]
    unsafe fn stream(self, out: &mut [MaybeUninit<u8>], value: Words<L>) {
        // SAFETY: the caller's promise, and the first half fills whole registers.
        unsafe {
            self.0.stream(out, value.0);
            self.0.stream(&mut out[4 * L::WIDTH..], value.1);
        }
    }
    #[cfg_attr(optimized, inline(always))]
    fn zip(self, a: Words<L>, b: Words<L>) -> [Words<L>; 2] {
        [paired(self.0.zip(a.0, b.0)), paired(self.0.zip(a.1, b.1))]
    }
    #[cfg_attr(optimized, inline(always))]
    fn unzip(self, first: Words<L>, second: Words<L>) -> [Words<L>; 2] {
        let (first, second) = (self.0.unzip(first.0, first.1), self.0.unzip(second.0, second.1));
        [Words(first[0], second[0]), Words(first[1], second[1])]
    }
    #[cfg_attr(optimized, inline(always))]
    fn flatten(self, x: Wides<L>) -> [Words<L>; 2] {
        [paired(self.0.flatten(x.0)), paired(self.0.flatten(x.1))]
    }
    #[cfg_attr(optimized, inline(always))]
    fn flatten_zipped(self, a: Wides<L>, b: Wides<L>) -> [Words<L>; 4] {
        let (x, y) = (self.0.flatten_zipped(a.0, b.0), self.0.flatten_zipped(a.1, b.1));
        [Words(x[0], x[1]), Words(x[2], x[3]), Words(y[0], y[1]), Words(y[2], y[3])]
    }
    #[cfg_attr(optimized, inline(always))]
    fn lower(self, x: Wides<L>) -> Wides<L> {
        Wides(self.0.lower(x.0), self.0.lower(x.1))
    }
    #[cfg_attr(optimized, inline(always))]
    fn lower_aside(self, x: Wides<L>) -> Wides<L> {
        Wides(self.0.lower_aside(x.0), self.0.lower_aside(x.1))
    }
    #[cfg_attr(optimized, inline(always))]
    fn read_ranked(self, words: &[u32], at: usize) -> Wides<L> {
        Wides(self.0.read_ranked(words, at), self.0.read_ranked(words, at + Self::WIDTH))
    }
    #[cfg_attr(optimized, inline(always))]
    fn zip_ranked(self, a: Wides<L>, b: Wides<L>) -> [Words<L>; 2] {
        [paired(self.0.zip_ranked(a.0, b.0)), paired(self.0.zip_ranked(a.1, b.1))]
    }
}

#[cfg_attr(optimized, inline(always))]
fn paired<L: Bundle>([first, second]: [L::U32; 2]) -> Words<L> {
    Words(first, second)
}
