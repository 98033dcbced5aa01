//! Creating a match, joining one, and going back to one.

use egui::Ui;

use super::{submit, switch};
use crate::{
    api::{Invitation, MatchTerms},
    formats::ParseError,
    game::Limit,
    rules::Shape,
    sync::OnlineAction,
    ui::{
        phrases,
        sheets::contests::{MOVE_PRESETS, limit_field},
        view::View,
        widgets::{Button, Field, heading, note, shape_sliders},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct Form {
    is_joining: bool,
    shape: Shape,
    moves: String,
    code: String,
}

impl Form {
    pub(super) fn new(shape: Shape) -> Self {
        Self { is_joining: false, shape, moves: "100".into(), code: String::new() }
    }
}

pub(super) fn matches(ui: &mut Ui, view: &mut View<'_>, form: &mut Form) {
    let look = view.look;
    switch(ui, view, ["New match", "Join one"], &mut form.is_joining);
    let sentence = |error: ParseError| format!("{error}.");
    ui.push_id(form.is_joining, |ui| {
        if form.is_joining {
            let entered = Field::new("Its code or link", &mut form.code).eager(true).show(ui, look);
            submit(
                ui,
                view,
                "Join",
                form.code.parse().map(OnlineAction::Join).map_err(sentence),
                entered,
            );
        } else {
            note(
                ui,
                look,
                "Two to eight friends get the same tiles, and play at once or within a week.",
            );
            let entered = limit_field(ui, look, "Moves", &mut form.moves, MOVE_PRESETS);
            form.shape = shape_sliders(ui, look, form.shape);
            let terms = form.moves.parse().map(|moves| MatchTerms { size: form.shape, moves });
            submit(
                ui,
                view,
                "Create",
                terms.map(OnlineAction::CreateMatch).map_err(sentence),
                entered,
            );
        }
    });

    match view.app.online().listings().matches() {
        Some(Ok(matches)) if !matches.is_empty() => {
            heading(ui, look, "Your matches");
            ui.spacing_mut().item_spacing.y = 0.0;
            for it in matches {
                let others =
                    it.players.iter().filter(|seat| !seat.you).map(|seat| seat.name.as_str());
                let others =
                    Some(Vec::from_iter(others).join(", ")).filter(|names| !names.is_empty());
                let label = format!(
                    "{:#}, {} · {}",
                    it.size,
                    Limit::Moves(it.moves),
                    others.unwrap_or(it.code.to_string())
                );
                let join = OnlineAction::Join(Invitation { code: it.code, server: None });
                let is_invited =
                    it.rematch.is_some_and(|next| matches.iter().all(|it| it.code != next));
                let state = if is_invited { "Rematch on".into() } else { phrases::place(it) };
                view.button(ui, Button::row(&label, &state), join);
            }
        }
        Some(Err(cause)) => note(ui, look, format!("Your matches can't be listed. {cause}")),
        _ => {}
    }
}
