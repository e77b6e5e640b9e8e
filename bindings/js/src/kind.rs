//! Kinds of piece, and what the letters and cells of a map stand for.

use knightmeet::{Piece, Terrain, read};
use wasm_bindgen::prelude::*;

use crate::error::Result;

#[wasm_bindgen]
pub struct Kind(pub(crate) Piece);

#[wasm_bindgen]
impl Kind {
    pub fn names() -> Vec<String> {
        Piece::names().map(String::from).collect()
    }

    pub fn parse(text: &str) -> Result<Kind> {
        Ok(Self(text.parse()?))
    }

    #[expect(clippy::too_many_arguments, reason = "they are the options of a unit")]
    pub fn unit(
        &self,
        name: &str,
        weight: Option<f64>,
        delay: Option<f64>,
        size: Option<u32>,
        corners: Option<String>,
        pays: Option<String>,
        entries: Vec<String>,
    ) -> Result<Kind> {
        let options = read::UnitOptions {
            weight,
            delay,
            pays,
            size,
            corners,
            terrain: entries,
            ..Default::default()
        };
        Ok(Self(options.unit(name, &self.0)?))
    }

    #[wasm_bindgen(js_name = withCosts)]
    pub fn with_costs(&self, width: u32, height: u32, costs: Vec<u8>) -> Result<Kind> {
        Ok(Self(self.0.with_costs(
            width.into(),
            height.into(),
            costs,
        )?))
    }

    #[wasm_bindgen(js_name = withRealCosts)]
    pub fn with_real_costs(&self, width: u32, height: u32, costs: Vec<f64>) -> Result<Kind> {
        Ok(Self(self.0.with_real_costs(
            width.into(),
            height.into(),
            costs,
        )?))
    }

    pub fn name(&self) -> String {
        self.0.to_string()
    }

    pub fn weight(&self) -> f64 {
        self.0.weight()
    }

    pub fn size(&self) -> u8 {
        self.0.size()
    }
}

#[wasm_bindgen]
pub struct Legend {
    pub(crate) legend: read::Legend,
    /// The files that the map may name.
    pub(crate) files: Vec<(String, Vec<u8>)>,
}

#[wasm_bindgen]
impl Legend {
    #[wasm_bindgen(constructor)]
    pub fn new(entries: Vec<String>, black: Option<bool>) -> Result<Legend> {
        let mut legend = read::Legend::default().terrain(&Terrain::from_entries(&entries)?);
        if let Some(black) = black {
            legend = legend.black(black);
        }
        Ok(Self {
            legend,
            files: Vec::new(),
        })
    }

    #[wasm_bindgen(js_name = letterAs)]
    pub fn letter_as(&mut self, letter: char, text: &str) -> Result<()> {
        self.legend = std::mem::take(&mut self.legend).letter_as(letter, text)?;
        Ok(())
    }

    pub fn mark(&mut self, sign: char) -> Result<()> {
        self.legend = std::mem::take(&mut self.legend).mark(sign)?;
        Ok(())
    }

    pub fn layer(&mut self, name: &str) {
        self.legend = std::mem::take(&mut self.legend).layer(name);
    }

    pub fn file(&mut self, name: String, bytes: Vec<u8>) {
        self.files.push((name, bytes));
    }

    pub fn declare(&mut self, unit: &Kind) -> Result<()> {
        self.legend = std::mem::take(&mut self.legend).unit(&unit.0)?;
        Ok(())
    }

    pub fn letter(&mut self, letter: char, kind: &Kind) -> Result<()> {
        self.legend = std::mem::take(&mut self.legend).letter(letter, &kind.0)?;
        Ok(())
    }
}
