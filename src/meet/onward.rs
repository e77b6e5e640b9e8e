//! The trip on from a meeting. To the tally it is one more group, which `groups` makes.

use super::MeetQuery;
use crate::model::entry::Entry;
use crate::{Error, Piece, Result, Route, Square};

impl MeetQuery<'_> {
    /// Has the pieces go on from the meeting to `goal`, as one piece. That trip, times its weight
    /// and after its delay, is added to the cost once, under either objective.
    ///
    /// `goal` is a square, or a [`Placed`](crate::Placed) piece that gives the kind too. For a bare
    /// square the kind is the first piece's, without its weight and its delay.
    ///
    /// ```
    /// use knightmeet::{Board, Objective, Piece, Square, meet};
    /// let wazir: Piece = "wazir".parse()?;
    /// let (board, pieces) = (Board::default(), [wazir.at((0, 0)), wazir.at((4, 0))]);
    /// let query = meet(&board, &pieces).objective(Objective::Longest);
    /// let meeting = query.then(wazir.with_weight(3)?.at((7, 0))).solve()?.found().unwrap();
    /// assert_eq!((meeting.square, meeting.cost), (Square::new(7, 0), 7.into()));
    /// assert_eq!(meeting.onward.unwrap().moves, 0);
    /// # Ok::<(), knightmeet::Error>(())
    /// ```
    pub fn then(mut self, goal: impl Into<Entry>) -> Self {
        let first = self.pieces.first();
        let kind = first.map_or_else(Piece::knight, |first| first.piece.counting_plainly());
        self.onward = Some(goal.into().placed(&kind));
        self
    }

    pub(super) fn check_onward(&self) -> Result<()> {
        self.onward.as_ref().map_or(Ok(()), |onward| {
            self.board.check_kind(&onward.piece)?;
            let subject = || "the goal of the trip after".to_owned();
            self.board
                .check_open_for(&onward.piece, onward.square, subject)
        })
    }

    /// Refuses an onward trip, which `what` do not cover.
    pub(super) fn refuse_onward(&self, what: &str) -> Result<()> {
        match self.onward {
            None => Ok(()),
            Some(_) => Err(
                Error::unsupported(format!("{what} do not cover a trip after"))
                    .with_help("leave the trip after out"),
            ),
        }
    }

    /// The onward route from the `meeting` square, if one is asked for.
    pub(super) fn onward_route(&self, meeting: Square) -> Result<Option<Route>> {
        let Some(onward) = &self.onward else {
            return Ok(None);
        };
        let start = [onward.piece.at(meeting)];
        Ok(self.routes_to(&start, onward.square)?.pop())
    }
}
