//! Writes a tour.
