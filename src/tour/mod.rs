//! Tours that visit every square once.
