//! A wavelet matrix: how many of the first few values are below a bound, in O(log n).

pub(super) struct WaveletMatrix {
    /// One for each bit of the values, highest first.
    levels: Vec<Level>,
}

struct Level {
    /// 64 values' bits, and how many bits are set before them.
    words: Vec<(u64, usize)>,
    zeros: usize,
}

impl WaveletMatrix {
    /// Each value is less than the number of values.
    pub fn new(mut values: Vec<u32>) -> Self {
        let bits = usize::BITS - values.len().leading_zeros();
        let levels = (0..bits).rev().map(|bit| {
            let mut words = Vec::with_capacity(values.len() / 64 + 2);
            let mut ones = 0;
            for chunk in values.chunks(64) {
                let packed = |word: u64, value: &u32| word << 1 | u64::from(value >> bit & 1);
                let word = chunk.iter().rev().fold(0, packed);
                words.push((word, ones));
                ones += word.count_ones() as usize;
            }
            words.push((0, ones));
            let zeros = values.len() - ones;
            let mut parted = vec![0; values.len()];
            let mut next = [0, zeros];
            for &value in &values {
                let place = &mut next[(value >> bit & 1) as usize];
                parted[*place] = value;
                *place += 1;
            }
            values = parted;
            Level { words, zeros }
        });
        Self {
            levels: levels.collect(),
        }
    }

    /// Neither `first` nor `bound` is more than the number of values.
    pub fn count_below(&self, first: usize, bound: usize) -> usize {
        let (mut start, mut end) = (0, first);
        let mut count = 0;
        for (level, bit) in self.levels.iter().zip((0..self.levels.len()).rev()) {
            let ones = (level.ones_before(start), level.ones_before(end));
            let zeros = (start - ones.0, end - ones.1);
            if bound >> bit & 1 == 1 {
                count += zeros.1 - zeros.0;
                (start, end) = (level.zeros + ones.0, level.zeros + ones.1);
            } else {
                (start, end) = zeros;
            }
        }
        count
    }
}

impl Level {
    fn ones_before(&self, place: usize) -> usize {
        let (word, before) = self.words[place / 64];
        before + (word & ((1 << (place % 64)) - 1)).count_ones() as usize
    }
}
