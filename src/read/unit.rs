//! A unit from the options that another language's caller gives.

use crate::{Piece, Result, Terrain};

/// What sets a unit apart from its kind. Whatever is left out stays as the kind has it.
///
/// ```
/// use knightmeet::read::UnitOptions;
/// let options = UnitOptions { size: Some(2), terrain: vec!["~=wall".into()], ..Default::default() };
/// assert_eq!(options.unit("cart", &"octile".parse()?)?.size(), 2);
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct UnitOptions {
    /// As [`Piece::with_weight`] takes it.
    pub weight: Option<f64>,
    /// As [`Piece::with_delay`] takes it.
    pub delay: Option<f64>,
    /// `landing` or `mean`.
    pub pays: Option<String>,
    /// As [`Piece::with_size`] takes it.
    pub size: Option<u32>,
    /// `never`, `one` or `always`.
    pub corners: Option<String>,
    /// Entries `CELL=COST`.
    pub terrain: Vec<String>,
    /// A width, a height and costs, as [`Piece::with_costs`] takes them.
    pub costs: Option<(u64, u64, Vec<u8>)>,
    /// The same, as [`Piece::with_real_costs`] takes them.
    pub real_costs: Option<(u64, u64, Vec<f64>)>,
}

impl UnitOptions {
    /// The unit of this name and kind.
    pub fn unit(self, name: &str, kind: &Piece) -> Result<Piece> {
        let mut piece = kind.with_terrain(&Terrain::from_entries(&self.terrain)?);
        if let Some(weight) = self.weight {
            piece = piece.with_weight(weight)?;
        }
        if let Some(delay) = self.delay {
            piece = piece.with_delay(delay)?;
        }
        if let Some(pays) = self.pays {
            piece = piece.with_pays(pays.parse()?)?;
        }
        if let Some(size) = self.size {
            piece = piece.with_size(size)?;
        }
        if let Some(corners) = self.corners {
            piece = piece.with_corners(corners.parse()?)?;
        }
        if let Some((width, height, costs)) = self.costs {
            piece = piece.with_costs(width, height, costs)?;
        }
        if let Some((width, height, costs)) = self.real_costs {
            piece = piece.with_real_costs(width, height, costs)?;
        }
        piece.named(name)
    }
}
