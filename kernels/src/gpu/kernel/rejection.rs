//! The rows of a formula that rejects.
//!
//! Most warps have a rejection in each value, and would wait for it. So a thread makes only the first attempt, and
//! queues the few values that are in doubt. When a warp has one for each thread, it makes them in full and stores them
//! over what the first attempt left.

use super::Call;
use super::sink::Sink;
use crate::distribution::{Sampler, Values};
use crate::gpu::tuning;
use crate::lanes::{Int, Lanes, Value};
use crate::record::{
    Bool, Global, Recorder, Shared, U32, U64, Variable, WARP, for_each, proceed_if, repeat, side_by_side, warp_barrier,
    when,
};

/// A warp's values in doubt: the two halves of each one's address, and then its words.
struct Queue {
    memory: Shared,
    length: Variable<U32>,
}

/// A queue is shorter than a warp before each thread adds at most one.
const CAPACITY: usize = 2 * WARP as usize;

/// The values whose first attempts a thread makes before it looks at the queue.
const ROUND_VALUES: usize = 4;

impl Queue {
    fn new(l: Recorder, call: &Call) -> Self {
        let words = CAPACITY * (2 + call.method.group_words());
        let memory = Shared::reserve((call.kernel.threads() / WARP) as usize * words);
        Self { memory: memory.word((l.thread() >> WARP.ilog2()) * words as u32), length: Variable::new(l.u32(0)) }
    }

    /// Adds an entry in the threads that have one. The whole warp takes part.
    fn push(&self, l: Recorder, has_one: Bool, address: U64, words: &[U32]) {
        let (pushing, earlier) = (has_one.ballot(), l.u32(1).shift_left_by(l.thread() & (WARP - 1)) - 1);
        let entry = self.memory.word(self.length.get() + (pushing & earlier).count_ones());
        when(has_one, || {
            let all = [l.low(address), l.high(address)].into_iter().chain(words.iter().copied());
            all.enumerate().for_each(|(k, word)| entry.store(k * CAPACITY, word));
        });
        self.length.set(self.length.get() + pushing.count_ones());
    }

    /// Removes an entry for each thread, as far as they go, and stores its value. The whole warp takes part.
    fn serve(&self, l: Recorder, call: &Call, sampler: Sampler) {
        let (rest, (count, bytes)) = (self.length.get().max(WARP) - WARP, sampler.shape());
        let mine = rest + (l.thread() & (WARP - 1));
        // This also puts the first attempts' stores before those below.
        warp_barrier();
        when(mine.below(self.length.get()), || {
            let entry: Vec<_> = (0..2 + count).map(|k| self.memory.word(mine).load(k * CAPACITY)).collect();
            let value = attempt::<false>(l, call, sampler, &entry[2..]);
            Global(l.join(entry[0], entry[1])).store_bytes(0, bytes as u32, &value);
        });
        warp_barrier();
        self.length.set(rest);
    }
}

/// The encoding of a group's value.
fn attempt<const HASTY: bool>(l: Recorder, call: &Call, sampler: Sampler, group: &[U32]) -> Vec<U32> {
    let words = std::array::from_fn(|k| group[k % group.len()]);
    match sampler.apply::<_, HASTY>(l, call.parameters, call.parameters, words, group.len()) {
        Values::Word(word) => vec![word],
        Values::Wide(wide) => vec![l.low(wide), l.high(wide)],
        _ => unreachable!("a group gives one value"),
    }
}

/// The encodings of the first attempts of whole groups. A long formula makes a few at a time, in a loop.
fn first_attempts(l: Recorder, call: &Call, sampler: Sampler, words: &[U32]) -> Vec<Vec<U32>> {
    let ((count, bytes), width) = (sampler.shape(), tuning::side_by_side(sampler));
    let make = |words: &[U32]| side_by_side(words.chunks(count), |group| attempt::<true>(l, call, sampler, group));
    let groups = words.len() / count;
    if groups <= width {
        return make(words);
    }
    let waiting: Vec<_> = words.iter().copied().map(Variable::new).collect();
    let made: Vec<_> = (0..groups * bytes / 4).map(|_| Variable::new(l.u32(0))).collect();
    for_each(l.u32(0), l.u32((groups / width) as u32), 1, |_| {
        let words: Vec<_> = waiting.iter().map(|word| word.get()).collect();
        let (now, later) = words.split_at(width * count);
        let earlier: Vec<_> = made[width * bytes / 4..].iter().map(|word| word.get()).collect();
        waiting.iter().zip(later).for_each(|(variable, &word)| variable.set(word));
        made.iter().zip([earlier, make(now).concat()].concat()).for_each(|(variable, word)| variable.set(word));
    });
    made.chunks(bytes / 4).map(|value| value.iter().map(|word| word.get()).collect()).collect()
}

/// [`Sink::fill_rows`] for such a formula. The whole warp takes part, and `draw` may be asked for rows past `stop`.
pub fn fill_rows(
    l: Recorder,
    (call, sampler, sink): (&Call, Sampler, &Sink),
    (first, stride, stop): (U64, U64, U64),
    plain: Option<Bool>,
    mut draw: impl FnMut(Option<U64>) -> Vec<U32>,
) {
    let (count, bytes) = sampler.shape();
    let unit_values = sink.unit_bytes() as usize / bytes;
    let rows = (ROUND_VALUES / unit_values).max(1) as u64;
    let infinity = if bytes == 4 { f32::INFINITY.to_bits() } else { (f64::INFINITY.to_bits() >> 32) as u32 };
    let (queue, place, stop) = (Queue::new(l, call), Variable::new(first), sink.limit(l, stop));
    let round = || {
        let start = place.get();
        let is_inside = sink.is_inside(l, start, start + stride * (rows - 1), stop);
        let is_inside = plain.map_or(is_inside, |plain| plain & is_inside).in_all_lanes();
        let words: Vec<_> = (0..rows as usize * unit_values * count).map(|_| Variable::new(l.u32(0))).collect();
        let set = |drawn: Vec<U32>| words.iter().zip(drawn).for_each(|(word, drawn)| word.set(drawn));
        when(is_inside, || set((0..rows).flat_map(|_| draw(None)).collect()));
        when(!is_inside, || set((0..rows).flat_map(|row| draw(Some(start + stride * row))).collect()));
        let words: Vec<_> = words.into_iter().map(Variable::get).collect();

        let values = first_attempts(l, call, sampler, &words);
        let units: Vec<_> =
            (0..).zip(values.chunks(unit_values)).map(|(row, unit)| (stride * row, unit.concat())).collect();
        when(is_inside, || sink.store_inside(l, sink.address(start), &units));
        when(!is_inside, || {
            for (distance, unit) in &units {
                when((start + *distance).below(stop), || sink.store(l, start + *distance, unit));
            }
        });
        place.set(start + stride * rows);
        let goes_on = place.get().below(stop).in_any_lane();

        let doubtful = Variable::new((0..).zip(&values).fold(l.u32(0), |doubtful, (i, value)| {
            doubtful.replace((value[value.len() - 1] & (u32::MAX >> 1)).above(infinity), doubtful | 1 << i)
        }));
        repeat(|| {
            let chosen = doubtful.get().trailing_zeros();
            let pick = |k: usize| {
                (1..values.len()).fold(words[k], |word, i| word.replace(chosen.equals(i as u32), words[i * count + k]))
            };
            let unit = start + stride * (chosen >> unit_values.ilog2()).wide();
            let at = unit + ((chosen & (unit_values as u32 - 1)) * bytes as u32).wide();
            let is_wanted = doubtful.get().above(0) & unit.below(stop) & sink.holds(at, bytes as u32);
            queue.push(l, is_wanted, sink.address(at), &Vec::from_iter((0..count).map(pick)));
            doubtful.set(doubtful.get() & (doubtful.get() - 1));
            let has_more = doubtful.get().above(0).in_any_lane();
            let least = l.u32(WARP).replace(!goes_on & !has_more, 1);
            when(queue.length.get().at_least(least), || queue.serve(l, call, sampler));
            proceed_if(has_more | queue.length.get().at_least(least));
        });
        proceed_if(goes_on);
    };
    when(first.below(stop).in_any_lane(), || repeat(round));
}
