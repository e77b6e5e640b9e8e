//! Distances on open boards, by arithmetic.
