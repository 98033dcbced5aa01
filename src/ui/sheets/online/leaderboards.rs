//! The server's leaderboards.

use egui::Ui;
use twenty48_core::{Day, Shape, set_of};
use twenty48_protocol::{Category, Date, LeaderboardEntry, LeaderboardPage};

use crate::{
    online::{Listing, OnlineAction},
    text::{self, Text},
    ui::{
        sheets::contests::presets,
        view::{Button, Row, View},
        widgets::{Segment, segmented},
    },
};

pub(super) fn leaderboards(ui: &mut Ui, view: &mut View<'_>) {
    let Some(listing) = view.app.online().listings().chosen() else { return };
    let chosen = ui.scope(|ui| choose(ui, view, listing)).inner;
    if let Some(listing) = chosen {
        view.intend(OnlineAction::List(listing));
    }
    view.error(ui, view.refusal);
    // A sheet that changed its height with each list would move from under the pointer.
    ui.scope(|ui| {
        ui.set_min_height(360.0);
        match view.app.online().listings().page() {
            None => view.note(ui, Text::Loading),
            Some(Ok(page)) => entries(ui, view, page),
            Some(Err(cause)) => {
                view.error(ui, Some(cause.clone()));
                view.button(ui, Button::new(Text::TryAgain, OnlineAction::Retry));
            }
        }
    });
}

fn choose(ui: &mut Ui, view: &View<'_>, listing: Listing) -> Option<Listing> {
    let (app, look) = (view.app, view.look);
    let [moves, times] = [false, true].map(|by_time| {
        Vec::from_iter(presets(by_time).map(|(label, it)| (label, Category::Challenge(it))))
    });
    let (by_moves, by_time) = match listing.category {
        Category::Challenge(limit) => (limit.time().is_none(), limit.time().is_some()),
        _ => (false, false),
    };
    let modes = [
        (Text::Classic, listing.category == Category::Classic, Category::Classic),
        (Text::Daily, listing.category == Category::Daily, Category::Daily),
        (Text::MovesColumn, by_moves, moves[1].1),
        (Text::Time, by_time, times[1].1),
    ];
    let mut category =
        segmented(ui, look, modes.map(|(label, is_on, it)| Segment::new(label, is_on, it)));
    if by_moves || by_time {
        let mut limits = if by_moves { moves } else { times };
        if limits.iter().all(|&(_, preset)| preset != listing.category) {
            limits.push((text::mode(listing.category.mode()).into(), listing.category));
        }
        let limits =
            limits.into_iter().map(|(label, it)| Segment::new(label, it == listing.category, it));
        category = segmented(ui, look, limits).or(category);
    }

    let shapes = set_of(Shape::usual().chain([app.game().shape()]));
    let shapes =
        shapes.into_iter().map(|it| Segment::new(format!("{it:#}"), it == listing.shape, it));
    let shape =
        (listing.category != Category::Daily).then(|| segmented(ui, look, shapes)).flatten();
    let today = app.today();
    let days = [
        (Text::AllTime, None),
        (Text::Today, Some(today)),
        (Text::Yesterday, Some(Day(today.0.saturating_sub(1)))),
    ];
    let days =
        days.map(|(label, day)| Segment::new(label, day.map(Date) == listing.date, day.map(Date)));
    let date = segmented(ui, look, days);

    (category.map(|category| listing.with_category(category, app.today())))
        .or(shape.map(|shape| Listing { shape, ..listing }))
        .or(date.map(|date| Listing { date, ..listing }))
}

fn entries(ui: &mut Ui, view: &mut View<'_>, page: &LeaderboardPage) {
    if page.entries.is_empty() {
        return view.note(ui, Text::NobodyRankedYet);
    }
    let is_own =
        |entry: &LeaderboardEntry| page.own.as_ref().is_some_and(|own| own.result == entry.result);
    let own = page.own.as_ref().filter(|_| !page.entries.iter().any(is_own));
    view.group(ui, |ui, view| {
        for entry in page.entries.iter().chain(own) {
            let row = Row::new(
                Text::Standing { rank: entry.rank, name: entry.name.clone().into() },
                OnlineAction::Watch(entry.result),
            );
            view.row(
                ui,
                row.quiet().value(text::number(entry.score)).selected(is_own(entry)).chevron(),
            );
        }
    });
    view.note(ui, Text::PickOneToWatch { count: page.players });
    if view.app.online().listings().chosen().is_some_and(|it| it.category == Category::Daily) {
        view.note(ui, Text::DailyPoints);
    }
    if page.players > page.entries.len() as u64 {
        let previous = Button::new(Text::Previous, OnlineAction::PreviousPage);
        view.buttons(ui, [previous, Button::new(Text::Next, OnlineAction::NextPage)]);
    }
}
