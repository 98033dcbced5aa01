//! The texts that a player passes on: a result, a position and a match's link.

use twenty48_core::{Board, Contest, Origin, Tile};
use twenty48_protocol::Invitation;
use twenty48_save::exchange::{Challenge, daily_link, position_link};

use super::App;
use crate::{
    platform::page_address,
    play::Aid,
    screens::Screen,
    text::{self, Text},
};

/// Coloured squares, which every chat can show, as near to the tiles' own colours as they come.
fn emoji_board(board: &Board) -> String {
    let square = |cell: &Option<Tile>| match cell.map_or(0, Tile::value) {
        0 => '⬛',
        2 | 4 => '⬜',
        8 | 16 => '🟧',
        32 | 64 => '🟥',
        128 | 256 => '🟩',
        512 => '🟦',
        2048 => '🟨',
        _ => '🟪',
    };
    Vec::from_iter(board.rows().map(|row| String::from_iter(row.iter().map(square)))).join("\n")
}

impl App {
    pub(crate) fn can_share_result(&self) -> bool {
        self.outcome().is_some() && self.game().match_code().is_none()
    }

    pub(crate) fn shared_result(&self) -> Option<String> {
        let game = Some(self.game()).filter(|_| self.can_share_result())?;
        let (shape, score, tile) = (game.shape(), game.score(), game.board().top_tile()?);
        let page = page_address();
        let lines = match (game.contest(), Challenge::to_beat(game)) {
            (Some(Contest::Daily(day)), _) => {
                let standing = match self.origin() {
                    Origin::Dealt => Text::Streak { count: self.streak(day) },
                    _ => Text::Practice,
                };
                let medal = self.medal().map(text::medal);
                vec![
                    Text::ShareDaily { date: day.to_string(), score, tile }.into(),
                    text::joined(medal.into_iter().chain([standing])),
                    emoji_board(game.board()),
                    page.as_deref().map(daily_link).unwrap_or_default(),
                ]
            }
            (contest, Some(code)) => {
                let result = match game.sprint_time() {
                    Some(time) => Text::ShareSprint { shape, tile, result: text::precise(time) },
                    None => Text::ShareChallenge { shape, limit: contest?.limit()?, score },
                };
                let link = page.map_or(code.to_string(), |page| format!("{page}?challenge={code}"));
                vec![result.into(), link]
            }
            (_, None) => {
                let time = game.time_played().map(text::clock);
                vec![
                    Text::ShareGame { shape, score, tile }.into(),
                    text::joined([text::kind(self.kind()).into()].into_iter().chain(time)),
                    emoji_board(game.board()),
                    page.unwrap_or_default(),
                ]
            }
        };
        Some(lines.join("\n").trim_end().into())
    }

    /// The board that is showing, or that of the game selected in the records.
    pub(crate) fn board_to_copy(&self) -> Option<Board> {
        let board = match self.screen() {
            Screen::Records(records) => {
                let game = records.selected()?.game;
                self.library()
                    .get(game)
                    .filter(|_| self.allows_aid(Aid::Copy(game)))?
                    .game
                    .now
                    .board
            }
            Screen::Game if !self.allows_aid(Aid::Position) => return None,
            _ => self.shown_board(),
        };
        board.top_tile().map(|_| board)
    }

    /// A link to that board, or its code where there is no page to link to.
    pub(crate) fn shared_position(&self) -> Option<String> {
        let board = self.board_to_copy()?;
        Some(page_address().map_or(board.to_string(), |page| position_link(&page, &board)))
    }

    pub(crate) fn match_link(&self) -> Option<String> {
        let (code, account) = (self.game().match_code()?, self.player().account()?);
        self.is_in_own_match()
            .then(|| Invitation::link(code, &account.server, page_address().as_deref()))
    }
}

#[cfg(test)]
mod tests {
    use twenty48_core::testing::position;

    use super::*;

    #[test]
    fn an_emoji_board_has_a_line_of_squares_for_each_row() {
        assert_eq!(emoji_board(&position("2x4:ba974510")), "🟨🟪🟦🟩\n🟧🟥⬜⬛");
    }
}
