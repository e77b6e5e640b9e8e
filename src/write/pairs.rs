//! A tour's squares as `x,y`, copied from tables of numerals that are spelled once.

use std::io::{self, Write};

use crate::{Square, Tour};

const BUFFER: usize = 1 << 16;
/// A longer number is put together from two numerals.
const BASE: usize = 10_000;
const NUMERAL: usize = 8;

/// Writes each square between `before`, of at most two bytes, and `after`, of one.
pub(super) fn write(out: &mut impl Write, tour: Tour, before: &str, after: &str) -> io::Result<()> {
    let (width, height) = tour.board_size();
    let columns = Numerals::new(width as usize, before, ",");
    let rows = Numerals::new(height as usize, "", after);
    let mut buffer = vec![0; BUFFER + 4 * NUMERAL];
    let mut filled = 0;
    for Square { x, y } in tour {
        filled += columns.put(x as usize, &mut buffer[filled..]);
        filled += rows.put(y as usize, &mut buffer[filled..]);
        if filled >= BUFFER {
            out.write_all(&buffer[..std::mem::take(&mut filled)])?;
        }
    }
    out.write_all(&buffer[..filled])
}

/// Text of up to seven bytes, with its length in the eighth.
struct Numeral([u8; NUMERAL]);

impl Numeral {
    fn new(text: std::fmt::Arguments) -> Self {
        let mut bytes = [0; NUMERAL];
        let mut room = &mut bytes[..NUMERAL - 1];
        room.write_fmt(text)
            .expect("a stored board's coordinates fit");
        bytes[NUMERAL - 1] = (NUMERAL - 1 - room.len()) as u8;
        Self(bytes)
    }

    /// Copies all eight bytes, which is quicker than fewer, and returns how many of them count.
    #[inline(always)]
    fn put(&self, room: &mut [u8]) -> usize {
        *room.first_chunk_mut().expect("the buffer has slack") = self.0;
        self.0[NUMERAL - 1].into()
    }
}

/// The numbers below a bound, each between two fixed strings.
struct Numerals {
    short: Vec<Numeral>,
    heads: Vec<Numeral>,
    tails: Vec<Numeral>,
}

impl Numerals {
    fn new(bound: usize, before: &str, after: &str) -> Self {
        let short = |number| Numeral::new(format_args!("{before}{number}{after}"));
        let head = |number| Numeral::new(format_args!("{before}{number}"));
        let tail = |number| Numeral::new(format_args!("{number:04}{after}"));
        Self {
            short: (0..bound.min(BASE)).map(short).collect(),
            heads: (0..bound.div_ceil(BASE)).map(head).collect(),
            tails: (0..bound.saturating_sub(BASE).min(BASE))
                .map(tail)
                .collect(),
        }
    }

    #[inline(always)]
    fn put(&self, number: usize, room: &mut [u8]) -> usize {
        if let Some(numeral) = self.short.get(number) {
            return numeral.put(room);
        }
        let head = self.heads[number / BASE].put(room);
        head + self.tails[number % BASE].put(&mut room[head..])
    }
}
