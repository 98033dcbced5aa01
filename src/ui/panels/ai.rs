//! The AI's options.

use egui::Ui;
use twenty48_core::{Depth, Evaluation, SearchDepth};
use twenty48_engine::Model;
use twenty48_save::player::{Delay, Setting};

use crate::{
    text::{self, Text},
    ui::{
        phrases,
        view::View,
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
    if Model::first_on(shape).is_some() {
        let engines = [(Text::Neural, Evaluation::Learned), (Text::HandTuned, Evaluation::Classic)];
        view.choose(
            ui,
            engines.map(|(name, it)| {
                Segment::new(name, it == settings.ai_engine, Setting::AiEngine(it))
            }),
        );
    }
    let best = match app.best().ai {
        0 => Text::AiPointsAreItsOwn,
        score => Text::AiBest { shape, score },
    };
    view.note(ui, text::sentences([best].into_iter().chain(phrases::ai_tally(app))));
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
