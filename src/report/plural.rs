//! A number with its noun, for answers and messages.

use crate::Cost;

pub(crate) fn counted(count: impl Into<Cost>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
