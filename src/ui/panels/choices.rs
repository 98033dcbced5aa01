//! Choosing the board, the theme and the way to play.

use egui::Ui;
use twenty48_core::Shape;
use twenty48_save::{
    player::Setting,
    theme::{BuiltIn, ThemeChoice},
};

use super::daily;
use crate::{
    app::App,
    play::GameAction,
    text::{self, Text},
    ui::{
        intent::{Command, ContestKind, Intent, Sheet},
        view::{Row, View},
        widgets::{Icon, Segment},
    },
};

pub(in crate::ui) fn board_sizes(ui: &mut Ui, view: &mut View<'_>) {
    let current = view.app.game().shape();
    let other = match Shape::usual().any(|square| square == current) {
        true => {
            Segment::new(Text::OtherBoards, false, Sheet::board(current).into()).icon(Icon::Down)
        }
        false => Segment::new(format!("{current:#}"), true, Sheet::board(current).into()),
    };
    let usual = Shape::usual().map(|it| {
        Segment::new(format!("{it:#}"), it == current, Intent::from(GameAction::PickShape(it)))
    });
    ui.add_enabled_ui(!view.app.ai().is_playing(), |ui| view.choose(ui, usual.chain([other])))
        .response
        .on_disabled_hover_ui(|ui| _ = ui.label(Text::StopAiToChangeBoard.to_string()));
}

/// The system's theme goes by the name of the one that it stands for.
pub(super) fn shown_theme(view: &View<'_>) -> ThemeChoice {
    match view.app.settings().theme {
        ThemeChoice::System if view.look.dark => ThemeChoice::BuiltIn(BuiltIn::Dark),
        ThemeChoice::System => ThemeChoice::BuiltIn(BuiltIn::Light),
        chosen => chosen,
    }
}

pub(in crate::ui) fn themes(ui: &mut Ui, view: &mut View<'_>) {
    let current = shown_theme(view);
    let common = [BuiltIn::Light, BuiltIn::Dark, BuiltIn::Neon].map(ThemeChoice::BuiltIn);
    let other = Segment::new(Text::OtherThemes, !common.contains(&current), Sheet::Settings.into());
    let common = common
        .map(|it| Segment::new(text::theme(it), it == current, Intent::from(Setting::Theme(it))));
    view.choose(ui, common.into_iter().chain([other.icon(Icon::Down)]));
}

/// A row for each mode, with a line that says what it is.
pub(in crate::ui) fn modes(ui: &mut Ui, view: &mut View<'_>) {
    let app = view.app;
    let contest = |kind| Sheet::contest(app, kind);
    let rows = [
        Row::new(Text::Daily, Sheet::Daily(app.today()))
            .icon(Icon::Calendar)
            .detail(daily::status(ui, app)),
        Row::new(Text::Sprint, contest(ContestKind::Sprint))
            .icon(Icon::Lightning)
            .detail(Text::SprintLine),
        Row::new(Text::Challenges, contest(ContestKind::Moves))
            .icon(Icon::Clock)
            .detail(Text::ChallengesLine),
        Row::new(Text::RaceTheAi, contest(ContestKind::Race))
            .icon(Icon::Flag)
            .detail(Text::RaceLine),
        Row::new(Text::Friends, Sheet::Friends).icon(Icon::People).detail(Text::FriendsLine),
    ];
    classic_row(app).into_iter().chain(rows).for_each(|row| view.row(ui, row));
}

/// The way back from any other mode.
pub(super) fn classic_row(app: &App) -> Option<Row> {
    (!app.game().is_classic()).then(|| {
        Row::new(Text::Classic, Command::PlayClassic)
            .icon(Icon::Grid)
            .detail(Text::ClassicLine)
            .chevron()
    })
}
