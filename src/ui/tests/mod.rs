//! The real interface, driven by role and label on a clock that the test moves.

mod coaching;
mod contests;
mod controls;
mod input;
mod languages;
mod layout;
#[cfg(feature = "server")]
mod online;
mod pictures;
mod players;
mod playing;
mod rasteriser;
mod results;
mod retained;
mod scenes;

use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, Vec2, vec2};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use twenty48_core::{Direction, Game, Shape, testing::position};
use twenty48_save::exchange::Opening;

use super::{
    intent::{Command, Intent},
    shell::{Devices, Shell},
};
use crate::{
    action::Action,
    app::{
        App,
        tests::{FRAME, Machine},
    },
};

const DESKTOP: Vec2 = vec2(1280.0, 800.0);
const SMALL_LAPTOP: Vec2 = vec2(1366.0, 657.0);
const PHONE: Vec2 = vec2(390.0, 844.0);

const DAY: Duration = Duration::from_hours(24);

struct Window {
    ui: Harness<'static, Shell>,
    machine: Machine,
}

impl Window {
    fn open(size: Vec2, opening: Opening) -> Self {
        Self::on(Machine::new(), size, |machine| machine.open(opening))
    }

    fn on(machine: Machine, size: Vec2, open: impl FnOnce(&Machine) -> App) -> Self {
        let ui = Harness::builder()
            .with_size(size)
            .with_step_dt(FRAME.as_secs_f32())
            .build_eframe(|it| Shell::new(&it.egui_ctx, open(&machine), Devices::default()));
        let mut window = Self { ui, machine };
        window.settle();
        window
    }

    fn seeded(size: Vec2) -> Self {
        Self::open(size, Opening::Seeded(Shape::CLASSIC, 42))
    }

    fn at(code: &str) -> Self {
        Self::open(DESKTOP, Opening::Position(position(code), Some(1)))
    }

    fn app(&self) -> &App {
        &self.ui.state().app
    }

    fn moves(&self) -> u64 {
        self.app().game().moves()
    }

    /// Lets a second go by, which ends every animation.
    fn settle(&mut self) {
        for _ in 0..4 {
            self.ui.step();
            self.machine.wait(16 * FRAME);
        }
    }

    /// Moves egui's clock on, so that the next click is no double click.
    fn rest(&mut self) {
        self.ui.input_mut().time = Some(self.ui.ctx.time() + 1.0);
        self.ui.step();
        self.ui.input_mut().time = None;
    }

    fn resize(&mut self, size: Vec2) {
        for _ in 0..5 {
            self.ui.set_size(size / self.ui.ctx.zoom_factor());
            self.rest();
        }
    }

    fn click(&mut self, label: &str) {
        self.rest();
        self.ui.get_all_by_label(label).last().unwrap().click();
        self.settle();
    }

    /// As a screen reader would, which needs no scrolling.
    fn click_first(&mut self, text: &str) {
        self.ui.get_all_by_label_contains(text).next().unwrap().click_accesskit();
        self.settle();
    }

    fn act(&mut self, action: impl Into<Action>) {
        self.ui.state_mut().app.handle(action);
        self.settle();
    }

    fn run(&mut self, command: Command) {
        self.show(command);
    }

    fn show(&mut self, intent: impl Into<Intent>) {
        self.ui.state_mut().carry_out(intent.into());
        self.settle();
        self.rest();
    }

    /// The test's window has no clipboard, so it shows what was to be copied.
    fn text_to_copy(&self) -> String {
        self.ui.get_by_role(Role::MultilineTextInput).accesskit_node().value().unwrap()
    }

    fn shows(&self, label: &str) -> bool {
        self.ui.query_all_by_label(label).next().is_some()
    }

    /// Stops at the first frame that shows `text`. The bound on real time only ends a hung test.
    fn step_until(&mut self, text: &str) {
        let started = std::time::Instant::now();
        while self.ui.query_all_by_label_contains(text).next().is_none() {
            assert!(started.elapsed().as_secs() < 120, "{text} never showed");
            self.machine.wait(16 * FRAME);
            self.ui.step();
        }
    }

    fn wait_for(&mut self, text: &str) {
        self.step_until(text);
        self.settle();
    }

    /// Delivers all of `events` in one frame.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.ui.input_mut().events.extend(events);
        self.settle();
    }

    fn press(&mut self, key: Key) {
        self.send(stroke(key, key, Modifiers::NONE));
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        self.send([Event::PointerMoved(from), button(from, true)]);
        self.send([Event::PointerMoved(to)]);
        self.send([button(to, false)]);
    }

    /// The board as a screen reader gets it.
    fn cells(&self) -> Vec<String> {
        self.ui
            .get_all_by_role(Role::GridCell)
            .map(|cell| cell.accesskit_node().label().unwrap())
            .collect()
    }

    fn announcement(&self) -> String {
        self.ui.get_by_role(Role::Status).accesskit_node().label().unwrap()
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

fn stroke(key: Key, place: Key, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: Some(place),
        pressed,
        repeat: false,
        modifiers,
    })
}

/// The seeded window's game after these moves.
fn seeded_game(moves: impl IntoIterator<Item = Direction>) -> Game {
    let mut game = Game::new(Shape::CLASSIC, 42);
    moves.into_iter().for_each(|way| _ = game.play(way));
    game
}
