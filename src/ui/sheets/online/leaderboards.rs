//! The server's leaderboards.

use std::collections::BTreeSet;

use egui::Ui;

use super::refusal;
use crate::{
    api::{Category, Date, Entry, Page},
    app::App,
    formats::{counted, with_separators},
    game::{Day, Limit},
    rules::Shape,
    sync::{Listing, OnlineAction},
    ui::{
        sheets::contests::{MOVE_PRESETS, TIME_PRESETS},
        view::View,
        widgets::{Button, Segment, note, segmented},
    },
};

/// Coming from another mode, the daily opens on today.
pub(super) fn with_category(app: &App, listing: Listing, category: Category) -> Listing {
    match category {
        Category::Daily => {
            Listing { shape: Shape::CLASSIC, category, date: Some(Date(app.today())) }
        }
        _ => Listing { category, ..listing },
    }
}

pub(super) fn leaderboards(ui: &mut Ui, view: &mut View<'_>) {
    let Some(listing) = view.app.online().listings().chosen() else { return };
    let chosen = ui.scope(|ui| choose(ui, view, listing)).inner;
    chosen.into_iter().for_each(|listing| view.intend(OnlineAction::List(listing)));
    refusal(ui, view);
    // A sheet that changed its height with each list would move from under the pointer.
    ui.scope(|ui| {
        ui.set_min_height(360.0);
        match view.app.online().listings().page() {
            None => note(ui, view.look, "Loading…"),
            Some(Ok(page)) => entries(ui, view, page),
            Some(Err(cause)) => {
                ui.colored_label(view.look.accent, cause);
                view.button(ui, Button::new("Try again"), OnlineAction::Retry);
            }
        }
    });
}

fn choose(ui: &mut Ui, view: &View<'_>, listing: Listing) -> Option<Listing> {
    let (app, look) = (view.app, view.look);
    let challenges = |presets: [(&'static str, &str); 4], limit: fn(&str) -> Option<Limit>| {
        let preset =
            |(label, number)| Some((String::from(label), Category::Challenge(limit(number)?)));
        Vec::from_iter(presets.into_iter().filter_map(preset))
    };
    let moves = challenges(MOVE_PRESETS, |it| it.parse().ok().map(Limit::Moves));
    let times = challenges(TIME_PRESETS, |it| it.parse().ok().map(Limit::Time));
    let (by_moves, by_time) = match listing.category {
        Category::Challenge(limit) => (limit.time().is_none(), limit.time().is_some()),
        _ => (false, false),
    };
    let modes = [
        ("Classic", listing.category == Category::Classic, Category::Classic),
        ("Daily", listing.category == Category::Daily, Category::Daily),
        ("Moves", by_moves, moves[1].1),
        ("Time", by_time, times[1].1),
    ];
    let mut category =
        segmented(ui, look, modes.map(|(label, is_on, it)| Segment::of(label, is_on, it)));
    if by_moves || by_time {
        let mut limits = if by_moves { moves } else { times };
        if limits.iter().all(|&(_, preset)| preset != listing.category) {
            limits.push((listing.category.mode().to_string(), listing.category));
        }
        let limits =
            limits.into_iter().map(|(label, it)| Segment::of(label, it == listing.category, it));
        category = segmented(ui, look, limits).or(category);
    }

    let shapes = BTreeSet::from_iter(Shape::usual().chain([app.game().shape()]));
    let shapes =
        shapes.into_iter().map(|it| Segment::of(format!("{it:#}"), it == listing.shape, it));
    let shape =
        (listing.category != Category::Daily).then(|| segmented(ui, look, shapes)).flatten();
    let today = app.today();
    let days = [
        ("All time", None),
        ("Today", Some(today)),
        ("Yesterday", Some(Day(today.0.saturating_sub(1)))),
    ];
    let days =
        days.map(|(label, day)| Segment::of(label, day.map(Date) == listing.date, day.map(Date)));
    let date = segmented(ui, look, days);

    (category.map(|category| with_category(app, listing, category)))
        .or(shape.map(|shape| Listing { shape, ..listing }))
        .or(date.map(|date| Listing { date, ..listing }))
}

fn entries(ui: &mut Ui, view: &mut View<'_>, page: &Page) {
    if page.entries.is_empty() {
        return note(
            ui,
            view.look,
            "Nobody has a result here yet. Finish a game while signed in, with no undo and no hint.",
        );
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for entry in &page.entries {
        row(ui, view, entry, page.own.as_ref().is_some_and(|own| own.result == entry.result));
    }
    if let Some(own) =
        page.own.as_ref().filter(|own| page.entries.iter().all(|it| it.result != own.result))
    {
        ui.separator();
        row(ui, view, own, true);
    }
    ui.add_space(8.0);
    note(
        ui,
        view.look,
        format!("{}. Pick one to watch the game.", counted(page.players, "player")),
    );
    if page.players > page.entries.len() as u64 {
        ui.add_space(8.0);
        view.buttons(
            ui,
            [
                (Button::new("Previous"), OnlineAction::PreviousPage),
                (Button::new("Next"), OnlineAction::NextPage),
            ],
        );
    }
}

fn row(ui: &mut Ui, view: &mut View<'_>, entry: &Entry, is_own: bool) {
    let label = format!("{}. {}", with_separators(entry.rank), entry.name);
    let score = with_separators(entry.score);
    view.button(ui, Button::row(&label, &score).marked(is_own), OnlineAction::Watch(entry.result));
}
