//! Games coming in from files and pasted text, and going out to files.

use super::App;
use crate::{
    exchange::{Backup, Import, ImportError, game_file, verse_replay},
    formats::counted,
    game::Game,
    player::{GameId, Profile, Record, Setting, Settings},
    screens::Screen,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    GameFile(GameId),
    VerseReplay(GameId),
    Backup,
    Skin,
}

impl App {
    /// `source` is a file's name, or says where the text came from.
    pub(crate) fn import(&mut self, source: &str, import: Result<Import, ImportError>) {
        match import {
            Ok(import) => self.take_in_import(import),
            Err(cause) => self.notify(format!("{source} was not opened: {cause}.")),
        }
    }

    pub(super) fn take_in_import(&mut self, import: Import) {
        match import {
            Import::Game(game) => self.import_game(*game),
            Import::Challenge(challenge) => self.start(challenge.game()),
            Import::Invitation(invitation) => self.take_invitation(invitation),
            Import::Backup(backup) => self.restore(*backup),
            Import::Skin(skin) => self.set(Setting::Skin(skin)),
        }
    }

    /// A position goes on the board. A game with moves opens as a replay, and displaces nothing.
    pub(super) fn import_game(&mut self, game: Game) {
        if !game.can_undo() {
            return self.start(game);
        }
        let game = game.transcript();
        let known = self
            .library
            .records()
            .filter(|record| !record.game.phase().is_running_contest())
            .find(|record| record.game.covers(&game) && record.game.now == game.now);
        let id = known.map(|record| record.id).unwrap_or_else(|| {
            let id = GameId(rand::random());
            self.library.shelve(Record::new(id, self.clock.timestamp(), game));
            id
        });
        self.show_replay(id);
    }

    /// Adds the games and scores to those that are here, and takes the settings.
    fn restore(&mut self, Backup { profile, games, .. }: Backup) {
        self.show(Screen::Game);
        let last = profile.bookmarks.latest(None, &games).map(|record| record.id);
        let total = games.len() as u64;
        let added = games.into_iter().map(|it| u64::from(self.library.merge(it))).sum();
        self.merge_scores(&profile);
        let skin = profile.settings.skin.clone().or(self.settings.skin.take());
        // Hints that came on unasked would mark the game in progress.
        let Settings { window, hints, .. } = self.settings;
        self.settings = Settings { window, hints, skin, ..profile.settings };
        if let Some(id) = last.filter(|_| self.game().transcript().is_blank()) {
            self.resume_from_list(id);
        }
        let known = match total - added {
            0 => String::new(),
            known => format!(" ({known} more were here already)"),
        };
        self.notify(format!("Restored settings, bests and {}{known}.", counted(added, "game")));
    }

    pub(super) fn merge_scores(&mut self, theirs: &Profile) {
        self.bests.merge(&theirs.bests);
        self.dailies.merge(&theirs.dailies);
        self.leaderboard.merge(&theirs.leaderboard, &self.dailies);
        self.leaderboard.adopt(&self.bests);
        self.saver.profile_changed = true;
    }

    /// Nothing leaves a contest before its end, since a copy could be played ahead.
    pub(crate) fn may_export(&self, export: Export) -> bool {
        match export {
            Export::GameFile(id) | Export::VerseReplay(id) => !self.is_contested(id),
            Export::Backup => !self.game().phase().is_running_contest(),
            Export::Skin => true,
        }
    }

    /// The name and the bytes of the file to save. If there is none, a notice says why.
    pub(crate) fn export(&mut self, export: Export) -> Option<(String, Vec<u8>)> {
        let name = |game: &Game, ending| format!("2048-{}-{}.{ending}", game.shape(), game.score());
        let file = match export {
            Export::GameFile(id) => {
                let game = self.open_game(id)?;
                Ok((name(&game, "2048"), game_file(game.transcript()).into()))
            }
            Export::VerseReplay(id) => {
                let game = self.open_game(id)?;
                verse_replay(&game).map(|bytes| (name(&game, "vrs"), bytes))
            }
            Export::Backup => {
                let backup = Backup::new(self.profile(), self.library.records().collect());
                backup.write().map(|text| ("twenty48-backup.2048".into(), text.into()))
            }
            Export::Skin => Ok(("twenty48-skin.ron".into(), self.skin().export().into())),
        };
        file.inspect_err(|cause| self.notify(format!("Nothing was exported: {cause}."))).ok()
    }

    /// A copy of any game. One that turns out to be damaged is set aside.
    pub(super) fn open_game(&mut self, id: GameId) -> Option<Game> {
        self.library.open(id)?.inspect_err(|&error| self.set_aside(id, error)).ok()
    }
}
