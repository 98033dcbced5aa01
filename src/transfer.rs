//! What opening a file, a link or a pasted text leads to, and the files that are exported.

use twenty48_core::{Cause, Game};
use twenty48_save::{
    exchange::{self, Import, ImportedBoard, ImportedGame, Opening},
    player::{Backup, GameRef, Name, RestoreSummary, Setting, add_game},
    theme::Skin,
};

use crate::{
    action::Action,
    effect::{Effect, Effects},
    notices::NoticeKind,
    online::OnlineAction,
    play::{Aid, CurrentGame, CurrentGameMut, GameAction},
    screens::{ScreenAction, ShowReplay},
    text::{self, Text},
};

pub(crate) fn open(import: Import, mut current: CurrentGameMut<'_>) -> Effects<Action> {
    let mut effects = Effects::default();
    match import {
        Import::Game(game) => open_game(*game, current, &mut effects),
        Import::Position(_) if !current.read().allows_aid(Aid::Position) => {
            effects.notify(NoticeKind::Failure, Text::NoAnalysisInContest)
        }
        Import::Position(imported) => {
            let ImportedBoard { game, boards } = *imported;
            effects.push(Effect::Analyse(game.into()));
            if boards > 1 {
                effects.notify(NoticeKind::News, Text::LastOfBoards { count: boards as u64 });
            }
        }
        Import::Opening(Opening::LastGame, None) => {}
        Import::Opening(Opening::Size(shape), None) => {
            effects.game(GameAction::PlayClassicOn(shape))
        }
        Import::Opening(opening, limit) => {
            let seed = current.session.random_seed();
            current.start(opening.new_game(limit, seed));
        }
        Import::Challenge(challenge) => current.start(challenge.game()),
        Import::Daily => effects.game(GameAction::PlayDaily),
        Import::Invitation(invitation) => effects.then(OnlineAction::Join(invitation)),
        Import::Backup(backup) => restore(*backup, current, &mut effects),
        Import::Skin(skin) => {
            if !skin.is_readable() {
                effects.notify(NoticeKind::Failure, Text::SkinHardToRead);
            }
            effects.then(Setting::Skin(skin));
        }
    }
    effects
}

/// A game with moves opens as a replay, and displaces nothing. One without goes on the board.
fn open_game(
    ImportedGame { game, record }: ImportedGame,
    mut current: CurrentGameMut<'_>,
    effects: &mut Effects<Action>,
) {
    let now = current.now.timestamp;
    let stored = add_game(current.collection(), &game, record.as_ref(), now);
    match (current.read().allows_aid(Aid::Copy(stored)), game.can_undo()) {
        (true, true) => effects.then(ShowReplay::Moves(stored)),
        (true, false) => effects.game(GameAction::SwitchTo(stored)),
        // It is the beginning of a contest that the player is in.
        (false, true) => effects.push(Effect::Watch(game.into())),
        (false, false) => current.start(game),
    }
}

fn restore(backup: Backup, current: CurrentGameMut<'_>, effects: &mut Effects<Action>) {
    effects.then(ScreenAction::ShowGame);
    let summary = backup.restore(current.device, current.now.timestamp);
    let current = current.read();
    if let Some(game) = summary.current.and_then(|game| current.library().latest(game.id))
        && current.game().is_blank()
    {
        effects.game(GameAction::Resume(game));
    }
    effects.push(Effect::NotifyWhenStored(describe_restore(summary, current.player().name())));
}

fn describe_restore(summary: RestoreSummary, player: &Name) -> Text {
    let RestoreSummary { restored: count, known, owners, .. } = summary;
    let restored = match owners.iter().any(|owner| owner != player) {
        true => Text::RestoredFor { count, names: owners },
        false => Text::Restored { count },
    };
    let known = (known > 0).then_some(Text::AlreadyHere { count: known });
    Text::Verbatim { text: text::sentences([restored].into_iter().chain(known)) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    GameFile(GameRef),
    VerseReplay(GameRef),
    Backup,
    Skin,
}

/// A file's name and its bytes.
pub(crate) type File = (String, Vec<u8>);

impl Export {
    pub(crate) fn is_allowed(self, current: CurrentGame<'_>) -> bool {
        match self {
            Self::GameFile(game) | Self::VerseReplay(game) => current.allows_aid(Aid::Copy(game)),
            Self::Backup | Self::Skin => true,
        }
    }

    /// `None` for a game that turns out to be damaged, which the save reports itself.
    pub(crate) fn file(
        self,
        mut current: CurrentGameMut<'_>,
        skin: &Skin,
    ) -> Option<Result<File, Cause>> {
        let name = |game: &Game, ending| format!("2048-{}-{}.{ending}", game.shape(), game.score());
        Some(match self {
            Self::GameFile(stored) => {
                let game = current.open(stored)?;
                let record = current.read().library().record(stored.id)?.with_only(stored.version);
                Ok((name(&game, "2048"), exchange::game_file(record).into()))
            }
            Self::VerseReplay(stored) => {
                let game = current.open(stored)?;
                exchange::verse_replay(&game).map(|bytes| (name(&game, "vrs"), bytes))
            }
            Self::Backup => exchange::backup_file(Backup::of(current.device))
                .map(|text| ("twenty48-backup.2048".into(), text.into())),
            Self::Skin => Ok(("twenty48-skin.ron".into(), skin.export().into())),
        })
    }
}
