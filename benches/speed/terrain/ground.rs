//! Seeded terrain, laid over a map's open squares.

use fastrand::Rng;
use knightmeet::Board;

/// The distance between the random heights that hills are interpolated from.
const HILL_SPACING: usize = 32;

#[derive(Clone, Copy)]
pub enum Ground {
    Flat,
    /// One square in 10,000 costs 2 to 9.
    Specks,
    /// Smooth, from 1 to 5.
    Hills,
    /// From 1 to 9.
    Noise,
}

impl Ground {
    pub fn name(self) -> &'static str {
        match self {
            Self::Flat => "flat",
            Self::Specks => "a few costly squares",
            Self::Hills => "hills",
            Self::Noise => "noise",
        }
    }

    /// `board` as a picture, with this terrain.
    pub fn over(self, board: &Board) -> String {
        let (width, height) = board.size().unwrap();
        let mut rng = Rng::with_seed(width * height);
        let mut text = String::new();
        for y in 0..height as usize {
            for x in 0..width as usize {
                let cost = match self {
                    Self::Specks if rng.u32(..10_000) == 0 => rng.u8(2..=9),
                    Self::Flat | Self::Specks => 1,
                    Self::Hills => 1 + (5.0 * hill(x, y)) as u8,
                    Self::Noise => rng.u8(1..=9),
                };
                text.push(match board.landing_cost((x as i64, y as i64)) {
                    None => '#',
                    Some(_) if cost == 1 => '.',
                    Some(_) => (b'0' + cost).into(),
                });
            }
            text.push('\n');
        }
        text
    }
}

/// Value noise, from 0 to below 1.
fn hill(x: usize, y: usize) -> f64 {
    let (column, row) = (x / HILL_SPACING, y / HILL_SPACING);
    let height = |column: usize, row: usize| Rng::with_seed((row << 16 | column) as u64).f64();
    let between = |from: f64, to: f64, place: usize| {
        let share = (place % HILL_SPACING) as f64 / HILL_SPACING as f64;
        from + (to - from) * share * share * (3.0 - 2.0 * share)
    };
    let along = |row| between(height(column, row), height(column + 1, row), x);
    between(along(row), along(row + 1), y)
}
