//! What sets a unit apart from its plain kind: weight, delay, size, corners, how it pays, a name
//! and its own ground.

use std::fmt::Write;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Kind, Mirrored, Move, Moves, Piece, names};
use crate::model::board::{Grid, grid_of_costs};
use crate::model::cost::{Shortest, check_positive, is_whole};
use crate::report::error::clip;
use crate::runtime::memory;
use crate::{Board, Cost, Error, Result, Square, Terrain, limits};

/// How many of the two squares beside a single diagonal step may be walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Corners {
    /// Both must be open. It is the rule of `octile`.
    Never,
    /// At least one must be open.
    One,
    /// Neither need be. It is the rule of every other piece.
    Always,
}

/// Which squares a step pays for.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Pays {
    /// The one that it lands on.
    #[default]
    Landing,
    /// The mean of the one that it leaves and the one that it lands on. It is the rule of `raster`.
    Mean,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Traits {
    pub weight: f64,
    pub delay: f64,
    pub pays: Pays,
    pub size: u8,
    pub corners: Corners,
}

/// What a unit pays in place of the board's costs.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum OwnCosts {
    Terrain(Terrain),
    /// A cost for each square of a board of its size.
    Costs(Grid),
    /// All that it sees in one meeting, where every start but its `own` is a wall.
    AmongStarts {
        own: Square,
        grid: Arc<Grid>,
    },
}

impl Kind {
    /// What tells most grounds apart, and is quick to hash.
    pub(super) fn ground_key(&self) -> (Option<&Terrain>, Option<Square>) {
        match self.own_costs.as_deref() {
            Some(OwnCosts::AmongStarts { own, .. }) => (None, Some(*own)),
            _ => (self.terrain(), None),
        }
    }

    pub(super) fn terrain(&self) -> Option<&Terrain> {
        match self.own_costs.as_deref() {
            Some(OwnCosts::Terrain(terrain)) => Some(terrain),
            _ => None,
        }
    }
}

impl Piece {
    /// How many times its trip counts in a meeting's cost.
    pub fn weight(&self) -> f64 {
        self.0.traits.weight
    }

    /// How late it sets out. It counts in a meeting as this, plus its weight times its trip.
    pub fn delay(&self) -> f64 {
        self.0.traits.delay
    }

    /// Which squares its steps pay for.
    pub fn pays(&self) -> Pays {
        self.0.traits.pays
    }

    /// Whether its weight and its delay are whole numbers.
    pub fn has_whole_traits(&self) -> bool {
        is_whole(self.weight()) && is_whole(self.delay())
    }

    /// Whether it counts in a meeting as its trip, and no more.
    pub(crate) fn counts_plainly(&self) -> bool {
        self.weight() == 1.0 && self.delay() == 0.0
    }

    /// The same kind, without its weight and its delay.
    pub(crate) fn counting_plainly(&self) -> Self {
        self.changed(|kind| {
            kind.traits.weight = 1.0;
            kind.traits.delay = 0.0;
        })
    }

    /// What it counts for in a meeting, if its trip costs `trip`.
    pub(crate) fn share(&self, trip: Cost) -> Cost {
        Cost::of_number(self.delay()) + trip.times(self.weight())
    }

    /// The side of the square that it covers.
    pub fn size(&self) -> u8 {
        self.0.traits.size
    }

    /// The same kind, whose trip counts `weight` times in a meeting's cost: any positive number.
    pub fn with_weight(&self, weight: impl Into<f64>) -> Result<Self> {
        let weight = weight.into();
        check_positive(weight, "a weight")?;
        memory::check_room(size_of::<Kind>())?;
        Ok(self.changed(|kind| kind.traits.weight = weight))
    }

    /// The same kind, which sets out `delay` late: 0 or more, in the units of a cost.
    pub fn with_delay(&self, delay: impl Into<f64>) -> Result<Self> {
        let delay = delay.into();
        if !(0.0..=*limits::REAL.end()).contains(&delay) {
            let error = Error::bad_input(format!("a delay cannot be {}", Shortest(delay)));
            return Err(error.with_help("give a number from 0 to 1e100"));
        }
        memory::check_room(size_of::<Kind>())?;
        Ok(self.changed(|kind| kind.traits.delay = delay.abs()))
    }

    /// The same kind, which pays in another way. For the mean, it must step to neighbours only.
    pub fn with_pays(&self, pays: Pays) -> Result<Self> {
        let moves = &self.0.moves.written;
        if pays == Pays::Mean && moves.reach().0.max(moves.reach().1) > 1 {
            let message = format!(
                "the {} passes over squares, so it cannot pay the mean of two",
                clip(self.name())
            );
            let help = "leave pays out, or use a kind that steps, such as raster or wazir";
            return Err(Error::bad_input(message).with_help(help));
        }
        Ok(self.changed(|kind| {
            kind.traits.pays = pays;
            kind.moves = Arc::new(Mirrored::new(moves.paying(pays)));
        }))
    }

    /// The same kind, covering `size` × `size` squares: 1 to 255. They are centred on its own, and
    /// an even size reaches one further right and one further down, as drawn.
    pub fn with_size(&self, size: u32) -> Result<Self> {
        check_range("size", size, limits::SIZE)?;
        if size > 1 {
            self.check_not_hex("size")?;
        }
        Ok(self.changed(|kind| kind.traits.size = size as u8))
    }

    /// The same kind under another rule for corners. It must step diagonally, and not ride so.
    pub fn with_corners(&self, corners: Corners) -> Result<Self> {
        self.check_not_hex("corners")?;
        let moves = &self.0.moves.written;
        let is_diagonal_step = |m: &Move| m.dx.abs() == 1 && m.dy.abs() == 1;
        let rides = |m: &Move| m.dx.abs() == m.dy.abs() && m.range > 1;
        let fault = match (moves.iter().any(rides), moves.iter().any(is_diagonal_step)) {
            (true, _) => Some("rides diagonally"),
            (_, false) => Some("has no single diagonal step"),
            _ => None,
        };
        if let Some(fault) = fault {
            let message = format!(
                "the {} {fault}, so it has no rule for corners",
                clip(self.name())
            );
            return Err(Error::bad_input(message)
                .with_help("leave corners out, or use a kind such as king or octile"));
        }
        let ruled = |m: &Move| {
            let sides = [(m.dx, 0), (0, m.dy)];
            let ways = match corners {
                _ if !is_diagonal_step(m) => vec![m.passes.clone()],
                Corners::Never => vec![sides.to_vec()],
                Corners::One => sides.map(|side| vec![side]).to_vec(),
                Corners::Always => vec![Vec::new()],
            };
            let with_passes = |passes| Move { passes, ..*m };
            ways.into_iter().map(with_passes).collect::<Vec<_>>()
        };
        let moves = Moves::new(moves.iter().flat_map(ruled).collect());
        Ok(self.changed(|kind| {
            kind.traits.corners = corners;
            kind.moves = Arc::new(Mirrored::new(moves));
        }))
    }

    /// The same kind, which prices the map's cells by `terrain` before the board's own legend. Its
    /// entries come after any that the kind has. An open board and a FEN have no cells to price.
    #[must_use]
    pub fn with_terrain(&self, terrain: &Terrain) -> Self {
        if *terrain == Terrain::new() {
            return self.clone();
        }
        let terrain = self
            .terrain()
            .map_or_else(|| terrain.clone(), |own| own.followed_by(terrain));
        self.changed(|kind| kind.own_costs = Some(Arc::new(OwnCosts::Terrain(terrain))))
    }

    /// The same kind, which pays `costs[y * width + x]` in place of the board's costs and of any
    /// terrain. 0 is a wall. What [`Board::block`](crate::Board::block) closes stays closed.
    pub fn with_costs(&self, width: u64, height: u64, costs: Vec<u8>) -> Result<Self> {
        Board::check_array(width, height, costs.len())?;
        Ok(self.on_grid(Grid::new(width as usize, height as usize, costs)))
    }

    /// The same, with costs and walls as [`Board::from_real_costs`] takes them.
    pub fn with_real_costs(&self, width: u64, height: u64, costs: Vec<f64>) -> Result<Self> {
        Board::check_array(width, height, costs.len())?;
        Ok(self.on_grid(grid_of_costs(width as usize, height as usize, costs)?))
    }

    fn on_grid(&self, grid: Grid) -> Self {
        self.changed(|kind| kind.own_costs = Some(Arc::new(OwnCosts::Costs(grid))))
    }

    /// A unit: the same kind with its traits, under a name that answers use.
    ///
    /// ```
    /// use knightmeet::Piece;
    /// let cart = "octile:size=2".parse::<Piece>()?.named("cart")?;
    /// let laden = Piece::parse_with("Cart:weight=3", &[cart])?;
    /// assert_eq!((laden.size(), laden.to_string()), (2, "cart:weight=3".to_owned()));
    /// assert!(laden.named("rook").is_err(), "that name is taken");
    /// # Ok::<(), knightmeet::Error>(())
    /// ```
    pub fn named(&self, name: &str) -> Result<Self> {
        if let Some((fault, help)) = fault_in_name(name) {
            let message = format!("`{}` cannot name a unit: {fault}", clip(name));
            return Err(Error::bad_input(message).with_help(help));
        }
        Ok(self.changed(|kind| {
            (kind.unit, kind.implied) = (Some(name.to_owned()), kind.traits);
        }))
    }

    /// Adds this unit to `units`, in which no two may share a name.
    pub(crate) fn join(&self, units: &mut Vec<Self>) -> Result<()> {
        if self.unit_name() != Some(self.name()) {
            let error = Error::bad_input(format!("the {} is not a unit", clip(self.name())));
            return Err(error.with_help("give it a name of its own"));
        }
        match units.iter().find(|unit| unit.is_called(self.name())) {
            None => units.push(self.clone()),
            Some(unit) if unit == self => {}
            Some(_) => {
                let error = Error::bad_input(format!("two units are named {}", clip(self.name())));
                return Err(error.with_help("give each its own name, whatever the letter case"));
            }
        }
        Ok(())
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        self.name().to_lowercase() == name.to_lowercase()
    }

    /// The name that [`named`](Self::named) gave it, without any later traits.
    pub(crate) fn unit_name(&self) -> Option<&str> {
        self.0.unit.as_deref()
    }

    pub(crate) fn on_ground(&self, ground: &Arc<OwnCosts>) -> Self {
        self.changed(|kind| kind.own_costs = Some(Arc::clone(ground)))
    }

    pub(crate) fn own_costs(&self) -> Option<&Arc<OwnCosts>> {
        self.0.own_costs.as_ref()
    }

    pub(crate) fn terrain(&self) -> Option<&Terrain> {
        self.0.terrain()
    }

    pub(super) fn changed(&self, change: impl FnOnce(&mut Kind)) -> Self {
        let mut kind = Kind::clone(&self.0);
        change(&mut kind);
        let Traits {
            weight,
            delay,
            pays,
            size,
            corners,
        } = kind.traits;
        kind.name = kind.unit.as_ref().unwrap_or(&kind.base).clone();
        if size != kind.implied.size {
            let _ = write!(kind.name, ":size={size}");
        }
        if weight != kind.implied.weight {
            let _ = write!(kind.name, ":weight={}", Shortest(weight));
        }
        if delay != kind.implied.delay {
            let _ = write!(kind.name, ":delay={}", Shortest(delay));
        }
        if corners != kind.implied.corners {
            kind.name += &format!(":corners={corners:?}").to_lowercase();
        }
        if pays != kind.implied.pays {
            kind.name += &format!(":pays={pays:?}").to_lowercase();
        }
        Self(Arc::new(kind))
    }
}

fn check_range(name: &str, value: u32, most: u32) -> Result<()> {
    if (1..=most).contains(&value) {
        return Ok(());
    }
    Err(Error::bad_input(format!("the {name} is out of range"))
        .with_help(format!("give a whole number from 1 to {most}")))
}

fn fault_in_name(name: &str) -> Option<(&'static str, String)> {
    let is_allowed = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    let longer = || format!("choose another, such as my-{}", clip(name));
    Some(
        if !name.starts_with(char::is_alphabetic) || !name.chars().all(is_allowed) {
            let help = "start with a letter, and go on with letters, digits, - and _";
            ("it is not a word", help.to_owned())
        } else if names::is_reserved(name) {
            ("it is a built-in name", longer())
        } else {
            return None;
        },
    )
}
