//! The recorded form of a kernel: structured statements over typed registers, which may be assigned more than once.

/// The type of a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the type of that name")]
pub enum Type {
    Bool,
    U32,
    U64,
    F32,
    F64,
}

/// One thread's variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Register {
    /// Its number, which no other register of the program has.
    pub id: u32,
    /// Its type.
    pub ty: Type,
}

/// An operation without side effects. Unless a note says more, it is the one of that name in [`crate::lanes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "see the traits of `lanes`")]
pub enum Op {
    /// The value with this encoding.
    Constant(u64),
    /// The same bits, in a type of the same width.
    Copy,
    Add,
    Sub,
    Mul,
    Div,
    MulAdd,
    Neg,
    Abs,
    Sqrt,
    Floor,
    Min,
    Max,
    And,
    Or,
    Xor,
    Not,
    /// The count of a shift is a `U32`.
    ShiftLeft,
    ShiftRight,
    ShiftSigned,
    /// Of a `U32`.
    TrailingZeros,
    /// Of a `U32`.
    CountOnes,
    /// The high word of the second and the first operand, joined and shifted left by the third, which is below 32.
    FunnelLeft,
    Equals,
    Below,
    AtMost,
    /// The second operand if the first holds, and otherwise the third.
    Select,
    Join,
    Low,
    High,
    MulWide,
    /// To the nearest float, or to an integer towards 0.
    Convert,
    ConvertSigned,
    ToHalf,
    ToHalfBelow,
    FromHalf,
    /// The first operand as that thread of the warp has it whose number is the second, modulo 32. The whole warp takes part.
    Shuffle,
    /// Whether the operand holds in every thread of the warp. The whole warp takes part.
    AllLanes,
    /// A bit for each thread of the warp in which the operand holds. The whole warp takes part.
    Ballot,
    /// The thread's number in its block.
    Thread,
    /// The threads in a block.
    Threads,
    /// The block's number.
    Block,
    /// The number of blocks.
    Blocks,
    /// The address of the block's shared memory.
    SharedBase,
    /// The address of the kernel's arguments.
    ArgumentsBase,
}

/// Where an address points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    /// The kernel's arguments.
    Arguments,
    /// Device memory.
    Global,
    /// Device memory that does not change while the kernel runs.
    ReadOnly,
    /// The block's own memory, with 32-bit addresses.
    Shared,
}

/// An access of `bytes` bytes, aligned to as many, in one to four registers of equal share.
#[derive(Clone, Debug)]
pub struct Access {
    /// Where it goes.
    pub space: Space,
    /// The address is this register...
    pub base: Register,
    /// ...plus this.
    pub offset: u32,
    /// Its size.
    pub bytes: u32,
    /// What is loaded or stored.
    pub registers: Vec<Register>,
}

/// A step of a program.
#[derive(Clone, Debug)]
pub enum Statement {
    /// Sets the register to the result of an operation on the operands.
    Compute(Register, Op, Vec<Register>),
    /// Reads memory.
    Load(Access),
    /// Writes memory.
    Store(Access),
    /// Runs the body in the threads where the register holds.
    If(Register, Vec<Statement>),
    /// Runs the body again and again.
    Loop(Vec<Statement>),
    /// Leaves the loop in the threads where the register does not hold. It stands directly in the loop's body.
    BreakUnless(Register),
    /// Waits for the whole block, and makes its writes visible within it.
    Barrier,
    /// The same for the warp.
    WarpBarrier,
    /// Atomically reads the word at the second register into the first, and counts it up, or back to 0 from the third.
    Ticket([Register; 3]),
    /// Waits until the kernels before this one in the stream have finished.
    AwaitEarlierKernels,
    /// Lets the next kernel in the stream start as far as its own wait.
    AdmitNextKernel,
}

/// A kernel.
#[derive(Clone, Debug, Default)]
pub struct Program {
    /// What each thread does.
    pub body: Vec<Statement>,
    /// The number of registers.
    pub registers: u32,
    /// The registers of branches that are seldom taken.
    pub rare: Vec<std::ops::Range<u32>>,
    /// The size of a block's shared memory.
    pub shared_bytes: u32,
}
