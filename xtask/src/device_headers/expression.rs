//! The C++ spelling of one operation. The functions that it names are in `include/ferrand/device/arithmetic.h`.

use std::collections::BTreeSet;

use ferrand_kernels::record::ir::{Op, Type};

/// A C++ expression without side effects.
#[derive(Clone)]
pub struct Expression {
    pub text: String,
    pub ty: Type,
    /// Its outermost operator, if that needs parentheses inside another.
    operator: Option<&'static str>,
    /// Its encoding, if it is a literal.
    pub constant: Option<u64>,
    /// Whether it is a literal or a name, which costs nothing to repeat.
    pub is_leaf: bool,
    /// The variables that it reads.
    pub reads: BTreeSet<u32>,
}

pub fn type_name(ty: Type) -> &'static str {
    ["bool", "u32", "u64", "float", "double"][ty as usize]
}

/// The shortest text that reads back exactly. C++03 has no hexadecimal floats.
fn literal(ty: Type, bits: u64) -> String {
    let integer = |suffix| if bits < 1 << 16 { format!("{bits}{suffix}") } else { format!("{bits:#x}{suffix}") };
    let (single, double) = (f32::from_bits(bits as u32), f64::from_bits(bits));
    match ty {
        Type::Bool => (bits != 0).to_string(),
        Type::U32 => integer("u"),
        Type::U64 => integer("ull"),
        Type::F32 if single.is_finite() => format!("{single:?}f"),
        Type::F64 if double.is_finite() => format!("{double:?}"),
        Type::F32 => format!("from_bits({})", integer("u")),
        Type::F64 => format!("from_bits({})", integer("ull")),
    }
}

impl Expression {
    pub fn name(text: String, ty: Type, variable: Option<u32>) -> Self {
        Self { text, ty, operator: None, constant: None, is_leaf: true, reads: variable.into_iter().collect() }
    }

    fn constant(ty: Type, bits: u64) -> Self {
        Self { constant: Some(bits), ..Self::name(literal(ty, bits), ty, None) }
    }

    fn operand(&self) -> String {
        if self.operator.is_some() { format!("({})", self.text) } else { self.text.clone() }
    }

    /// Removes what the recording has only because Rust's own loops and constants were resolved.
    fn simplified(ty: Type, op: Op, operands: &[Self]) -> Option<Self> {
        let constants: Vec<_> = operands.iter().map(|operand| operand.constant).collect();
        let is_integer = |ty| matches!(ty, Type::U32 | Type::U64);
        match (op, &constants[..]) {
            (Op::Constant(bits), _) | (Op::Copy, &[Some(bits)]) => Some(Self::constant(ty, bits)),
            (Op::Copy, _) if operands[0].ty == ty => Some(operands[0].clone()),
            (Op::Add | Op::Xor | Op::ShiftLeft, [_, Some(0)]) if is_integer(ty) => Some(operands[0].clone()),
            (Op::Add | Op::Xor, [Some(0), _]) if is_integer(ty) => Some(operands[1].clone()),
            (Op::Low, &[Some(bits)]) => Some(Self::constant(ty, bits & 0xffff_ffff)),
            (Op::Convert, &[Some(bits)]) if (operands[0].ty, ty) == (Type::U32, Type::U64) => {
                Some(Self::constant(ty, bits))
            }
            (Op::Below, &[Some(a), Some(b)]) if is_integer(operands[0].ty) => Some(Self::constant(ty, (a < b).into())),
            _ => None,
        }
    }

    pub fn of(ty: Type, op: Op, operands: &[Self]) -> Self {
        if let Some(simple) = Self::simplified(ty, op, operands) {
            return simple;
        }
        let call = |name: &str| {
            let arguments: Vec<_> = operands.iter().map(|operand| operand.text.as_str()).collect();
            (format!("{name}({})", arguments.join(", ")), None)
        };
        let infix = |operator: &'static str| {
            let chains = operands[0].operator == Some(operator) && ["+", "^", "|"].contains(&operator);
            let left = if chains { operands[0].text.clone() } else { operands[0].operand() };
            (format!("{left} {operator} {}", operands[1].operand()), Some(operator))
        };
        let prefix = |operator: &str| (format!("{operator}{}", operands[0].operand()), None);
        let (real, truth) = (matches!(ty, Type::F32 | Type::F64), ty == Type::Bool);
        let arithmetic = |name, operator| if real { call(name) } else { infix(operator) };
        let (text, operator) = match op {
            Op::Copy => call(if real { "from_bits" } else { "to_bits" }),
            Op::Add => arithmetic("add", "+"),
            Op::Sub => arithmetic("sub", "-"),
            Op::Mul => arithmetic("mul", "*"),
            Op::Div => arithmetic("divide", "/"),
            Op::MulAdd => call("mul_add"),
            Op::Neg => prefix("-"),
            Op::Abs => call("magnitude"),
            Op::Sqrt => call("square_root"),
            Op::Floor => call("round_down"),
            Op::Min => call("smaller"),
            Op::Max => call("larger"),
            Op::And => infix(if truth { "&&" } else { "&" }),
            Op::Or => infix(if truth { "||" } else { "|" }),
            Op::Xor => infix("^"),
            Op::Not => prefix(if truth { "!" } else { "~" }),
            Op::ShiftLeft => infix("<<"),
            Op::ShiftRight => infix(">>"),
            Op::ShiftSigned => call("shift_signed"),
            Op::FunnelLeft => call("funnel_left"),
            Op::Equals
                if operands[0].ty == Type::U32
                    && operands[0].text.ends_with(" & 1u")
                    && operands[1].constant == Some(0) =>
            {
                (format!("is_even({})", operands[0].text.trim_end_matches(" & 1u")), None)
            }
            Op::Equals => infix("=="),
            Op::Below => infix("<"),
            Op::AtMost => infix("<="),
            Op::Select => {
                let [condition, yes, no] = [0, 1, 2].map(|i| operands[i].operand());
                (format!("{condition} ? {yes} : {no}"), Some("?"))
            }
            Op::Join => call("join"),
            Op::Low => call("low"),
            Op::High => call("high"),
            Op::MulWide => call("mul_wide"),
            Op::Convert => call(&format!("static_cast<{}>", type_name(ty))),
            Op::ConvertSigned => call("float_from_signed"),
            _ => panic!("the device headers have no {op:?}"),
        };
        let reads = operands.iter().flat_map(|operand| operand.reads.iter().copied()).collect();
        Self { text, ty, operator, constant: None, is_leaf: false, reads }
    }
}
