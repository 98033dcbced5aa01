use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use clap::{Args, value_parser};
use indicatif::ProgressBar;
use twenty48_core::{ParseError, parse_seed};
use twenty48_engine::{RiskNetwork, RiskPart, risk::weights::RiskWeights};
use twenty48_training::{Horizon, RiskTraining};

use super::{Error, engines::read, open_output, train::CHECKPOINT};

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
    #[arg(long, group = "part")]
    endgame: bool,
    /// Train the way from a sum of 53,248 to 65536
    #[arg(long, group = "part")]
    last_endgame: bool,
    /// The board to train a whole game on: 4x4, or 3x4, which also serves 4x3 [default: 4x4]
    #[arg(long, value_name = "SIZE", group = "part", value_parser = parse_size)]
    size: Option<RiskPart>,
    /// Begin with the weights in this file from `train-risk`, unless the folder has a checkpoint
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// In an endgame, count a far loss in full while the largest tiles are out of their row
    #[arg(long, requires = "part", conflicts_with = "size")]
    long_horizon: bool,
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

fn parse_size(text: &str) -> Result<RiskPart, ParseError> {
    RiskPart::first_on(text.parse()?)
        .ok_or_else(|| ParseError::untranslated(text, "size with a risk network", "use 4 or 3x4"))
}

fn read_earlier(path: &Path, part: RiskPart) -> Result<RiskWeights, Error> {
    let is_small = |part| part == RiskPart::ThreeByFour;
    let weights = read(path, |mut file| {
        let weights = RiskNetwork::is_kind_of(file).then(|| RiskWeights::unpack(&mut file));
        weights.transpose().map(|it| it.filter(|_| file.is_empty()))
    })?;
    weights.filter(|it| is_small(it.part()) == is_small(part)).ok_or(Error::UnfitWeights)
}

pub(super) fn run(options: &Options) -> Result<(), Error> {
    let Options { dir, out, .. } = options;
    let (checkpoint, total) = (dir.join(CHECKPOINT), u64::from(options.million_moves) * 1_000_000);
    fs::create_dir_all(dir).map_err(Error::at(dir))?;
    // This only checks the path. Keeping the file open would leave it behind at each interruption.
    open_output(out)?;
    let part = match options {
        Options { endgame: true, .. } => RiskPart::Endgame,
        Options { last_endgame: true, .. } => RiskPart::LastEndgame,
        Options { size, .. } => size.unwrap_or(RiskPart::Main),
    };
    let earlier = options.from.as_deref().map(|path| read_earlier(path, part)).transpose()?;
    let horizon = if options.long_horizon { Horizon::Long } else { Horizon::Short };
    let training = RiskTraining::resume(part, horizon, options.seed, &checkpoint, earlier.as_ref());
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
