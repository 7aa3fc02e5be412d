//! Which functions of the kernels the device headers have, and under what names.

use ferrand_kernels::Vendor;
use ferrand_kernels::distribution::Bits53;
use ferrand_kernels::distribution::device::{self, poisson, tables};
use ferrand_kernels::engine::mrg::{MRG31K3P, MRG32K3A, Mrg};
use ferrand_kernels::engine::threefry::{self, THREEFRY_2X32, THREEFRY_2X64, THREEFRY_4X32, THREEFRY_4X64};
use ferrand_kernels::engine::{Recurrence, STATE_WORDS, mtgp32, philox, sobol, xorwow};
use ferrand_kernels::lanes::{Lanes, Real, part};
use ferrand_kernels::math;
use ferrand_kernels::record::{F32, F64, Recorder, U32, U64};

use super::function::{Function, Parameters, function};

const L: Recorder = Recorder;

/// A C++ struct of static functions.
pub struct Group {
    pub comment: &'static str,
    pub name: &'static str,
    pub functions: Vec<Function>,
}

fn group(name: &'static str, comment: &'static str, functions: impl IntoIterator<Item = Function>) -> Group {
    Group { comment, name, functions: functions.into_iter().collect() }
}

fn halves(word: U64) -> [U32; 2] {
    [L.low(word), L.high(word)]
}

fn step_and_leap<const N: usize>(recurrence: Recurrence) -> [Function; 2] {
    let padded = |words: [U32; N]| std::array::from_fn::<_, STATE_WORDS, _>(|i| words[i % N]);
    let step = |parameters: &mut Parameters| {
        parameters.by_reference("state", |state: &mut [U32; N]| {
            let mut whole = padded(*state);
            let word = recurrence.step(L, &mut whole);
            *state = part(&whole, 0);
            word
        })
    };
    [
        Function::record("Advances the state and returns the next raw word.", "step", step),
        function!("The state after the leap in a row of a jump table.", leap(state: [U32; N], row: [U32; N]) =>
            part::<_, N>(&recurrence.leap(L, padded(state), padded(row)), 0)),
    ]
}

pub fn xorwow() -> Vec<Group> {
    let seeds = [
        function!("", curand_seed(seed: U64) => xorwow::seed(L, Vendor::Curand, seed)),
        function!("", rocrand_seed(seed: U64) => xorwow::seed(L, Vendor::Rocrand, seed)),
    ];
    let functions = seeds.into_iter().chain(step_and_leap::<6>(Recurrence::Xorwow));
    vec![group("Xorwow", "The state is the five xorshift words, oldest first, and the Weyl counter.", functions)]
}

fn mrg(name: &'static str, recurrence: Recurrence, mrg: Mrg, curand: impl IntoIterator<Item = Function>) -> Vec<Group> {
    let functions = [
        function!("", rocrand_seed(seed: U64) => mrg.seed(L, Vendor::Rocrand, seed)),
        function!("", rocrand_word(raw: U32) => mrg.scale(L, Vendor::Rocrand, raw)),
        function!("", uniform(raw: U32) => device::mrg_uniform32(L, mrg, raw)),
        function!("", uniform_double(raw: U32) => device::mrg_uniform64(L, mrg, raw)),
        function!("", angle(raw: U32) => device::mrg_angle(L, mrg, raw)),
    ];
    let functions = curand.into_iter().chain(functions).chain(step_and_leap::<6>(recurrence));
    vec![group(name, "The state is the last three terms of each recurrence, oldest first.", functions)]
}

pub fn mrg32k3a() -> Vec<Group> {
    let curand = [
        function!("", curand_seed(seed: U64) => MRG32K3A.seed(L, Vendor::Curand, seed)),
        function!("", curand_word(raw: U32) => MRG32K3A.scale(L, Vendor::Curand, raw)),
    ];
    mrg("Mrg32k3a", Recurrence::Mrg32k3a, MRG32K3A, curand)
}

pub fn mrg31k3p() -> Vec<Group> {
    mrg("Mrg31k3p", Recurrence::Mrg31k3p, MRG31K3P, [])
}

pub fn lfsr113() -> Vec<Group> {
    vec![group("Lfsr113", "The state is four Tausworthe registers.", step_and_leap::<4>(Recurrence::Lfsr113))]
}

pub fn philox() -> Vec<Group> {
    let key = function!("", key(seed: U64) => halves(seed));
    let block = function!("", block(counter: [U32; 4], key: [U32; 2]) =>
        philox::block(L, counter, &philox::round_keys(L, L.join(key[0], key[1]))));
    vec![group("Philox", "Philox4x32-10. Counters have their least significant word first.", [key, block])]
}

pub fn threefry() -> Vec<Group> {
    macro_rules! width {
        ($name:literal, $engine:ident, $word:ty, $words:literal, $cut:expr) => {{
            let key = function!("", key(seed: U64) => threefry::key::<_, $words>(seed).map($cut));
            let block = function!("", block(x: [$word; $words], key: [$word; $words]) => $engine.block(x, key));
            group($name, "", [key, block])
        }};
    }
    vec![
        width!("Threefry2x32", THREEFRY_2X32, U32, 2, |word| L.low(word)),
        width!("Threefry2x64", THREEFRY_2X64, U64, 2, |word| word),
        width!("Threefry4x32", THREEFRY_4X32, U32, 4, |word| L.low(word)),
        width!("Threefry4x64", THREEFRY_4X64, U64, 4, |word| word),
    ]
}

pub fn sobol() -> Vec<Group> {
    let functions = [
        function!("The bits that select the vectors of a point.", selection(index: U32) =>
            L.low(sobol::selection(L.widen(index), false))),
        function!("", selection(index: U64) => sobol::selection(index, true)),
    ];
    vec![group("Sobol", "Sobol points in Gray code order.", functions)]
}

pub fn mtgp32() -> Vec<Group> {
    // Xoring with 0 in place of a table's entry leaves the number that the table is indexed by.
    let (zero, no_entry) = (|| L.u32(0), |_| L.u32(0));
    let functions = [
        function!("The first term, the hidden seed and the filler.",
            seed_start(seed: U64, engine: U32, entry4: U32, entry8: U32) =>
            mtgp32::seed_start(L, seed, engine, [zero(), zero(), entry4, entry8])),
        function!("", seed_term(previous: U32, index: U32, salt: U32) => mtgp32::seed_term(previous, index, salt)),
        function!("", first_mix(x: U32) => mtgp32::seed_mix(x, false)),
        function!("", second_mix(x: U32) => mtgp32::seed_mix(x, true)),
        function!("The new term, before its entry of the recursion table.",
            twist(first: U32, second: U32, middle: U32, left: U32, right: U32) =>
            mtgp32::next_term([first, second, middle], [left, right], no_entry)),
        function!("Its low four bits index the tempering table.", fold(helper: U32) =>
            mtgp32::temper(zero(), helper, |index| index)),
        function!("", one_to_two(word: U32) => device::one_to_two(L, word)),
    ];
    vec![group("Mtgp32", "MTGP32 with exponent 11213.", functions)]
}

fn formulas(vendor: Vendor, pair: Bits53) -> [Function; 9] {
    let wide = |bits, words| device::wide_uniform64(L, vendor, bits, words);
    [
        function!("", uniform(word: U32) => device::uniform32(L, vendor, word)),
        function!("", uniform(word: U64) => device::uniform32(L, vendor, L.high(word))),
        function!("", uniform_double(word: U32) => device::uniform64(L, word)),
        function!("", uniform_double(word: U64) => wide(Bits53::Top, halves(word))),
        function!("", uniform_double(first: U32, second: U32) => wide(pair, [first, second])),
        function!("A uniform for Box and Muller's transform.", polar_uniform(first: U32, second: U32) =>
            wide(Bits53::Overlapped, [first, second])),
        function!("", angle(word: U32) => device::angle(L, vendor, word)),
        function!("What a word stands for in Poisson inversion.",
            probability(word: U32) => poisson::probability(L, word)),
        function!("", probability(word: U64) => poisson::wide_probability(L, vendor, halves(word))),
    ]
}

pub fn uniform() -> Vec<Group> {
    let tables = [
        function!("", fraction(word: U32) => tables::fraction(L, word)),
        function!("", fraction(word: U64) => tables::wide_fraction(L, word)),
        function!("", clamp(u: F64) => tables::clamp(u)),
        function!("", column(u: F64, size: U32) => tables::column(L, u, size)),
        function!("", across(u: F64, size: U32, column: U32) => tables::across(L, u, size, column)),
    ];
    let piece = function!("", uniform_of_piece(piece: U32) => device::uniform_of_piece(L, piece));
    let rocrand = formulas(Vendor::Rocrand, Bits53::Joined).into_iter().chain([piece]);
    vec![
        group("CurandWords", "cuRAND's uniforms.", formulas(Vendor::Curand, Bits53::Overlapped)),
        group("RocrandWords", "rocRAND's uniforms.", rocrand),
        group("Tables", "Where a uniform falls in a discrete distribution's table.", tables),
    ]
}

pub fn normal() -> Vec<Group> {
    let functions = [
        function!("Box and Muller's transform, sine first.",
            pair(u: F32, angle: F32) => math::box_muller32(L, u, angle)),
        function!("", pair(u: F64, turns: F64) => math::box_muller64(L, u, turns)),
        function!("", pair_of_pieces(first: U32, second: U32) => device::pair_of_pieces(L, first, second)),
        function!("The inverse of the distribution function.", quantile(word: U32) => math::normal_quantile32(L, word)),
        function!("", quantile_double(word: U32) => math::normal_quantile64(L, word)),
        function!("", quantile_double(word: U64) => math::normal_quantile64_wide(L, word)),
        function!("Whether `moderate_log_normal` is right for every normal.",
            is_moderate(mean: F32, stddev: F32) => device::is_moderate(L, mean, stddev)),
        function!("A GPU instruction has room for one constant. Two made from `stddev` stay in registers through a loop.",
            moderate_log_normal(z: F32, mean: F32, stddev: F32) =>
            math::moderate_exp32_holding::<Recorder>(z.mul_add(stddev, mean), |constant| stddev.mul_add(0.0, constant))),
        function!("", log_normal(z: F32, mean: F32, stddev: F32) => math::exp32(L, z.mul_add(stddev, mean))),
        function!("", log_normal(z: F64, mean: F64, stddev: F64) => math::exp64(L, z.mul_add(stddev, mean))),
        function!("", log_normal(z: F32, mean: F64, stddev: F64) =>
            math::exp32(L, L.f32_from_f64(L.f64_from_f32(z).mul_add(stddev, mean)))),
    ];
    vec![group("Normal", "Standard normals, and log-normals from them.", functions)]
}

pub fn poisson() -> Vec<Group> {
    let functions = [
        function!("", not_negative(lambda: F64) => poisson::not_negative(lambda)),
        function!("", product_start(lambda: F64) => poisson::product_start(L, lambda)),
        function!("", mass_at_zero(lambda: F64) => poisson::mass_at_zero(L, lambda)),
        function!("", probability_of_uniform(u: F64) => poisson::probability_of_uniform(u)),
        function!("k, and k! times its mass and the sum's excess over u.", scaled_search_start(lambda: F64, u: F64) =>
            poisson::scaled_search_start(L, lambda, u)),
        function!("", scaled_search_step(at: [F64; 3], lambda: F64) => poisson::scaled_search_step(at, lambda)),
        function!("k, its mass, the sum and its goal.",
            search_start(lambda: F64, u: F64) => poisson::search_start(L, lambda, u)),
        function!("", search_step(at: [F64; 4], lambda: F64) => poisson::search_step(at, lambda)),
        function!("", search_goes_on(at: [F64; 4], lambda: F64) => poisson::search_goes_on(at, lambda)),
        function!("What rounds to the quantile of a normal, for lambda from 64.",
            level(lambda: F64, z: F64) => poisson::level(L, lambda, z)),
        function!("The same for lambda from 2000.",
            large_level(lambda: F64, z: F64) => poisson::large_level(L, lambda, z)),
        function!("", large_level(lambda: F64, root: F64, z: F64) => math::poisson_level_of_root(L, lambda, root, z)),
        function!("", count(level: F64) => poisson::count(L, level)),
        function!("Whether the search is sure to give the same count.",
            is_clear(level: F64, z: F64) => poisson::is_clear(level, z)),
        function!("Atkinson's candidate, and ln(u (1 - u)).",
            propose(lambda: F64, u: F64) => poisson::propose(L, lambda, u)),
        function!("", accepts(lambda: F64, candidate: [F64; 2], u: F64) => poisson::accepts(L, lambda, candidate, u)),
    ];
    vec![group("Poisson", "The steps of the Poisson methods.", functions)]
}
