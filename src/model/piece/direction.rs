//! Which way a kind's moves point on a board.

use std::sync::Arc;

use super::{Kind, Moves, Piece};
use crate::report::error::clip;
use crate::{Error, Origin, Remedy, Result};

/// What a board says about directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Facing {
    pub origin: Origin,
    /// Black's forward is down the board.
    pub is_black: bool,
}

impl Facing {
    /// Under this, every kind's moves are as they were written.
    pub const UPRIGHT: Self = Self {
        origin: Origin::BottomLeft,
        is_black: false,
    };
}

/// The axes that a kind's moves were written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Axes {
    /// Betza notation: forward and right, as the player sits.
    Player,
    /// `steps:`: up and right, as the board is drawn.
    Drawing,
    /// `offsets:`: x and y, as the board counts them.
    Board,
    /// `hex`: x and y of the sheared board.
    Axial,
}

/// A kind's moves as written, and their mirror images where those differ.
#[derive(Clone)]
pub(super) struct Mirrored {
    pub written: Moves,
    upside_down: Option<Moves>,
    left_to_right: Option<Moves>,
    turned: Option<Moves>,
}

impl Mirrored {
    pub fn new(written: Moves) -> Self {
        let image =
            |across, along| Some(written.mirrored(across, along)).filter(|it| *it != written);
        Self {
            upside_down: image(1, -1),
            left_to_right: image(-1, 1),
            turned: image(-1, -1),
            written,
        }
    }

    /// Whether they differ when turned upside down.
    pub fn is_lopsided(&self) -> bool {
        self.upside_down.is_some()
    }

    fn has_direction(&self) -> bool {
        self.is_lopsided() || self.left_to_right.is_some()
    }

    #[inline]
    fn get(&self, flips_x: bool, flips_y: bool) -> &Moves {
        let image = match (flips_x, flips_y) {
            (false, false) => &None,
            (false, true) => &self.upside_down,
            (true, false) => &self.left_to_right,
            (true, true) => &self.turned,
        };
        image.as_ref().unwrap_or(&self.written)
    }
}

impl Kind {
    /// The axes, where they make a difference.
    pub(super) fn telling_axes(&self) -> Option<Axes> {
        self.moves.has_direction().then_some(self.axes)
    }
}

impl Piece {
    /// Its moves in the coordinates of a board.
    #[inline]
    pub(crate) fn moves(&self, facing: Facing) -> &Moves {
        let y_runs_down = facing.origin == Origin::TopLeft;
        let moves = &self.0.moves;
        match self.0.axes {
            Axes::Player => moves.get(facing.is_black, y_runs_down != facing.is_black),
            Axes::Drawing => moves.get(false, y_runs_down),
            Axes::Board | Axes::Axial => moves.get(false, false),
        }
    }

    /// The same kind, whose `steps:` go up as the board is drawn even where y runs down, as those of
    /// [`from_steps`](Self::from_steps) do. It is for kinds that were stored as text.
    #[must_use]
    pub fn as_drawn(&self) -> Self {
        if !self.0.is_ambiguous {
            return self.clone();
        }
        self.changed(|kind| kind.is_ambiguous = false)
    }

    /// The same kind, with a name that can be read back on a board with this origin.
    pub(crate) fn spelt_for(&self, origin: Origin) -> Self {
        if !self.needs_offsets(origin) {
            return self.clone();
        }
        self.changed(|kind| {
            let moves = kind.moves.get(false, true).clone();
            kind.base = spelling(Axes::Board, &moves);
            kind.axes = Axes::Board;
            kind.moves = Arc::new(Mirrored::new(moves));
        })
    }

    /// Whether its name would be ambiguous on a board with this origin, although its moves are not.
    pub(crate) fn needs_offsets(&self, origin: Origin) -> bool {
        let kind = &self.0;
        let is_drawn = kind.axes == Axes::Drawing && !kind.is_ambiguous;
        origin == Origin::TopLeft && is_drawn && kind.moves.is_lopsided()
    }

    /// Refuses typed `steps:` whose dy may have been meant either way.
    #[inline]
    pub(crate) fn check_direction(&self, origin: Origin) -> Result<()> {
        if self.0.is_ambiguous && origin == Origin::TopLeft {
            return Err(self.ambiguity());
        }
        Ok(())
    }

    #[cold]
    fn ambiguity(&self) -> Error {
        let down = spelling(Axes::Board, &self.0.moves.written);
        let up = spelling(Axes::Board, self.0.moves.get(false, true));
        Error::bad_input(format!(
            "`{}` is ambiguous on this board, where y runs down",
            clip(self.base_name())
        ))
        .with_help(format!(
            "write {} if dy adds to y, or {} if dy is up",
            clip(&down),
            clip(&up)
        ))
        .with_remedy(Remedy::Spelling(down))
        .with_remedy(Remedy::Spelling(up))
    }
}

/// The text for exactly these leaps.
pub(super) fn spelling(axes: Axes, moves: &Moves) -> String {
    let prefix = match axes {
        Axes::Board | Axes::Axial => "offsets",
        Axes::Player | Axes::Drawing => "steps",
    };
    let mut steps: Vec<String> = moves.iter().map(|m| format!("{},{}", m.dx, m.dy)).collect();
    // A rule for corners may give one step two ways.
    steps.dedup();
    format!("{prefix}:{}", steps.join("/"))
}
