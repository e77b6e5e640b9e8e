//! The values that a question is made of, and the route that an answer is.

pub(crate) mod board;
pub(crate) mod cost;
pub(crate) mod entry;
pub(crate) mod hex_layout;
pub(crate) mod lineup;
pub(crate) mod objective;
pub(crate) mod piece;
pub(crate) mod role;
pub(crate) mod route;
pub(crate) mod square;
pub(crate) mod terrain;
pub(crate) mod world;
