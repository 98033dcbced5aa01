//! The options that choose an engine and limit it.

use std::{
    fs::File,
    io::Read,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use clap::{Args, ValueEnum, value_parser};

use super::Error;
use crate::{
    ai::{Depth, Engine, Limits, Network, Side},
    rules::Shape,
};

/// More than a file with every weight in it. Whatever follows isn't read.
const MAX_WEIGHTS_BYTES: u64 = 200 << 20;

#[derive(Clone, Copy, ValueEnum)]
enum EngineName {
    /// Expectimax with an evaluation that fits every size
    Classic,
    /// Expectimax with a trained network, for 3x3 and 4x4
    Learned,
}

#[derive(Args)]
#[command(next_help_heading = "AI options")]
pub(super) struct AiOptions {
    /// Which engine plays [default: the strongest for the size]
    #[arg(long)]
    engine: Option<EngineName>,
    /// Play with this file from `pack`, instead of the built-in weights
    #[arg(long, value_name = "FILE", conflicts_with = "engine")]
    weights: Option<PathBuf>,
    /// Own moves to look at, 1 to 6; 1 is the evaluation alone
    #[arg(long, default_value_t = Depth::DEFAULT.get(), allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u8).range(i64::from(Depth::MIN.get())..=Depth::MAX.get().into()))]
    depth: u8,
    /// A time cap for each move, in milliseconds [default: none]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    move_ms: Option<u32>,
    #[command(flatten)]
    pub(super) threads: Threads,
}

#[derive(Args)]
pub(super) struct Threads {
    /// Threads to use, 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    pub(super) fn count(&self) -> NonZeroUsize {
        let chosen = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        chosen.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }
}

impl AiOptions {
    pub(super) fn limits(&self) -> Limits {
        let limits = Limits::depth(self.depth);
        self.move_ms.map_or(limits, |millis| limits.within(Duration::from_millis(millis.into())))
    }

    pub(super) fn engines(&self) -> Result<Engines, Error> {
        let network = self.weights.as_deref().map(read_network).transpose()?;
        Ok(Engines { name: self.engine, network })
    }
}

pub(super) fn read_network(path: &Path) -> Result<Arc<Network>, Error> {
    let mut file = Vec::new();
    let read = File::open(path).and_then(|it| it.take(MAX_WEIGHTS_BYTES).read_to_end(&mut file));
    read.map_err(Error::at(path))?;
    Ok(Network::unpack(&file).map_err(Error::at(path))?.into())
}

/// Makes the engines that the options ask for.
pub(super) struct Engines {
    name: Option<EngineName>,
    network: Option<Arc<Network>>,
}

impl Engines {
    pub(super) fn make(&self, threads: NonZeroUsize) -> Engine {
        let mut engine = match self.name {
            Some(EngineName::Classic) => Engine::classic(),
            Some(EngineName::Learned) | None => Engine::strongest(),
        };
        if let Some(network) = &self.network {
            engine.set_network(Arc::clone(network));
        }
        engine.with_threads(threads)
    }

    /// Whether the options name an engine or its weights.
    pub(super) const fn is_chosen(&self) -> bool {
        self.name.is_some() || self.network.is_some()
    }

    /// Refuses a shape on which another engine than the one asked for would play.
    pub(super) fn check(&self, shape: Shape) -> Result<(), Error> {
        let fits = match (&self.network, self.name) {
            (Some(network), _) => Side::of(shape) == Some(network.side()),
            (None, Some(EngineName::Learned)) => Side::of(shape).is_some(),
            (None, Some(EngineName::Classic) | None) => true,
        };
        fits.then_some(()).ok_or(Error::NoNetwork(shape))
    }
}
