//! Kinds that tell up from down.

use super::Piece;

impl Piece {
    /// Whether it has a move upwards that it cannot make downwards.
    pub(crate) fn leans_up(&self) -> bool {
        let (moves, mirrored) = (&self.0.y_up, &self.0.y_down);
        // Both are sorted by step, so a search finds the few that could be equal.
        moves.iter().filter(|m| m.dy > 0).any(|m| {
            let from = mirrored.partition_point(|other| (other.dx, other.dy) < (m.dx, m.dy));
            !mirrored[from..].contains(m)
        })
    }

    pub(crate) fn has_lopsided_steps(&self) -> bool {
        self.base_name().starts_with("steps:") && self.0.y_up != self.0.y_down
    }

    /// How to write its moves upside down, and with `sideways` mirrored left to right as well.
    pub(crate) fn turned(&self, sideways: bool) -> String {
        if self.base_name().starts_with("steps:") {
            let across = if sideways { -1 } else { 1 };
            let steps = self.0.y_down.iter().map(|m| (across * m.dx, m.dy));
            return Self::from_steps(steps).map_or_else(|_| String::new(), |kind| kind.to_string());
        }
        let opposite = |letter| match letter {
            'f' => 'b',
            'b' => 'f',
            'l' if sideways => 'r',
            'r' if sideways => 'l',
            other => other,
        };
        self.base_name().chars().map(opposite).collect()
    }
}
