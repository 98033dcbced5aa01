//! The AI's options, and what it thinks while it plays.

use egui::Ui;
use twenty48_core::{Depth, Evaluation, SearchDepth};
use twenty48_engine::Side;
use twenty48_save::player::{Delay, Section, Setting};

use super::hint::{comparison, download_note, outlook};
use crate::{
    coaching::Readout,
    text::{self, Text},
    ui::{
        view::{Row, View},
        widgets::{Segment, Slider},
    },
};

pub(in crate::ui) fn ai_options(ui: &mut Ui, view: &mut View<'_>) {
    let (app, settings, shape) = (view.app, view.app.settings(), view.app.game().shape());
    let value: u16 = settings.ai_delay.into();
    let slider = Slider { label: Text::Delay, value, range: Delay::RANGE, step: 10 };
    if let Some(delay) = slider.show(ui, view, Text::Milliseconds { count: value.into() }) {
        view.intend(Setting::AiDelay(delay.into()));
    }
    depth_slider(ui, view, settings.ai_depth);
    if Side::of(shape).is_some() {
        let engines = [(Text::Neural, Evaluation::Learned), (Text::HandTuned, Evaluation::Classic)];
        view.choose(
            ui,
            engines.map(|(name, it)| {
                Segment::new(name, it == settings.ai_engine, Setting::AiEngine(it))
            }),
        );
    }
    view.note(
        ui,
        match app.best().ai {
            0 => Text::AiPointsAreItsOwn,
            score => Text::AiBest { shape, score },
        },
    );
}

/// Auto is the strongest, so it is the stop after the greatest depth.
fn depth_slider(ui: &mut Ui, view: &mut View<'_>, depth: SearchDepth) {
    const AUTO: u8 = Depth::MAX.get() + 1;
    let (value, reading) = match depth {
        SearchDepth::Fixed(depth) => (depth.get(), depth.get().to_string()),
        SearchDepth::Auto => (AUTO, Text::AutoDepth.into()),
    };
    let slider =
        Slider { label: Text::SearchDepth, value, range: Depth::MIN.get()..=AUTO, step: 1 };
    if let Some(stop) = slider.show(ui, view, reading) {
        let depth = if stop == AUTO { SearchDepth::Auto } else { Depth::from(stop).into() };
        view.intend(Setting::AiDepth(depth));
    }
}

pub(in crate::ui) fn ai_readout(ui: &mut Ui, view: &mut View<'_>) {
    let Some(Readout { search, moves_per_second }) = view.app.ai().readout() else { return };
    let (is_open, toggle) = view.fold_state(Section::MoveValues);
    let facts =
        [text::engine(search.appraisal.basis), Text::AtDepth { depth: search.depth.into() }];
    let detail =
        text::joined(facts.into_iter().chain(moves_per_second.map(|count| Text::AiPace { count })));
    view.group(ui, |ui, view| {
        view.row(ui, Row::new(Text::AiIsPlaying, toggle).detail(detail).fold(is_open));
        ui.spacing_mut().item_spacing.y = 8.0;
        if is_open {
            comparison(ui, view, Some(&search.appraisal), false);
            outlook(ui, view);
            ui.add_space(10.0);
        }
        if view.app.ai().is_hurried() {
            view.note(ui, Text::AiIsHurried);
        }
        download_note(ui, view, search.download, false);
    });
}
