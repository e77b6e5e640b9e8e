//! The pieces of a meeting, sorted by kind, with those that are alike counted once.

use std::collections::HashMap;
use std::ops::Range;

use crate::distance::tiles::{self, Area, Compass, Heights, Slope};
use crate::meet::Question;
use crate::piece::Moves;
use crate::{Objective, Square};

pub(super) struct Kind<'a> {
    pub moves: &'a Moves,
    pub compass: Compass,
    pub members: Range<usize>,
    /// On each slope, the height of its lowest member.
    rearmost: Heights,
}

impl Kind<'_> {
    fn enrol(&mut self, start: Square, members: usize) {
        self.members.end = members;
        let heights = self.compass.lowest(Area::at(start));
        for (rearmost, height) in self.rearmost.iter_mut().zip(heights) {
            *rearmost = height.min(*rearmost);
        }
    }

    /// Its members cannot all be in `area` sooner, in parts of a move.
    fn longest_bound(&self, area: Area) -> i64 {
        let climbs = self.compass.lowest(area).into_iter().zip(self.rearmost);
        climbs.map(|(to, from)| to - from).fold(0, i64::max)
    }
}

/// The pieces of one kind on one square.
pub(super) struct Member {
    pub kind: usize,
    pub start: Square,
    /// How many times its trip counts in the cost.
    pub weight: u64,
}

pub(super) struct Party<'a> {
    pub objective: Objective,
    pub kinds: Vec<Kind<'a>>,
    pub members: Vec<Member>,
    /// The member that each of the question's pieces is.
    pub member_of: Vec<usize>,
}

impl<'a> Party<'a> {
    pub fn new(question: &Question<'a>) -> Self {
        let mut party = Self {
            objective: question.objective,
            kinds: Vec::new(),
            members: Vec::with_capacity(question.pieces.len()),
            member_of: vec![0; question.pieces.len()],
        };
        for (kind, start, piece) in sorted_by_kind(question) {
            let count = party.members.len();
            if kind == party.kinds.len() {
                let moves = question.pieces[piece].piece.moves(question.board.origin());
                party.kinds.push(Kind {
                    moves,
                    compass: Compass::new(moves),
                    members: count..count,
                    rearmost: [i64::MAX; _],
                });
            }
            match party.members.last_mut() {
                Some(last) if (last.kind, last.start) == (kind, start) => {
                    last.weight = party.objective.combine(last.weight, 1);
                }
                _ => party.members.push(Member {
                    kind,
                    start,
                    weight: 1,
                }),
            }
            party.kinds[kind].enrol(start, party.members.len());
            party.member_of[piece] = party.members.len() - 1;
        }
        party
    }

    pub fn kind_of(&self, member: &Member) -> &Kind<'a> {
        &self.kinds[member.kind]
    }

    pub fn starts(&self, kind: &Kind) -> Vec<Square> {
        let members = self.members[kind.members.clone()].iter();
        members.map(|member| member.start).collect()
    }

    /// How many trips add up to the cost.
    pub fn trips(&self) -> usize {
        match self.objective {
            Objective::Total => self.member_of.len(),
            Objective::Longest => 1,
        }
    }

    pub fn reach(&self) -> usize {
        let reaches = self.kinds.iter().map(|kind| tiles::reach(kind.moves));
        reaches.fold(1, usize::max)
    }

    /// The least area that holds every start.
    pub fn area(&self) -> Area {
        let starts = self.members.iter().map(|member| member.start);
        starts.fold(Area::at(self.members[0].start), Area::with)
    }

    /// No meeting in `area` costs less, in parts of a move.
    pub fn bound(&self, area: Area) -> i64 {
        if self.objective == Objective::Longest {
            let bounds = self.kinds.iter().map(|kind| kind.longest_bound(area));
            return bounds.fold(0, i64::max);
        }
        // Each trip is bounded by one slope. Their sum is a slope too, which is nearly flat where
        // the pieces pull against each other, so a large area loses little.
        let (mut sum, mut starts, centre) = (Slope::default(), 0, area.centre());
        for member in &self.members {
            let slope = self.kind_of(member).compass.steepest(member.start, centre);
            let weight = member.weight as i64;
            sum.x += slope.x * weight;
            sum.y += slope.y * weight;
            starts += slope.at(member.start) * weight;
        }
        (sum.lowest(area) - starts).max(0)
    }

    /// A square where the bound is about as low as it gets: a first guess at the meeting.
    pub fn middle(&self) -> Square {
        let area = self.area();
        let rated = |square| (self.bound(Area::at(square)), square);
        let (mut best, mut stride) = (
            rated(area.centre()),
            area.width().max(area.height()) as i64 / 4,
        );
        while stride > 1 {
            let around = [
                (1, 0),
                (0, 1),
                (-1, 0),
                (0, -1),
                (1, 1),
                (-1, 1),
                (-1, -1),
                (1, -1),
            ]
            .into_iter()
            .map(|(x, y)| best.1.shifted(x * stride, y * stride));
            let mut around = around.filter(|&square| area.contains(square)).map(rated);
            match around.find(|(bound, _)| *bound < best.0) {
                Some(better) => best = better,
                None => stride /= 2,
            }
        }
        best.1
    }
}

/// Each piece's kind, square and number. Kinds are numbered as they first appear.
fn sorted_by_kind(question: &Question) -> Vec<(usize, Square, usize)> {
    let (first, mut others) = (&question.pieces[0].piece, HashMap::new());
    let mut pieces = Vec::with_capacity(question.pieces.len());
    for (number, placed) in question.pieces.iter().enumerate() {
        let next = others.len() + 1;
        let kind = if placed.piece == *first {
            0
        } else {
            *others.entry(&placed.piece).or_insert(next)
        };
        pieces.push((kind, placed.square, number));
    }
    pieces.sort_unstable();
    pieces
}
