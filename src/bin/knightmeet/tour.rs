//! `knightmeet tour`

use clap::Args;

use crate::common::Common;
use crate::failure::{Failure, Outcome};

/// Visit every square once
#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    common: Common,
}

pub fn run(arguments: &Arguments) -> Outcome {
    arguments.common.setting()?;
    Err(Failure::usage(
        "tours are not supported",
        "use another command",
    ))
}
