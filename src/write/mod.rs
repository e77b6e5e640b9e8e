//! Values to text, JSON and SVG.

mod frame;
mod options;
mod tour;

pub use options::{Format, Style};
#[allow(unused_imports)]
pub use tour::*;
