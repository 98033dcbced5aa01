//! The texts that a player passes on: a result, a position and a match's link.

use twenty48_core::{Board, Contest, Origin, Tile};
use twenty48_protocol::Invitation;
use twenty48_save::exchange::{Challenge, analysis_link, daily_link, position_link};

use crate::{
    platform::page_address,
    play::CurrentGame,
    screens::{Context, Shown},
    text::{self, IsoDate, RaceTime, Text},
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

/// A text that the player can pass on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Share {
    Result,
    /// A link to the board that is showing, or its code where there is no page to link to.
    Position,
    MatchLink,
}

impl Share {
    pub(crate) fn is_allowed(self, current: CurrentGame<'_>, shown: Shown<'_>) -> bool {
        match self {
            Self::Result => current.outcome().is_some() && current.game().match_code().is_none(),
            Self::Position => shown.board_to_copy().is_some(),
            Self::MatchLink => current.is_own_match(),
        }
    }

    pub(crate) fn text(self, context: Context<'_>, shown: Shown<'_>) -> Option<String> {
        let (current, page) = (context.current, page_address());
        match self {
            _ if !self.is_allowed(current, shown) => None,
            Self::Result => result(context),
            Self::Position => {
                let board = shown.board_to_copy()?;
                let link = if shown.analysis().is_some() { analysis_link } else { position_link };
                Some(page.map_or(board.to_string(), |page| link(&page, &board)))
            }
            Self::MatchLink => {
                let (code, account) = (current.game().match_code()?, current.player().account()?);
                Some(Invitation::link(code, &account.server, page.as_deref()))
            }
        }
    }
}

fn result(Context { current, .. }: Context<'_>) -> Option<String> {
    let game = current.game();
    let (shape, score, tile) = (game.shape(), game.score(), game.board().top_tile()?);
    let page = page_address();
    let lines = match (game.contest(), Challenge::to_beat(game)) {
        (Some(Contest::Daily(day) | Contest::OldDaily(day)), _) => {
            let standing = match current.origin() {
                Origin::Dealt => Text::Streak { count: current.collection().dailies().streak(day) },
                _ => Text::Practice,
            };
            let medal = current.medal().map(text::medal);
            vec![
                match game.daily() {
                    Some(daily) => text::joined([
                        Text::DailyTitle { date: IsoDate(day) },
                        text::daily_result(daily, &game.now()),
                    ]),
                    None => Text::ShareDaily { date: IsoDate(day), score, tile }.into(),
                },
                text::joined(medal.into_iter().chain([standing])),
                emoji_board(game.board()),
                page.as_deref().map(daily_link).unwrap_or_default(),
            ]
        }
        (contest, Some(code)) => {
            let result = match game.sprint_time() {
                Some(time) => Text::ShareSprint { shape, tile, result: RaceTime(time) },
                None => Text::ShareChallenge { shape, limit: contest?.limit()?, score },
            };
            let link = page.map_or(code.to_string(), |page| format!("{page}?challenge={code}"));
            vec![result.into(), link]
        }
        (_, None) => {
            let time = game.time_played().map(text::clock);
            vec![
                Text::ShareGame { shape, score, tile }.into(),
                text::joined([text::kind(current.kind()).into()].into_iter().chain(time)),
                emoji_board(game.board()),
                page.unwrap_or_default(),
            ]
        }
    };
    Some(lines.join("\n").trim_end().into())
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
