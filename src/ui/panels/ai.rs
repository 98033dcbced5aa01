//! The AI's controls, and what it thinks while it plays or gives a hint.

use egui::Ui;

use super::comparison::{basis_note, comparison, describe_outlook, download_note, outlook_points};
use crate::{
    ai::{Depth, Evaluation, Side},
    analysis::Readout,
    app::{Action, App},
    formats::with_separators,
    player::{Delay, Setting},
    ui::{
        view::View,
        widgets::{Button, Chart, Segment, Slider, heading, note, segmented},
    },
};

pub(super) const HINT: Button<'_> = Button::new("Hint").tip("I; marks the game as assisted");

pub(in crate::ui) const fn ai_button_label(app: &App) -> &'static str {
    if app.ai().is_playing() { "Stop AI" } else { "Run AI" }
}

pub(in crate::ui) fn ai(ui: &mut Ui, view: &mut View<'_>) {
    let (app, look, settings) = (view.app, view.look, view.app.settings());
    let shape = app.game().shape();
    let run = Button::new(ai_button_label(app)).primary().tip("P");
    view.buttons(ui, [(run, Action::ToggleAi), (HINT, Action::ToggleHint)]);
    if Side::of(shape).is_some() {
        let engines = [("Learned", Evaluation::Learned), ("Classic", Evaluation::Classic)]
            .map(|(name, it)| Segment::new(name, it == settings.ai_engine, Setting::AiEngine(it)));
        view.intents.extend(segmented(ui, look, engines));
    }
    ui.add_space(4.0);

    let (value, range) = (settings.ai_depth.get(), Depth::MIN.get()..=Depth::MAX.get());
    if let Some(depth) =
        (Slider { label: "Search depth", value, range, step: 1, unit: "" }).show(ui, look)
    {
        view.intend(Setting::AiDepth(depth.into()));
    }
    let value = settings.ai_delay.into();
    let delay = Slider { label: "Delay", value, range: Delay::RANGE, step: 10, unit: " ms" };
    if let Some(delay) = delay.show(ui, look) {
        view.intend(Setting::AiDelay(delay.into()));
    }
    match app.best().ai {
        0 => note(ui, look, "The AI's points never count as yours."),
        best => note(ui, look, format!("The AI's best on {shape:#}: {}", with_separators(best))),
    }

    if view.is_compact {
        hints_switch(ui, view);
    }
    // A scope of its own, so that its coming and going renumbers nothing after it.
    ui.scope(|ui| {
        app.ai().readout().into_iter().for_each(|readout| thinking(ui, view, readout));
        if app.hint().is_some() || app.settings().hints && !app.ai().is_playing() {
            hint(ui, view);
        }
    });
}

fn thinking(ui: &mut Ui, view: &View<'_>, readout: &Readout) {
    let (Readout { search, moves_per_second }, look) = (readout, view.look);
    heading(ui, look, "Its last move");
    comparison(ui, look, &search.appraisal, false);
    let pace =
        moves_per_second.map_or(String::new(), |it| format!(" · {} moves/s", with_separators(it)));
    note(ui, look, format!("{:?} · depth {}{pace}", search.appraisal.basis, search.depth));
    if view.app.ai().is_hurried() {
        note(ui, look, "With no background worker, the AI looks less far.");
    }
    download_note(ui, look, search.download);
    outlook(ui, view);
}

fn hint(ui: &mut Ui, view: &mut View<'_>) {
    let (hint, look) = (view.app.hint(), view.look);
    heading(ui, look, "This position");
    ui.scope(|ui| {
        // As high while the coach thinks as afterwards, so that nothing below jumps at each move.
        ui.set_min_height(116.0);
        match hint.map(|hint| hint.appraisal) {
            Some(Some(appraisal)) => {
                comparison(ui, look, &appraisal, true);
                note(ui, look, basis_note(appraisal.basis));
            }
            Some(None) => note(ui, look, "Thinking…"),
            None => note(ui, look, "There is no move to choose."),
        }
    });
    download_note(ui, look, hint.and_then(|hint| hint.download));
    if !view.is_compact {
        hints_switch(ui, view);
    }
    outlook(ui, view);
}

fn hints_switch(ui: &mut Ui, view: &mut View<'_>) {
    let on = view.app.settings().hints;
    let switch = Button::row("Hint every move", if on { "On" } else { "Off" });
    view.button(ui, switch.tip("Shift+I"), Setting::Hints(!on));
}

fn outlook(ui: &mut Ui, view: &View<'_>) {
    if let Some((trace, basis)) = view.app.ai().outlook().filter(|(trace, _)| trace.len() > 1) {
        heading(ui, view.look, "Outlook");
        let describe = |point| describe_outlook(basis, point);
        Chart::new("Outlook", outlook_points(trace), &describe).show(ui, view.look);
    }
}
