//! What every kernel knows of its call.

use super::Kernel;
use crate::distribution::{Formula, Method, Source, Values};
use crate::engine::Key;
use crate::gpu::arguments::{ADMIT_NEXT, COUNT, HEADER, OUT, PARAMETERS, STATES, TABLE, TYPE_CODE};
use crate::lanes::{Lanes, Value, load_all};
use crate::record::ir::Statement;
use crate::record::{Global, Recorder, Table, U32, U64, barrier, emit, side_by_side, when};
use crate::stream::{Layout, Position, header};

/// The argument at this word.
pub fn argument(place: usize) -> U32 {
    Recorder.load(Table::arguments(), place)
}

/// The 64-bit argument at this word.
pub fn wide_argument(place: usize) -> U64 {
    Recorder.load_wide(Table::arguments(), place / 2)
}

/// Starts a kernel, and returns the stream's header.
pub fn begin(resident: bool) -> Table {
    emit(Statement::AwaitEarlierKernels);
    when(argument(ADMIT_NEXT).equals(1), || emit(Statement::AdmitNextKernel));
    if resident { Table::changing(wide_argument(HEADER)) } else { Table::arguments() }
}

/// The stream's constants.
pub fn constants(header: Table) -> Table {
    Table::read_only(Recorder.load_wide(header, header::CONSTANTS / 2))
}

/// A call for values.
pub struct Call {
    pub kernel: Kernel,
    pub method: Method,
    pub header: Table,
    pub position: Position<Recorder>,
    pub key: Key<Recorder>,
    /// The engines or the dimensions.
    pub width: U32,
    pub constants: Table,
    pub parameters: Table,
    pub states: Global,
    pub out: U64,
    /// The number of values.
    pub n: U64,
}

impl Call {
    /// Starts a kernel.
    pub fn begin(l: Recorder, kernel: Kernel, method: Method, engines: Option<u32>) -> Self {
        let header = begin(kernel.resident);
        Self {
            kernel,
            method,
            header,
            position: Position::load(l, header),
            key: Key { seed: l.load_wide(header, header::SEED / 2), round_keys: load_all(l, header, header::ORIGIN) },
            width: engines.map_or_else(|| l.load(header, header::WIDTH), |engines| l.u32(engines)),
            constants: constants(header),
            parameters: Table::arguments().skip(PARAMETERS),
            states: Global(wide_argument(STATES)),
            out: wide_argument(OUT),
            n: wide_argument(COUNT),
        }
    }

    /// The size of a group's values.
    pub fn group_bytes(&self) -> u32 {
        self.method.group_bytes() as u32
    }

    /// The values of whole groups of raw words, packed into words. A skip makes none.
    pub fn convert(&self, l: Recorder, words: &[U32]) -> Vec<U32> {
        if self.kernel.skips {
            return Vec::new();
        }
        let table = Table::read_only(wide_argument(TABLE));
        let halves = |wide: U64| [l.low(wide), l.high(wide)];
        let values = side_by_side(words.chunks_exact(self.method.group_words()), |group| {
            let group = if self.method.source == Source::High { &group[1..] } else { group };
            let group = std::array::from_fn(|i| group[i % group.len()]);
            let values = match self.method.formula {
                Formula::Variate(sampler, count) => {
                    sampler.apply::<_, false>(l, self.parameters, table, group, count.into())
                }
                formula => formula.apply(l, self.parameters, table, group),
            };
            match values {
                Values::Word(word) => vec![word],
                Values::Words(words) => words.to_vec(),
                Values::Wide(wide) => halves(wide).to_vec(),
                Values::Wides(wides) => wides.map(halves).concat(),
            }
        });
        let (values, bits): (Vec<_>, _) = (values.concat(), 8 * self.group_bytes().min(4));
        let packed = values.chunks(32 / bits as usize).map(|pieces| pieces.iter().copied().rev());
        packed.filter_map(|pieces| pieces.reduce(|high, low| high * (1 << (bits % 32)) + low)).collect()
    }

    /// [`convert`](Self::convert) for several units of equally many groups.
    pub fn convert_each(&self, l: Recorder, units: &[Vec<U32>]) -> Vec<Vec<U32>> {
        // Units of less than a word must not be packed together.
        if units[0].len() / self.method.group_words() * self.method.group_bytes() < 4 {
            return side_by_side(units.iter(), |words| self.convert(l, words));
        }
        let values = self.convert(l, &units.concat());
        values.chunks((values.len() / units.len()).max(1)).map(<[_]>::to_vec).collect()
    }

    /// Ends a resident kernel. Every block has read the header when the last one finishes, so that one advances it.
    pub fn advance_header(&self, l: Recorder, layout: Layout) {
        barrier();
        when(l.thread().equals(0), || {
            let (header, last) = (Global(wide_argument(HEADER)), l.blocks() - 1);
            when(header.word(l.u32(header::TICKET as u32)).take_ticket(last).equals(last), || {
                // Read again, which spares the registers that would hold it all along.
                let (position, width) = (Position::load(l, self.header), l.load(self.header, header::WIDTH));
                let position = position.after(l, layout, width, self.method, argument(TYPE_CODE), self.n);
                position.words(l).into_iter().enumerate().for_each(|(i, word)| header.store(i, word));
            });
        });
    }
}
