//! The least longest trip for pieces that roam.
//!
//! The squares of one colour within t smooth moves of a piece fill an octagon with sides along the
//! axes and diagonals, and so do those within t of every piece. Bisection finds the least t that
//! leaves a square. The exceptions matter only while t is tiny, and then each square is checked.

use std::collections::BTreeMap;

use super::best::Best;
use super::roamers::{Member, Roamers};
use crate::model::board::Rect;
use crate::runtime::memory;
use crate::search::closed_form::Metric;
use crate::search::closed_form::knight::MAX_EXCEPTION;
use crate::{Result, Square};

/// The least and the greatest x, y, x + y and x − y.
type Octagon = [(i64, i64); 4];

fn forms(Square { x, y }: Square) -> [i64; 4] {
    [x, y, x + y, x - y]
}

pub(super) struct Outliers<'a> {
    roamers: &'a Roamers,
    /// For each metric and colour, the members that lie furthest out in the eight directions.
    members: Vec<&'a Member>,
}

impl<'a> Outliers<'a> {
    pub fn new(roamers: &'a Roamers) -> Self {
        let mut extremes = BTreeMap::new();
        for member in &roamers.members {
            let values = forms(member.square);
            let known = extremes
                .entry((member.metric, member.square.colour()))
                .or_insert(values.map(|value| [(value, member); 2]));
            for ([low, high], value) in known.iter_mut().zip(values) {
                if value < low.0 {
                    *low = (value, member);
                } else if value > high.0 {
                    *high = (value, member);
                }
            }
        }
        let mut members: Vec<&Member> = extremes
            .into_values()
            .flatten()
            .flatten()
            .map(|(_, member)| member)
            .collect();
        members.sort_unstable_by_key(|member| (member.metric, member.square));
        members.dedup_by_key(|member| (member.metric, member.square));
        Self { roamers, members }
    }

    /// The true longest trip to `to`.
    pub fn at(&self, to: Square) -> u64 {
        let smooth = |member: &&Member| member.metric.smooth(member.square, to);
        match self.members.iter().map(smooth).fold(0, u64::max) {
            longest @ MAX_EXCEPTION.. => longest,
            _ => self
                .roamers
                .members
                .iter()
                .map(|member| self.roamers.trip(member, to))
                .fold(0, u64::max),
        }
    }

    /// The best squares in `area`: the least of them, and all of them if there are fewer than `keep`.
    pub fn best(&self, area: Rect, keep: usize) -> Result<Best> {
        const PARITIES: [Square; 4] = [
            Square::new(0, 0),
            Square::new(0, 1),
            Square::new(1, 0),
            Square::new(1, 1),
        ];
        let within = |moves, parity| squares(self.octagon(area, moves, parity));
        let mut cost = 0;
        let mut enough = self.at(self.members[0].square);
        while cost < enough {
            let middle = cost.midpoint(enough);
            if PARITIES
                .iter()
                .any(|&parity| within(middle, parity).next().is_some())
            {
                enough = middle;
            } else {
                cost = middle + 1;
            }
        }
        loop {
            let holds = |square: &Square| cost >= MAX_EXCEPTION || self.at(*square) <= cost;
            let best = |parity| within(cost, parity).filter(holds).take(keep);
            let squares = memory::collect(PARITIES.into_iter().flat_map(best))?;
            if !squares.is_empty() {
                return Ok(Best { cost, squares });
            }
            cost += 1;
        }
    }

    /// The squares of `area`, with the parities of `parity`, within `moves` smooth moves of all.
    /// Each bound has the parity of its form.
    fn octagon(&self, area: Rect, moves: u64, parity: Square) -> Octagon {
        let Rect { min, max } = area;
        let mut bounds = [
            (min.x, max.x),
            (min.y, max.y),
            (min.x + min.y, max.x + max.y),
            (min.x - max.y, max.x - min.y),
        ];
        for member in &self.members {
            let moves = moves as i64;
            let (straight, slant) = match member.metric {
                Metric::King => (moves, 2 * moves),
                Metric::Wazir => (moves, moves),
                Metric::Knight => {
                    let spare = (moves + member.square.colour() + parity.colour()) & 1;
                    (2 * (moves - spare), 3 * (moves - spare))
                }
            };
            let limits = forms(member.square)
                .into_iter()
                .zip([straight, straight, slant, slant]);
            for ((low, high), (centre, radius)) in bounds.iter_mut().zip(limits) {
                *low = (centre - radius).max(*low);
                *high = (centre + radius).min(*high);
            }
        }
        for ((low, high), form) in bounds.iter_mut().zip(forms(parity)) {
            *low += (*low ^ form) & 1;
            *high -= (*high ^ form) & 1;
        }
        bounds
    }
}

/// The squares with the octagon's parities, in order. Every column that it tries holds one.
fn squares(octagon: Octagon) -> impl Iterator<Item = Square> {
    let [x, y, sum, difference] = octagon;
    let first =
        x.0.max(sum.0 - y.1)
            .max(difference.0 + y.0)
            .max((sum.0 + difference.0) / 2);
    let last =
        x.1.min(sum.1 - y.0)
            .min(difference.1 + y.1)
            .min((sum.1 + difference.1) / 2);
    let is_sound = octagon.iter().all(|(low, high)| low <= high);
    let every_other = |first: i64, last: i64| (first..=last).step_by(2);
    let columns = is_sound.then(|| every_other(first + ((first ^ x.0) & 1), last));
    columns.into_iter().flatten().flat_map(move |column| {
        let low = y.0.max(sum.0 - column).max(column - difference.1);
        let high = y.1.min(sum.1 - column).min(column - difference.0);
        every_other(low, high).map(move |row| Square::new(column, row))
    })
}
