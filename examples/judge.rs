//! hihoCoder 1308 in one file, on the standard library alone: paste it into an online judge.
//!
//! Three knights stand on an 8×8 board. For each case, print the fewest moves in total that bring
//! them to one square.

use std::collections::VecDeque;
use std::io::{self, Read, Write};

const LEAPS: [(i32, i32); 8] = [
    (1, 2),
    (2, 1),
    (2, -1),
    (1, -2),
    (-1, -2),
    (-2, -1),
    (-2, 1),
    (-1, 2),
];

/// A knight's distance from `start` to every square, by breadth-first search.
fn distances(start: usize) -> [u32; 64] {
    let mut distance = [u32::MAX; 64];
    distance[start] = 0;
    let mut queue = VecDeque::new();
    queue.push_back(start);
    while let Some(here) = queue.pop_front() {
        for &(dx, dy) in &LEAPS {
            let (x, y) = (here as i32 / 8 + dx, here as i32 % 8 + dy);
            let next = (x * 8 + y) as usize;
            if (0..8).contains(&x) && (0..8).contains(&y) && distance[next] == u32::MAX {
                distance[next] = distance[here] + 1;
                queue.push_back(next);
            }
        }
    }
    distance
}

fn square(name: &str) -> usize {
    match *name.to_ascii_uppercase().as_bytes() {
        [file @ b'A'..=b'H', rank @ b'1'..=b'8'] => usize::from((file - b'A') * 8 + rank - b'1'),
        _ => panic!("{:?} is not a square from A1 to H8", name),
    }
}

fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    // The first word is the count, which the squares make needless.
    let squares: Vec<usize> = input.split_whitespace().skip(1).map(square).collect();
    let table: Vec<[u32; 64]> = (0..64).map(distances).collect();
    let mut out = io::BufWriter::new(io::stdout());
    for knights in squares.chunks(3) {
        let total = |place: usize| {
            knights
                .iter()
                .map(|&knight| table[knight][place])
                .sum::<u32>()
        };
        writeln!(out, "{}", (0..64).map(total).min().unwrap())?;
    }
    out.flush()
}
