//! A cost on every square, from a start or to some goals: what distances and flow fields write.

use crate::field::table::CostTable;
use crate::{Board, Cost, Distances, Flow, Origin, Piece};

#[derive(Clone, Copy)]
pub(crate) enum Costs<'a> {
    From(&'a Distances),
    To(&'a Flow),
}

impl<'a> Costs<'a> {
    pub fn piece(self) -> &'a Piece {
        match self {
            Self::From(distances) => &distances.start().piece,
            Self::To(flow) => flow.piece(),
        }
    }

    pub fn table(self) -> &'a CostTable {
        match self {
            Self::From(distances) => &distances.table,
            Self::To(flow) => &flow.table,
        }
    }

    pub fn greatest(self) -> Cost {
        self.table().costs().flatten().max().unwrap_or_default()
    }

    /// `kind` is the piece's name, as long as there is room for.
    pub fn title(self, board: &Board, kind: &str) -> String {
        match self {
            Self::From(distances) => {
                let start = board.label(distances.start().square);
                format!("Distances of the {kind} from {start}")
            }
            Self::To(flow) => match flow.goals() {
                &[goal] => format!("Flow of the {kind} to {}", board.label(goal)),
                goals => format!("Flow of the {kind} to the nearest of {} goals", goals.len()),
            },
        }
    }
}

/// Whether each of its moves goes to a neighbouring square, so that a direction says it all.
pub(super) fn only_steps(piece: &Piece) -> bool {
    let (x, y) = piece.moves(Origin::BottomLeft).reach();
    x.max(y) <= 1
}
