//! The words of one counter-based engine, in order.

use super::convert::Groups;
use super::level::with_lanes;
use super::memory::prefetch_all;
use super::outlet::{GRAIN, Outlet, Rows};
use super::philox::Blocks;
use super::sink::Area;
use super::{Call, SCRATCH_WORDS, Scratch, Team};
use crate::engine::{Counter, Key};
use crate::lanes::{Bundle, part};

pub fn fill(call: Call<'_>, mut team: Team<'_>, counter: Counter) {
    use Counter::{Philox, Threefry2x32, Threefry2x64, Threefry4x32, Threefry4x64};
    let (position, seed, groups, level) = (call.stream.position, call.stream.seed(), call.groups(), call.level);
    let (words, phase) = (call.sink.method().group_words(), position.cursor.0 as usize);
    let (chunk_shift, block_shift) = (SCRATCH_WORDS.ilog2() - words.ilog2(), counter.words().ilog2());
    team.share(((groups - 1) >> chunk_shift) + 1, 0, &mut [], |chunks, _, scratch| {
        let (mut next, end) = (chunks.start << chunk_shift, groups.min(chunks.end << chunk_shift));
        while next < end {
            let first = next;
            let count = match counter {
                Philox if phase == 0 => call.sink.portion(first, end - first, counter.words() >> words.ilog2()),
                _ => (end - first).min(1 << chunk_shift),
            };
            next += count;
            let index = position.index.0.wrapping_add((first as u64 * words as u64) >> block_shift);
            let (size, area) =
                (phase + count * words, Area { skip: phase >> words.ilog2(), ..Area::row(first, count) });
            let preview = call.sink.preview(area);
            // The loops below count in words.
            let preview = Rows { group_bytes: preview.group_bytes >> words.ilog2(), ..preview };
            let philox = |group_words: usize, outlet: Outlet<'_>| {
                let blocks = Blocks { level, seed, count: size.div_ceil(4), group_words };
                with_lanes!(level, doubled l => draw_philox(l, blocks, index, outlet));
            };
            macro_rules! threefry {
                ($counter:path) => {
                    with_lanes!(level, l => {
                        draw::<_, { $counter.words() }>(l, $counter, (seed, index), size, scratch, preview)
                    })
                };
            }
            match counter {
                Philox if phase & (words - 1) == 0 => {
                    // SAFETY: each chunk belongs to one thread of the team.
                    unsafe { call.sink.fill(area, scratch, |outlet| philox(words, outlet)) };
                    continue;
                }
                // Groups that straddle the blocks are left for the sink to take apart.
                Philox => philox(1, Outlet::keeping(scratch, (1, size.next_multiple_of(GRAIN)), 1, preview)),
                Threefry2x32 => threefry!(Threefry2x32),
                Threefry2x64 => threefry!(Threefry2x64),
                Threefry4x32 => threefry!(Threefry4x32),
                Threefry4x64 => threefry!(Threefry4x64),
            }
            // SAFETY: as above.
            unsafe { call.sink.emit(first, count, Groups::Packed(&scratch[phase..])) };
        }
    });
}

#[cfg_attr(optimized, inline(always))]
fn draw_philox<L: Bundle>(l: L, blocks: Blocks, first: u64, outlet: Outlet<'_>) {
    let mut next = l.ranks() + first;
    blocks.draw_fast(
        l,
        outlet,
        #[cfg_attr(optimized, inline(always))]
        |_| {
            let index = next;
            next = index + L::WIDTH as u64;
            [index, index >> 32, l.u64(0), l.u64(0)]
        },
    );
}

/// Puts at least `words` words in `scratch`, from block `first` on. A block has `N`.
#[cfg_attr(optimized, inline(always))]
fn draw<L: Bundle, const N: usize>(
    l: L,
    counter: Counter,
    (seed, first): (u64, u64),
    words: usize,
    scratch: &mut Scratch,
    preview: Rows,
) {
    let key = Key::new(l, l.u64(seed));
    let mut index = l.widen(l.lane_numbers()) + first;
    for at in (0..words.div_ceil(N * L::WIDTH)).map(|bundle| bundle * N * L::WIDTH) {
        prefetch_all(preview.start.wrapping_add(at * preview.group_bytes), N * L::WIDTH * preview.group_bytes);
        let out = &mut scratch[at..][..N * L::WIDTH];
        for (i, &words) in l.interleave::<N>(part(&counter.block(l, &key, index), 0)).iter().enumerate() {
            l.write(out, i * L::WIDTH, words);
        }
        index = index + L::WIDTH as u64;
    }
}
