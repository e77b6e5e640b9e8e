//! A family of sets of rows, none of which is within another: what the sites serve within a radius.

use fearless_simd::dispatch;

use super::table::{CHUNK, Table, ones};
use crate::Result;
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;
use crate::runtime::sort::SharedSort;

const WORD: usize = u64::BITS as usize;

pub(super) struct Family {
    /// The length of a set, which has a bit for each row.
    words: usize,
    bits: Vec<u64>,
    /// A site for each set.
    pub sites: Vec<usize>,
    /// The set that last held another. Neighbours are alike, so it is tried first.
    last_holder: usize,
}

/// The rows of a set.
pub(super) fn rows_of(set: &[u64]) -> impl Iterator<Item = usize> {
    let words = set.iter().enumerate();
    words.flat_map(|(number, &word)| ones(word).map(move |bit| number * WORD + bit))
}

pub(super) fn has(set: &[u64], row: usize) -> bool {
    set[row / WORD] >> (row % WORD) & 1 != 0
}

/// The set of the first `count` rows.
pub(super) fn first_rows(count: usize) -> Vec<u64> {
    let word = |number: usize| u64::MAX >> ((number + 1) * WORD).saturating_sub(count);
    (0..count.div_ceil(WORD)).map(word).collect()
}

#[inline(always)]
fn is_within(inner: &[u64], outer: &[u64]) -> bool {
    inner.iter().zip(outer).all(|(a, b)| a & !b == 0)
}

fn size(set: &[u64]) -> u32 {
    set.iter().map(|word| word.count_ones()).sum()
}

impl Family {
    fn new(words: usize) -> Self {
        Self {
            words,
            bits: Vec::new(),
            sites: Vec::new(),
            last_holder: 0,
        }
    }

    /// The greatest sets of rows that one site serves within `radius`.
    pub fn within(table: &Table, radius: f64, deadline: &mut Deadline) -> Result<Self> {
        dispatch!(table.vectors, _ => Self::within_inline(table, radius, deadline))
    }

    /// A chunk's least costs give a set that holds those of all its sites. Large ones go first,
    /// so that most of the others are within a set of the family, and are never read.
    #[inline(always)]
    fn within_inline(table: &Table, radius: f64, deadline: &mut Deadline) -> Result<Self> {
        let words = table.rows.len().div_ceil(WORD);
        let mut hopes = memory::zeroed::<u64>(table.chunks() * words)?;
        let mut column = memory::zeroed::<u64>(table.chunks())?;
        for (word, rows) in table.rows.chunks(WORD).enumerate() {
            deadline.tick(column.len() * rows.len())?;
            column.fill(0);
            for (bit, row) in rows.iter().enumerate() {
                for (served, &least) in column.iter_mut().zip(&row.least) {
                    *served |= u64::from(least <= radius) << bit;
                }
            }
            for (hope, &served) in hopes.chunks_exact_mut(words).zip(&column) {
                hope[word] = served;
            }
        }
        let mut family = Self::new(words);
        let mut served = memory::zeroed::<[u64; CHUNK]>(words)?;
        let mut set = memory::zeroed::<u64>(words)?;
        for chunk in largest_first(&hopes, words)? {
            deadline.tick(family.bits.len())?;
            let hope = &hopes[chunk * words..][..words];
            if family.holds(hope) {
                continue;
            }
            served.fill([0; CHUNK]);
            for row in rows_of(hope) {
                let costs = table.rows[row].costs(chunk);
                for (served, cost) in served[row / WORD].iter_mut().zip(costs) {
                    *served |= u64::from(cost <= radius) << (row % WORD);
                }
            }
            for offset in 0..CHUNK {
                for (word, served) in set.iter_mut().zip(&served) {
                    *word = served[offset];
                }
                if !family.holds(&set) {
                    family.retain(|other| !is_within(other, &set));
                    family.push(&set, chunk * CHUNK + offset)?;
                }
            }
        }
        Ok(family)
    }

    /// The family that the sets with these `numbers` make on the rows `wanted`.
    pub fn restricted(&self, numbers: &[usize], wanted: &[u64]) -> Result<Self> {
        let mut parts = memory::with_capacity(numbers.len() * self.words)?;
        for &number in numbers {
            parts.extend(self.set(number).iter().zip(wanted).map(|(a, b)| a & b));
        }
        let mut family = Self::new(self.words);
        for index in largest_first(&parts, self.words)? {
            let part = &parts[index * self.words..][..self.words];
            if !family.holds(part) {
                family.push(part, self.sites[numbers[index]])?;
            }
        }
        Ok(family)
    }

    pub fn len(&self) -> usize {
        self.sites.len()
    }

    #[inline(always)]
    pub fn set(&self, number: usize) -> &[u64] {
        &self.bits[number * self.words..][..self.words]
    }

    /// Whether `set` is empty, or within one of the family's.
    #[inline(always)]
    fn holds(&mut self, set: &[u64]) -> bool {
        if self.last_holder < self.len() && is_within(set, self.set(self.last_holder)) {
            return true;
        }
        let mut sets = self.bits.chunks_exact(self.words);
        let holder = sets.rposition(|other| is_within(set, other));
        self.last_holder = holder.unwrap_or(self.len());
        holder.is_some() || size(set) == 0
    }

    fn push(&mut self, set: &[u64], site: usize) -> Result<()> {
        memory::extend(&mut self.bits, set.iter().copied())?;
        memory::push(&mut self.sites, site)
    }

    fn retain(&mut self, keeps: impl Fn(&[u64]) -> bool) {
        for number in (0..self.len()).rev() {
            if !keeps(self.set(number)) {
                let last = self.bits.len() - self.words;
                self.bits.copy_within(last.., number * self.words);
                self.bits.truncate(last);
                self.sites.swap_remove(number);
            }
        }
    }
}

/// The numbers of the sets in `bits` that are not empty, from the largest set down.
#[inline(always)]
fn largest_first(bits: &[u64], words: usize) -> Result<Vec<usize>> {
    let sizes = memory::collect(bits.chunks_exact(words).map(size))?;
    let mut order = memory::collect((0..sizes.len()).filter(|&number| sizes[number] > 0))?;
    order.shared_sort_by_key(|&number| std::cmp::Reverse(sizes[number]));
    Ok(order)
}
