//! Knights, kings and wazirs on an open board where each can reach every square.

use crate::meet::groups::Groups;
use crate::runtime::memory;
use crate::search::closed_form::{Metric, knight};
use crate::{Board, Result, Square};

/// Pieces of one kind on one square.
#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    pub metric: Metric,
    pub square: Square,
    pub copies: u64,
}

pub(super) struct Roamers {
    /// Sorted by metric, then square.
    pub members: Vec<Member>,
    size: Option<(u64, u64)>,
}

impl Roamers {
    /// `None` if a piece is of another kind, or is a knight on a board too narrow to roam.
    pub fn new(board: &Board, groups: &Groups) -> Result<Option<Self>> {
        let size = board.size();
        let mut members = Vec::new();
        for kind in &groups.kinds {
            let metric = match Metric::of(kind.piece) {
                Some(metric) if metric != Metric::Knight || knight::roams(size) => metric,
                _ => return Ok(None),
            };
            let of_kind = groups.of(kind).iter().map(|group| Member {
                metric,
                square: group.start,
                copies: group.weight as u64,
            });
            memory::extend(&mut members, of_kind)?;
        }
        members.sort_unstable_by_key(|member| (member.metric, member.square));
        Ok(Some(Self { members, size }))
    }

    pub fn with_metric(&self, metric: Metric) -> &[Member] {
        let start = self
            .members
            .partition_point(|member| member.metric < metric);
        let end = self
            .members
            .partition_point(|member| member.metric <= metric);
        &self.members[start..end]
    }

    /// The true distance.
    pub fn trip(&self, member: &Member, to: Square) -> u64 {
        let trip = member.metric.distance(self.size, member.square, to);
        trip.expect("every member roams")
    }

    /// How far the true total at `to` is above the smooth one.
    pub fn detours(&self, to: Square) -> u64 {
        const RADIUS: i64 = knight::EXCEPTION_RADIUS;
        let knights = self.with_metric(Metric::Knight);
        let nearby = (-RADIUS..=RADIUS).flat_map(|dx| {
            let start = knights.partition_point(|knight| knight.square < to.shifted(dx, -RADIUS));
            let column = knights[start..].iter();
            column.take_while(move |knight| knight.square <= to.shifted(dx, RADIUS))
        });
        let detour =
            |knight: &Member| self.trip(knight, to) - knight.metric.smooth(knight.square, to);
        nearby.map(|knight| knight.copies * detour(knight)).sum()
    }
}
