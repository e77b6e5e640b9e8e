//! The plain program to beat: a padded flat array, one full search for each piece, one thread.

use super::job::Job;

const PAD: usize = 2;
const KNIGHT: [(isize, isize); 8] = [
    (1, 2),
    (2, 1),
    (2, -1),
    (1, -2),
    (-1, -2),
    (-2, -1),
    (-2, 1),
    (-1, 2),
];
const WAZIR: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

pub struct Map {
    pub stride: usize,
    pub open: Vec<bool>,
}

impl Map {
    pub fn read(text: &[u8]) -> Self {
        let rows: Vec<&str> = std::str::from_utf8(text).unwrap().lines().skip(4).collect();
        let stride = Self::stride(text);
        let mut open = vec![false; stride * (rows.len() + 2 * PAD)];
        for (padded, row) in open.chunks_mut(stride).skip(PAD).zip(rows) {
            for (cell, letter) in padded[PAD..].iter_mut().zip(row.bytes()) {
                *cell = letter == b'.';
            }
        }
        Self { stride, open }
    }

    pub fn index(&self, (x, y): (i64, i64)) -> usize {
        (y as usize + PAD) * self.stride + x as usize + PAD
    }

    /// The stride that [`Self::read`] gives this text.
    pub fn stride(text: &[u8]) -> usize {
        let row = text.split(|&byte| byte == b'\n').nth(4).unwrap();
        row.trim_ascii_end().len() + 2 * PAD
    }

    /// It undoes [`Self::index`].
    pub fn square(index: usize, stride: usize) -> (usize, usize) {
        (index % stride - PAD, index / stride - PAD)
    }

    pub fn offsets<const N: usize>(&self, steps: [(isize, isize); N]) -> [isize; N] {
        steps.map(|(dx, dy)| dy * self.stride as isize + dx)
    }

    pub fn leaps(&self, piece: &str) -> Vec<isize> {
        if piece == "knight" {
            self.offsets(KNIGHT).into()
        } else {
            self.offsets(WAZIR).into()
        }
    }

    /// Calls `visit` with each square an octile walker can step to, and the step's length.
    #[inline]
    pub fn walk(&self, here: usize, mut visit: impl FnMut(usize, f64)) {
        let open = |offset: isize| self.open[here.wrapping_add_signed(offset)];
        let sides = self.offsets(WAZIR);
        for turn in 0..4 {
            let (ahead, beside) = (sides[turn], sides[(turn + 1) % 4]);
            if open(ahead) {
                visit(here.wrapping_add_signed(ahead), 1.0);
                if open(beside) && open(ahead + beside) {
                    visit(
                        here.wrapping_add_signed(ahead + beside),
                        std::f64::consts::SQRT_2,
                    );
                }
            }
        }
    }
}

/// The meeting's cost and its routes.
pub fn meet(job: &Job) -> (f64, Vec<Vec<usize>>) {
    let map = Map::read(&job.map);
    match job.piece {
        "knight" => leapers(job, &map, map.offsets(KNIGHT)),
        "wazir" => leapers(job, &map, map.offsets(WAZIR)),
        _ => walkers(job, &map),
    }
}

fn leapers<const N: usize>(job: &Job, map: &Map, offsets: [isize; N]) -> (f64, Vec<Vec<usize>>) {
    const WALL: u32 = u32::MAX;
    const UNSEEN: u32 = u32::MAX - 1;
    let blank: Vec<u32> = map
        .open
        .iter()
        .map(|&open| if open { UNSEEN } else { WALL })
        .collect();
    let mut field = blank.clone();
    let mut queue = Vec::with_capacity(blank.len());
    let mut search = |start: usize, field: &mut [u32]| {
        field.copy_from_slice(&blank);
        field[start] = 0;
        queue.clear();
        queue.push(start as u32);
        let mut head = 0;
        while let Some(&here) = queue.get(head) {
            head += 1;
            let distance = field[here as usize] + 1;
            for offset in offsets {
                let next = (here as usize).wrapping_add_signed(offset);
                if field[next] == UNSEEN {
                    field[next] = distance;
                    queue.push(next as u32);
                }
            }
        }
    };
    let mut totals = vec![0_u32; blank.len()];
    for &start in &job.starts {
        search(map.index(start), &mut field);
        let pairs = totals.iter_mut().zip(&field);
        if job.longest {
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
    search(
        totals.iter().position(|&total| total == cost).unwrap(),
        &mut field,
    );
    let downhill = |&here: &usize| {
        let lower = field[here].checked_sub(1)?;
        offsets
            .iter()
            .map(|&offset| here.wrapping_add_signed(offset))
            .find(|&next| field[next] == lower)
    };
    let route = |&start| std::iter::successors(Some(map.index(start)), downhill).collect();
    (cost.into(), job.starts.iter().map(route).collect())
}

fn walkers(job: &Job, map: &Map) -> (f64, Vec<Vec<usize>>) {
    let mut field = vec![0.0; map.open.len()];
    // Dial's buckets, one for each whole cost. No step is shorter than 1, so the squares of a bucket
    // cannot improve each other, and none is as long as 2, so it leads one or two buckets on.
    let mut buckets: [Vec<u32>; 4] = Default::default();
    let mut search = |start: usize, field: &mut [f64]| {
        field.fill(f64::INFINITY);
        field[start] = 0.0;
        buckets[0].push(start as u32);
        let mut level = 0;
        while !buckets[level % 4].is_empty() || !buckets[(level + 1) % 4].is_empty() {
            while let Some(here) = buckets[level % 4].pop() {
                let cost = field[here as usize];
                if cost < level as f64 {
                    continue;
                }
                map.walk(here as usize, |next, length| {
                    let offer = cost + length;
                    // The margin keeps rounding from queueing a square again for an equal cost.
                    if offer + 1e-9 < field[next] {
                        field[next] = offer;
                        buckets[offer as u32 as usize % 4].push(next as u32);
                    }
                });
            }
            level += 1;
        }
    };
    let mut totals = vec![0.0; map.open.len()];
    for &start in &job.starts {
        search(map.index(start), &mut field);
        for (total, &trip) in totals.iter_mut().zip(&field) {
            *total = job.combine(*total, trip);
        }
    }
    let cost = totals.iter().copied().fold(f64::INFINITY, f64::min);
    search(
        totals.iter().position(|&total| total == cost).unwrap(),
        &mut field,
    );
    let downhill = |&here: &usize| {
        let mut found = None;
        map.walk(here, |next, length| {
            if field[next] + length < field[here] + 1e-7 {
                found = Some(next);
            }
        });
        found
    };
    let route = |&start| std::iter::successors(Some(map.index(start)), downhill).collect();
    (cost, job.starts.iter().map(route).collect())
}
