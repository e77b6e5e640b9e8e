//! Files of pieces or squares, and `--column`, which says what their columns hold.

use std::path::Path;

use clap::Args;
use knightmeet::read::{self, Columns, Holds, List};

use crate::common::Setting;
use crate::failure::{Failure, Within};

#[derive(Args)]
pub struct Roles {
    /// What a column of a list holds: x, y, square, piece, weight, size, delay or ignore; repeatable
    #[arg(long, value_name = "NAME=ROLE")]
    column: Vec<String>,
}

/// Reads the lists of one run.
pub struct Lists {
    columns: Columns,
    /// The names in all their headers.
    names: Vec<String>,
}

impl Lists {
    pub fn new(roles: &Roles) -> Result<Self, Failure> {
        let columns = Columns::from_entries(&roles.column).within("--column")?;
        Ok(Self {
            columns: columns.shared(),
            names: Vec::new(),
        })
    }

    pub fn read(&mut self, setting: &Setting, path: &Path, holds: Holds) -> Result<List, Failure> {
        let mut input = setting.open(path)?;
        let list = read::list_with(&mut input, &setting.board, holds, &self.columns);
        let list = list.within(&input.name)?;
        self.names.extend_from_slice(&list.columns);
        Ok(list)
    }

    /// Checks that every `--column` named a column of some list.
    pub fn finish(self) -> Result<(), Failure> {
        self.columns.check_used(&self.names).within("--column")
    }
}
