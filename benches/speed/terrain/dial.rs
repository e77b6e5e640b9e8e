//! The plain program to beat on terrain: a padded flat array, Dial's bucket queue, one full search
//! for each piece, one thread. Its arguments are a picture's file, a piece, an objective and the
//! starts. It prints the meeting's cost, and then a route a line.

use std::io::{BufWriter, Write};

const PAD: usize = 2;
/// More than the greatest cost of a square, and a power of two.
const BUCKETS: usize = 16;
const UNREACHED: u32 = u32::MAX;

/// The cost of landing on each square, and 0 for a wall.
struct CostMap {
    stride: usize,
    costs: Vec<u8>,
}

impl CostMap {
    fn read(text: &str) -> Self {
        let rows: Vec<&str> = text.lines().collect();
        let stride = rows[0].len() + 2 * PAD;
        let mut costs = vec![0; stride * (rows.len() + 2 * PAD)];
        for (padded, row) in costs.chunks_mut(stride).skip(PAD).zip(rows) {
            for (cost, letter) in padded[PAD..].iter_mut().zip(row.bytes()) {
                *cost = match letter {
                    b'#' => 0,
                    b'.' => 1,
                    digit => digit - b'0',
                };
            }
        }
        Self { stride, costs }
    }

    fn index(&self, pair: &str) -> usize {
        let (x, y) = pair.split_once(',').unwrap();
        let [x, y] = [x, y].map(|number| number.parse::<usize>().unwrap() + PAD);
        y * self.stride + x
    }
}

pub fn run(arguments: &[&str]) {
    let [file, piece, objective, starts @ ..] = arguments else {
        panic!("the arguments are a file, a piece, an objective and the starts");
    };
    let map = CostMap::read(&std::fs::read_to_string(file).unwrap());
    let starts: Vec<usize> = starts.iter().map(|start| map.index(start)).collect();
    let longest = *objective == "longest";
    let row = map.stride as isize;
    let both_ways = |[a, b, c, d]: [isize; 4]| [a, b, c, d, -a, -b, -c, -d];
    let knight = both_ways([row - 2, row + 2, 2 * row - 1, 2 * row + 1]);
    let king = both_ways([1, row - 1, row, row + 1]);
    match *piece {
        "knight" => print_meeting(&map, knight, &starts, longest),
        "king" => print_meeting(&map, king, &starts, longest),
        "wazir" => print_meeting(&map, [1, row, -1, -row], &starts, longest),
        _ => panic!("the baseline has no {piece}"),
    }
}

fn print_meeting<const N: usize>(
    map: &CostMap,
    offsets: [isize; N],
    starts: &[usize],
    longest: bool,
) {
    let mut field = vec![UNREACHED; map.costs.len()];
    let mut unseen = map.costs.clone();
    let mut buckets: [Vec<u32>; BUCKETS] = Default::default();
    let mut search = |start: usize, field: &mut [u32]| {
        field.fill(UNREACHED);
        unseen.copy_from_slice(&map.costs);
        unseen[start] = 0;
        buckets[0].push(start as u32);
        let mut distance = 0;
        while buckets.iter().any(|bucket| !bucket.is_empty()) {
            let mut bucket = std::mem::take(&mut buckets[distance % BUCKETS]);
            for here in bucket.drain(..) {
                field[here as usize] = distance as u32;
                for offset in offsets {
                    let next = (here as usize).wrapping_add_signed(offset);
                    // A move's cost depends only on where it lands, so a square's first offer is
                    // its best, and it is queued once.
                    let cost = usize::from(unseen[next]);
                    if cost != 0 {
                        unseen[next] = 0;
                        buckets[(distance + cost) % BUCKETS].push(next as u32);
                    }
                }
            }
            buckets[distance % BUCKETS] = bucket;
            distance += 1;
        }
    };
    let mut totals = vec![0_u32; map.costs.len()];
    for &start in starts {
        search(start, &mut field);
        let pairs = totals.iter_mut().zip(&field);
        if longest {
            for (total, &trip) in pairs {
                *total = trip.max(*total);
            }
        } else {
            for (total, &trip) in pairs {
                *total = total.saturating_add(trip);
            }
        }
    }
    let cost = *totals.iter().min().unwrap();
    let best = totals.iter().position(|&total| total == cost).unwrap();
    // Backwards, a route differs in cost only by its two ends, so one search gives every route.
    search(best, &mut field);
    let downhill = |&here: &usize| {
        let lower = field[here].checked_sub(map.costs[here].into())?;
        let mut onward = offsets.iter().map(|&by| here.wrapping_add_signed(by));
        onward.find(|&next| field[next] == lower)
    };
    let mut out = BufWriter::new(std::io::stdout().lock());
    writeln!(out, "{cost}").unwrap();
    for &start in starts {
        for index in std::iter::successors(Some(start), downhill) {
            let (x, y) = (index % map.stride - PAD, index / map.stride - PAD);
            write!(out, "{x},{y} ").unwrap();
        }
        writeln!(out).unwrap();
    }
}
