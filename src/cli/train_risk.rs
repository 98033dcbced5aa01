use std::{
    fs,
    io::Write,
    path::PathBuf,
    time::{Duration, Instant},
};

use clap::{Args, value_parser};
use indicatif::ProgressBar;
use twenty48_core::parse_seed;
use twenty48_engine::RiskPhase;
use twenty48_training::RiskTraining;

use super::{Error, open_output, train::CHECKPOINT};

const CHECKPOINT_EVERY: Duration = Duration::from_secs(120);

#[derive(Args)]
pub(super) struct Options {
    /// The folder for the checkpoint; training resumes from what is there
    #[arg(long, value_name = "DIR")]
    dir: PathBuf,
    /// The weights file to write at the end
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Train the endgame, in which the tiles add up to 28,672 or more, instead of the game before it
    #[arg(long)]
    endgame: bool,
    /// How long to train, counting earlier runs
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    million_moves: u32,
    /// How coarsely the file's weights are rounded; more gives a smaller file
    #[arg(long, value_name = "N", default_value_t = 40)]
    tolerance: u8,
    /// The same seed gives the same file, unless the training is interrupted
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_seed)]
    seed: u64,
}

pub(super) fn run(options: &Options) -> Result<(), Error> {
    let Options { dir, out, .. } = options;
    let (checkpoint, total) = (dir.join(CHECKPOINT), u64::from(options.million_moves) * 1_000_000);
    fs::create_dir_all(dir).map_err(Error::at(dir))?;
    // This only checks the path. Keeping the file open would leave it behind at each interruption.
    open_output(out)?;
    let phase = if options.endgame { RiskPhase::Endgame } else { RiskPhase::Main };
    let training = RiskTraining::resume(phase, options.seed, &checkpoint);
    let mut training = training.map_err(Error::at(&checkpoint))?;

    let (bar, mut saved_at) = (ProgressBar::new(total), Instant::now());
    while training.moves() < total {
        training.learn_from_run(total);
        bar.set_position(training.moves());
        if saved_at.elapsed() >= CHECKPOINT_EVERY || training.moves() >= total {
            training.save(&checkpoint).map_err(Error::at(&checkpoint))?;
            saved_at = Instant::now();
        }
    }
    bar.finish_and_clear();
    let (packed, mut file) = (training.pack(options.tolerance.into())?, open_output(out)?);
    file.write_all(&packed).and_then(|()| file.commit()).map_err(Error::at(out))
}
