//! The kernels, run by the simulator as their plans say, give the bytes of the CPU back end.

use std::collections::HashMap;
use std::mem::MaybeUninit;

use fastrand::Rng;
use ferrand_kernels::cpu::{Alone, Engines, Level};
use ferrand_kernels::gpu::{self, Addresses, Constants, Kernel, Planner, Shape};
use ferrand_kernels::record::ir::Program;
use ferrand_kernels::record::simulate::Memory;
use ferrand_kernels::{Engine, Ordering, Output, Precision, Recipe, Stream, Variate, Vendor, Weights};

pub const H100: Shape = Shape { multiprocessors: 132, threads_per_multiprocessor: 2048, compute_capability: 90 };
pub const SMALL: Shape = Shape { multiprocessors: 3, threads_per_multiprocessor: 1024, compute_capability: 75 };

/// A generator on the CPU, and its twin on a simulated GPU.
pub struct Twins {
    pub host: (Stream, Engines),
    pub stream: Stream,
    pub planner: Planner,
    pub memory: Memory,
    pub addresses: Addresses,
    programs: HashMap<Kernel, Program>,
    pub history: Vec<String>,
}

impl Twins {
    pub fn new(vendor: Vendor, engine: Engine, shape: Shape) -> Self {
        let (stream, mut memory) = (Stream::new(vendor, engine).unwrap(), Memory::default());
        let addresses = Addresses { state: memory.allocate(gpu::state_bytes(&stream), 0), ..Addresses::default() };
        let (planner, programs, history) =
            (Planner::new(shape, Default::default()), HashMap::new(), vec![format!("{vendor:?} {engine:?}")]);
        let mut twins =
            Self { host: (stream, Engines::default()), stream, planner, memory, addresses, programs, history };
        twins.upload();
        twins
    }

    fn upload(&mut self) {
        self.addresses.constants =
            Constants::of(&self.stream).map_or(0, |constants| self.memory.upload(&constants.words().unwrap()));
        if self.addresses.header != 0 {
            self.memory.write(self.addresses.header, &gpu::header(&self.stream, self.addresses.constants));
        }
    }

    pub fn become_resident(&mut self) {
        self.history.push("resident".into());
        self.addresses.header = self.memory.upload(&gpu::header(&self.stream, self.addresses.constants));
    }

    pub fn set(&mut self, name: String, setter: impl Fn(&mut Stream)) {
        self.history.push(name);
        setter(&mut self.host.0);
        setter(&mut self.stream);
        self.upload();
    }

    fn on_host(&mut self, recipe: &Recipe, n: usize) -> Vec<u8> {
        let mut bytes = vec![MaybeUninit::new(0); n * recipe.element_bytes()];
        self.host.1.fill(&mut self.host.0, recipe, &mut bytes, Level::best(), &Alone).unwrap();
        // SAFETY: every byte was initialised above.
        bytes.into_iter().map(|byte| unsafe { byte.assume_init() }).collect()
    }

    /// Runs a call on the GPU.
    pub fn launch(&mut self, planned: Stream, recipe: &Recipe, n: usize) {
        let result = self.planner.plan(&planned, recipe, n, &self.addresses, |launch| {
            // Seeding MT19937 is too much for the simulator.
            if !launch.kernel.name().contains("jump") {
                let program = self.programs.entry(launch.kernel).or_insert_with(|| launch.kernel.program());
                self.memory.launch(program, launch.blocks, launch.threads, launch.arguments);
            }
            Ok::<(), ()>(())
        });
        result.unwrap();
        if self.addresses.header == 0 {
            self.stream.advance(recipe, n);
        } else {
            let header = bytemuck::pod_read_unaligned(self.memory.bytes(self.addresses.header, gpu::HEADER_BYTES));
            gpu::read_header(&mut self.stream, &header);
        }
    }

    /// Makes a call on both. It is planned with the settings of `planned`, as a graph captured earlier would be.
    fn call_as_planned(&mut self, planned: Stream, output: Output, n: usize, misalignment: usize) {
        self.history.push(format!("{n} of {output:?} at +{misalignment}"));
        let recipe = match output == Weights::LIKE {
            true => Recipe::discrete(self.stream.engine(), &Weights::new(&[0.0, 1.0, 5.0, 0.0, 0.25]).unwrap()),
            false => Recipe::new(self.stream.vendor(), self.stream.engine(), output),
        };
        let (expected, size) = (self.on_host(&recipe, n), output.element_bytes());
        self.addresses.out = self.memory.allocate(expected.len(), (misalignment * size) as u64);
        self.addresses.table = recipe.table().map_or(0, |table| self.memory.upload(table));
        self.launch(planned, &recipe, n);
        let actual = self.memory.bytes(self.addresses.out, expected.len());
        let difference = actual.iter().zip(&expected).position(|(a, b)| a != b).map(|byte| byte / size);
        assert_eq!(difference, None, "the first value that differs, after {:#?}", self.history);
        assert_eq!(self.stream, self.host.0, "after {:#?}", self.history);
    }

    pub fn call(&mut self, output: Output, n: usize, misalignment: usize) {
        self.call_as_planned(self.stream, output, n, misalignment);
    }

    /// Calls the outputs that the generator has, in a random order. Each variate comes in one of three rounds.
    fn call_each(&mut self, rng: &mut Rng, largest: usize, round: usize) {
        let is_due = |&(i, output): &(usize, Output)| !matches!(output, Output::Variate(_)) || i % 3 == round;
        let mut outputs: Vec<_> = outputs().into_iter().enumerate().filter(is_due).map(|(_, output)| output).collect();
        rng.shuffle(&mut outputs);
        let dimensions = self.stream.dimensions() as usize;
        for output in outputs {
            let most = [3, 300, largest, largest][rng.usize(..4)].div_ceil(dimensions);
            if self.stream.check(output, dimensions).is_ok() {
                self.call(output, rng.usize(..=most) * dimensions, [0, 0, 1, rng.usize(..40)][rng.usize(..4)]);
            }
        }
    }
}

pub const NORMAL: Output = Output::Normal { precision: Precision::Single, mean: 0.5, stddev: 2.0 };
pub const LARGE_POISSON: Output = Output::Poisson { lambda: 12_345.6 };

pub fn outputs() -> Vec<Output> {
    let mut outputs = vec![Output::U8, Output::U16, Output::U32, Output::U64, LARGE_POISSON, LARGE_POISSON];
    outputs.extend([1.5, 100.0].map(|lambda| Output::Poisson { lambda }));
    for precision in [Precision::Half, Precision::Single, Precision::Double] {
        outputs.push(Output::Uniform(precision));
        outputs.push(Output::Normal { precision, mean: 0.5, stddev: 2.0 });
        outputs.extend([1.5, f64::INFINITY].map(|stddev| Output::LogNormal { precision, mean: -0.25, stddev }));
    }
    outputs.extend(Variate::examples().into_iter().map(Output::Variate));
    outputs.push(Weights::LIKE);
    outputs
}

fn every_output(vendor: Vendor, engine: Engine, largest: usize) {
    let mut rng = Rng::with_seed(engine as u64 * 2 + vendor as u64);
    for shape in [H100, SMALL] {
        let mut twins = Twins::new(vendor, engine, shape);
        for round in 0..3 {
            twins.call_each(&mut rng, largest, round);
            let (seed, offset, dimensions) = (rng.u64(..), rng.u64(..) >> rng.u32(..50), rng.u32(1..40));
            let offset = if round == 1 { u64::MAX - rng.u64(..1000) } else { offset };
            let ordering = [Ordering::Default, Ordering::Seeded, Ordering::Legacy][rng.usize(..3)];
            twins.set(format!("seed {seed}, offset {offset}, {ordering:?}, {dimensions} dimensions"), |stream| {
                _ = (stream.set_seed(seed), stream.set_offset(offset));
                _ = (stream.set_ordering(ordering), stream.set_dimensions(dimensions));
            });
            if round == 0 {
                twins.call(Output::Uniform(Precision::Single), 5 * twins.stream.dimensions() as usize, 0);
                twins.become_resident();
            }
        }
    }
}

macro_rules! every_output {
    ($($name:ident: $vendor:ident $engine:ident $largest:literal,)*) => {$(
        #[test]
        fn $name() {
            every_output(Vendor::$vendor, Engine::$engine, $largest);
        }
    )*};
}

every_output! {
    curand_xorwow: Curand Xorwow 60_000,
    curand_mrg32k3a: Curand Mrg32k3a 60_000,
    curand_counting: Curand Counting 60_000,
    curand_philox: Curand Philox 100_000,
    curand_mtgp32: Curand Mtgp32 80_000,
    curand_sobol32: Curand ScrambledSobol32 30_000,
    curand_sobol64: Curand Sobol64 30_000,
    rocrand_xorwow: Rocrand Xorwow 4_000,
    rocrand_mrg32k3a: Rocrand Mrg32k3a 20_000,
    rocrand_mrg31k3p: Rocrand Mrg31k3p 20_000,
    rocrand_lfsr113: Rocrand Lfsr113 8_000,
    rocrand_philox: Rocrand Philox 30_000,
    rocrand_threefry2x32: Rocrand Threefry2x32 30_000,
    rocrand_threefry2x64: Rocrand Threefry2x64 30_000,
    rocrand_threefry4x32: Rocrand Threefry4x32 30_000,
    rocrand_threefry4x64: Rocrand Threefry4x64 30_000,
    rocrand_mtgp32: Rocrand Mtgp32 30_000,
    rocrand_sobol32: Rocrand Sobol32 30_000,
    rocrand_sobol64: Rocrand ScrambledSobol64 30_000,
}

#[test]
fn engines_cut_in_time() {
    for (engine, ordering) in
        [(Engine::Xorwow, Ordering::Default), (Engine::Mrg32k3a, Ordering::Legacy), (Engine::Philox, Ordering::Default)]
    {
        let mut twins = Twins::new(Vendor::Curand, engine, Shape { multiprocessors: 4096, ..H100 });
        twins.set(format!("{ordering:?}"), |stream| stream.set_ordering(ordering).unwrap());
        twins.call(LARGE_POISSON, 1001, 0);
        for (output, n) in [(NORMAL, 3_000_001), (LARGE_POISSON, 1_500_000), (NORMAL, 700_001), (LARGE_POISSON, 9000)] {
            twins.call(output, n, n % 2);
        }
    }
}

#[test]
fn long_runs_of_one_engine() {
    for (vendor, output) in [(Vendor::Curand, Output::U32), (Vendor::Rocrand, NORMAL)] {
        let mut twins = Twins::new(vendor, Engine::Mtgp32, H100);
        [1_500_001, 300_000].into_iter().for_each(|n| twins.call(output, n, 0));
    }
}

#[test]
fn a_replay_follows_later_settings() {
    for engine in [Engine::Mrg32k3a, Engine::Mtgp32, Engine::Sobol32] {
        let mut twins = Twins::new(Vendor::Curand, engine, H100);
        twins.become_resident();
        let mut streams = vec![twins.stream];
        for (ordering, dimensions) in [(Ordering::Legacy, 1000), (Ordering::Default, 3)] {
            twins.set(format!("{ordering:?}"), |stream| {
                _ = (stream.set_ordering(ordering), stream.set_dimensions(dimensions))
            });
            streams.iter().for_each(|&planned| twins.call_as_planned(planned, NORMAL, 300_000, 0));
            streams.push(twins.stream);
        }
    }
}

/// The inverse of MT19937's tempering.
fn untemper(word: u32) -> u32 {
    let undo = |word: u32, mix: fn(u32) -> u32| (0..5).fold(word, |guess, _| word ^ mix(guess));
    let word = undo(undo(word, |y| y >> 18), |y| y << 15 & 0xefc6_0000);
    undo(undo(word, |y| y << 7 & 0x9d2c_5680), |y| y >> 11)
}

#[test]
fn mt19937_from_its_first_epoch() {
    const EPOCH: usize = 8192 * 624;
    let (mut twins, mut rng) = (Twins::new(Vendor::Rocrand, Engine::Mt19937, SMALL), Rng::with_seed(1));
    let words = twins.on_host(&Recipe::new(Vendor::Rocrand, Engine::Mt19937, Output::U32), EPOCH);
    let terms: Vec<_> = words.as_chunks().0.iter().map(|&word| untemper(u32::from_le_bytes(word))).collect();
    twins.memory.write(twins.addresses.state, &terms);
    twins.stream = twins.host.0;
    twins.call(Output::U8, 1001, 1);
    twins.call_each(&mut rng, 20_000, 0);
    twins.become_resident();
    twins.call_each(&mut rng, 20_000, 1);
    twins.call_each(&mut rng, 20_000, 2);
    twins.call(Output::Uniform(Precision::Double), EPOCH + 77, 0);
}

#[test]
fn queued_rejections() {
    let shape = Shape { multiprocessors: 1, ..SMALL };
    for (vendor, engine, n) in [
        (Vendor::Curand, Engine::Xorwow, 16 * 6 * 4096 + 1),
        (Vendor::Curand, Engine::Philox, 300_001),
        (Vendor::Rocrand, Engine::Philox, 100_001),
    ] {
        let mut twins = Twins::new(vendor, engine, shape);
        let rejecting = |variate: &Variate| matches!(variate, Variate::Gamma { .. } | Variate::Beta { .. });
        for (i, variate) in Variate::examples().into_iter().filter(rejecting).enumerate() {
            twins.call(Output::Variate(variate), n, i % 3);
        }
    }
}

#[test]
fn integers_whose_top_word_leaves_them_open() {
    for engine in [Engine::Xorwow, Engine::Philox] {
        let mut twins = Twins::new(Vendor::Curand, engine, SMALL);
        let (low, high) = (-5, (1 << 24) - 9);
        for variate in [Variate::I32 { low, high }, Variate::I64 { low: low.into(), high: high.into() }] {
            twins.call(Output::Variate(variate), 600_001, 0);
        }
    }
}
