//! The roles that a caller gives the columns of a list.

use super::Role;
use crate::read::fold::fold;
use crate::report::error::{clip, listed};
use crate::{Error, Result};

/// Roles for the columns of a list, which come before what their names say.
///
/// A name that the list lacks is an error, since a slip in it would leave the column unread.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Columns {
    given: Vec<(String, Role)>,
    pub(super) are_shared: bool,
}

impl Columns {
    /// No column has a role but by its name.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives the column of this name, in any letter case, a role. Of two roles, the later wins.
    pub fn role(mut self, name: &str, role: Role) -> Self {
        self.given.push((name.to_owned(), role));
        self
    }

    /// The roles in these entries, as [`with_entry`](Self::with_entry) reads them.
    pub fn from_entries(entries: &[impl AsRef<str>]) -> Result<Self> {
        let mut entries = entries.iter().map(AsRef::as_ref);
        entries.try_fold(Self::new(), Self::with_entry)
    }

    /// Adds the entry `NAME=ROLE`, which is split at its last `=`.
    pub fn with_entry(self, text: &str) -> Result<Self> {
        let Some((name, role)) = text.rsplit_once('=') else {
            let error = Error::bad_input(format!("`{}` gives no role", clip(text)))
                .with_help("write it as NAME=ROLE, such as population=weight");
            return Err(error.at_part(1, text, text));
        };
        let parsed = role.parse().map_err(|it: Error| it.at_part(1, text, role));
        Ok(self.role(name, parsed?))
    }

    /// The same roles for several lists, so that each may lack some of the names. Once all are
    /// read, call [`check_used`](Self::check_used).
    pub fn shared(mut self) -> Self {
        self.are_shared = true;
        self
    }

    /// Checks that each name is one of `names`, the lists' [`columns`](super::List::columns).
    pub fn check_used(&self, names: &[String]) -> Result<()> {
        let is_unused = |name: &&String| names.iter().all(|known| key(known) != key(name));
        let Some(unused) = self.given.iter().map(|(name, _)| name).find(is_unused) else {
            return Ok(());
        };
        let help = if names.is_empty() {
            "only a list whose header names the place has columns".to_owned()
        } else {
            format!("the columns are {}", listed(names))
        };
        Err(Error::bad_input(format!("there is no column `{}`", clip(unused))).with_help(help))
    }

    pub(super) fn role_of(&self, name: &str) -> Option<Role> {
        let entry = self
            .given
            .iter()
            .rfind(|(given, _)| key(given) == key(name));
        entry.map(|&(_, role)| role)
    }
}

fn key(name: &str) -> String {
    fold(name).trim().to_lowercase()
}
