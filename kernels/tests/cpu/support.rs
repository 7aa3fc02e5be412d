use std::mem::MaybeUninit;

use ferrand_kernels::cpu::{Alone, Engines, Level};
use ferrand_kernels::{Engine, Output, Precision, Recipe, Stream, Variate, Vendor};

pub struct Generator {
    pub stream: Stream,
    pub engines: Engines,
    level: Level,
}

impl Generator {
    pub fn new(vendor: Vendor, engine: Engine, level: Level) -> Self {
        Self { stream: Stream::new(vendor, engine).unwrap(), engines: Engines::default(), level }
    }

    /// The outputs that it has, which between all generators take every formula.
    pub fn outputs(&self) -> Vec<(Output, Recipe)> {
        let mut outputs = vec![Output::U8, Output::U16, Output::U32, Output::U64];
        outputs.extend([1.5, 100.0, 12_345.6].map(|lambda| Output::Poisson { lambda }));
        for precision in [Precision::Half, Precision::Single, Precision::Double] {
            outputs.push(Output::Uniform(precision));
            outputs.push(Output::Normal { precision, mean: 0.5, stddev: 2.0 });
            outputs.extend([1.5, 300.0, f64::INFINITY].map(|stddev| Output::LogNormal {
                precision,
                mean: -0.25,
                stddev,
            }));
        }
        outputs.extend(Variate::examples().into_iter().map(Output::Variate));
        outputs.retain(|&output| self.stream.check(output, 1).is_ok());
        let (vendor, engine) = (self.stream.vendor(), self.stream.engine());
        outputs.into_iter().map(|output| (output, Recipe::new(vendor, engine, output))).collect()
    }

    pub fn fill(&mut self, recipe: &Recipe, n: usize) -> Vec<u8> {
        let mut bytes = vec![MaybeUninit::new(0); n * recipe.element_bytes()];
        self.engines.fill(&mut self.stream, recipe, &mut bytes, self.level, &Alone).unwrap();
        // SAFETY: every byte was initialised above.
        bytes.into_iter().map(|byte| unsafe { byte.assume_init() }).collect()
    }
}

pub fn every_engine() -> impl Iterator<Item = (Vendor, Engine)> {
    let all =
        [Vendor::Curand, Vendor::Rocrand].into_iter().flat_map(|vendor| Engine::ALL.map(|engine| (vendor, engine)));
    all.filter(|&(vendor, engine)| engine.offered_by(vendor))
}
