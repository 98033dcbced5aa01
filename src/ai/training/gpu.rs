//! Self-play on an NVIDIA GPU, by the kernel in `learner.cu`.

use std::{io, sync::Arc};

use cudarc::{
    driver::{
        self, CudaContext, CudaFunction, CudaSlice, CudaStream, DriverError, LaunchConfig,
        PushKernelArg, sys::CUdevice_attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT,
    },
    nvrtc,
};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Lesson, Rate, SelfPlay, Tables, Tally,
    method::{LAMBDA, STRETCH, mark_every},
};
use crate::{
    ai::{Side, learned::tuples::TUPLES, rows::Rows},
    rules::FOUR_ONE_IN,
};

const PLAYERS_PER_BLOCK: u32 = 16;
const BLOCKS_PER_MULTIPROCESSOR: u32 = 4;
const STRETCHES_PER_LAUNCH: u32 = 64;

pub(crate) struct OnGpu {
    stream: Arc<CudaStream>,
    kernel: CudaFunction,
    blocks: u32,
    rows: CudaSlice<u64>,
    players: CudaSlice<u64>,
}

impl OnGpu {
    pub(crate) fn new(side: Side, seed: u64) -> io::Result<Self> {
        #[expect(unsafe_code)]
        // SAFETY: this only loads NVIDIA's libraries, as any later call would, but without a panic.
        if !unsafe { driver::sys::is_culib_present() && nvrtc::sys::is_culib_present() } {
            return Err(io::Error::other("--gpu needs NVIDIA's driver and NVRTC library"));
        }
        let code = nvrtc::compile_ptx(source(side)).map_err(io::Error::other)?;
        Self::load(code, side, seed).map_err(io::Error::other)
    }

    fn load(code: nvrtc::Ptx, side: Side, seed: u64) -> Result<Self, DriverError> {
        let context = CudaContext::new(0)?;
        let stream = context.default_stream();
        let multiprocessors = context.attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?;
        let blocks = multiprocessors.cast_unsigned() * BLOCKS_PER_MULTIPROCESSOR;
        // The kernel's `Player`: all zeroes but for its generator.
        let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
        let players =
            (0..blocks * PLAYERS_PER_BLOCK).flat_map(|_| [0, 0, 0, seeds.next_u64(), 0, 0]);
        Ok(Self {
            kernel: context.load_module(code)?.load_function("train")?,
            rows: stream.clone_htod(&Rows::of_length(side as usize).words())?,
            players: stream.clone_htod(&players.collect::<Vec<_>>())?,
            blocks,
            stream,
        })
    }

    fn run(
        &mut self,
        tables: &mut Tables,
        lesson: Lesson,
        moves: u64,
        progress: &dyn Fn(u64),
    ) -> Result<Tally, DriverError> {
        let (host_values, host_errors) = tables.split_mut();
        let mut values = self.stream.clone_htod(host_values)?;
        let mut errors = self.stream.clone_htod(host_errors)?;
        let mut tally = self.stream.alloc_zeros::<u64>(2)?;
        let restarts = u32::from(lesson.restarts);
        let rate = match lesson.rate {
            Rate::Fixed(rate) => rate,
            Rate::Coherent => 0.0,
        };
        let config = LaunchConfig {
            grid_dim: (self.blocks, 1, 1),
            block_dim: (8 * PLAYERS_PER_BLOCK, 1, 1),
            shared_mem_bytes: 0,
        };
        let per_launch =
            u64::from(self.blocks * PLAYERS_PER_BLOCK * STRETCHES_PER_LAUNCH) * STRETCH as u64;
        let launches = moves.div_ceil(per_launch);
        for _ in 0..launches {
            let mut launch = self.stream.launch_builder(&self.kernel);
            launch.arg(&mut values).arg(&mut errors).arg(&self.rows).arg(&mut self.players);
            launch.arg(&mut tally).arg(&STRETCHES_PER_LAUNCH).arg(&restarts).arg(&rate);
            #[expect(unsafe_code)]
            // SAFETY: the arguments are those of `train`, in its order, and the kernel was compiled
            // for the tuples that sized the tables.
            unsafe { launch.launch(config) }?;
            self.stream.synchronize()?;
            progress(per_launch);
        }
        self.stream.memcpy_dtoh(&values, host_values)?;
        self.stream.memcpy_dtoh(&errors, host_errors)?;
        let tally = self.stream.clone_dtoh(&tally)?;
        self.stream.synchronize()?;
        Ok(Tally { moves: launches * per_launch, games: tally[0], points: tally[1] })
    }
}

impl SelfPlay for OnGpu {
    fn train(
        &mut self,
        tables: &mut Tables,
        lesson: Lesson,
        moves: u64,
        progress: &(dyn Fn(u64) + Sync),
    ) -> io::Result<Tally> {
        self.run(tables, lesson, moves, progress).map_err(io::Error::other)
    }
}

fn source(side: Side) -> String {
    let braced = |list: String| list.replace('[', "{").replace(']', "}");
    let tuples = side.tuples();
    let constants = [
        ("SIDE", (side as u8).to_string()),
        ("TUPLES", TUPLES.to_string()),
        ("CELLS", braced(format!("{:?}", tuples.map(|it| it.cells)))),
        ("RADIXES", braced(format!("{:?}", tuples.map(|it| it.radix)))),
        ("STARTS", braced(format!("{:?}", tuples.map(|it| it.start)))),
        ("STRETCH", STRETCH.to_string()),
        ("MARK_EVERY", mark_every(side as usize).to_string()),
        ("LAMBDA", format!("{LAMBDA:?}f")),
        ("FOUR_ONE_IN", FOUR_ONE_IN.to_string()),
        ("PLAYERS_PER_BLOCK", PLAYERS_PER_BLOCK.to_string()),
    ];
    let defines = constants.map(|(name, value)| format!("#define {name} {value}\n"));
    defines.concat() + include_str!("learner.cu")
}
