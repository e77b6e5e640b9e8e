//! A square's real cost as kernels store it: in a form where fresh memory reads as infinity.

/// What the bits of a cost are flipped by.
pub(super) const MASK: u64 = f64::INFINITY.to_bits();

#[inline(always)]
pub(super) fn pack(cost: f64) -> u64 {
    cost.to_bits() ^ MASK
}

#[inline(always)]
pub(super) fn cost(stored: u64) -> f64 {
    f64::from_bits(stored ^ MASK)
}

/// The ticks of a real cost are its bits, which sort as it does.
#[inline(always)]
pub(super) fn ticks(stored: u64) -> Option<u64> {
    (stored != 0).then_some(stored ^ MASK)
}
