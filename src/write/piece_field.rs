//! One piece's field of costs, from a start or to some goals, as every format takes it.

use crate::model::piece::Facing;
use crate::{Board, Cost, CostField, Distances, Flow, Piece};

#[derive(Clone, Copy)]
pub(crate) enum PieceField<'a> {
    Distances(&'a Distances),
    Flow(&'a Flow),
}

impl<'a> PieceField<'a> {
    pub fn piece(self) -> &'a Piece {
        match self {
            Self::Distances(distances) => &distances.start().piece,
            Self::Flow(flow) => flow.piece(),
        }
    }

    pub fn field(self) -> &'a CostField {
        match self {
            Self::Distances(distances) => distances,
            Self::Flow(flow) => flow,
        }
    }

    pub fn greatest(self) -> Cost {
        self.field().costs().flatten().max().unwrap_or_default()
    }

    /// `kind` is the piece's name, as long as there is room for.
    pub fn title(self, board: &Board, kind: &str) -> String {
        match self {
            Self::Distances(distances) => {
                let start = board.label(distances.start().square);
                format!("Distances of the {kind} from {start}")
            }
            Self::Flow(flow) => match flow.goals() {
                &[goal] => format!("Flow of the {kind} to {}", board.label(goal)),
                goals => format!("Flow of the {kind} to the nearest of {} goals", goals.len()),
            },
        }
    }
}

/// Whether each of its moves goes to a neighbouring square, so that a direction says it all.
pub(super) fn only_steps(piece: &Piece) -> bool {
    let (x, y) = piece.moves(Facing::UPRIGHT).reach();
    x.max(y) <= 1
}
