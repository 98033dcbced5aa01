//! A burst of confetti and a line of praise, for a win, a first tile or a new best.

use std::{f32::consts::TAU, time::Duration};

use egui::{Painter, Pos2, Shape, Stroke, Vec2, emath::easing::cubic_out, vec2};
use twenty48_core::{Shape as BoardShape, Tile};

use super::look::Look;
use crate::{
    app::App,
    effect::Event,
    play::{Milestone, Outcome},
    text::Text,
};

const BURST: Duration = Duration::from_millis(1100);
const HEADLINE: Duration = Duration::from_secs(3);
const PIECES: u16 = 44;

pub(super) struct Celebration {
    /// `None` for a win that is no milestone. Its card says all there is to say.
    milestone: Option<Milestone>,
    started: Duration,
    /// It is still, for a player who wants no animation.
    has_burst: bool,
}

impl Celebration {
    /// The celebration that a frame's events call for, if any.
    pub(super) fn of(events: &[Event], app: &App, has_burst: bool) -> Option<Self> {
        let reached = |event: &Event| if let Event::Reached(it) = *event { Some(it) } else { None };
        let milestone = events.iter().rev().find_map(reached);
        let is_win = events.contains(&Event::Ended(Outcome::Won)) && !app.ai().is_playing();
        (milestone.is_some() || is_win).then(|| Self { milestone, started: app.now(), has_burst })
    }

    /// How soon it next changes, unless it is over.
    pub(super) fn next_change(&self, now: Duration) -> Option<Duration> {
        let left = (self.started + HEADLINE).checked_sub(now)?;
        Some(if self.burst_progress(now).is_some() { Duration::ZERO } else { left })
    }

    fn burst_progress(&self, now: Duration) -> Option<f32> {
        Some((now - self.started).div_duration_f32(BURST)).filter(|&it| it < 1.0 && self.has_burst)
    }

    pub(super) fn headline(&self, app: &App) -> Option<Text> {
        Some(praise(
            self.milestone.filter(|_| app.current().outcome().is_none())?,
            app.game().shape(),
        ))
    }

    /// From `origin`, over a distance in proportion to a tile's `side`.
    pub(super) fn paint(
        &self,
        painter: &Painter,
        look: &Look,
        origin: Pos2,
        side: f32,
        now: Duration,
    ) {
        let Some(progress) = self.burst_progress(now) else { return };
        let colours =
            Vec::from_iter(Tile::all().skip(2).take(9).map(|tile| look.tile_colour(tile)));
        for (piece, colour) in (0..PIECES).map(f32::from).zip(colours.iter().cycle()) {
            // Multiples of irrational numbers scatter evenly, and the same way every time.
            let (turn, pace) = ((piece * 0.618_034).fract(), (piece * 0.414_214).fract());
            let flight = Vec2::angled(turn * TAU) * (0.7 + 1.3 * pace) * cubic_out(progress);
            let centre = origin + side * (flight + vec2(0.0, 0.6 * progress * progress));
            let along = Vec2::angled(piece + progress * 9.0 * (pace - 0.5))
                * side.clamp(60.0, 120.0)
                * 0.06;
            let across = along.rot90() * 0.55;
            let corners = [along + across, across - along, -along - across, along - across];
            let fill = colour.gamma_multiply((3.0 - 3.0 * progress).min(1.0));
            painter.add(Shape::convex_polygon(
                corners.map(|it| centre + it).into(),
                fill,
                Stroke::NONE,
            ));
        }
    }
}

pub(super) fn praise(milestone: Milestone, shape: BoardShape) -> Text {
    match milestone {
        Milestone::FirstTile(tile) if shape == BoardShape::CLASSIC => Text::FirstTile { tile },
        Milestone::FirstTile(tile) => Text::FirstTileOn { tile, shape },
        Milestone::NewBest => Text::NewBest,
    }
}
