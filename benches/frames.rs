//! What a frame costs to build (input, layout and tessellation), and what a very long game,
//! a review and 10,000 records cost.
//!
//! Run with `cargo bench --bench frames`.

use std::{
    path::Path,
    thread::sleep,
    time::{Duration, Instant},
};

use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, vec2};
use twenty48::{Headless, Shape};

const FRAMES: usize = 1000;
const FRAME_TIME: Duration = Duration::from_micros(16_667);

const COMPASS: [Key; 4] = [Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight, Key::ArrowUp];

struct Window {
    ctx: Context,
    game: Headless,
}

impl Window {
    fn open(data_dir: &Path, side: usize) -> Self {
        let ctx = Context::default();
        let game =
            Headless::open(&ctx, data_dir, Shape::new(side, side).expect("a side of 2 to 8"));
        Self { ctx, game }
    }

    fn frame(&mut self, key: Option<Key>) -> Duration {
        let stroke = |key| {
            let modifiers = Modifiers::NONE;
            [true, false].map(|pressed| Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            })
        };
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0))),
            events: key.into_iter().flat_map(stroke).collect(),
            ..RawInput::default()
        };
        let started = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| self.game.frame(ui));
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        output.textures_delta.clear();
        started.elapsed()
    }

    /// At 60 frames a second. A player moves every tenth frame, so the tiles never rest.
    fn measure(&mut self, name: &str, by_hand: bool) {
        self.measure_frames(name, |window, index| {
            window.frame((by_hand && index.is_multiple_of(10)).then(|| COMPASS[index / 10 % 4]))
        });
    }

    fn measure_frames(&mut self, name: &str, frame: impl Fn(&mut Self, usize) -> Duration) {
        let (moves, started) = (self.game.moves(), Instant::now());
        let paced = |index: usize| {
            let cost = frame(self, index);
            sleep(FRAME_TIME.saturating_sub(cost));
            cost
        };
        let mut costs: Vec<Duration> = (0..FRAMES).map(paced).collect();
        costs.sort();
        let [median, slow] =
            [50, 99].map(|percent| costs[FRAMES * percent / 100].as_secs_f64() * 1e3);
        let pace = (self.game.moves() - moves) as f64 / started.elapsed().as_secs_f64();
        println!(
            "{name:<32} median {median:.2} ms, 99th percentile {slow:.2} ms, {pace:.0} moves/s"
        );
    }

    fn with_ai(&mut self, depth: u8, delay_millis: u16, during: impl FnOnce(&mut Self)) {
        self.game.set_ai(depth, delay_millis);
        self.game.toggle_ai();
        during(self);
        self.game.toggle_ai();
    }

    fn race_to(&mut self, moves: u64) {
        self.with_ai(1, 0, |window| {
            while window.game.moves() < moves {
                window.frame(None);
            }
        });
        // Keep going, if the game was won.
        self.frame(Some(Key::Enter));
    }
}

fn main() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let mut six = Window::open(folder.path(), 6);
    six.race_to(2000);
    six.measure("6×6, by hand", true);
    six.with_ai(6, 120, |it| it.measure("6×6, AI at depth 6", false));
    six.with_ai(2, 0, |it| it.measure("6×6, AI at depth 2 and delay 0", false));
    six.game.close();

    let mut eight = Window::open(folder.path(), 8);
    eight.measure("8×8, by hand to move 100", true);
    eight.race_to(1_000_000);
    eight.measure("8×8, by hand at move 1,000,000", true);
    eight.game.close();

    let started = Instant::now();
    let mut eight = Window::open(folder.path(), 8);
    eight.frame(None);
    println!("Reopened at move {} in {:.0?}", eight.game.moves(), started.elapsed());
    println!("A frame that undoes a move took {:.2?}", eight.frame(Some(Key::U)));
    eight.frame(Some(Key::R));
    eight.measure_frames("8×8, seeking in 1,000,000 moves", |window, index| {
        let started = Instant::now();
        window.game.seek(index as u64 * 618_033 % 1_000_000);
        started.elapsed() + window.frame(None)
    });

    review()?;
    records()
}

/// From the key to the result, with the network still to be unpacked.
fn review() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let mut player = Window::open(folder.path(), 4);
    player.race_to(1000);
    player.game.close();
    sleep(Duration::from_secs(1));

    let mut window = Window::open(folder.path(), 4);
    window.frame(Some(Key::R));
    let started = Instant::now();
    window.frame(Some(Key::Enter));
    while !window.game.is_reviewed() {
        sleep(FRAME_TIME.saturating_sub(window.frame(None)));
    }
    println!("Reviewed {} moves on 4×4 in {:.2?}", window.game.moves(), started.elapsed());
    Ok(())
}

fn records() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let mut player = Window::open(folder.path(), 4);
    for _ in 0..10_000 {
        player.game.lose_and_start_anew();
    }
    player.game.close();

    let started = Instant::now();
    let mut window = Window::open(folder.path(), 4);
    window.frame(None);
    println!("Reopened with 10,000 games in {:.0?}", started.elapsed());
    window.measure("4×4 with 10,000 games, by hand", true);
    println!("A frame that opens their table took {:.2?}", window.frame(Some(Key::G)));
    window.measure_frames("Paging through their table", |it, _| it.frame(Some(Key::PageDown)));
    Ok(())
}
