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
use twenty48_core::{Depth, ParseError, SearchDepth, Shape};
use twenty48_engine::{Engine, ExactTable, Limits, Model, Models, RiskNetwork};
use twenty48_training::Network;

use super::Error;

/// The most bytes that are read of a weights file. No real one is this large.
const MAX_WEIGHTS_BYTES: u64 = 200 << 20;

#[derive(Clone, Copy, ValueEnum)]
enum EngineName {
    /// Expectimax with an evaluation that fits every size
    Classic,
    /// Expectimax with a trained network, for 3x3, 3x4, 4x3 and 4x4
    Learned,
}

#[derive(Args)]
#[command(next_help_heading = "AI options")]
pub(super) struct AiOptions {
    /// Which engine plays [default: the strongest for the size]
    #[arg(long)]
    engine: Option<EngineName>,
    /// Play with this file from `train-risk` or `pack`, instead of the built-in weights
    #[arg(long, value_name = "FILE", conflicts_with = "engine")]
    weights: Option<PathBuf>,
    /// With --depth auto, use this table from `solve` for the boards that it has
    #[arg(long, value_name = "FILE", conflicts_with = "engine")]
    table: Option<PathBuf>,
    /// How many moves to look ahead, from 1 to 6, or auto to choose for each board [default: 3]
    #[arg(long, allow_negative_numbers = true, value_parser = parse_depth)]
    depth: Option<SearchDepth>,
    /// A time cap for each move, in milliseconds [default: none]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    move_ms: Option<u32>,
    #[command(flatten)]
    pub(super) threads: Threads,
}

fn parse_depth(text: &str) -> Result<SearchDepth, ParseError> {
    let fixed = text.parse().ok().filter(|&moves| Depth::from(moves).get() == moves);
    let fixed = fixed.map(|moves: u8| SearchDepth::Fixed(moves.into()));
    let depth = fixed.or(text.eq_ignore_ascii_case("auto").then_some(SearchDepth::Auto));
    depth.ok_or_else(|| ParseError::untranslated(text, "depth", "use 1 to 6, or auto"))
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
        self.limits_or(Limits::new(Depth::DEFAULT))
    }

    /// The search's limits. Without --depth, the depth is that of `default`.
    pub(super) fn limits_or(&self, default: Limits) -> Limits {
        let limits = self.depth.map_or(default, Limits::new);
        self.time_cap().map_or(limits, |cap| limits.within(cap))
    }

    pub(super) fn time_cap(&self) -> Option<Duration> {
        self.move_ms.map(|millis| Duration::from_millis(millis.into()))
    }

    pub(super) const fn has_fixed_depth(&self) -> bool {
        matches!(self.depth, Some(SearchDepth::Fixed(_)))
    }

    pub(super) fn engines(&self) -> Result<Engines, Error> {
        let network = self.weights.as_deref().map(read_weights).transpose()?;
        let table = self.table.as_deref().map(|path| read(path, ExactTable::unpack).map(Arc::new));
        Ok(Engines { name: self.engine, depth: self.depth, network, table: table.transpose()? })
    }
}

/// A file with either kind of network.
pub(super) fn read_weights(path: &Path) -> Result<Models, Error> {
    read(path, |file| {
        if RiskNetwork::is_kind_of(file) {
            RiskNetwork::unpack(file)
                .map(|it| Models { risk: Some(it.into()), ..Models::default() })
        } else {
            Network::unpack(file).map(Models::from)
        }
    })
}

pub(super) fn read<T, E: std::error::Error + 'static>(
    path: &Path,
    unpack: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T, Error> {
    let mut file = Vec::new();
    let read = File::open(path).and_then(|it| it.take(MAX_WEIGHTS_BYTES).read_to_end(&mut file));
    read.map_err(Error::at(path))?;
    unpack(&file).map_err(Error::at(path))
}

/// Makes the engines that the options ask for.
pub(super) struct Engines {
    name: Option<EngineName>,
    depth: Option<SearchDepth>,
    network: Option<Models>,
    table: Option<Arc<ExactTable>>,
}

impl Engines {
    pub(super) fn make(&self, threads: NonZeroUsize) -> Engine {
        let mut engine = match (&self.network, self.name) {
            (Some(network), _) => Engine::with_models(network.clone()),
            (None, Some(EngineName::Classic)) => Engine::classic(),
            (None, Some(EngineName::Learned) | None) => crate::weights::strongest_engine(),
        };
        engine.models_mut().table = self.table.clone();
        engine.with_threads(threads)
    }

    /// Whether the options name an engine, its weights or its table.
    pub(super) const fn is_chosen(&self) -> bool {
        self.name.is_some() || self.network.is_some() || self.table.is_some()
    }

    /// Refuses a shape on which another engine than the one asked for would play.
    pub(super) fn check(&self, shape: Shape) -> Result<(), Error> {
        if let Some(own) = self.table.as_ref().map(|table| table.formation().shape())
            && (own != shape || self.depth != Some(SearchDepth::Auto))
        {
            return Err(Error::TableUnused(own));
        }
        let fits = match (&self.network, self.name) {
            (Some(network), _) => network.plays_on(shape),
            (None, Some(EngineName::Learned)) => Model::first_on(shape).is_some(),
            (None, Some(EngineName::Classic) | None) => true,
        };
        fits.then_some(()).ok_or(Error::NoNetwork(shape))
    }
}
