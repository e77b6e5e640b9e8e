//! `--unit`, `--terrain` and `--letter`: what names, cells and letters stand for.

use clap::Args;
use knightmeet::read::Legend;
use knightmeet::{Piece, Terrain};

use crate::failure::{Failure, Within};

#[derive(Args, Default)]
pub struct Meanings {
    /// What a character of the FEN or the picture stands for, such as N=horse, K=wall or @=octile; repeatable
    #[arg(
        long,
        value_name = "L=PIECE",
        requires = "drawn",
        conflicts_with = "board",
        allow_hyphen_values = true
    )]
    letter: Vec<String>,

    /// What a cell of the map costs, a positive number or wall, such as ~=4, 0=wall or cart:other=2; repeatable
    #[arg(long, value_name = "[UNIT:]CELL=COST", requires = "map", conflicts_with_all = ["board", "fen"], allow_hyphen_values = true)]
    terrain: Vec<String>,

    /// Name a kind with its traits, such as cart=octile:size=2:weight=2; repeatable
    #[arg(long, value_name = "NAME=KIND")]
    unit: Vec<String>,
}

impl Meanings {
    /// Each unit with its terrain. One that is made from an earlier one starts with that one's.
    pub fn units(&self) -> Result<Vec<Piece>, Failure> {
        let mut units = Vec::new();
        for text in &self.unit {
            let Some((name, kind)) = text.split_once('=').filter(|(name, _)| !name.contains(':'))
            else {
                let failure = Failure::usage(
                    &format!("`{text}` does not name a kind"),
                    "write it as --unit cart=octile:size=2",
                );
                return Err(failure.at("--unit", text, text.len()));
            };
            let kind = Piece::parse_with(kind, &units).within("--unit")?;
            let unit = kind
                .named(name.trim())
                .map_err(|error| Failure::from(error).at("--unit", text, name.len()))?;
            units.push(unit.with_terrain(&self.terrain_of(Some(name.trim()))?));
        }
        for text in &self.terrain {
            if let (Some(name), _) = split_unit(text)
                && !units.iter().any(|unit| is_same(&unit.to_string(), name))
            {
                let known: Vec<String> = units.iter().map(Piece::to_string).collect();
                let choice = if known.is_empty() {
                    String::new()
                } else {
                    format!("use one of {}, or ", known.join(", "))
                };
                let help =
                    format!("{choice}declare a unit of your own, as in --unit my-{name}=octile");
                return Err(
                    Failure::usage(&format!("`{name}` is not a declared unit"), &help).at(
                        "--terrain",
                        text,
                        name.len(),
                    ),
                );
            }
        }
        Ok(units)
    }

    pub fn legend(&self, units: &[Piece]) -> Result<Legend, Failure> {
        let plain = Legend::default().terrain(&self.terrain_of(None)?);
        let mut legend = units.iter().try_fold(plain, Legend::unit)?;
        for text in &self.letter {
            let mut chars = text.trim().chars();
            let (Some(letter), Some('=')) = (chars.next(), chars.next()) else {
                return Err(Failure::usage(
                    &format!("`{text}` does not give a letter its piece"),
                    "write it as --letter N=horse",
                ));
            };
            legend = legend
                .letter_as(letter, chars.as_str())
                .within("--letter")?;
        }
        Ok(legend)
    }

    /// The entries for the unit of this name, or for the plain board.
    fn terrain_of(&self, unit: Option<&str>) -> Result<Terrain, Failure> {
        let entries = self.terrain.iter().map(|text| split_unit(text));
        let mut own = entries.filter(|(name, _)| is_same(name.unwrap_or(""), unit.unwrap_or("")));
        own.try_fold(Terrain::new(), |terrain, (_, entry)| {
            terrain.with_entry(entry)
        })
        .within("--terrain")
    }
}

fn is_same(name: &str, other: &str) -> bool {
    name.trim().to_lowercase() == other.to_lowercase()
}

/// The unit of `[UNIT:]CELL=COST`, and the rest. A colon may be the cell.
fn split_unit(text: &str) -> (Option<&str>, &str) {
    match text.split_once(':') {
        Some((unit, entry)) if unit.starts_with(char::is_alphabetic) && !unit.contains('=') => {
            (Some(unit), entry)
        }
        _ => (None, text),
    }
}
