//! Text to values.

mod square;
