//! The operations that some levels or processors do in a way of their own.

use std::mem::MaybeUninit;

use super::level::with_lanes;
use super::{Alone, Engines, Level};
use crate::lanes::{Bundle, Lanes, Real};
use crate::{Engine, Output, Recipe, Stream, Vendor};

/// The numbers whose roots are nearest to a tie. The odd number m of 54 bits is one, and m^2 - k ends in 54 or 55
/// zeros. Each bit of m follows from those below it.
fn near_ties(largest_k: i128) -> impl Iterator<Item = f64> {
    (-largest_k..largest_k).filter(|k| k.rem_euclid(8) == 1).flat_map(|k| {
        let root = (3..55).fold(1_i128, |m, bit| m + ((m * m - k) >> bit & 1) * (1 << (bit - 1)));
        let ties = [root, -root].map(|m| m.rem_euclid(1 << 53) + (1 << 53));
        ties.into_iter().map(move |m| m * m - k).filter(|&x| x as f64 as i128 == x).map(|x| x as f64 / 2_f64.powi(106))
    })
}

#[test]
fn square_roots_round_correctly() {
    let mut rng = fastrand::Rng::with_seed(1);
    let hard: Vec<_> = near_ties(1 << 16).collect();
    assert!(hard.len() > 20_000, "{}", hard.len());
    let edges = [0.0, 1.0, 2.0, 4.0, 2_f64.powi(-100), 2_f64.powi(100)];
    let random = (0..100_000).map(|_| (rng.f64() + 1.0) * 2_f64.powi(rng.i32(-100..100)));
    for x in hard.into_iter().chain(edges).chain(random) {
        for level in Level::available() {
            let mut words = [0; 4];
            with_lanes!(level, l => {
                let mut all = [0; 16];
                l.write(&mut all, 0, l.flatten(l.f64(std::hint::black_box(x)).sqrt().to_bits())[0]);
                words.copy_from_slice(&all[..4]);
            });
            assert_eq!(bytemuck::cast::<_, [f64; 2]>(words), [x.sqrt(); 2], "{x:e} at {}", level.name());
        }
    }
}

/// Only Intel's processors with AVX-512 take the loops for two ports by themselves.
#[test]
fn philox_is_the_same_with_either_number_of_ports() {
    for vendor in [Vendor::Curand, Vendor::Rocrand] {
        let start = Stream::new(vendor, Engine::Philox).unwrap();
        for output in Output::examples().into_iter().filter(|&output| start.check(output, 1).is_ok()) {
            let [two, more] = [true, false].map(|has_two_ports| {
                let (mut stream, recipe) = (start, Recipe::new(vendor, Engine::Philox, output));
                let mut bytes = vec![MaybeUninit::new(0_u8); 20_002 * output.element_bytes()];
                let level = Level { has_two_ports, ..Level::best() };
                Engines::default().fill(&mut stream, &recipe, &mut bytes, level, &Alone).unwrap();
                // SAFETY: every byte was initialised above.
                Vec::from_iter(bytes.into_iter().map(|byte| unsafe { byte.assume_init() }))
            });
            assert!(two == more, "{vendor:?} {output:?}");
        }
    }
}
