//! The back end that records operations instead of doing them, and what is done with a recording.
//!
//! Code that runs under [`record`] describes one GPU thread. Rust's own loops and branches are resolved while
//! recording; [`when`] and [`repeat`] are those that stay in the kernel.

#![forbid(unsafe_code)]

mod defer;
pub mod ir;
mod memory;
pub mod ptx;
pub mod simulate;
mod value;

use std::cell::RefCell;

use ir::{Op, Program, Register, Statement, Type};
pub use memory::{Global, Shared, Table};
pub use value::{Bool, F32, F64, Recorded, Recorder, U32, U64};

/// The threads of a warp.
pub const WARP: u32 = 32;

thread_local! {
    /// Operators have no argument through which to reach the recording.
    static PROGRAM: RefCell<Program> = RefCell::default();
}

/// Records what `body` does with its [`Recorder`].
pub fn record(body: impl FnOnce(Recorder)) -> Program {
    PROGRAM.take();
    body(Recorder);
    PROGRAM.take()
}

/// Appends a statement.
pub fn emit(statement: Statement) {
    PROGRAM.with_borrow_mut(|program| program.body.push(statement));
}

/// A register that nothing has assigned yet.
pub fn new_register(ty: Type) -> Register {
    PROGRAM.with_borrow_mut(|program| {
        program.registers += 1;
        Register { id: program.registers - 1, ty }
    })
}

fn compute<T: Recorded>(op: Op, operands: &[Register]) -> T {
    let result = new_register(T::TYPE);
    emit(Statement::Compute(result, op, operands.to_vec()));
    T::in_register(result)
}

fn nested(body: impl FnOnce()) -> Vec<Statement> {
    let outer = PROGRAM.with_borrow_mut(|program| std::mem::take(&mut program.body));
    body();
    PROGRAM.with_borrow_mut(|program| std::mem::replace(&mut program.body, outer))
}

/// Runs `body` in the threads where `condition` holds.
pub fn when(condition: Bool, body: impl FnOnce()) {
    emit(Statement::If(condition.register(), nested(body)));
}

/// As [`when`], for a branch that is seldom taken.
fn rarely(condition: Bool, body: impl FnOnce()) {
    let first = PROGRAM.with_borrow(|program| program.registers);
    when(condition, body);
    PROGRAM.with_borrow_mut(|program| program.rare.push(first..program.registers));
}

/// Runs `body` until a [`proceed_if`] that stands directly in it fails.
pub fn repeat(body: impl FnOnce()) {
    emit(Statement::Loop(nested(body)));
}

/// Leaves the enclosing [`repeat`] unless `condition` holds.
pub fn proceed_if(condition: Bool) {
    emit(Statement::BreakUnless(condition.register()));
}

/// Runs `body` for `first`, `first + step` and so on, below `end`.
pub fn for_each<T>(first: T, end: T, step: impl crate::lanes::Operand<T>, body: impl FnOnce(T))
where
    T: Recorded + crate::lanes::Value<Mask = Bool>,
{
    let next = Variable::new(first);
    when(first.below(end), || {
        repeat(|| {
            let index = next.get();
            body(index);
            next.set(index + step.spread(index));
            proceed_if(next.get().below(end));
        });
    });
}

/// Records `body` for each input, with their statements in turns. They must not depend on each other.
///
/// A branch keeps the assembler from overlapping the work on either side of it. This way all that comes before the
/// branches is in one piece, which shares its constants, and one test skips them all.
pub fn side_by_side<I, O>(inputs: impl Iterator<Item = I>, mut body: impl FnMut(I) -> O) -> Vec<O> {
    let mut outputs = Vec::new();
    let mut queues: Vec<_> = inputs.map(|input| nested(|| outputs.push(body(input))).into_iter()).collect();
    loop {
        let turn: Vec<_> = queues.iter_mut().filter_map(Iterator::next).collect();
        let conditions = turn.iter().map(|statement| match statement {
            Statement::If(condition, _) => Some(Bool::in_register(*condition)),
            _ => None,
        });
        match conditions.collect::<Option<Vec<_>>>().as_deref() {
            Some([]) => return outputs,
            Some([first, rest @ ..]) if !rest.is_empty() => {
                when(rest.iter().fold(*first, |any, &next| any | next), || turn.into_iter().for_each(emit));
            }
            _ => turn.into_iter().for_each(emit),
        }
    }
}

/// Waits for the whole block.
pub fn barrier() {
    emit(Statement::Barrier);
}

/// Waits for the whole warp.
pub fn warp_barrier() {
    emit(Statement::WarpBarrier);
}

/// A value that changes, or that outlives the branch or the loop that sets it.
#[derive(Clone, Copy)]
pub struct Variable<T>(T);

impl<T: Recorded> Variable<T> {
    /// A variable with this value.
    pub fn new(value: T) -> Self {
        Self(compute(Op::Copy, &[value.register()]))
    }

    /// Its present value.
    pub fn get(self) -> T {
        compute(Op::Copy, &[self.0.register()])
    }

    /// Changes it.
    pub fn set(self, value: T) {
        emit(Statement::Compute(self.0.register(), Op::Copy, vec![value.register()]));
    }
}

/// Several words that change together.
#[derive(Clone, Copy)]
pub struct Variables<const N: usize>(pub [Variable<U32>; N]);

impl<const N: usize> Variables<N> {
    /// Variables with these values.
    pub fn new(values: [U32; N]) -> Self {
        Self(values.map(Variable::new))
    }

    /// Their present values.
    pub fn get(self) -> [U32; N] {
        self.0.map(Variable::get)
    }

    /// Changes them.
    pub fn set(self, values: [U32; N]) {
        self.0.into_iter().zip(values).for_each(|(variable, value)| variable.set(value));
    }
}
