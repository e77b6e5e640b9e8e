//! Text for standard error, and users' text made safe for it.

use std::io::Write;

/// Writes a line to standard error. If that fails too, no one is left to tell.
pub fn say(text: &str) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Spells out the characters of a user's text that would steer a terminal.
pub fn printable(text: &str) -> String {
    let spelt = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(spelt).collect()
}
