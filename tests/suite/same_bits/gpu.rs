//! Device generators give the bytes of host generators.

use std::sync::Mutex;

use ferrand_harness::gpu::bind_or_skip;
use ferrand_harness::{Call, Engine, Output, Place, Precision, Vendor};

use crate::support::compare::assert_same_outcome;
use crate::support::random::{Dice, EXTREME_PARAMETERS};
use crate::support::{Session, Subject, each};

/// A generator and the host generator that it must equal.
struct Twins(Session, Session);

impl Twins {
    fn new(subject: Subject) -> Self {
        Self(subject.seeded(), subject.on(Place::Host).seeded())
    }

    #[track_caller]
    fn step(&mut self, call: Call, skew: usize) {
        assert_same_outcome(call, &self.0.attempt(call, skew), &self.1.attempt(call, 0));
    }
}

fn each_on_gpu<T: std::fmt::Debug + Send>(cases: impl Iterator<Item = T>, check: impl Fn(T) + Sync) {
    if bind_or_skip() {
        each(cases, check);
    }
}

/// One case for each kernel, so that a failure names it.
#[test]
fn every_output() {
    let cases = Subject::all(Place::Device).flat_map(|subject| subject.outputs().map(move |output| (subject, output)));
    each_on_gpu(cases, |(subject, output)| {
        let mut twins = Twins::new(subject);
        for (n, skew) in [(1, 0), (1000, 0), (4099, 1), (600_003, 3), (300_000, 0), (2, 2)] {
            twins.step(Call::Generate(output, n), skew);
        }
        let variants: Vec<_> = match output {
            Output::Normal(precision, ..) => EXTREME_PARAMETERS.map(|(m, s)| Output::Normal(precision, m, s)).into(),
            Output::LogNormal(precision, ..) => {
                EXTREME_PARAMETERS.map(|(m, s)| Output::LogNormal(precision, m, s)).into()
            }
            Output::Poisson(_) => {
                let lambdas = [1e-300, 1e-3, 0.7, 150.0, 1e5, subject.lambda_limit()];
                lambdas.into_iter().chain(subject.poisson_thresholds()).map(Output::Poisson).collect()
            }
            _ => Vec::new(),
        };
        for variant in variants {
            let n = if matches!(variant, Output::Poisson(_)) { 100_001 } else { 2001 };
            twins.step(Call::Generate(variant, n), 0);
        }
    });
}

/// Every kernel on little work, for compute-sanitizer's racecheck. It is so slow that processes share the generators:
/// `FERRAND_TEST_SHARD=k/n` takes every `n`th, from the `k`th on.
#[test]
fn every_output_briefly() {
    let shard = std::env::var("FERRAND_TEST_SHARD").unwrap_or("0/1".into());
    let (first, shards) = shard.split_once('/').unwrap();
    let subjects = Subject::all(Place::Device).skip(first.parse().unwrap()).step_by(shards.parse().unwrap());
    // The tool can lose track of launches that threads make at once.
    let one_at_a_time = Mutex::new(());
    each_on_gpu(subjects, |subject| {
        let _turn = one_at_a_time.lock();
        let mut twins = Twins::new(subject);
        for output in subject.outputs() {
            twins.step(Call::Generate(output, 4099), 1);
            twins.step(Call::Generate(output, 140_000), 0);
        }
        for lambda in subject.poisson_thresholds() {
            twins.step(Call::Generate(Output::Poisson(lambda), 4099), 0);
        }
    });
}

#[test]
fn random_calls() {
    let cases = Subject::all(Place::Device).flat_map(|subject| [(subject, 12), (subject, 19), (subject, 23)]);
    each_on_gpu(cases, |(subject, size_bits)| {
        let (mut twins, mut dice) = (Twins::new(subject), Dice::new(subject, size_bits.into(), size_bits));
        for _ in 0..if size_bits > 20 { 20 } else { 60 } {
            twins.step(dice.extreme_call(), dice.skew());
        }
    });
}

/// Large calls cut each engine's work into stretches of time, and must leave every state where the host does.
#[test]
fn large_calls() {
    each_on_gpu(Subject::all(Place::Device), |subject| {
        let (mut twins, mut dice) = (Twins::new(subject), Dice::new(subject, 0, 18));
        let mut calls = vec![(dice.output(), 1 << 24), (Output::Poisson(1e4), 1 << 24)];
        if subject.engine == Engine::Xorwow {
            calls.push((Output::Normal(Precision::Single, 0.0, 1.0), 1 << 26));
            calls.push((Output::Normal(Precision::Double, 0.0, 1.0), 1 << 24));
        } else if subject.vendor() == Vendor::Curand {
            calls.push((Output::Uniform(Precision::Single), 1 << 25));
        }
        for (output, n) in calls {
            twins.step(Call::Generate(output, n + dice.size()), dice.skew());
            twins.step(Call::Generate(dice.output(), 270_001), 0);
        }
    });
}

#[test]
fn host_generators_that_follow_a_stream() {
    each_on_gpu(Subject::of(Vendor::Rocrand, Place::HostOnStream), |subject| {
        let (mut twins, mut dice) = (Twins::new(subject), Dice::new(subject, 0, 18));
        for _ in 0..15 {
            twins.step(dice.extreme_call(), dice.skew());
        }
    });
}
