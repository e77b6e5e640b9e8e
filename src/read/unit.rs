//! Units and traits from the options that another language's caller gives.

use crate::{Error, Piece, Placed, Result, Terrain};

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

/// Gives each of `pieces` its own of the `weights` and of the `delays`, where those are given. It
/// fails if a piece has another already.
///
/// ```
/// use knightmeet::{Piece, read};
/// let mut villages = [Piece::knight().at((0, 0)), Piece::knight().at((7, 7))];
/// read::traits(&mut villages, Some(&[120.0, 0.5]), None)?;
/// assert_eq!(villages[1].piece.weight(), 0.5);
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn traits(
    pieces: &mut [Placed],
    weights: Option<&[f64]>,
    delays: Option<&[f64]>,
) -> Result<()> {
    let plain = Piece::knight();
    let mut give = |name: &str,
                    values: &[f64],
                    own: fn(&Piece) -> f64,
                    with: fn(&Piece, f64) -> Result<Piece>| {
        if values.len() != pieces.len() {
            let message = format!(
                "there are {} {name}s for {} pieces",
                values.len(),
                pieces.len()
            );
            return Err(Error::bad_input(message)
                .with_help("give one for each piece, and first for those that are drawn"));
        }
        for (index, (placed, &value)) in pieces.iter_mut().zip(values).enumerate() {
            let piece = &placed.piece;
            let changed = match own(piece) {
                own_value if own_value == value => continue,
                own_value if own_value == own(&plain) => with(piece, value),
                _ => Err(
                    Error::bad_input(format!("the {piece} has another {name} already"))
                        .with_help("give it in one place"),
                ),
            };
            placed.piece = changed.map_err(|error| error.about(&format!("{name}s[{index}]")))?;
        }
        Ok(())
    };
    weights.map_or(Ok(()), |it| {
        give("weight", it, Piece::weight, Piece::with_weight)
    })?;
    delays.map_or(Ok(()), |it| {
        give("delay", it, Piece::delay, Piece::with_delay)
    })
}
