//! One bit a square, line by line, so that a run along a line is measured a word at a time.

use crate::Result;
use crate::model::board::Grid;
use crate::runtime::memory;

const BITS: usize = 64;

/// The rows of a grid, or its columns. All round them lie zeros, which may be read.
pub(super) struct Lines {
    pub words: Vec<u64>,
    /// Words from one line to the next. The first of each line is empty.
    pub stride: usize,
    count: usize,
    length: usize,
}

impl Lines {
    fn empty(count: usize, length: usize) -> Result<Self> {
        let stride = length.div_ceil(BITS) + 1;
        Ok(Self {
            words: memory::zeroed((count + 2) * stride + 1)?,
            stride,
            count,
            length,
        })
    }

    /// The open squares of a grid whose cells are all 0 or 1.
    pub fn open_rows(grid: &Grid) -> Result<Self> {
        let mut rows = Self::empty(grid.height, grid.width)?;
        for (y, cells) in grid.cells.chunks_exact(grid.width).enumerate() {
            let first = rows.first_word(y);
            for (word, cells) in rows.words[first..].iter_mut().zip(cells.chunks(BITS)) {
                *word = packed(cells);
            }
        }
        Ok(rows)
    }

    /// Lines of the same shape, with what `word` gives for each index of [`Self::words`].
    pub fn like(&self, word: impl Fn(usize) -> u64) -> Result<Self> {
        let mut lines = Self::empty(self.count, self.length)?;
        for index in self.first_word(0)..self.first_word(self.count) - 1 {
            lines.words[index] = word(index);
        }
        Ok(lines)
    }

    /// Columns for rows.
    pub fn transposed(&self) -> Result<Self> {
        let mut turned = Self::empty(self.length, self.count)?;
        for top in (0..self.count).step_by(BITS) {
            for left in (0..self.length).step_by(BITS) {
                let mut block = [0; BITS];
                for (word, line) in block.iter_mut().zip(top..self.count) {
                    *word = self.words[self.first_word(line) + left / BITS];
                }
                transpose(&mut block);
                for (word, line) in block.into_iter().zip(left..self.length) {
                    let index = turned.first_word(line) + top / BITS;
                    turned.words[index] = word;
                }
            }
        }
        Ok(turned)
    }

    fn first_word(&self, line: usize) -> usize {
        (line + 1) * self.stride + 1
    }

    /// The word and the bit of the square `at` along `line`.
    #[inline(always)]
    pub fn locate(&self, line: i64, at: i64) -> (usize, u32) {
        let bit = (((line + 1) * self.stride as i64 + 1) * BITS as i64 + at) as u64;
        ((bit / BITS as u64) as usize, (bit % BITS as u64) as u32)
    }

    #[inline(always)]
    pub fn get(&self, line: i64, at: i64) -> bool {
        let (word, bit) = self.locate(line, at);
        self.words[word] >> bit & 1 == 1
    }

    pub fn flip(&mut self, line: i64, at: i64) {
        let (word, bit) = self.locate(line, at);
        self.words[word] ^= 1 << bit;
    }

    /// How many ones follow `at` in the direction of `sign`, up to `most`.
    #[inline(always)]
    pub fn run(&self, line: i64, at: i64, sign: i64, most: i64) -> i64 {
        let (mut word, bit) = self.locate(line, at + sign);
        let mut run;
        if sign > 0 {
            let mut zeros = !self.words[word] & u64::MAX << bit;
            run = -i64::from(bit);
            while zeros == 0 && run + 64 < most {
                word += 1;
                run += 64;
                zeros = !self.words[word];
            }
            run += i64::from(zeros.trailing_zeros());
        } else {
            let mut zeros = !self.words[word] & u64::MAX >> (63 - bit);
            run = i64::from(bit) - 63;
            while zeros == 0 && run + 64 < most {
                word -= 1;
                run += 64;
                zeros = !self.words[word];
            }
            run += i64::from(zeros.leading_zeros());
        }
        run.min(most)
    }
}

/// Up to 64 cells of 0 or 1, as bits.
#[inline]
fn packed(cells: &[u8]) -> u64 {
    // The product gathers the lowest bit of each byte in its highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let (eights, rest) = cells.as_chunks::<8>();
    let last = rest.iter().rfold(0, |bits, &it| bits << 1 | u64::from(it));
    eights.iter().rfold(last, |bits, &eight| {
        bits << 8 | u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56
    })
}

/// Swaps the two quarters that lie off the diagonal, and then does so within each quarter.
fn transpose(block: &mut [u64; BITS]) {
    for side in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << side) + 1);
        for square in block.chunks_exact_mut(2 * side) {
            let (upper, lower) = square.split_at_mut(side);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differences = (*upper >> side ^ *lower) & low_halves;
                *upper ^= differences << side;
                *lower ^= differences;
            }
        }
    }
}
