//! The choices that affect only speed.

use super::Shape;
use super::kernel::{Kernel, Task};
use crate::Vendor;
use crate::distribution::{Finish, Formula, Method, Sampler, Source, Standard};
use crate::engine::{Counter, Recurrence};
use crate::record::WARP;
use crate::stream::{Layout, units};

/// Choices forced by the environment variable `FERRAND_LAUNCH`, as in `cuts=8,warps=16`, for sweeping them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    /// The cuts in time of each engine.
    pub cuts: Option<u32>,
    /// The warps of a block.
    pub warps: Option<u32>,
    /// The blocks for each multiprocessor, where the layout leaves that free.
    pub blocks: Option<u32>,
    /// 1 to let each kernel be placed while the one before it runs, or 0.
    pub overlap: Option<u32>,
}

impl Overrides {
    /// What the variable says now.
    pub fn from_environment() -> Self {
        let text = std::env::var("FERRAND_LAUNCH").unwrap_or_default();
        let value =
            |key: &str| text.split(',').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('=')?.parse().ok());
        let power_of_two = |key: &str| value(key).map(|value: u32| value.clamp(1, 32).next_power_of_two());
        let blocks = value("blocks").map(|blocks: u32| blocks.clamp(1, 4096));
        Self {
            cuts: value("cuts").map(|cuts: u32| cuts.clamp(1, 32)),
            warps: power_of_two("warps"),
            blocks,
            overlap: value("overlap"),
        }
    }
}

/// Roughly the cycles that a warp's scheduler spends on a formula for one group.
fn formula_cycles(method: Method) -> u32 {
    if let Formula::Variate(sampler, _) = method.formula {
        return sampler_cycles(sampler);
    }
    let Formula::Normal(standard, finish) = method.formula else {
        return if matches!(method.formula, Formula::Poisson(_)) { 14 } else { 3 };
    };
    let normals = match standard {
        Standard::Drawn | Standard::Quantile16 | Standard::Quantile32 => 35,
        Standard::Pair16 | Standard::WidePair16 | Standard::Pair32 | Standard::MrgPair32 => 42,
        Standard::Quantile64 | Standard::WideQuantile64 => 110,
        Standard::Pair64 | Standard::MrgPair64 => 130,
    };
    let each = match finish {
        Finish::Normal | Finish::Extreme => 1,
        Finish::LogNormal if method.element_bytes < 8 => 13,
        Finish::LogNormal | Finish::Poisson => 34,
    };
    normals + (each << method.group_shift())
}

fn sampler_cycles(sampler: Sampler) -> u32 {
    use Sampler::*;
    match sampler {
        Bernoulli | FewIntegers32 | FewIntegers64 => 3,
        Integer32 | UniformF16 | UniformBf16 | Uniform32 | DiscreteAlias => 14,
        Integer64 | Uniform64 | Exponential32 | BinomialTable | NormalF16 | NormalBf16 => 30,
        Exponential64 | TruncatedNormal32 => 60,
        MrgInteger32 | MrgInteger64 | BinomialSeries | DiscreteSearch => 120,
        TruncatedNormal64 => LONG_VARIATE_CYCLES,
        Gamma32 | SmallGamma32 | Beta32 | SmallBeta32 => 200,
        Gamma64 | SmallGamma64 | Beta64 | SmallBeta64 => 400,
    }
}

/// Variates that take this long gain too little from a main loop to be worth compiling twice.
const LONG_VARIATE_CYCLES: u32 = 150;

/// Roughly the cycles for one word, and for one leap.
const fn engine_cycles(recurrence: Recurrence) -> (u32, u32) {
    match recurrence {
        Recurrence::Xorwow => (10, 3600),
        Recurrence::Mrg32k3a | Recurrence::Mrg31k3p => (36, 450),
        Recurrence::Lfsr113 => (26, 1600),
        Recurrence::Counting => (1, 10),
    }
}

/// Whether a formula has many `f64` constants, which it should keep in registers.
#[inline]
pub fn is_heavy(method: Method) -> bool {
    formula_cycles(method) >= 100
}

/// The threads for which a kernel is to leave registers on a multiprocessor, where it gains from using the rest.
///
/// A layout with many engines leaves room for all of them at once on a large GPU.
pub fn resident_threads(kernel: Kernel) -> Option<u32> {
    let Task::Fill { layout, method, engines } = kernel.task else { return None };
    match layout {
        Layout::Batches(_) if method.is_variate() && is_heavy(method) => Some(512),
        Layout::Batches(Vendor::Rocrand) => Some(1024),
        Layout::Batches(Vendor::Curand) => Some(512),
        Layout::Points { .. } if matches!(method.formula, Formula::Variate(Sampler::BinomialSeries, _)) => Some(256),
        // Left to itself, the assembler would spill to keep the registers of these few.
        Layout::Points { .. } if method.is_variate() => Some(512),
        _ if matches!(method.formula, Formula::Variate(Sampler::BinomialTable, _)) => Some(1024),
        _ if !is_heavy(method) => None,
        Layout::Interleaved(Recurrence::Mrg32k3a | Recurrence::Mrg31k3p, _) if method.is_variate() => Some(512),
        Layout::Interleaved(_, Vendor::Rocrand) => Some(1024),
        Layout::Interleaved(..) if engines != Some(4096) => Some(768),
        _ => Some(512),
    }
}

/// The registers that a kernel needs for its work. Any others may hold constants.
pub fn working_registers(kernel: Kernel) -> usize {
    match kernel.task {
        Task::Fill { method: Method { formula: Formula::Variate(sampler, _), element_bytes: 8, .. }, .. }
            if sampler.rejects() =>
        {
            112
        }
        Task::Fill { method, .. } if method.is_variate() => 88,
        _ => 56,
    }
}

/// The copies of a row in a kernel's main loop. More make a first call slower, since the driver compiles them.
pub fn unroll(kernel: Kernel) -> u32 {
    let Task::Fill { layout, method, .. } = kernel.task else { return 0 };
    let cycles = formula_cycles(method);
    let is_single_pair =
        cycles < 100 && matches!(method.formula, Formula::Normal(Standard::Pair32 | Standard::MrgPair32, _));
    match layout {
        _ if matches!(method.formula, Formula::Normal(_, Finish::Extreme)) => 0,
        _ if method.is_variate() && cycles >= LONG_VARIATE_CYCLES => 0,
        _ if method.source == Source::Slotted => 2,
        // These are bound by the instructions that they issue, the loop's own among them.
        Layout::Units | Layout::Interleaved(Recurrence::Mrg32k3a | Recurrence::Mrg31k3p, _) if is_single_pair => 6,
        Layout::Sequential(Counter::Philox) if is_single_pair => 4,
        // After these numbers of steps, each word of the state is back in its own register.
        Layout::Interleaved(Recurrence::Xorwow, _) if cycles < 100 => 5,
        Layout::Interleaved(Recurrence::Mrg32k3a | Recurrence::Mrg31k3p, _) if cycles < 100 => 3,
        Layout::Interleaved(..) if cycles < 100 => 4,
        // These divide the rows of an epoch.
        Layout::Epochs if cycles < 100 && method.group_words() == 1 => 6,
        Layout::Epochs if cycles < 100 => 3,
        Layout::Epochs if method.group_words() == 1 => 3,
        Layout::Sequential(Counter::Threefry2x32) => 2,
        Layout::Sequential(Counter::Philox | Counter::Threefry4x32) => 2,
        Layout::Units if cycles < 100 && units::blocks(method) == 1 => 3,
        // Several values side by side share their constants.
        Layout::Interleaved(..) if is_heavy(method) && method.element_bytes == 8 => 2,
        Layout::Points { .. } if method.is_variate() && is_heavy(method) => 1,
        Layout::Points { .. } if method.element_bytes >= 4 => 2,
        _ => 1,
    }
}

/// Whether a kernel makes words that it seldom needs.
pub fn defers_work(kernel: Kernel) -> bool {
    let Task::Fill { method, .. } = kernel.task else { return false };
    matches!(method.formula, Formula::Variate(Sampler::FewIntegers32 | Sampler::FewIntegers64, _))
}

/// The values of a formula that rejects whose first attempts a thread makes side by side. They share their constants,
/// but their code must stay in the instruction cache.
pub fn side_by_side(sampler: Sampler) -> usize {
    match sampler {
        Sampler::SmallBeta64 => 1,
        Sampler::Beta64 => 2,
        _ => 4,
    }
}

/// The most rows for a block of the sequential layout: few where memory is the limit, as for Sobol tasks.
pub fn sequential_rows(kernel: Kernel) -> u64 {
    match kernel.task {
        Task::Fill { method, layout: Layout::Sequential(Counter::Philox), .. } if formula_cycles(method) <= 14 => 8,
        _ => 64,
    }
}

/// Whether arithmetic, and not memory, limits a Sobol kernel.
fn points_are_computed(kernel: Kernel) -> bool {
    matches!(kernel.task, Task::Fill { method, .. }
        if formula_cycles(method) > 14 || matches!(method.formula, Formula::Poisson(_)))
}

/// The warps of a Sobol block. Small blocks even out the arithmetic, and large ones keep the stores together.
pub fn point_warps(kernel: Kernel) -> u32 {
    if points_are_computed(kernel) { 4 } else { 8 }
}

/// The most rows for a Sobol task, if each warp that the GPU can hold has `share` rows to make in all.
///
/// Memory is fastest with short tasks, which keep the stores close together, and arithmetic with long ones.
pub fn point_rows(kernel: Kernel, share: u64) -> u64 {
    if points_are_computed(kernel) { (share / 4).clamp(32, 64) } else { (share / 8).clamp(8, 16) }
}

/// How to cut engines in time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cutting {
    pub cuts: u32,
    /// The rows of each.
    pub rows: u64,
    /// Whether they reach their rows by stepping.
    pub walk: bool,
}

// These are fitted to sweeps on an H100. The best cutting changes little with them.

/// The cycles that a warp takes to find its place and its state.
const START_CYCLES: u64 = 250;
/// How many times as long as its instructions take to issue a warp waits for their results.
const WAITING: f64 = 1.6;
/// The same for the engines that multiply.
const MULTIPLIER_WAITING: f64 = 2.5;
/// The bytes that memory takes from a multiprocessor in a cycle.
const BYTES_PER_CYCLE: f64 = 12.5;
/// How much each further warp of a scheduler slows memory, if it stores a cache line or two far from the others'.
const SCATTERING: f64 = 0.012;

/// The cutting of `rows` rows of `engines` engines that should take the least time.
pub fn cutting(kernel: Kernel, shape: Shape, forced: Option<u32>, engines: u32, rows: u64) -> Cutting {
    let Task::Fill { layout, method, .. } = kernel.task else { unreachable!("only fills are cut") };
    let slotted = method.source == Source::Slotted;
    let (row_cycles, step, leap) = match layout {
        Layout::Interleaved(recurrence, _) => {
            let (step, leap) = engine_cycles(recurrence);
            let step = u64::from(step) * method.group_words() as u64;
            (
                step + u64::from(formula_cycles(method)),
                (recurrence == Recurrence::Xorwow && !slotted).then_some(step),
                leap,
            )
        }
        _ => (
            u64::from((formula_cycles(method) * 4) >> method.group_shift()) + 90 * u64::from(units::blocks(method)),
            None,
            100,
        ),
    };
    let warps = f64::from((engines / WARP).div_ceil(shape.multiprocessors));
    let row_bytes = f64::from(WARP)
        * if layout == Layout::Units { 4 * usize::from(method.element_bytes) } else { method.group_bytes() } as f64;
    let scattering = if layout == Layout::Units { 0.0 } else { SCATTERING };
    let waiting = match layout {
        Layout::Interleaved(recurrence, _) if recurrence.mrg().is_none() => WAITING,
        _ => MULTIPLIER_WAITING,
    };
    let candidates = forced.map_or(vec![1, 2, 4, 8, 12, 16, 24, 32], |cuts| vec![cuts.min(kernel.cuts())]);
    let timed = candidates.into_iter().filter(|&cuts| cuts <= kernel.cuts()).map(|cuts| {
        // A slot is full or empty alike at every second row.
        let each = rows.div_ceil(cuts.into()).next_multiple_of(if slotted { 2 } else { 1 });
        let walking = step.map_or(u64::MAX, |step| step * each * u64::from(cuts - 1));
        let starting = (START_CYCLES + if cuts == 1 { 0 } else { walking.min(leap.into()) }) as f64;
        // A multiprocessor has four schedulers. With few warps each, they also wait on dependent instructions.
        let sharing = (warps * f64::from(cuts) / 4.0).ceil();
        let computing = (each * row_cycles) as f64 * (sharing * sharing + waiting * waiting).sqrt();
        let storing = rows as f64 * warps * row_bytes / BYTES_PER_CYCLE * (1.0 + scattering * sharing);
        (sharing * starting + computing.max(storing), Cutting { cuts, rows: each, walk: walking < leap.into() })
    });
    timed.min_by(|a, b| a.0.total_cmp(&b.0)).expect("one cut is always a candidate").1
}
