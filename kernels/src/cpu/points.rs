//! Sobol points. Lanes are consecutive points of one dimension, and the halves of 64-bit points are made apart.

use super::level::with_lanes;
use super::outlet::{Outlet, Short};
use super::sink::Area;
use super::{Call, Team};
use crate::engine::sobol::{bits, change, row_words, selection};
use crate::lanes::{Bundle, Int, One, Value};

/// The short formulas that Sobol generators have.
const FORMULAS: u8 = Short::set(&[Short::Word, Short::Words, Short::Single, Short::Double, Short::Top]);

pub fn fill(call: Call<'_>, mut team: Team<'_>, rows: &[u32], wide: bool) {
    let dimensions = call.stream.dimensions() as usize;
    let points = if dimensions == 1 { call.n } else { call.n / dimensions };
    let words = call.sink.method().formula_words();
    team.share(call.n, 0, &mut [], |mut values, _, scratch| {
        let (mut dimension, mut point) =
            if values.start == 0 { (0, 0) } else { (values.start / points, values.start % points) };
        while !values.is_empty() {
            let count = call.sink.portion(values.start, values.len().min(points - point), 1);
            let index = call.stream.position.offset.0.wrapping_add(point as u64);
            // A formula that takes one word of a 64-bit point takes the high one.
            let row = &rows[dimension * row_words(wide)..][usize::from(wide) + 1 - words..row_words(wide)];
            let draw = |outlet: Outlet<'_>| match words {
                1 => with_lanes!(call.level, quadrupled l => draw::<_, 1>(l, row, wide, index, count, outlet)),
                _ => with_lanes!(call.level, doubled l => draw::<_, 2>(l, row, true, index, count, outlet)),
            };
            // SAFETY: each value belongs to one thread of the team.
            unsafe { call.sink.fill(Area { previews: false, ..Area::row(values.start, count) }, scratch, draw) };
            (values.start, point) = (values.start + count, point + count);
            if point == points {
                (dimension, point) = (dimension + 1, 0);
            }
        }
    });
}

/// Makes `N` halves of `count` points from point `index` on, in whole bundles.
///
/// A point is the sum of what the index's low bits select, which is the same in every bundle, and of the point whose
/// index has zeros there. A bundle has two of those: one for its early lanes and one for its late ones.
#[cfg_attr(optimized, inline(always))]
fn draw<L: Bundle, const N: usize>(l: L, row: &[u32], wide: bool, index: u64, count: usize, outlet: Outlet<'_>) {
    let vector = |j: u32, half: usize| row[((j as usize) << u32::from(wide)) + half];
    let (lane_bits, lanes) = (L::WIDTH.ilog2(), l.lane_numbers() + (index % L::WIDTH as u64) as u32);
    let (is_late, lanes) = (lanes.at_least(L::WIDTH as u32), lanes & (L::WIDTH as u32 - 1));
    let mut index = index - index % L::WIDTH as u64;
    let (mut lows, mut early) = ([l.u32(0); N], [0; N]);
    for half in 0..N {
        let mut selected = selection(One(index), wide).0;
        early[half] = vector(bits(wide), half);
        while selected != 0 {
            early[half] ^= vector(selected.trailing_zeros(), half);
            selected &= selected - 1;
        }
        for j in 0..lane_bits {
            lows[half] = lows[half] ^ (((lanes ^ (lanes >> 1)) << (31 - j)).shift_signed(31) & vector(j, half));
        }
    }
    // Adding the lanes to the index flips one more bit of its Gray code: the one below those that the lanes span.
    let below: [u32; N] = std::array::from_fn(|half| vector(lane_bits - 1, half));
    outlet.specialise::<N, FORMULAS>(
        #[cfg_attr(optimized, inline(always))]
        |outlet| {
            for first in (0..count.div_ceil(L::WIDTH)).map(|bundle| bundle * L::WIDTH) {
                index = index.wrapping_add(L::WIDTH as u64);
                let (changed, mut points) = (change(One(index), wide).0.trailing_zeros(), lows);
                for half in 0..N {
                    let late = early[half] ^ below[half] ^ vector(changed, half);
                    points[half] = points[half] ^ l.u32(early[half]).replace(is_late, late);
                    early[half] = late;
                }
                outlet.put(l, (0, first), [points]);
            }
        },
    );
}
