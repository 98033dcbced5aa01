//! The settings that don't fit the panel.

use egui::{Key, TextEdit, Ui};

use crate::{
    app::Export,
    formats::parse_seed,
    player::{Setting, Volume, Zoom},
    rules::Shape,
    session::GameAction,
    theme::{BuiltIn, ThemeChoice},
    ui::{
        panels,
        view::{Intent, View},
        widgets::{
            Button, Segment, Slider, field_frame, heading, note, segmented, shape_sliders,
            show_focus,
        },
    },
};

pub(super) fn any_board(ui: &mut Ui, view: &mut View<'_>, shape: &mut Shape, seed: &mut String) {
    let look = view.look;
    *shape = shape_sliders(ui, look, *shape);

    let label = ui.label("Seed (optional)");
    let field =
        TextEdit::singleline(seed).hint_text("Any number").frame(field_frame(look)).char_limit(40);
    let field = ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
    show_focus(ui, look, &field, field.rect);

    let seed = (!seed.trim().is_empty()).then(|| parse_seed(seed)).transpose();
    let advice = "The same seed deals the same game. Such a game sets no best.";
    match &seed {
        Ok(_) => note(ui, look, advice),
        Err(error) => _ = ui.colored_label(look.accent, error.to_string()),
    }
    let action = match seed {
        Ok(Some(seed)) => GameAction::StartSeeded(*shape, seed),
        Ok(None) | Err(_) => GameAction::PickShape(*shape),
    };
    ui.add_space(4.0);
    if seed.is_ok() && field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        view.intend(action);
    }
    let label = format!("Play {shape:#}");
    ui.add_enabled_ui(seed.is_ok(), |ui| view.button(ui, Button::new(&label).primary(), action));
}

pub(super) fn themes(ui: &mut Ui, view: &mut View<'_>) {
    let settings = view.app.settings();
    let mut choices =
        Vec::from(BuiltIn::ALL.map(|theme| (theme.name(), ThemeChoice::BuiltIn(theme))));
    choices.push(("Follow system", ThemeChoice::System));
    choices.extend(settings.skin.as_ref().map(|_| ("Your skin", ThemeChoice::Custom)));
    for row in choices.chunks(3) {
        let segments = row
            .iter()
            .map(|&(name, it)| Segment::new(name, it == settings.theme, Setting::Theme(it)));
        view.intents.extend(segmented(ui, view.look, segments));
    }
    heading(ui, view.look, "Your own skin");
    let advice = "Export this theme, change its colours in a text editor, and load the file or drop it here.";
    note(ui, view.look, advice);
    let (export, load) = (Button::new("Export theme…"), Button::new("Load skin…"));
    view.buttons(ui, [(export, Intent::Export(Export::Skin)), (load, Intent::OpenFile)]);
}

pub(super) fn preferences(ui: &mut Ui, view: &mut View<'_>) {
    let (settings, look) = (view.app.settings(), view.look);
    let value = settings.volume.into();
    let unit = if settings.muted { "% (muted)" } else { "%" };
    if let Some(volume) =
        (Slider { label: "Volume", value, range: Volume::RANGE, step: 5, unit }).show(ui, look)
    {
        view.intend(Setting::Volume(volume.into()));
    }
    heading(ui, look, "Animation");
    let current = view.app.animation_speed();
    let speeds = panels::ANIMATION_SPEEDS
        .map(|(it, name)| Segment::new(name, it == current, Setting::Animation(it)));
    view.intents.extend(segmented(ui, look, speeds));
    heading(ui, look, "Zoom");
    let label = |zoom: Zoom| format!("{}%", u16::from(zoom));
    let zooms =
        Zoom::STEPS.map(|it| Segment::new(label(it), it == settings.zoom, Setting::Zoom(it)));
    view.intents.extend(segmented(ui, look, zooms));
    if ui.ctx().zoom_factor() < settings.zoom.factor() {
        let percent = 100.0 * ui.ctx().zoom_factor();
        note(ui, look, format!("This screen has room for {percent:.0}% at most."));
    }
}
