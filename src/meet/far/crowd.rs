//! Knights, kings and wazirs on an open board where each can reach every square.

use crate::distance::formula::{Gait, knight};
use crate::{Board, Placed, Square};

/// Pieces of one kind on one square.
#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    pub gait: Gait,
    pub square: Square,
    pub copies: u64,
}

pub(super) struct Crowd {
    /// Sorted by gait, then square.
    pub members: Vec<Member>,
    size: Option<(u64, u64)>,
}

impl Crowd {
    /// `None` if a piece is of another kind, or is a knight on a board too narrow to roam.
    pub fn new(board: &Board, pieces: &[Placed]) -> Option<Self> {
        let size = board.size();
        let sorted = |placed: &Placed| {
            let gait = Gait::of(&placed.piece)?;
            (gait != Gait::Knight || knight::roams(size)).then_some((gait, placed.square))
        };
        let mut pieces: Vec<_> = pieces.iter().map(sorted).collect::<Option<_>>()?;
        pieces.sort_unstable();
        let members = pieces.chunk_by(|a, b| a == b).map(|alike| Member {
            gait: alike[0].0,
            square: alike[0].1,
            copies: alike.len() as u64,
        });
        Some(Self {
            members: members.collect(),
            size,
        })
    }

    pub fn with_gait(&self, gait: Gait) -> &[Member] {
        let start = self.members.partition_point(|member| member.gait < gait);
        let end = self.members.partition_point(|member| member.gait <= gait);
        &self.members[start..end]
    }

    /// The true distance.
    pub fn trip(&self, member: &Member, to: Square) -> u64 {
        let trip = member.gait.distance(self.size, member.square, to);
        trip.expect("every member roams")
    }

    /// How far the true total at `to` is above the smooth one.
    pub fn detours(&self, to: Square) -> u64 {
        const RADIUS: i64 = knight::EXCEPTION_RADIUS;
        let knights = self.with_gait(Gait::Knight);
        let nearby = (-RADIUS..=RADIUS).flat_map(|dx| {
            let start = knights.partition_point(|knight| knight.square < to.shifted(dx, -RADIUS));
            let column = knights[start..].iter();
            column.take_while(move |knight| knight.square <= to.shifted(dx, RADIUS))
        });
        let detour =
            |knight: &Member| self.trip(knight, to) - knight.gait.smooth(knight.square, to);
        nearby.map(|knight| knight.copies * detour(knight)).sum()
    }
}
