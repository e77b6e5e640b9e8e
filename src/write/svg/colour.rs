//! Colours that stay apart for colour-blind readers.

use std::fmt;

use crate::write::words::Hues;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Colour(pub [u8; 3]);

pub(super) const PAPER: Colour = hex(0xffffff);
pub(super) const INK: Colour = hex(0x1f2430);
pub(super) const FAINT_INK: Colour = hex(0x5b6270);
pub(super) const LIGHT_SQUARE: Colour = hex(0xf8f5ee);
pub(super) const DARK_SQUARE: Colour = hex(0xe4ddcd);
pub(super) const HEX_EDGE: Colour = hex(0xc9c1ad);
pub(super) const WALL: Colour = hex(0x454b57);
pub(super) const OUT_OF_REACH: Colour = hex(0xdcdcde);
pub(super) const GOLD: Colour = hex(0xffd83d);

/// Six of Okabe and Ito's colours, then Tol's wine and indigo.
const PIECES: [u32; 8] = [
    0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x882255, 0x332288,
];

/// Colours that darken from first to last, so that their order shows in grey too.
#[derive(Clone, Copy)]
pub(super) struct Ramp(&'static [u32]);

pub(super) const HEAT: Ramp = Ramp(&[0xfff9c9, 0xc9e8ad, 0x86cdb9, 0x62a5cb, 0x7173b9]);
pub(super) const TERRAIN: Ramp = Ramp(&[0xf8f5ee, 0xc3d5e0, 0x8cadc4]);
pub(super) const VISITS: Ramp = Ramp(&[0xefae1c, 0xe2643c, 0xb5367a, 0x6a2c9c, 0x1c2a80]);

const fn hex(rgb: u32) -> Colour {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Colour([red, green, blue])
}

impl Hues<'_> {
    /// The colour of the piece with this number.
    pub(super) fn colour(self, number: usize) -> Colour {
        Colour::of_piece(self.get(number))
    }
}

impl Colour {
    pub fn of_piece(number: usize) -> Self {
        hex(PIECES[number % PIECES.len()])
    }

    /// The colour that is `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f64::from(self.0[channel]), f64::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }

    /// The attribute that fills a shape with this colour.
    pub fn fill(self) -> String {
        format!(r#" fill="{self}""#)
    }

    /// The colour of text that can be read on this one.
    pub fn lettering(self) -> Self {
        let [red, green, blue] = self.0.map(u32::from);
        if 3 * red + 6 * green + blue < 1350 {
            PAPER
        } else {
            INK
        }
    }
}

impl Ramp {
    /// `share` runs from 0 to 1.
    pub fn at(self, share: f64) -> Colour {
        let place = share * (self.0.len() - 1) as f64;
        let stop = (place as usize).min(self.0.len() - 2);
        hex(self.0[stop]).towards(hex(self.0[stop + 1]), place - stop as f64)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
