//! Moves work that only one branch needs into that branch. The assembler leaves it where it finds it.

use super::ir::{Op, Program, Register, Statement};

/// Calls `visit` with each register in the statements, and whether it is assigned there.
fn each_register(statements: &[Statement], visit: &mut impl FnMut(Register, bool)) {
    for statement in statements {
        match statement {
            Statement::Compute(result, _, operands) => {
                visit(*result, true);
                operands.iter().for_each(|&operand| visit(operand, false));
            }
            Statement::Load(access) | Statement::Store(access) => {
                visit(access.base, false);
                access.registers.iter().for_each(|&register| visit(register, matches!(statement, Statement::Load(_))));
            }
            Statement::If(condition, body) => {
                visit(*condition, false);
                each_register(body, visit);
            }
            Statement::Loop(body) => each_register(body, visit),
            Statement::BreakUnless(condition) => visit(*condition, false),
            Statement::Ticket(registers) => (0..).zip(registers).for_each(|(i, &register)| visit(register, i == 0)),
            Statement::Barrier | Statement::WarpBarrier => {}
            Statement::AwaitEarlierKernels | Statement::AdmitNextKernel => {}
        }
    }
}

/// For each register, how often some statements read it and assign it.
fn tally(statements: &[Statement], registers: u32) -> Vec<[u32; 2]> {
    let mut counts = vec![[0; 2]; registers as usize];
    each_register(statements, &mut |register, is_assigned| counts[register.id as usize][usize::from(is_assigned)] += 1);
    counts
}

impl Program {
    /// Moves each operation whose result only one branch reads to the start of that branch.
    pub fn defer_work(&mut self) {
        let counts = tally(&self.body, self.registers);
        defer(&mut self.body, &counts);
    }
}

fn defer(statements: &mut Vec<Statement>, counts: &[[u32; 2]]) {
    let is_fixed = |register: &Register| counts[register.id as usize][1] == 1;
    let mut done: Vec<Statement> = Vec::with_capacity(statements.len());
    for mut statement in statements.drain(..) {
        if let Statement::If(_, body) = &mut statement {
            let mut inside = tally(body, counts.len() as u32);
            let moves = |statement: &Statement| match statement {
                Statement::Compute(_, Op::Shuffle | Op::AllLanes | Op::Ballot, _) => false,
                Statement::Compute(result, _, operands) => {
                    let reads = inside[result.id as usize][0];
                    let moves = reads > 0 && reads == counts[result.id as usize][0];
                    let moves = moves && is_fixed(result) && operands.iter().all(is_fixed);
                    operands.iter().for_each(|operand| inside[operand.id as usize][0] += u32::from(moves));
                    moves
                }
                _ => false,
            };
            let (moved, kept): (Vec<_>, Vec<_>) = done.into_iter().rev().partition(moves);
            body.splice(..0, moved.into_iter().rev());
            done = kept.into_iter().rev().collect();
        }
        if let Statement::If(_, body) | Statement::Loop(body) = &mut statement {
            defer(body, counts);
        }
        done.push(statement);
    }
    *statements = done;
}
