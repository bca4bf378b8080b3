//! `tilestar audit`

use crate::outcome::{Failure, Outcome};

pub const EXIT_CODES: &str = "";

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_arguments: &Arguments) -> Result<Outcome, Failure> {
    Ok(Outcome::Done)
}
