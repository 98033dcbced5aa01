//! Choosing a challenge, a sprint or a race.

use std::mem::discriminant;

use egui::Ui;
use twenty48_core::{Level, Limit, MoveLimit, TimeLimit};
use twenty48_save::player::Section;

use crate::{
    play::GameAction,
    text::{self, Decimal, RaceTime, Text},
    ui::{
        intent::{
            ContestKind,
            forms::{ContestForm, targets},
        },
        view::{Button, View},
        widgets::{Field, FieldContent, Segment, segmented, shape_sliders},
    },
};

const MOVE_PRESETS: [u32; 4] = [50, 100, 300, 1000];
const TIME_PRESETS: [u32; 4] = [30, 60, 180, 300];

/// The usual limits by moves or by time, each with its label.
pub(super) fn presets(by_time: bool) -> impl Iterator<Item = (String, Limit)> {
    let preset = move |number: u32| match by_time {
        true if number < 60 => Some((
            Text::ShortSeconds { figure: Decimal::whole(number.into()) }.into(),
            Limit::Time(TimeLimit::try_from(number).ok()?),
        )),
        true => Some((
            Text::ShortMinutes { count: (number / 60).into() }.into(),
            Limit::Time(number.try_into().ok()?),
        )),
        false => {
            Some((text::number(number.into()), Limit::Moves(MoveLimit::try_from(number).ok()?)))
        }
    };
    (if by_time { TIME_PRESETS } else { MOVE_PRESETS }).into_iter().filter_map(preset)
}

/// Puts the number of the preset that is picked in `text`.
pub(super) fn pick_preset(ui: &mut Ui, view: &View<'_>, by_time: bool, text: &mut String) {
    let segments = presets(by_time).map(|(label, limit)| {
        let number =
            limit.moves().map_or_else(|| limit.time().map_or(0, u32::from), u32::from).to_string();
        Segment::new(label, number == *text, number)
    });
    if let Some(number) = segmented(ui, view.look, segments) {
        *text = number;
    }
}

impl ContestForm {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let mut entered = false;
        self.choices(ui, view);
        view.folding(
            ui,
            Section::ContestOptions,
            Text::MoreOptions { shape: self.shape },
            |ui, view| {
                let field = match self.kind {
                    ContestKind::Time => Some(Field::new(Text::SecondsField, &mut self.seconds)),
                    ContestKind::Moves | ContestKind::Race => {
                        Some(Field::new(Text::MovesColumn, &mut self.moves))
                    }
                    ContestKind::Sprint => None,
                };
                entered = field.is_some_and(|field| {
                    field.holding(FieldContent::Number).at_most(12).show(ui, view.look)
                });
                self.shape = shape_sliders(ui, view, self.shape);
            },
        );
        view.error(ui, self.start().err());
        let start = self.start().ok();
        start.filter(|_| entered).into_iter().for_each(|action| view.intend(action));
        view.button(ui, Button::when(Text::Start, start).primary());

        let Ok(mode) = self.mode() else { return };
        let is_left_open = |it: &twenty48_core::Transcript| {
            it.phase().is_running_contest() && discriminant(&it.mode()) == discriminant(&mode)
        };
        if let Some((game, version)) =
            view.app.current().recent_games().take(50).find(|(_, it)| is_left_open(&it.game))
        {
            let text = text::mode(version.game.mode()).into();
            view.button(ui, Button::new(Text::ResumeGame { text }, GameAction::Resume(game)));
        }
    }

    fn choices(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let look = view.look;
        match self.kind {
            ContestKind::Sprint => {
                view.body(ui, Text::SprintAdvice);
                let tiles = targets(self.shape)
                    .map(|it| Segment::new(it.to_string(), it == self.target(), it));
                self.target = segmented(ui, look, tiles).or(self.target);
                let collection = &view.app.player().collection;
                let best = collection.scores().sprints(self.shape, self.target()).first();
                return view.note(
                    ui,
                    best.map_or(Text::FirstSprint { tile: self.target() }, |it| {
                        Text::YourBestTime { result: RaceTime(it.time) }
                    }),
                );
            }
            ContestKind::Race => {
                let levels =
                    Level::ALL.map(|it| Segment::new(text::level(it), it == self.level, it));
                self.level = segmented(ui, look, levels).unwrap_or(self.level);
            }
            ContestKind::Moves | ContestKind::Time => {
                let kinds =
                    [(Text::MoveLimit, ContestKind::Moves), (Text::TimeLimit, ContestKind::Time)];
                let kinds = kinds.map(|(label, kind)| Segment::new(label, kind == self.kind, kind));
                self.kind = segmented(ui, look, kinds).unwrap_or(self.kind);
            }
        }
        let by_time = self.kind == ContestKind::Time;
        view.note(
            ui,
            match (self.kind, self.level) {
                (ContestKind::Race, Level::Easy) => Text::EasyLine,
                (ContestKind::Race, Level::Medium) => Text::MediumLine,
                (ContestKind::Race, Level::Hard) => Text::HardLine,
                (ContestKind::Race, Level::Expert) => Text::ExpertLine,
                _ if by_time => Text::TimeLimitLine,
                _ => Text::ContestAdvice,
            },
        );
        view.heading(ui, if by_time { Text::Time } else { Text::MovesColumn });
        pick_preset(ui, view, by_time, if by_time { &mut self.seconds } else { &mut self.moves });
    }
}
