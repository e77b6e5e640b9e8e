//! The library's calls, for the TypeScript layer in `package/`, which checks JavaScript's values.
//!
//! Squares come in as numbers. Tables go out as typed arrays, and all other answers and errors as
//! JSON, so that no answer holds on to WebAssembly's memory.

mod board;
mod error;
mod found;
mod kind;
mod limits;
mod output;
mod question;
