//! Routes what is opened to the part that it is for, and makes the files that are exported.

use super::App;
use crate::{
    exchange::{self, Import, ImportError, ImportedGame},
    game::Game,
    player::{Backup, GameRef, Setting},
    session::{Aid, GameAction},
    sync::OnlineAction,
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
    pub(crate) fn import(&mut self, source: &str, import: Result<Import, ImportError>) {
        self.update_session();
        match import {
            Ok(import) => self.open(import),
            Err(cause) => self.notify(format!("{source} was not opened: {cause}.")),
        }
    }

    pub(super) fn open(&mut self, import: Import) {
        match import {
            Import::Game(game) => self.open_game(*game),
            Import::Position(game) if game.transcript() == self.game().transcript() => {
                self.show_game()
            }
            Import::Position(game) => self.start(*game),
            Import::Challenge(challenge) => self.start(challenge.game()),
            Import::Invitation(invitation) => self.handle(OnlineAction::Join(invitation)),
            Import::Backup(backup) => self.restore(*backup),
            Import::Skin(skin) => self.set(Setting::Skin(skin)),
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
                    self.confirm(
                        "You deleted or undid these moves, so they aren't added to your records."
                            .into(),
                    );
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
        self.notify(exchange::restore_message(&summary, self.player().name()));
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
                exchange::verse_replay(&game).map(|bytes| (name(&game, "vrs"), bytes))
            }
            Export::Backup => exchange::backup_file(Backup::of(&self.device))
                .map(|text| ("twenty48-backup.2048".into(), text.into())),
            Export::Skin => Ok(("twenty48-skin.ron".into(), self.skin().export().into())),
        };
        file.inspect_err(|cause| self.notify(format!("Nothing was exported: {cause}."))).ok()
    }
}
