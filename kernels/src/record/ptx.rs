//! Prints a recording as PTX.
//!
//! Register n is `%pn` if it is a predicate, `%rn` if it has 32 bits and `%dn` if it has 64. Every floating-point
//! instruction names its rounding, which forbids the assembler to fuse it with another.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};

use super::ir::{Access, Op, Program, Register, Space, Statement, Type};

/// The first compute capability on which a kernel can start before the one ahead of it has finished.
pub const OVERLAP_CAPABILITY: u32 = 90;

/// The `f64` constants that fit in a warp's uniform registers. With more, the assembler moves them to and fro.
const UNIFORM_DOUBLES: usize = 20;

/// A module of one kernel.
pub struct Module<'a> {
    /// The kernel.
    pub program: &'a Program,
    /// Its name.
    pub name: &'a str,
    /// The size of its one parameter.
    pub argument_bytes: usize,
    /// The most threads that a block has.
    pub threads: u32,
    /// The threads for which a multiprocessor needs registers, if the assembler is to spend the rest.
    pub resident_threads: Option<u32>,
    /// How many of each such thread's registers must stay free of constants.
    pub working_registers: usize,
    /// The GPU's compute capability, as in 90 for 9.0.
    pub compute_capability: u32,
}

impl Display for Register {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let prefix = match self.ty {
            Type::Bool => 'p',
            Type::U32 | Type::F32 => 'r',
            Type::U64 | Type::F64 => 'd',
        };
        write!(f, "%{prefix}{}", self.id)
    }
}

impl Type {
    /// Its name in an instruction that reads the value.
    fn typed(self) -> &'static str {
        ["pred", "u32", "u64", "f32", "f64"][self as usize]
    }

    /// Its name in an instruction that only moves bits.
    fn untyped(self) -> &'static str {
        ["pred", "b32", "b64", "b32", "b64"][self as usize]
    }

    fn is_real(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }
}

/// Registers with commas between them.
struct List<'a>(&'a [Register]);

impl Display for List<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(i, register)| write!(f, "{}{register}", if i > 0 { ", " } else { "" }))
    }
}

impl Display for Module<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { program, name, argument_bytes, threads, .. } = self;
        let overlap = self.compute_capability >= OVERLAP_CAPABILITY;
        // PTX 8.0 is that of CUDA 12.0. A driver compiles an older target for any newer GPU.
        writeln!(f, ".version 8.0\n.target sm_{}\n.address_size 64\n", if overlap { 90 } else { 60 })?;
        let doubles = &long_doubles(program, &program.body).into_iter().collect::<Vec<_>>();
        let spare_registers = self
            .resident_threads
            .map_or(0, |threads| (65_536 / threads as usize).saturating_sub(self.working_registers));
        let (held, pooled) = doubles.split_at(doubles.len().saturating_sub(UNIFORM_DOUBLES).min(spare_registers / 2));
        for (declaration, values) in [(".const .align 8 .b64 pooled", pooled), (".global .align 8 .b64 held", held)] {
            if !values.is_empty() {
                let list: Vec<_> = values.iter().map(|bits| format!("{bits:#x}")).collect();
                writeln!(f, "{declaration}[{}] = {{{}}};", list.len(), list.join(", "))?;
            }
        }
        writeln!(f, ".visible .entry {name}(.param .align 8 .b8 arguments[{argument_bytes}])")?;
        writeln!(f, ".maxntid {threads}, 1, 1")?;
        if let Some(resident) = self.resident_threads {
            writeln!(f, ".minnctapersm {}", resident / threads)?;
        }
        writeln!(f, "{{")?;
        writeln!(f, ".reg .pred %p<{0}>;\n.reg .b32 %r<{0}>;\n.reg .b64 %d<{0}>;", program.registers)?;
        writeln!(f, ".reg .b16 %half;\n.reg .b32 %t<3>;\n.reg .b64 %w<3>;")?;
        if program.shared_bytes > 0 {
            writeln!(f, ".shared .align 16 .b8 block_memory[{}];", program.shared_bytes)?;
        }
        // The assembler cannot repeat a load from writable memory, so it has to keep these in registers.
        for i in 0..held.len() {
            writeln!(f, ".reg .b64 %held{i};\nld.global.b64 %held{i}, [held+{}];", 8 * i)?;
        }
        Printer { f, doubles, held: held.len(), labels: 0, overlap }.statements(&program.body, 0)?;
        writeln!(f, "ret;\n}}")
    }
}

/// The `f64` constants to keep in constant memory, since each use of a literal with a low half costs two more
/// instructions. Those of rare branches stay literals, or the assembler would spend registers on them.
fn long_doubles(program: &Program, statements: &[Statement]) -> BTreeSet<u64> {
    let each = statements.iter().flat_map(|statement| match statement {
        &Statement::Compute(Register { id, ty: Type::F64 }, Op::Constant(bits), _) => {
            let wanted = bits as u32 != 0 && !program.rare.iter().any(|rare| rare.contains(&id));
            wanted.then_some(bits).into_iter().collect()
        }
        Statement::If(_, body) | Statement::Loop(body) => long_doubles(program, body),
        _ => BTreeSet::new(),
    });
    each.collect()
}

struct Printer<'a, 'f> {
    f: &'a mut Formatter<'f>,
    doubles: &'a [u64],
    /// How many of them, from the first, are in registers.
    held: usize,
    labels: u32,
    overlap: bool,
}

impl Printer<'_, '_> {
    /// `innermost` is the label of the loop or the branch that the statements stand in.
    fn statements(&mut self, statements: &[Statement], innermost: u32) -> fmt::Result {
        statements.iter().try_for_each(|statement| match statement {
            Statement::Compute(result, Op::Constant(bits), _) if self.doubles.contains(bits) => {
                let place = self.doubles.iter().position(|known| known == bits).expect("every such constant is listed");
                match place.checked_sub(self.held) {
                    Some(pooled) => writeln!(self.f, "ld.const.b64 {result}, [pooled+{}];", 8 * pooled),
                    None => writeln!(self.f, "mov.b64 {result}, %held{place};"),
                }
            }
            Statement::Compute(result, op, operands) => compute(self.f, *result, *op, operands),
            Statement::Load(access) => {
                let (kind, registers, address) = parts(access);
                writeln!(self.f, "ld.{kind} {registers}, {address};")
            }
            Statement::Store(access) => {
                let (kind, registers, address) = parts(access);
                writeln!(self.f, "st.{kind} {address}, {registers};")
            }
            Statement::If(condition, body) => {
                let label = self.label();
                writeln!(self.f, "@!{condition} bra END{label};")?;
                self.statements(body, label)?;
                writeln!(self.f, "END{label}:")
            }
            Statement::Loop(body) => {
                // The kernels unroll what is worth it. More would only lengthen the first call.
                let label = self.label();
                writeln!(self.f, "LOOP{label}:\n.pragma \"nounroll\";")?;
                self.statements(body, label)?;
                writeln!(self.f, "bra LOOP{label};\nEND{label}:")
            }
            Statement::BreakUnless(condition) => writeln!(self.f, "@!{condition} bra END{innermost};"),
            Statement::Barrier => writeln!(self.f, "bar.sync 0;"),
            Statement::WarpBarrier => writeln!(self.f, "bar.warp.sync 0xffffffff;"),
            Statement::Ticket([ticket, address, last]) => {
                writeln!(self.f, "atom.global.inc.u32 {ticket}, [{address}], {last};")
            }
            Statement::AwaitEarlierKernels if self.overlap => writeln!(self.f, "griddepcontrol.wait;"),
            Statement::AdmitNextKernel if self.overlap => writeln!(self.f, "griddepcontrol.launch_dependents;"),
            Statement::AwaitEarlierKernels | Statement::AdmitNextKernel => Ok(()),
        })
    }

    fn label(&mut self) -> u32 {
        self.labels += 1;
        self.labels
    }
}

/// The suffixes, the registers and the address of a load or a store.
fn parts(access: &Access) -> (String, String, String) {
    let space = match access.space {
        Space::Arguments => "param",
        Space::Global => "global",
        Space::ReadOnly => "global.nc",
        Space::Shared => "shared",
    };
    let (count, registers) = (access.registers.len(), List(&access.registers));
    let address = format!("[{}+{}]", access.base, access.offset);
    match count {
        1 => (format!("{space}.u{}", 8 * access.bytes), registers.to_string(), address),
        _ => (format!("{space}.v{count}.u32"), format!("{{{registers}}}"), address),
    }
}

fn compute(f: &mut Formatter<'_>, result: Register, op: Op, operands: &[Register]) -> fmt::Result {
    let (typed, untyped, list) = (result.ty.typed(), result.ty.untyped(), List(operands));
    let source = operands.first().map_or(result.ty, |operand| operand.ty);
    let rounding = if result.ty.is_real() { ".rn" } else { "" };
    let mut plain = |name: fmt::Arguments<'_>| writeln!(f, "{name} {result}, {list};");
    match op {
        Op::Copy => plain(format_args!("mov.{untyped}")),
        Op::Add => plain(format_args!("add{rounding}.{typed}")),
        Op::Sub => plain(format_args!("sub{rounding}.{typed}")),
        Op::Mul => plain(format_args!("mul.{}.{typed}", if result.ty.is_real() { "rn" } else { "lo" })),
        Op::Div => plain(format_args!("div{rounding}.{typed}")),
        Op::MulAdd => plain(format_args!("fma.rn.{typed}")),
        Op::MulWide => plain(format_args!("mul.wide.u32")),
        Op::Neg => plain(format_args!("neg.{typed}")),
        Op::Abs => plain(format_args!("abs.{typed}")),
        Op::Floor => plain(format_args!("cvt.rmi.{typed}.{typed}")),
        Op::Min => plain(format_args!("min.{typed}")),
        Op::Max => plain(format_args!("max.{typed}")),
        Op::And => plain(format_args!("and.{untyped}")),
        Op::Or => plain(format_args!("or.{untyped}")),
        Op::Xor => plain(format_args!("xor.{untyped}")),
        Op::Not => plain(format_args!("not.{untyped}")),
        Op::ShiftLeft => plain(format_args!("shl.{untyped}")),
        Op::ShiftRight => plain(format_args!("shr.{typed}")),
        Op::ShiftSigned => plain(format_args!("shr.s{}", &typed[1..])),
        Op::CountOnes => plain(format_args!("popc.b32")),
        Op::FunnelLeft => plain(format_args!("shf.l.wrap.b32")),
        Op::Equals => plain(format_args!("setp.eq.{}", source.typed())),
        Op::Below => plain(format_args!("setp.lt.{}", source.typed())),
        Op::AtMost => plain(format_args!("setp.le.{}", source.typed())),
        Op::ConvertSigned => plain(format_args!("cvt.rn.f32.s32")),
        Op::Convert => {
            let rounding = match (source, result.ty) {
                (Type::F32, Type::F64) | (Type::U32, Type::U64) => "",
                (_, Type::U32) => ".rzi",
                _ => ".rn",
            };
            plain(format_args!("cvt{rounding}.{typed}.{}", source.typed()))
        }
        // One Newton step on the approximation rounds correctly throughout the domain of `Real::sqrt`, and needs no
        // branch. The lower bound on the argument keeps the reciprocal finite for 0.
        Op::Sqrt if result.ty == Type::F32 => writeln!(
            f,
            "max.f32 %t0, {list}, 0f0D800000;\nrsqrt.approx.ftz.f32 %t0, %t0;\nmul.rn.f32 %t1, {list}, %t0;\n\
             mul.rn.f32 %t0, %t0, 0f3F000000;\nneg.f32 %t2, %t1;\nfma.rn.f32 %t2, %t2, %t1, {list};\n\
             fma.rn.f32 {result}, %t2, %t0, %t1;"
        ),
        // The same in `f64`, after a third-order step has taken the reciprocal from 20 bits to full precision.
        Op::Sqrt => writeln!(
            f,
            "mov.b64 {{%t0, %t1}}, {list};\nmax.u32 %t1, %t1, 0x30000000;\nmov.b64 %w0, {{%t0, %t1}};\n\
             rsqrt.approx.ftz.f64 %w0, %w0;\nmul.rn.f64 %w1, %w0, %w0;\nneg.f64 %w1, %w1;\n\
             fma.rn.f64 %w1, {list}, %w1, 1.0;\nfma.rn.f64 %w2, %w1, 0.375, 0.5;\nmul.rn.f64 %w1, %w1, %w0;\n\
             fma.rn.f64 %w0, %w2, %w1, %w0;\nmul.rn.f64 %w1, {list}, %w0;\nmul.rn.f64 %w0, %w0, 0.5;\n\
             neg.f64 %w2, %w1;\nfma.rn.f64 %w2, %w2, %w1, {list};\nfma.rn.f64 {result}, %w2, %w0, %w1;"
        ),
        Op::Constant(bits) => writeln!(f, "mov.{untyped} {result}, {bits:#x};"),
        Op::Select => writeln!(f, "selp.{untyped} {result}, {}, {};", List(&operands[1..]), operands[0]),
        Op::TrailingZeros => writeln!(f, "brev.b32 %t0, {list};\nclz.b32 {result}, %t0;"),
        Op::Shuffle => writeln!(f, "shfl.sync.idx.b32 {result}, {list}, 31, 0xffffffff;"),
        Op::AllLanes => writeln!(f, "vote.sync.all.pred {result}, {list}, 0xffffffff;"),
        Op::Ballot => writeln!(f, "vote.sync.ballot.b32 {result}, {list}, 0xffffffff;"),
        Op::Join => writeln!(f, "mov.b64 {result}, {{{list}}};"),
        Op::Low => writeln!(f, "mov.b64 {{{result}, %t0}}, {list};"),
        Op::High => writeln!(f, "mov.b64 {{%t0, {result}}}, {list};"),
        Op::ToHalf => writeln!(f, "cvt.rn.f16.f32 %half, {list};\ncvt.u32.u16 {result}, %half;"),
        Op::ToHalfBelow => writeln!(f, "cvt.rm.f16.f32 %half, {list};\ncvt.u32.u16 {result}, %half;"),
        Op::FromHalf => writeln!(f, "cvt.u16.u32 %half, {list};\ncvt.f32.f16 {result}, %half;"),
        Op::Thread => writeln!(f, "mov.u32 {result}, %tid.x;"),
        Op::Threads => writeln!(f, "mov.u32 {result}, %ntid.x;"),
        Op::Block => writeln!(f, "mov.u32 {result}, %ctaid.x;"),
        Op::Blocks => writeln!(f, "mov.u32 {result}, %nctaid.x;"),
        Op::SharedBase => writeln!(f, "mov.u32 {result}, block_memory;"),
        Op::ArgumentsBase => writeln!(f, "mov.u64 {result}, arguments;"),
    }
}
