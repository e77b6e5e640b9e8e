//! What a piece can do.

mod betza;
mod direction;
mod hex;
mod moves;
mod names;
mod parse;
mod traits;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

pub(crate) use direction::Facing;
use direction::{Axes, Mirrored};
pub(crate) use moves::{Move, Moves, Standard};
pub(crate) use traits::OwnCosts;
use traits::Traits;
pub use traits::{Corners, Pays};

use crate::runtime::limits;
use crate::{Error, Result, Square};

/// A kind of piece. Clones are cheap, and two pieces are equal when they move alike and have the
/// same traits, terrain and unit's name.
///
/// Parse one from a name, Betza notation, a leaper's `a,b`, `steps:dx,dy/…` or `offsets:dx,dy/…`, with
/// any traits after it.
/// `Display` gives its name where it has one, and but for a unit, text that parses to the same piece.
///
/// ```
/// use knightmeet::Piece;
/// assert_eq!("1,2".parse::<Piece>()?, Piece::knight());
/// assert_eq!("nN".parse::<Piece>()?.to_string(), "horse");
/// assert_eq!("N:weight=2".parse::<Piece>()?, Piece::knight().with_weight(2)?);
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone)]
pub struct Piece(Arc<Kind>);

#[derive(Clone)]
struct Kind {
    /// `unit` or else `base`, and the traits that differ from those that this implies.
    name: String,
    base: String,
    unit: Option<String>,
    implied: Traits,
    traits: Traits,
    own_costs: Option<Arc<OwnCosts>>,
    /// Shared, since each piece of a crowd may be a kind with a weight of its own.
    moves: Arc<Mirrored>,
    axes: Axes,
    /// Whether it was typed as `steps:` that tell up from down.
    is_ambiguous: bool,
}

/// A piece on a square.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Placed {
    /// Its kind.
    pub piece: Piece,
    /// Where it stands.
    pub square: Square,
}

impl Piece {
    /// The knight of chess.
    pub fn knight() -> Self {
        static KNIGHT: LazyLock<Piece> =
            LazyLock::new(|| Piece::called("knight", names::leaper(1, 2)));
        KNIGHT.clone()
    }

    /// The piece that leaps `a` squares one way and `b` the other, each at most 1,000.
    pub fn leaper(a: i32, b: i32) -> Result<Self> {
        check_step(a, b)?;
        let (short, long) = (a.abs().min(b.abs()), a.abs().max(b.abs()));
        Ok(Self::described(names::leaper(a, b), || {
            format!("({short},{long})")
        }))
    }

    /// The leaper with exactly these steps: dx to the right, and dy up as the board is drawn.
    ///
    /// ```
    /// use knightmeet::Piece;
    /// assert_eq!(Piece::from_steps([(1, 2), (-1, 2)])?.name(), "steps:-1,2/1,2");
    /// # Ok::<(), knightmeet::Error>(())
    /// ```
    pub fn from_steps(steps: impl IntoIterator<Item = (i32, i32)>) -> Result<Self> {
        Self::with_leaps(steps, Axes::Drawing)
    }

    /// The leaper whose moves add exactly these to x and y, as the board counts them.
    pub fn from_offsets(offsets: impl IntoIterator<Item = (i32, i32)>) -> Result<Self> {
        Self::with_leaps(offsets, Axes::Board)
    }

    fn with_leaps(steps: impl IntoIterator<Item = (i32, i32)>, axes: Axes) -> Result<Self> {
        let checked = |(dx, dy)| check_step(dx, dy).map(|()| Move::leap(dx, dy));
        let moves = Moves::new(steps.into_iter().map(checked).collect::<Result<_>>()?);
        if moves.is_empty() {
            return Err(Error::bad_input("the piece has no steps").with_help("give at least one"));
        }
        let name = direction::spelling(axes, &moves);
        Ok(Self::described(moves, || name).changed(|kind| kind.axes = axes))
    }

    /// The names that parse to a piece that moves on squares.
    pub fn names() -> impl Iterator<Item = &'static str> {
        names::NAMED.iter().map(Self::name)
    }

    /// A piece of this kind on `square`. See [`Placed`].
    pub fn at(&self, square: impl Into<Square>) -> Placed {
        Placed {
            piece: self.clone(),
            square: square.into(),
        }
    }

    /// What it is called, as `Display` prints it.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The name of the kind that it was made from, without a unit's name or traits.
    pub(crate) fn base_name(&self) -> &str {
        &self.0.base
    }

    /// Whether this is `octile` or `raster`, whose diagonal steps are √2 long.
    pub fn is_octile(&self) -> bool {
        matches!(self.base_name(), "octile" | "raster")
    }

    /// Whether the two differ in nothing but a unit's name and a delay.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self == other
            || self.weight() == other.weight()
                && self.size() == other.size()
                && self.0.moves.written == other.0.moves.written
                && self.0.telling_axes() == other.0.telling_axes()
                && self.0.own_costs == other.0.own_costs
    }

    pub(crate) fn mover(&self) -> Mover<'_> {
        Mover(&self.0)
    }

    fn called(name: &str, moves: Moves) -> Self {
        let corners = if name == "octile" {
            Corners::Never
        } else {
            Corners::Always
        };
        let traits = Traits {
            weight: 1.0,
            delay: 0.0,
            pays: moves.pays(),
            size: 1,
            corners,
        };
        Self(Arc::new(Kind {
            name: name.to_owned(),
            base: name.to_owned(),
            unit: None,
            implied: traits,
            traits,
            own_costs: None,
            moves: Arc::new(Mirrored::new(moves)),
            axes: Axes::Player,
            is_ambiguous: false,
        }))
    }

    /// The named piece that has these moves, if there is one.
    fn described(moves: Moves, description: impl FnOnce() -> String) -> Self {
        match names::NAMED
            .iter()
            .find(|named| named.0.moves.written == moves)
        {
            Some(named) => named.clone(),
            None => Self::called(&description(), moves),
        }
    }
}

fn check_step(dx: i32, dy: i32) -> Result<()> {
    if (dx, dy) == (0, 0) {
        return Err(Error::bad_input("a step of 0,0 goes nowhere")
            .with_help("leave it out: every piece may stay where it is"));
    }
    if dx.unsigned_abs().max(dy.unsigned_abs()) > limits::LEAP.unsigned_abs() {
        return Err(
            Error::refused("the leap is past the limit of 1,000 squares each way")
                .with_help("scale the board and the leap down by a common factor"),
        );
    }
    Ok(())
}

/// A piece without its weight and its delay: all that its routes depend on, and its unit's name.
#[derive(Clone, Copy)]
pub(crate) struct Mover<'a>(&'a Kind);

impl Mover<'_> {
    /// All that tells movers apart but their ground. The moves tell the corners and the payment.
    fn identity(&self) -> (u8, &Option<String>, &Moves, Option<Axes>) {
        let kind = self.0;
        (
            kind.traits.size,
            &kind.unit,
            &kind.moves.written,
            kind.telling_axes(),
        )
    }
}

impl PartialEq for Mover<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
            || self.identity() == other.identity() && self.0.own_costs == other.0.own_costs
    }
}

impl Eq for Mover<'_> {}

impl Hash for Mover<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.identity(), self.0.ground_key()).hash(state);
    }
}

impl PartialEq for Piece {
    fn eq(&self, other: &Self) -> bool {
        self.weight() == other.weight()
            && self.delay() == other.delay()
            && self.mover() == other.mover()
    }
}

/// No weight or delay is NaN.
impl Eq for Piece {}

impl Hash for Piece {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (
            self.mover(),
            self.weight().to_bits(),
            self.delay().to_bits(),
        )
            .hash(state);
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Piece({})", self.name())
    }
}
