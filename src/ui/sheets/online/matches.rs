//! Creating a match, joining one, and going back to one.

use egui::Ui;
use twenty48_core::Limit;
use twenty48_protocol::{Invitation, Match, MatchTerms};
use twenty48_save::player::Section;

use super::{submit, switch};
use crate::{
    online::OnlineAction,
    text::{self, Text},
    ui::{
        intent::forms::MatchForm,
        phrases,
        sheets::contests::pick_preset,
        view::{Row, View},
        widgets::{Field, FieldContent, shape_sliders},
    },
};

pub(super) fn matches(ui: &mut Ui, view: &mut View<'_>, form: &mut MatchForm) {
    switch(ui, view, [Text::NewMatch, Text::JoinMatch], &mut form.is_joining);
    ui.push_id(form.is_joining, |ui| {
        if form.is_joining {
            let entered =
                Field::new(Text::CodeOrLink, &mut form.code).eager(true).show(ui, view.look);
            return submit(
                ui,
                view,
                Text::Join,
                form.code.parse().map(OnlineAction::Join).map_err(text::refusal),
                entered,
            );
        }
        let mut entered = false;
        view.note(ui, Text::MatchTerms);
        view.heading(ui, Text::MovesColumn);
        pick_preset(ui, view, false, &mut form.moves);
        view.folding(
            ui,
            Section::ContestOptions,
            Text::MoreOptions { shape: form.shape },
            |ui, view| {
                entered = Field::new(Text::MovesColumn, &mut form.moves)
                    .holding(FieldContent::Number)
                    .at_most(12)
                    .show(ui, view.look);
                form.shape = shape_sliders(ui, view, form.shape);
            },
        );
        let terms = form.moves.parse().map(|moves| MatchTerms { size: form.shape, moves });
        submit(
            ui,
            view,
            Text::Create,
            terms.map(OnlineAction::CreateMatch).map_err(text::refusal),
            entered,
        );
    });

    match view.app.online().listings().matches() {
        Some(Ok(matches)) if !matches.is_empty() => {
            view.heading(ui, Text::YourMatches);
            view.group(ui, |ui, view| matches.iter().for_each(|it| view.row(ui, row(it, matches))));
        }
        Some(Err(cause)) => view.note(ui, Text::MatchesNotListed { cause: cause.clone().into() }),
        _ => {}
    }
}

fn row(it: &Match, all: &[Match]) -> Row {
    let others =
        Vec::from_iter(it.players.iter().filter(|seat| !seat.you).map(|seat| seat.name.as_str()));
    let title = if others.is_empty() { it.code.to_string() } else { others.join(", ") };
    let is_invited = it.rematch.is_some_and(|next| all.iter().all(|it| it.code != next));
    Row::new(title, OnlineAction::Join(Invitation { code: it.code, server: None }))
        .detail(text::joined([
            format!("{:#}", it.size),
            text::limit(Limit::Moves(it.moves)).into(),
        ]))
        .value(if is_invited { Text::Rematch } else { phrases::place(it) })
        .chevron()
}
