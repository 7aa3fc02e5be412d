//! An output that is large enough to go around the caches has the values of smaller ones.

use std::mem::MaybeUninit;

use ferrand_kernels::cpu::{Alone, Level, Workers};
use ferrand_kernels::{Engine, Output, Precision, Recipe, Vendor};

use crate::support::Generator;

/// Has a call shared out as among threads, which stream every output.
struct InTurn;

impl Workers for InTurn {
    fn count(&self) -> usize {
        3
    }

    fn run(&self, parts: usize, job: &(dyn Fn(usize) + Sync)) {
        (0..parts).rev().for_each(job);
    }
}

#[test]
fn a_streamed_output_has_the_values_of_its_halves() {
    const HALF_BYTES: usize = (32 << 20) + 1000;
    const LINE: usize = 64;
    let (single, double) = (Output::Uniform(Precision::Single), Output::Uniform(Precision::Double));
    let normal = Output::Normal { precision: Precision::Single, mean: 0.0, stddev: 1.0 };
    let cases: [(_, _, _, _, &dyn Workers); _] = [
        (Vendor::Curand, Engine::Sobol32, Output::U32, 4, &Alone),
        (Vendor::Curand, Engine::Sobol64, double, 3, &Alone),
        (Vendor::Curand, Engine::Philox, single, 16, &Alone),
        (Vendor::Curand, Engine::Philox, double, 0, &InTurn),
        (Vendor::Curand, Engine::Philox, Output::U32, 3, &Alone),
        (Vendor::Curand, Engine::Xorwow, double, 8, &InTurn),
        (Vendor::Curand, Engine::Xorwow, normal, 0, &InTurn),
        (Vendor::Curand, Engine::Mt19937, double, 0, &Alone),
        (Vendor::Rocrand, Engine::Philox, single, 16, &Alone),
        (Vendor::Rocrand, Engine::Philox, double, 8, &InTurn),
    ];
    let on_each_level = Level::available().into_iter().flat_map(|level| cases.map(|case| (level, case)));
    for (level, (vendor, engine, output, misalignment, workers)) in on_each_level {
        let (recipe, half) = (Recipe::new(vendor, engine, output), HALF_BYTES / output.element_bytes());
        let [mut whole, mut halves] = [0; 2].map(|_| Generator::new(vendor, engine, level));
        let mut room = vec![MaybeUninit::new(0); 2 * HALF_BYTES + 2 * LINE];
        let start = room.as_ptr().align_offset(LINE) + misalignment;
        let out = &mut room[start..][..2 * HALF_BYTES];
        whole.engines.fill(&mut whole.stream, &recipe, out, level, workers).unwrap();
        // SAFETY: every byte was initialised above.
        let out = unsafe { std::slice::from_raw_parts(out.as_ptr().cast::<u8>(), out.len()) };
        for part in out.chunks(HALF_BYTES) {
            assert!(part == halves.fill(&recipe, half), "{engine:?} {output:?} at {}", level.name());
        }
    }
}
