//! The question that the playground saved with a map.

use std::sync::Arc;

use crate::{Board, Objective, Placed};

/// What a map that the playground saved says besides its squares and its pieces.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Saved {
    /// The objective of a meeting that names none.
    pub objective: Objective,
    /// Whether the saved pieces meet without collisions.
    pub avoids_collisions: bool,
    /// The start of a tour that names none.
    pub tour: Option<Placed>,
    /// The goals of a flow field that names none, each with the kind that it is for.
    pub flow: Vec<Placed>,
}

impl Board {
    /// The question that was saved with the map, if the playground saved it.
    pub fn saved(&self) -> Option<&Saved> {
        self.saved.as_deref()
    }

    /// The objective of a meeting that names none: the saved one, or else the total.
    pub fn objective(&self) -> Objective {
        self.saved()
            .map(|saved| saved.objective)
            .unwrap_or_default()
    }

    pub(crate) fn with_saved(mut self, saved: Saved) -> Self {
        self.saved = Some(Arc::new(saved));
        self
    }
}
