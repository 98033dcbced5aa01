use std::{io::Write, path::PathBuf};

use clap::{Args, value_parser};
use indicatif::ProgressBar;
use twenty48_core::{Skill, parse_seed};
use twenty48_training::CoachTraining;

use super::{Error, open_output};

#[derive(Args)]
pub(super) struct Options {
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How long to train the strong player's network; the improver's takes a tenth, and the beginner's less
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = value_parser!(u32).range(1..))]
    million_moves: u32,
    /// The same seed gives the same file
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_seed)]
    seed: u64,
}

pub(super) fn run(Options { out, million_moves, seed }: &Options) -> Result<(), Error> {
    let mut file = open_output(out)?;
    for (skill, share) in Skill::ALL.into_iter().zip([80_000, 100_000, 1_000_000]) {
        let total = u64::from(*million_moves) * share;
        let (mut training, bar) = (CoachTraining::new(skill, *seed), ProgressBar::new(total));
        while bar.position() < total {
            bar.set_position(training.play_game(total));
        }
        bar.finish_and_clear();
        file.write_all(&training.pack()?).map_err(Error::at(out))?;
    }
    file.commit().map_err(Error::at(out))
}
