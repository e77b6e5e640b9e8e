//! The places where a tour crosses from block to block.

/// One of a block's four sides.
#[derive(Clone, Copy)]
pub(super) struct Border {
    /// 0 if x changes on crossing it, 1 if y does.
    pub axis: usize,
    /// Whether that coordinate grows on the way out.
    pub high: bool,
}

impl Border {
    pub fn opposite(self) -> Self {
        let high = !self.high;
        Self { high, ..self }
    }
}

/// One crossing of a side. Gates come in twins, as the tour goes out by one and back by the other.
/// A side has one lane of twins, or two lanes in a strip of four rows.
#[derive(Clone, Copy, Default)]
pub(super) struct Gate(u8);

impl Gate {
    /// Where the whole tour begins.
    pub const START: Self = Self(16);
    /// Where it ends.
    pub const END: Self = Self(17);
    pub const COUNT: usize = 18;

    pub fn twins(side: Border, lane: u8) -> [Self; 2] {
        let first = (side.axis as u8) << 3 | u8::from(side.high) << 2 | lane << 1;
        [Self(first), Self(first).twin()]
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn side(self) -> Border {
        Border {
            axis: usize::from(self.0 >> 3 & 1),
            high: self.0 & 4 != 0,
        }
    }

    /// The same crossing, as the block on the other side knows it.
    #[inline]
    pub fn facing(self) -> Self {
        Self(self.0 ^ 4)
    }

    #[inline]
    pub fn twin(self) -> Self {
        Self(self.0 ^ 1)
    }
}
