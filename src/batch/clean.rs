//! The contest's clean lines, such as `B2 D3 F4`: one subtraction checks a line, one multiplication
//! numbers it, and a table that fills as it is used holds its answer.

const TRIPLES: usize = 1 << 18;
const NOT_YET_KNOWN: u8 = 0;
/// The answer is not one digit, or the line is an error: the tolerant reader takes it.
const NOT_CLEAN: u8 = 1;
/// Lines that are answered together, with one branch for all of them.
const BLOCK: usize = 8;
/// Fewer lines than this are not worth the table's memory.
const FEWEST_BYTES: usize = 1 << 10;

const LOWER_CASE: u64 = u64::from_le_bytes([32, 0, 0, 32, 0, 0, 32, 0]);
const COORDINATES: u64 = u64::from_le_bytes([7, 7, 0, 7, 7, 0, 7, 7]);

/// A square of the 8×8 board as its file and rank, from 0.
pub(super) type FileAndRank = (i64, i64);

#[derive(Default)]
pub(super) struct CleanLines {
    /// For each triple: its answer's ASCII digit, or one of the two marks.
    answers: Option<Box<[u8; TRIPLES]>>,
}

impl CleanLines {
    /// Answers up to `most` clean lines at the start of `input`, and returns their bytes and their
    /// number. `solve` gives a triple's cost, or `None` to leave its line alone.
    pub fn answer(
        &mut self,
        input: &[u8],
        most: u64,
        out: &mut Vec<u8>,
        solve: impl FnMut([FileAndRank; 3]) -> Option<u64>,
    ) -> (usize, u64) {
        let &[
            _,
            _,
            separator @ (b' ' | b'\t' | b',' | b';'),
            _,
            _,
            _,
            _,
            _,
            ending @ (b'\n' | b'\r'),
            after,
            ..,
        ] = input
        else {
            return (0, 0);
        };
        if self.answers.is_none() && input.len() >= FEWEST_BYTES {
            self.answers = vec![NOT_YET_KNOWN; TRIPLES].try_into().ok();
        }
        let Some(answers) = &mut self.answers else {
            return (0, 0);
        };
        let first = u64::from_le_bytes([b'a', b'1', separator, b'a', b'1', separator, b'a', b'1']);
        let most = usize::try_from(most).unwrap_or(usize::MAX);
        let (stride, lines) = match [ending, after] {
            [b'\r', b'\n'] => (
                10,
                Shape::<10> {
                    first,
                    ending: b"\r\n",
                }
                .answer(input, most, answers, out, solve),
            ),
            _ => (
                9,
                Shape::<9> {
                    first,
                    ending: &[ending],
                }
                .answer(input, most, answers, out, solve),
            ),
        };
        (stride * lines, lines as u64)
    }
}

/// Lines of `STRIDE` bytes with one separator and one ending.
struct Shape<'a, const STRIDE: usize> {
    /// The line `a1 a1 a1`, with this shape's separator.
    first: u64,
    ending: &'a [u8],
}

impl<const STRIDE: usize> Shape<'_, STRIDE> {
    /// The line's number among the triples, and bits that are all 0 only if it is clean.
    #[inline(always)]
    fn decode(&self, line: &[u8; STRIDE]) -> (usize, u64) {
        let word = u64::from_le_bytes(std::array::from_fn(|at| line[at]));
        let offsets = (word | LOWER_CASE).wrapping_sub(self.first);
        // Each square's file and rank come together as 6 bits, and then the three squares as 18.
        let squares = (offsets | offsets >> 5) & 0x003f_0000_3f00_003f;
        let number = squares.wrapping_mul(1 << 46 | 1 << 28 | 1 << 10) >> 46;
        let wrong_ending = (8..STRIDE).fold(0, |bits, at| bits | (line[at] ^ self.ending[at - 8]));
        (
            number as usize,
            offsets & !COORDINATES | u64::from(wrong_ending),
        )
    }

    fn answer(
        &self,
        input: &[u8],
        most: usize,
        answers: &mut [u8; TRIPLES],
        out: &mut Vec<u8>,
        mut solve: impl FnMut([FileAndRank; 3]) -> Option<u64>,
    ) -> usize {
        let (lines, _) = input.as_chunks::<STRIDE>();
        let lines = &lines[..lines.len().min(most)];
        let mut done = 0;
        loop {
            done += self.answer_known_blocks(&lines[done..], answers, out);
            for _ in 0..BLOCK {
                let Some((number, 0)) = lines.get(done).map(|line| self.decode(line)) else {
                    return done;
                };
                if answers[number] == NOT_YET_KNOWN {
                    let squares = [0, 6, 12].map(|shift| {
                        (
                            (number >> shift & 7) as i64,
                            (number >> (shift + 3) & 7) as i64,
                        )
                    });
                    answers[number] = solve(squares)
                        .filter(|&cost| cost < 10)
                        .map_or(NOT_CLEAN, |cost| b'0' + cost as u8);
                }
                if answers[number] == NOT_CLEAN {
                    return done;
                }
                out.extend([answers[number], b'\n']);
                done += 1;
            }
        }
    }

    /// Goes on while whole blocks are clean and already in the table.
    fn answer_known_blocks(
        &self,
        lines: &[[u8; STRIDE]],
        answers: &[u8; TRIPLES],
        out: &mut Vec<u8>,
    ) -> usize {
        let (blocks, _) = lines.as_chunks::<BLOCK>();
        for (done, block) in blocks.iter().enumerate() {
            let (mut faults, mut common_bits, mut text) = (0, u8::MAX, [b'\n'; 2 * BLOCK]);
            for (at, line) in block.iter().enumerate() {
                let (number, fault) = self.decode(line);
                faults |= fault;
                common_bits &= answers[number];
                text[2 * at] = answers[number];
            }
            // Every digit has the bits of `0`, and neither mark does.
            if faults != 0 || common_bits & b'0' != b'0' {
                return done * BLOCK;
            }
            out.extend_from_slice(&text);
        }
        blocks.len() * BLOCK
    }
}
