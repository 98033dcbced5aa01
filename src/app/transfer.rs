//! Routes what is opened to the part that it is for, and makes the files that are exported.

use twenty48_core::{Cause, Game};
use twenty48_save::{
    exchange::{self, Import, ImportedGame, Opening},
    player::{Backup, GameRef, RestoreSummary, Setting},
};

use super::{App, NoticeKind};
use crate::{
    online::OnlineAction,
    play::{Aid, GameAction},
    text::{self, Text},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    GameFile(GameRef),
    VerseReplay(GameRef),
    Backup,
    Skin,
}

impl App {
    /// `source` is a file's name, or says where the text came from.
    pub(crate) fn import(&mut self, source: &str, import: Result<Import, Cause>) {
        self.update_session();
        match import {
            Ok(import) => {
                self.notices.note_success();
                self.open(import);
            }
            Err(cause) => {
                let text = Text::NotOpened { name: source.into(), cause };
                self.notify(NoticeKind::Failure, text);
            }
        }
    }

    pub(super) fn open(&mut self, import: Import) {
        match import {
            Import::Game(game) => self.open_game(*game),
            Import::Position(game) if game.transcript() == self.game().transcript() => {
                self.show_game()
            }
            Import::Position(game) => self.start(*game),
            Import::Opening(Opening::LastGame, None) => {}
            Import::Opening(Opening::Size(shape), None) => {
                self.handle(GameAction::PlayClassicOn(shape))
            }
            Import::Opening(opening, limit) => {
                let game = opening.new_game(limit, self.session.random_seed());
                self.start(game);
            }
            Import::Challenge(challenge) => self.start(challenge.game()),
            Import::Daily => self.handle(GameAction::PlayDaily),
            Import::Invitation(invitation) => self.handle(OnlineAction::Join(invitation)),
            Import::Backup(backup) => self.restore(*backup),
            Import::Skin(skin) => {
                if !skin.is_readable() {
                    self.notify(NoticeKind::Failure, Text::SkinHardToRead);
                }
                self.set(Setting::Skin(skin));
            }
        }
        self.update_session();
    }

    /// A game with moves opens as a replay, and displaces nothing. One without goes on the board.
    fn open_game(&mut self, ImportedGame { game, record }: ImportedGame) {
        let now = self.timestamp();
        let at = self.device.player_mut().collection.import(&game, record, now);
        self.update_session();
        match at.filter(|&at| self.allows_aid(Aid::Copy(at))) {
            Some(at) if game.can_undo() => self.show_replay(at),
            Some(at) => self.session.switch_to(at, self.device.player_mut(), self.clock.now()),
            None if game.can_undo() => {
                self.watch(game);
                if at.is_none() {
                    self.confirm(Text::ImportWasDeleted);
                }
            }
            None => self.start(game),
        }
    }

    fn restore(&mut self, backup: Backup) {
        self.show_game();
        let summary = backup.restore(&mut self.device, self.clock.now().timestamp);
        self.update_session();
        if let Some(game) = summary
            .current
            .and_then(|id| self.library().latest(id))
            .filter(|_| self.game().is_blank())
        {
            self.handle(GameAction::Resume(game));
        }
        self.notify(NoticeKind::News, self.describe_restore(&summary));
    }

    fn describe_restore(&self, summary: &RestoreSummary) -> Text {
        let &RestoreSummary { restored: count, known, deleted, ref owners, .. } = summary;
        let restored = match owners.iter().any(|owner| owner != self.player().name()) {
            true => {
                let names = Vec::from_iter(owners.iter().map(text::player)).join(", ");
                Text::RestoredFor { count, names }
            }
            false => Text::Restored { count },
        };
        let known = (known > 0).then_some(Text::AlreadyHere { count: known });
        let deleted = (deleted > 0).then_some(Text::StillDeleted { count: deleted });
        Text::Verbatim {
            text: text::sentences([Some(restored), known, deleted].into_iter().flatten()),
        }
    }

    pub(crate) fn may_export(&self, export: Export) -> bool {
        match export {
            Export::GameFile(game) | Export::VerseReplay(game) => self.allows_aid(Aid::Copy(game)),
            Export::Backup | Export::Skin => true,
        }
    }

    /// The name and the bytes of the file to save. If there is none, a notice says why.
    pub(crate) fn export(&mut self, export: Export) -> Option<(String, Vec<u8>)> {
        let name = |game: &Game, ending| format!("2048-{}-{}.{ending}", game.shape(), game.score());
        let collection = &mut self.device.player_mut().collection;
        let file = match export {
            Export::GameFile(at) => {
                let game = collection.open(at, Some(self.session.game()))?;
                let record = collection.library().record(at.id)?.with_only(at.version);
                Ok((name(&game, "2048"), exchange::game_file(record).into()))
            }
            Export::VerseReplay(at) => {
                let game = collection.open(at, Some(self.session.game()))?;
                exchange::verse_replay(&game).map(|text| (name(&game, "vrs"), text.into()))
            }
            Export::Backup => exchange::backup_file(Backup::of(&self.device))
                .map(|text| ("twenty48-backup.2048".into(), text.into())),
            Export::Skin => Ok(("twenty48-skin.ron".into(), self.skin().export().into())),
        };
        match &file {
            Ok(_) => self.notices.note_success(),
            Err(cause) => {
                self.notify(NoticeKind::Failure, Text::NotExported { cause: cause.clone() })
            }
        }
        file.ok()
    }
}
