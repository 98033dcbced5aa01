//! Animation. The game has already changed; what is drawn is a function of the change and the time.

use std::{f32::consts::PI, time::Duration};

use egui::{
    Vec2,
    emath::easing::{cubic_out, quadratic_out},
    vec2,
};
use twenty48_core::{Board, Cell, Direction, Shape, Step, Tile, sort_by_key};
use twenty48_save::player::AnimationSpeed;

use crate::effect::Event;

// In seconds at normal speed.
const SLIDE: f32 = 0.1;
const POP: f32 = 0.14;
const POINTS_RISE: f32 = 0.7;
const RESULT_FADE: f32 = 0.3;
/// Starting this far in makes a move show in its very first frame.
const HEAD_START: f32 = 1.0 / 120.0;

const POP_SCALE: f32 = 1.2;
/// How far, in cells, the tiles lean into a move that can't be made.
const NUDGE: f32 = 0.04;

/// How many times longer than normal things take; 0 for no animation.
pub(super) const fn slowness(speed: AnimationSpeed) -> f32 {
    match speed {
        AnimationSpeed::Off => 0.0,
        AnimationSpeed::Fast => 0.6,
        AnimationSpeed::Normal => 1.0,
        AnimationSpeed::Slow => 2.0,
    }
}

/// A tile as it is to be drawn. Later ones go on top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sprite {
    pub(super) tile: Tile,
    /// In columns and rows.
    pub(super) at: Vec2,
    pub(super) scale: f32,
}

enum Change {
    Move(Step),
    Undo(Step),
    Nudge(Direction),
    Deal,
}

/// Something that began, and how slowly it runs.
struct Timed<T> {
    what: T,
    started: Duration,
    slowness: f32,
}

impl<T> Timed<T> {
    /// How far in it is, in seconds at normal speed, unless it is past `length`.
    fn running(&self, now: Duration, length: f32) -> Option<(&T, f32)> {
        let time = ((now - self.started).as_secs_f32() + HEAD_START) / self.slowness;
        (time < length).then_some((&self.what, time))
    }
}

#[derive(Default)]
pub(super) struct Motion {
    now: Duration,
    tiles: Option<Timed<Change>>,
    points: Option<Timed<u64>>,
    result: Option<Timed<()>>,
}

impl Motion {
    pub(super) const fn set_time(&mut self, now: Duration) {
        self.now = now;
    }

    /// Starts an event's animation, which cuts the running one short.
    pub(super) fn observe(&mut self, event: &Event, mut slowness: f32) {
        let started = self.now;
        let change = match event {
            Event::Played { step, ai_pace: pace }
            | Event::Replayed { step, pace }
            | Event::RivalPlayed { step, pace } => {
                if step.slide.points > 0 {
                    self.points = Some(Timed { what: step.slide.points, started, slowness });
                }
                // Moves that come by themselves hurry, so that each is over before the next.
                if let Some(pace) = pace {
                    slowness = slowness.min(pace.as_secs_f32() / (SLIDE + POP));
                }
                Some(Change::Move(**step))
            }
            Event::Undone(step) | Event::Rewound(step) => Some(Change::Undo(**step)),
            Event::Blocked(_) if self.change().is_some() => return,
            Event::Blocked(direction) => Some(Change::Nudge(*direction)),
            Event::Switched => Some(Change::Deal),
            Event::AiFastForwarded { .. } | Event::Shown | Event::ChangedElsewhere => None,
            Event::Ended(_) => return self.result = Some(Timed { what: (), started, slowness }),
            Event::AiStarted
            | Event::AiStopped
            | Event::Hinted
            | Event::Reached(_)
            | Event::Reviewed
            | Event::Analysed
            | Event::Noticed(_)
            | Event::Answered(_)
            | Event::Invited
            | Event::Forked(_) => return,
        };
        self.tiles = change.map(|what| Timed { what, started, slowness });
    }

    fn change(&self) -> Option<(&Change, f32)> {
        self.tiles.as_ref()?.running(self.now, SLIDE + POP)
    }

    pub(super) fn is_sliding(&self) -> bool {
        self.change().is_some_and(|(_, time)| time < SLIDE)
    }

    pub(super) fn is_running(&self) -> bool {
        self.change().is_some() || self.rising_points().is_some() || self.result_opacity() < 1.0
    }

    /// The points of the last merge, and how far (0 to 1) they have risen.
    pub(super) fn rising_points(&self) -> Option<(u64, f32)> {
        let (&points, time) = self.points.as_ref()?.running(self.now, POINTS_RISE)?;
        Some((points, time / POINTS_RISE))
    }

    /// A result waits for the move that caused it.
    pub(super) fn result_opacity(&self) -> f32 {
        let fading =
            self.result.as_ref().and_then(|it| it.running(self.now, SLIDE + POP + RESULT_FADE));
        fading.map_or(1.0, |(_, time)| ((time - SLIDE - POP) / RESULT_FADE).max(0.0))
    }

    pub(super) fn sprites(&self, board: &Board) -> Vec<Sprite> {
        match self.change() {
            Some((Change::Move(step), time)) if time < SLIDE => {
                sliding(step, cubic_out(time / SLIDE))
            }
            Some((Change::Move(step), time)) => settling(step, (time - SLIDE) / POP),
            Some((Change::Undo(step), time)) if time < SLIDE => {
                let left = 1.0 - cubic_out(time / SLIDE);
                let spawn = sprite(board.shape(), step.spawn.cell, step.spawn.tile);
                [vec![Sprite { scale: left, ..spawn }], sliding(step, left)].concat()
            }
            Some((Change::Nudge(direction), time)) if time < POP => {
                let lean = heading(*direction) * NUDGE * (PI * time / POP).sin();
                resting(board).map(|sprite| Sprite { at: sprite.at + lean, ..sprite }).collect()
            }
            Some((Change::Deal, time)) if time < POP => {
                resting(board).map(|it| Sprite { scale: quadratic_out(time / POP), ..it }).collect()
            }
            _ => resting(board).collect(),
        }
    }
}

pub(super) fn place(shape: Shape, cell: Cell) -> Vec2 {
    let (row, col) = shape.row_and_col(cell);
    vec2(col as f32, row as f32)
}

pub(super) const fn heading(direction: Direction) -> Vec2 {
    match direction {
        Direction::Up => Vec2::UP,
        Direction::Down => Vec2::DOWN,
        Direction::Left => Vec2::LEFT,
        Direction::Right => Vec2::RIGHT,
    }
}

fn sprite(shape: Shape, cell: Cell, tile: Tile) -> Sprite {
    Sprite { tile, at: place(shape, cell), scale: 1.0 }
}

fn resting(board: &Board) -> impl Iterator<Item = Sprite> {
    board.tiles().map(|(cell, tile)| sprite(board.shape(), cell, tile))
}

/// The old tiles, part of the way to where they went.
fn sliding(step: &Step, progress: f32) -> Vec<Sprite> {
    let shape = step.before.shape();
    let on_its_way = |(origin, tile)| {
        let (from, to) = (place(shape, origin), place(shape, step.slide.destination(origin)));
        Sprite { tile, at: egui::lerp(from..=to, progress), scale: 1.0 }
    };
    step.before.tiles().map(on_its_way).collect()
}

/// The new tiles, while merges pop and the spawn grows in.
fn settling(step: &Step, progress: f32) -> Vec<Sprite> {
    let shape = step.before.shape();
    let spawn = sprite(shape, step.spawn.cell, step.spawn.tile);
    let mut sprites = vec![Sprite { scale: quadratic_out(progress), ..spawn }];
    sprites.extend(resting(&step.slide.board));
    let pop = 1.0 + (POP_SCALE - 1.0) * (PI * progress).sin();
    for (cell, _) in step.merges() {
        let merged = sprites.iter_mut().filter(|sprite| sprite.at == place(shape, cell));
        merged.for_each(|sprite| sprite.scale = pop);
    }
    // The bits of positive floats sort as their values do.
    sort_by_key(&mut sprites, |sprite| sprite.scale.max(0.0).to_bits());
    sprites
}

#[cfg(test)]
mod tests {
    use twenty48_core::{Game, testing::position};

    use super::*;

    /// Two 2s merging leftwards, `seconds` in.
    fn merge_at(seconds: f32, slowness: f32) -> (Vec<Sprite>, bool) {
        let mut game = Game::from_position(position("2x3:101000"), 1);
        game.play(Direction::Left);
        let mut motion = Motion::default();
        motion.observe(
            &Event::Played { step: game.last_step().unwrap().into(), ai_pace: None },
            slowness,
        );
        motion.set_time(Duration::from_secs_f32(seconds));
        (motion.sprites(game.board()), motion.is_running())
    }

    #[test]
    fn tiles_slide_then_merge_and_pop_then_rest() {
        let (first_frame, _) = merge_at(0.0, 1.0);
        assert!(first_frame.iter().all(|sprite| sprite.tile == Tile::TWO));
        assert!((1.0..2.0).contains(&first_frame[1].at.x), "{first_frame:?}");

        let (popping, _) = merge_at(SLIDE + POP / 2.0 - HEAD_START, 1.0);
        let [spawn, merged] = popping[..] else { panic!("{popping:?}") };
        assert_eq!((merged.tile, merged.at), (Tile::FOUR, Vec2::ZERO));
        assert!((merged.scale - 1.2).abs() < 1e-3 && spawn.scale < 1.0);

        let (resting, running) = merge_at(1.0, 1.0);
        assert!(!running && resting.iter().all(|sprite| sprite.scale == 1.0));
        assert_eq!(merge_at(0.0, slowness(AnimationSpeed::Off)), (resting, false));
    }
}
