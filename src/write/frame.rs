//! What every JSON answer says about its board.

use serde::Serialize;

use crate::{Board, Origin};

#[derive(Serialize)]
pub(super) struct Frame {
    width: Option<u64>,
    height: Option<u64>,
    origin: &'static str,
}

impl Frame {
    pub fn of(board: &Board) -> Self {
        let (width, height) = board.size().unzip();
        let origin = match board.origin() {
            Origin::BottomLeft => "bottom-left",
            Origin::TopLeft => "top-left",
        };
        Self {
            width,
            height,
            origin,
        }
    }
}
