//! A line that names the columns of a list, and the role of each.

use super::{Columns, Holds, Role};
use crate::read::fold::{fold, fold_char};
use crate::read::lines::Line;
use crate::read::split::{BLANKS, Splitter, separator_of};
use crate::report::error::clip;
use crate::runtime::memory;
use crate::{Error, Remedy, Result};

pub(super) struct Column {
    pub name: String,
    /// `None` if neither its name nor the caller says.
    pub role: Option<Role>,
    /// Whether the caller gave the role.
    is_given: bool,
}

impl Column {
    /// Adds the way out for a column that is not what its name says.
    pub fn or_ignore(&self, error: Error) -> Error {
        let help = error.help().unwrap_or("mend it");
        let help = format!("{help}; or leave the column `{}` out", clip(&self.name));
        error
            .with_help(help)
            .with_remedy(self.as_role(Role::Ignore))
    }

    pub fn is_unread(&self) -> bool {
        matches!(self.role, None | Some(Role::Ignore))
    }

    pub fn as_role(&self, role: Role) -> Remedy {
        Remedy::Column(self.name.clone(), role)
    }

    /// Of two columns for one part of the place, that with the greater claim is read.
    fn claim(&self) -> u8 {
        let has_own_name = |role: Role| role.to_string().eq_ignore_ascii_case(&self.name);
        match self.role {
            _ if self.is_given => 2,
            Some(role) if has_own_name(role) => 1,
            _ => 0,
        }
    }
}

pub(super) struct Header {
    pub columns: Vec<Column>,
    pub separator: char,
}

impl Header {
    /// `line` as a header, whether or not it is one.
    pub fn of(line: &Line, declared: Option<char>, given: &Columns) -> Result<Self> {
        let separator = declared.unwrap_or_else(|| separator_of(&line.folded().text));
        let line = splittable(line, separator);
        // NumPy writes a header as a comment.
        let text = line.text.trim_start_matches(' ');
        let after_sign = text.strip_prefix('#');
        let text = after_sign
            .filter(|rest| rest.starts_with(|c: char| c == ' ' || c.is_alphabetic()))
            .map_or(text, |rest| rest.trim_start_matches(' '));
        let column = |field: &&str| {
            let name = bare(field);
            let role = given.role_of(name);
            Column {
                name: name.to_owned(),
                role: role.or_else(|| Role::named(fold(name).trim_start_matches('#'))),
                is_given: role.is_some(),
            }
        };
        let fields = Splitter::new(separator).filled_fields(text)?;
        let columns = memory::collect(fields.iter().map(column))?;
        Ok(Self { columns, separator })
    }

    /// What a list of bare pairs would have.
    pub fn of_pairs(separator: char) -> Self {
        let column = |role: Role| Column {
            name: role.to_string(),
            role: Some(role),
            is_given: true,
        };
        let columns = vec![column(Role::X), column(Role::Y)];
        Self { columns, separator }
    }

    pub fn column(&self, role: Role) -> Option<usize> {
        self.columns.iter().position(|it| it.role == Some(role))
    }

    pub fn pair(&self) -> Option<(usize, usize)> {
        self.column(Role::X).zip(self.column(Role::Y))
    }

    /// Whether it opens a meeting that was written as CSV, whose `steps:` go up as drawn.
    pub fn is_our_own(&self) -> bool {
        let has = |name| self.columns.iter().any(|column| column.name == name);
        has("meet_x") && has("meet_y")
    }

    /// Whether its x and y count columns and rows, even where pairs are points of a map's world.
    pub fn counts_squares(&self) -> bool {
        let is_row = |column: &Column| {
            column.role == Some(Role::Y) && column.name.eq_ignore_ascii_case("row")
        };
        self.is_our_own() || self.columns.iter().any(is_row)
    }

    pub fn names_the_place(&self) -> bool {
        self.pair().is_some() || self.column(Role::Square).is_some()
    }

    /// The first word that is no column's name, if the line could be a sentence.
    pub fn word_of_prose(&self) -> Option<&Column> {
        if self.separator != BLANKS {
            return None;
        }
        self.columns.iter().find(|column| column.role.is_none())
    }

    /// Leaves a role only to the columns that are read, and refuses those that cannot be.
    pub fn settle(&mut self, holds: Holds) -> Result<()> {
        for role in [Role::X, Role::Y, Role::Square] {
            self.keep_one(role)?;
        }
        let has_pair = self.pair().is_some();
        let has_kinds = self.column(Role::Piece).is_some();
        let is_given = |it: &Column| it.is_given && it.role == Some(Role::Square);
        let square_is_given = self.columns.iter().any(is_given);
        let is_given = |it: &Column| it.is_given && matches!(it.role, Some(Role::X | Role::Y));
        let pair_is_given = has_pair && self.columns.iter().any(is_given);
        for column in &mut self.columns {
            let is_read = match column.role {
                Some(Role::X | Role::Y) => has_pair && (pair_is_given || !square_is_given),
                Some(Role::Square) => square_is_given || !pair_is_given,
                _ => !matches!(holds, Holds::Squares),
            };
            if !is_read {
                column.role = Some(Role::Ignore);
            }
            if column.role == Some(Role::Size) && !has_kinds && !column.is_given {
                let message = "with no column of kinds, `size` may mean anything";
                return Err(Error::bad_input(message)
                    .with_help("say whether it is the side of the square that each piece covers")
                    .with_remedy(column.as_role(Role::Size))
                    .with_remedy(column.as_role(Role::Ignore)));
            }
        }
        Ok(())
    }

    fn keep_one(&mut self, role: Role) -> Result<()> {
        let rivals = || self.columns.iter().filter(|it| it.role == Some(role));
        let best = rivals().map(Column::claim).max();
        if let Some(second) = rivals().filter(|it| Some(it.claim()) == best).nth(1) {
            let error = Error::bad_input(format!("two columns give the {role}"));
            return Err(error.with_help(format!("rename one, such as `{}`", clip(&second.name))));
        }
        for column in &mut self.columns {
            if column.role == Some(role) && Some(column.claim()) != best {
                column.role = Some(Role::Ignore);
            }
        }
        Ok(())
    }
}

/// `line`, folded only if its separators are full-width: such a comma in a remark separates nothing.
pub(super) fn splittable<'a>(line: &'a Line, separator: char) -> Line<'a> {
    let is_ascii = separator != BLANKS && line.text.contains(separator);
    line.folded_except(|_| is_ascii)
}

/// `field` without the blanks, quotes and brackets round it.
pub(super) fn bare(field: &str) -> &str {
    field.trim_matches(|c| {
        matches!(
            fold_char(c),
            ' ' | '\t' | '"' | '\'' | '(' | ')' | '[' | ']'
        )
    })
}
