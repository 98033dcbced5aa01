//! A result, described for the page to paint as a picture that can be shared.

use egui::Color32;
use twenty48_core::Board;

use super::{
    ending::{Emblem, Ending},
    look::Look,
};
use crate::{
    app::App,
    platform::{PictureTile, SharePicture, page_address},
};

pub(super) fn of_result(app: &App, look: &Look) -> Option<SharePicture> {
    let Ending { emblem, title, line, .. } = Ending::of(app, app.current().outcome()?);
    let css = |colour: Color32| colour.to_hex();
    let tile = |cell: Option<_>| PictureTile {
        text: cell.map(|tile| format!("{tile}")).unwrap_or_default(),
        fill: css(cell.map_or(look.cell, |tile| look.tile(tile).fill)),
        ink: css(cell.map_or(look.text, |tile| look.tile(tile).digits)),
    };
    let board: &Board = app.game().board();
    let (emblem, is_medal) = match emblem {
        Emblem::Tile(top) => (tile(Some(top)), false),
        Emblem::Medal(level) => (
            PictureTile {
                text: "★".into(),
                fill: css(look.medal(level)),
                ink: css(Color32::WHITE),
            },
            true,
        ),
    };
    Some(SharePicture {
        title: title.into(),
        line: line.into(),
        link: page_address().unwrap_or_default(),
        emblem,
        is_medal,
        columns: board.shape().cols(),
        tiles: board.cells().iter().copied().map(tile).collect(),
        colours: [look.page, look.text, look.board].map(css),
    })
}
