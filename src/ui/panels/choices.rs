//! The board, the mode, the theme and the lesser settings.

use egui::Ui;

use crate::{
    app::Action,
    game::Mode,
    player::{AnimationSpeed, Setting},
    rules::Shape,
    session::GameAction,
    theme::{BuiltIn, ThemeChoice},
    ui::{
        phrases,
        sheets::{Online, Sheet},
        view::View,
        widgets::{Button, Segment, heading, segmented},
    },
};

pub(in crate::ui) const ANIMATION_SPEEDS: [(AnimationSpeed, &str); 4] = [
    (AnimationSpeed::Off, "Off"),
    (AnimationSpeed::Fast, "Fast"),
    (AnimationSpeed::Normal, "Normal"),
    (AnimationSpeed::Slow, "Slow"),
];

pub(in crate::ui) fn choices(ui: &mut Ui, view: &mut View<'_>) {
    heading(ui, view.look, "Board");
    ui.add_enabled_ui(!view.app.ai().is_playing(), |ui| shapes(ui, view))
        .response
        .on_disabled_hover_text("Stop the AI to change the board");
    heading(ui, view.look, "Mode");
    modes(ui, view);
    heading(ui, view.look, "Theme");
    themes(ui, view);
    heading(ui, view.look, "More");
    ui.scope(|ui| more(ui, view));
}

fn shapes(ui: &mut Ui, view: &mut View<'_>) {
    let current = view.app.shown_board().shape();
    let unusual = Shape::usual().all(|square| square != current);
    let label = if unusual { format!("{current:#}") } else { "…".into() };
    let other = Segment::new(label, unusual, Sheet::board(current)).name("Other boards");
    let segments = Shape::usual()
        .map(|it| Segment::new(format!("{it:#}"), it == current, GameAction::PickShape(it)));
    view.intents.extend(segmented(ui, view.look, segments.chain([other])));
}

fn modes(ui: &mut Ui, view: &mut View<'_>) {
    let (app, mode) = (view.app, view.app.game().mode());
    let segments = [
        Segment::new("Classic", mode == Mode::Classic, GameAction::PlayClassic),
        Segment::new("Daily", mode == Mode::Daily, GameAction::PlayDaily),
        Segment::new("Challenge", matches!(mode, Mode::Challenge(_)), Sheet::contest(app, false)),
        Segment::new("Race", matches!(mode, Mode::Race(..)), Sheet::contest(app, true)),
    ];
    view.intents.extend(segmented(ui, view.look, segments));
}

fn themes(ui: &mut Ui, view: &mut View<'_>) {
    let current = view.app.settings().theme;
    let common = [BuiltIn::Light, BuiltIn::Dark, BuiltIn::Neon];
    let unusual = !common.map(ThemeChoice::BuiltIn).contains(&current);
    let other = Segment::new("…", unusual, Sheet::Themes).name("Other themes");
    let segments = common.map(|theme| {
        let choice = ThemeChoice::BuiltIn(theme);
        Segment::new(theme.name(), choice == current, Setting::Theme(choice))
    });
    view.intents.extend(segmented(ui, view.look, segments.into_iter().chain([other])));
}

fn more(ui: &mut Ui, view: &mut View<'_>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let name = view.app.player().name().to_string();
    view.button(ui, Button::row("Player", &name).in_any_script(), Sheet::Players);
    view.button(ui, Button::row("Online", phrases::connection(view.app)), Online::home(view.app));
    let sound = if view.app.settings().muted { "Off" } else { "On" };
    view.button(ui, Button::row("Sound", sound).tip("M"), Action::ToggleMute);

    let speed = view.app.animation_speed() as usize;
    let (next, _) = ANIMATION_SPEEDS[(speed + 1) % ANIMATION_SPEEDS.len()];
    view.button(ui, Button::row("Animation", ANIMATION_SPEEDS[speed].1), Setting::Animation(next));

    for (label, value, sheet) in [
        ("Leaderboard", "…", Sheet::Leaderboard(view.app.game().shape())),
        ("Open and share", "…", Sheet::files()),
        ("Volume and zoom", "…", Sheet::Preferences),
        ("Keys and help", "?", Sheet::Help),
    ] {
        view.button(ui, Button::row(label, value).name(label), sheet);
    }
}
