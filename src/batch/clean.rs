//! The contest's clean lines, such as `B2 D3 F4`: one subtraction checks a line, one multiplication
//! numbers it, and a table holds its answer.

use super::triples::{NO_DIGIT, Triples};

/// Lines that are answered together, with one branch for all of them.
const BLOCK: usize = 8;

const LOWER_CASE: u64 = u64::from_le_bytes([32, 0, 0, 32, 0, 0, 32, 0]);
const COORDINATES: u64 = u64::from_le_bytes([7, 7, 0, 7, 7, 0, 7, 7]);

/// Answers up to `most` clean lines at the start of `input`, and returns their bytes and their number.
pub(super) fn answer(
    input: &[u8],
    most: u64,
    triples: &Triples,
    out: &mut Vec<u8>,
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
    let first = u64::from_le_bytes([b'a', b'1', separator, b'a', b'1', separator, b'a', b'1']);
    let most = usize::try_from(most).unwrap_or(usize::MAX);
    let (stride, lines) = match [ending, after] {
        [b'\r', b'\n'] => (
            10,
            Shape::<10> {
                first,
                ending: [ending, after],
            }
            .answer(input, most, triples, out),
        ),
        _ => (
            9,
            Shape::<9> {
                first,
                ending: [ending, 0],
            }
            .answer(input, most, triples, out),
        ),
    };
    (stride * lines, lines as u64)
}

/// Lines of `STRIDE` bytes with one separator and one ending.
#[derive(Clone, Copy)]
struct Shape<const STRIDE: usize> {
    /// The line `a1 a1 a1`, with this shape's separator.
    first: u64,
    ending: [u8; 2],
}

impl<const STRIDE: usize> Shape<STRIDE> {
    fn answer(self, input: &[u8], most: usize, triples: &Triples, out: &mut Vec<u8>) -> usize {
        let (lines, _) = input.as_chunks::<STRIDE>();
        let lines = &lines[..lines.len().min(most)];
        let in_blocks = self.answer_blocks::<BLOCK>(lines, triples, out);
        in_blocks + self.answer_blocks::<1>(&lines[in_blocks..], triples, out)
    }

    /// Goes on while whole blocks of `LINES` lines are clean, and returns the number of lines.
    fn answer_blocks<const LINES: usize>(
        self,
        lines: &[[u8; STRIDE]],
        triples: &Triples,
        out: &mut Vec<u8>,
    ) -> usize {
        let (blocks, _) = lines.as_chunks::<LINES>();
        for (done, block) in blocks.iter().enumerate() {
            let mut strays = 0;
            let mut faults = 0;
            let mut text = [[0; 2]; LINES];
            for (line, answer) in block.iter().zip(&mut text) {
                let word = u64::from_le_bytes(std::array::from_fn(|at| line[at]));
                let offsets = (word | LOWER_CASE).wrapping_sub(self.first);
                // Each square's file and rank come together as 6 bits, and then the three as 18.
                let squares = (offsets | offsets >> 5) & 0x003f_0000_3f00_003f;
                let digit =
                    triples[(squares.wrapping_mul(1 << 46 | 1 << 28 | 1 << 10) >> 46) as usize];
                strays |= offsets;
                faults |= digit & NO_DIGIT
                    | (8..STRIDE).fold(0, |bits, at| bits | (line[at] ^ self.ending[at - 8]));
                *answer = [digit, b'\n'];
            }
            if strays & !COORDINATES != 0 || faults != 0 {
                return done * LINES;
            }
            out.extend_from_slice(text.as_flattened());
        }
        blocks.len() * LINES
    }
}
