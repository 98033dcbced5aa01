//! From a save and a request to a running application.

use super::{Action, App, Event, Online, Opening, Request, Saver, saving::failure_notice};
use crate::{
    analysis::Ai,
    game::{Game, TranscriptError},
    platform::{AiHost, Clock},
    player::{Bookmarks, GameId, Library, Profile, Record},
    storage::{Restored, Saved, Store, Wake},
};

pub(crate) struct Services {
    pub(crate) clock: Clock,
    pub(crate) ai: AiHost,
    pub(crate) wake: Wake,
}

impl App {
    pub(crate) fn new(saved: Saved, request: Request, services: Services) -> Self {
        let Services { clock, ai, wake } = services;
        let mut notices = Vec::from_iter(saved.as_ref().err().map(failure_notice));
        let (restored, backend) = saved.ok().unzip();
        let Restored { profile, membership, mut games, forks, set_aside, ledger } =
            restored.unwrap_or_default();
        let Profile { settings, bests, mut leaderboard, dailies, bookmarks, .. } = profile;
        leaderboard.adopt(&bests);
        let mut store = backend.map(|backend| Store::new(backend, ledger, wake.clone()));

        let mut damaged = Vec::new();
        let last_game = last_game(&mut games, &bookmarks, &mut damaged);
        // Only a first game needs no displacing, and with that no offer to take it back.
        let opening = last_game.as_ref().map(|_| request.opening);
        let current = last_game
            .unwrap_or_else(|| (GameId(rand::random()), request.opening.new_game(request.limit)));
        let mut library = Library::new(games, bookmarks, current, clock.timestamp());

        if let Some(store) = &mut store
            && !forks.is_empty()
        {
            forks
                .into_iter()
                .for_each(|fork| library.shelve(store.adopt(fork, GameId(rand::random()))));
            notices.push(
                "Two windows played the same game. The other result is in your records.".into(),
            );
        }
        notices.extend(set_aside.iter().map(ToString::to_string));
        notices.extend(request.complaint);

        let mut app = Self {
            library,
            settings,
            theme_before_toggle: None,
            bests,
            leaderboard,
            dailies,
            clock,
            ai: Ai::new(ai),
            deleted: Vec::new(),
            online: Online::new(membership, wake),
            saver: Saver::new(store),
            events: vec![Event::Switched],
            system: Default::default(),
            screen: Default::default(),
            records_order: Default::default(),
            trail: Default::default(),
            notices: Default::default(),
        };
        app.saver.profile_changed = opening.is_none() || !set_aside.is_empty();
        damaged.into_iter().for_each(|(id, error)| app.set_aside(id, error));
        notices.into_iter().for_each(|notice| app.notify(notice));
        match opening {
            None => {}
            Some(Opening::LastGame) if request.limit.is_none() => {}
            Some(Opening::Size(shape)) if request.limit.is_none() => app.play_classic_on(shape),
            Some(opening) => app.start(opening.new_game(request.limit)),
        }
        request.import.into_iter().for_each(|import| app.take_in_import(import));
        app.library.check_clocks(app.timestamp());
        if request.ai && app.game().phase().is_running_contest() {
            app.notify("The AI can't play until this is over.".into());
        } else if request.ai {
            app.handle(Action::ToggleAi);
        }
        app
    }
}

/// The latest game that replays. Any that don't are moved from `records` to `damaged`.
fn last_game(
    records: &mut Vec<Record>,
    bookmarks: &Bookmarks,
    damaged: &mut Vec<(GameId, TranscriptError)>,
) -> Option<(GameId, Game)> {
    loop {
        let &Record { id, ref game, .. } = bookmarks.latest(None, records.iter())?;
        match game.replay() {
            Ok(game) => return Some((id, game)),
            Err(error) => damaged.push((id, error)),
        }
        records.retain(|record| record.id != id);
    }
}
