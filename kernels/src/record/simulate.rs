//! Runs a recording on the CPU, so that kernels can be tested without a GPU.
//!
//! Blocks run one after the other, and the threads of a block in lockstep, so it finds wrong values and bad accesses
//! but not races. It panics at an access that is misaligned or outside every allocation, and at a barrier that some
//! threads miss.

use std::collections::BTreeMap;

use super::WARP;
use super::ir::{Access, Op, Program, Register, Space, Statement, Type};
use crate::lanes::{Lanes, One, Scalar};

/// What memory and registers hold before they are written.
const JUNK: u8 = 0xcd;

/// Simulated device memory.
#[derive(Debug, Default)]
pub struct Memory {
    allocations: BTreeMap<u64, Vec<u8>>,
}

impl Memory {
    /// Allocates `bytes` bytes at an address `misalignment` past a multiple of 256.
    pub fn allocate(&mut self, bytes: usize, misalignment: u64) -> u64 {
        let address = ((self.allocations.len() as u64 + 1) << 40) + misalignment;
        self.allocations.insert(address, vec![JUNK; bytes]);
        address
    }

    /// Allocates a copy of these words.
    pub fn upload(&mut self, words: &[u32]) -> u64 {
        let address = self.allocate(4 * words.len(), 0);
        self.write(address, words);
        address
    }

    /// Overwrites the words at an address.
    pub fn write(&mut self, address: u64, words: &[u32]) {
        self.bytes(address, 4 * words.len()).copy_from_slice(&little_endian(words));
    }

    /// The bytes at an address.
    pub fn bytes(&mut self, address: u64, length: usize) -> &mut [u8] {
        let allocation = self.allocations.range_mut(..=address).next_back();
        let bytes =
            allocation.and_then(|(start, bytes)| bytes.get_mut((address - start) as usize..)?.get_mut(..length));
        bytes.unwrap_or_else(|| panic!("{length} bytes at {address:#x} are not allocated"))
    }

    /// Runs a kernel.
    pub fn launch(&mut self, program: &Program, blocks: u32, threads: u32, arguments: &[u32]) {
        let registers = vec![u64::from_le_bytes([JUNK; 8]); program.registers as usize * threads as usize];
        let (arguments, shared) = (little_endian(arguments), Vec::new());
        let mut block = Block { memory: self, arguments, shared, registers, threads, blocks, number: 0 };
        // Backwards, so that a kernel which relies on the order of its blocks fails.
        for number in (0..blocks).rev() {
            (block.number, block.shared) = (number, vec![JUNK; program.shared_bytes as usize]);
            block.run(&program.body, &mut (0..threads as usize).collect());
        }
    }
}

fn little_endian(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn assert_whole_warps(active: &[usize]) {
    let mut warps = active.chunk_by(|a, b| a / WARP as usize == b / WARP as usize);
    assert!(warps.all(|warp| warp.len() == WARP as usize), "threads miss what their whole warp takes part in");
}

struct Block<'a> {
    memory: &'a mut Memory,
    arguments: Vec<u8>,
    shared: Vec<u8>,
    /// The encodings, register by register.
    registers: Vec<u64>,
    threads: u32,
    blocks: u32,
    number: u32,
}

impl Block<'_> {
    fn place(&self, register: Register) -> usize {
        register.id as usize * self.threads as usize
    }

    fn get(&self, register: Register, thread: usize) -> u64 {
        self.registers[self.place(register) + thread]
    }

    fn set(&mut self, register: Register, thread: usize, bits: u64) {
        let place = self.place(register);
        self.registers[place + thread] = bits;
    }

    /// Runs statements in the active threads, and drops those that leave the loop.
    fn run(&mut self, statements: &[Statement], active: &mut Vec<usize>) {
        for statement in statements {
            if active.is_empty() {
                return;
            }
            match statement {
                Statement::Compute(result, op, operands) => self.compute(*result, *op, operands, active),
                Statement::Load(access) | Statement::Store(access) => {
                    let store = matches!(statement, Statement::Store(_));
                    active.iter().for_each(|&thread| self.access(access, thread, store));
                }
                Statement::If(condition, body) => {
                    let mut chosen = active.clone();
                    chosen.retain(|&thread| self.get(*condition, thread) == 1);
                    self.run(body, &mut chosen);
                }
                Statement::Loop(body) => {
                    let mut looping = active.clone();
                    while !looping.is_empty() {
                        self.run(body, &mut looping);
                    }
                }
                Statement::BreakUnless(condition) => active.retain(|&thread| self.get(*condition, thread) == 1),
                Statement::Barrier => assert_eq!(active.len(), self.threads as usize, "threads miss a barrier"),
                Statement::WarpBarrier => assert_whole_warps(active),
                Statement::Ticket([ticket, address, last]) => {
                    for &thread in active.iter() {
                        let address = self.get(*address, thread);
                        let count = u32::from_le_bytes(self.memory.bytes(address, 4).try_into().expect("four bytes"));
                        self.memory
                            .write(address, &[if u64::from(count) < self.get(*last, thread) { count + 1 } else { 0 }]);
                        self.set(*ticket, thread, count.into());
                    }
                }
                Statement::AwaitEarlierKernels | Statement::AdmitNextKernel => {}
            }
        }
    }

    fn access(&mut self, access: &Access, thread: usize, store: bool) {
        let address = self.get(access.base, thread) + u64::from(access.offset);
        assert!(address.is_multiple_of(access.bytes.into()), "{} bytes at {address:#x} are misaligned", access.bytes);
        let share = access.bytes as usize / access.registers.len();
        for (i, &register) in access.registers.iter().enumerate() {
            let (at, held) = (address as usize + i * share, self.get(register, thread).to_le_bytes());
            let bytes = match access.space {
                Space::Arguments => &mut self.arguments[at..][..share],
                Space::Shared => &mut self.shared[at..][..share],
                Space::Global | Space::ReadOnly => self.memory.bytes(at as u64, share),
            };
            if store {
                bytes.copy_from_slice(&held[..share]);
            } else {
                let loaded = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
                self.set(register, thread, loaded);
            }
        }
    }

    fn compute(&mut self, result: Register, op: Op, operands: &[Register], active: &[usize]) {
        let source = operands.first().map_or(result.ty, |operand| operand.ty);
        let width = match result.ty {
            Type::Bool => 1,
            Type::U32 | Type::F32 => 32,
            Type::U64 | Type::F64 => 64,
        };
        if matches!(op, Op::Shuffle | Op::AllLanes | Op::Ballot) {
            assert_whole_warps(active);
        }
        let [a, b, c] = [0, 1, 2].map(|i| self.place(*operands.get(i).unwrap_or(&result)));
        let (place, threads, blocks, number) = (self.place(result), self.threads, self.blocks, self.number);
        let (registers, kept) = (&mut self.registers, u64::MAX >> (64 - width));
        macro_rules! each {
            (|$a:pat_param, $b:pat_param, $c:pat_param| $value:expr) => {
                for &t in active {
                    let ($a, $b, $c) = (registers[a + t], registers[b + t], registers[c + t]);
                    registers[place + t] = u64::from($value) & kept;
                }
            };
        }
        macro_rules! real {
            ($type:ty) => {{
                let x = |bits: u64| <$type>::from_bits(bits as _);
                match op {
                    Op::Add => each!(|a, b, _| (x(a) + x(b)).to_bits()),
                    Op::Sub => each!(|a, b, _| (x(a) - x(b)).to_bits()),
                    Op::Mul => each!(|a, b, _| (x(a) * x(b)).to_bits()),
                    Op::Div => each!(|a, b, _| (x(a) / x(b)).to_bits()),
                    Op::MulAdd => each!(|a, b, c| x(a).mul_add(x(b), x(c)).to_bits()),
                    Op::Neg => each!(|a, _, _| (-x(a)).to_bits()),
                    Op::Abs => each!(|a, _, _| x(a).abs().to_bits()),
                    Op::Sqrt => each!(|a, _, _| x(a).sqrt().to_bits()),
                    Op::Floor => each!(|a, _, _| x(a).floor().to_bits()),
                    Op::Min => each!(|a, b, _| x(a).min(x(b)).to_bits()),
                    Op::Max => each!(|a, b, _| x(a).max(x(b)).to_bits()),
                    Op::Equals => each!(|a, b, _| x(a) == x(b)),
                    Op::Below => each!(|a, b, _| x(a) < x(b)),
                    Op::AtMost => each!(|a, b, _| x(a) <= x(b)),
                    _ => unreachable!("{op:?} does not take a real"),
                }
            }};
        }
        match (op, source, result.ty) {
            (Op::Constant(bits), ..) => each!(|_, _, _| bits),
            (Op::Copy | Op::Low, ..) | (Op::Convert, Type::U32, Type::U64) => each!(|a, _, _| a),
            (Op::Convert, Type::U32, Type::F32) => each!(|a, _, _| (a as f32).to_bits()),
            (Op::Convert, Type::U32 | Type::U64, _) => each!(|a, _, _| (a as f64).to_bits()),
            (Op::Convert, Type::F32, _) => each!(|a, _, _| f64::from(f32::from_bits(a as u32)).to_bits()),
            (Op::Convert, _, Type::F32) => each!(|a, _, _| (f64::from_bits(a) as f32).to_bits()),
            (Op::Convert, ..) => each!(|a, _, _| f64::from_bits(a) as u32),
            (Op::ConvertSigned, ..) => each!(|a, _, _| (a as i32 as f32).to_bits()),
            (Op::ToHalf, ..) => each!(|a, _, _| Scalar.f16_from_f32(One(f32::from_bits(a as u32))).0),
            (Op::ToHalfBelow, ..) => each!(|a, _, _| Scalar.f16_below(One(f32::from_bits(a as u32))).0),
            (Op::FromHalf, ..) => each!(|a, _, _| Scalar.f32_from_f16(One(a as u32)).0.to_bits()),
            (Op::Select, ..) => each!(|a, b, c| if a == 1 { b } else { c }),
            (_, Type::F32, _) => real!(f32),
            (_, Type::F64, _) => real!(f64),
            (Op::Add, ..) => each!(|a, b, _| a.wrapping_add(b)),
            (Op::Sub, ..) => each!(|a, b, _| a.wrapping_sub(b)),
            (Op::Mul | Op::MulWide, ..) => each!(|a, b, _| a.wrapping_mul(b)),
            (Op::Div, ..) => each!(|a, b, _| a / b),
            (Op::Min, ..) => each!(|a, b, _| a.min(b)),
            (Op::Max, ..) => each!(|a, b, _| a.max(b)),
            (Op::And, ..) => each!(|a, b, _| a & b),
            (Op::Or, ..) => each!(|a, b, _| a | b),
            (Op::Xor, ..) => each!(|a, b, _| a ^ b),
            (Op::Not, ..) => each!(|a, _, _| !a),
            (Op::ShiftLeft, ..) => each!(|a, b, _| a.unbounded_shl(b as u32)),
            (Op::ShiftRight, ..) => each!(|a, b, _| a.unbounded_shr(b as u32)),
            (Op::ShiftSigned, ..) => each!(|a, b, _| ((a << (64 - width)) as i64 >> (64 - width + b)) as u64),
            (Op::FunnelLeft, ..) => each!(|a, b, c| (b << 32 | a) << c >> 32),
            (Op::TrailingZeros, ..) => each!(|a, _, _| (a as u32).trailing_zeros()),
            (Op::CountOnes, ..) => each!(|a, _, _| a.count_ones()),
            (Op::Equals, ..) => each!(|a, b, _| a == b),
            (Op::Below, ..) => each!(|a, b, _| a < b),
            (Op::AtMost, ..) => each!(|a, b, _| a <= b),
            (Op::Join, ..) => each!(|a, b, _| a | b << 32),
            (Op::High, ..) => each!(|a, _, _| a >> 32),
            (Op::Thread, ..) => active.iter().for_each(|&thread| registers[place + thread] = thread as u64),
            (Op::Shuffle, ..) => active.iter().for_each(|&t| {
                registers[place + t] =
                    registers[a + t / WARP as usize * WARP as usize + (registers[b + t] % 32) as usize];
            }),
            (Op::AllLanes, ..) => active.iter().for_each(|&t| {
                registers[place + t] =
                    registers[a + t - t % WARP as usize..][..WARP as usize].iter().all(|&holds| holds == 1).into();
            }),
            (Op::Ballot, ..) => active.iter().for_each(|&t| {
                let warp = &registers[a + t - t % WARP as usize..][..WARP as usize];
                registers[place + t] = warp.iter().rev().fold(0, |bits, &holds| bits << 1 | holds);
            }),
            (Op::Threads, ..) => each!(|_, _, _| threads),
            (Op::Block, ..) => each!(|_, _, _| number),
            (Op::Blocks, ..) => each!(|_, _, _| blocks),
            (Op::SharedBase | Op::ArgumentsBase, ..) => each!(|_, _, _| 0u32),
            (Op::MulAdd | Op::Neg | Op::Abs | Op::Sqrt | Op::Floor, ..) => unreachable!("{op:?} takes a real"),
        }
    }
}
