//! What the views read: the parts themselves, and answers that take more than one part.

use std::time::Duration;

use super::App;
use crate::{
    ai::Verdict,
    analysis::{Ai, Hint, Review},
    api::{Invitation, Match},
    exchange,
    game::{Day, Game, Mode, Origin, Snapshot, Timestamp},
    platform::page_address,
    player::{AnimationSpeed, Best, Device, GameRef, Library, Player, Settings, Version},
    rules::Board,
    screens::{Editor, Replay, Screen},
    session::{Aid, Outcome},
    sync::Online,
    theme::Skin,
};

impl App {
    pub(crate) fn now(&self) -> Duration {
        self.clock.now().elapsed
    }

    pub(crate) fn timestamp(&self) -> Timestamp {
        self.clock.now().timestamp
    }

    pub(crate) fn today(&self) -> Day {
        Day::of(self.timestamp())
    }

    pub(crate) const fn device(&self) -> &Device {
        &self.device
    }

    pub(crate) fn player(&self) -> &Player {
        self.device.player()
    }

    pub(crate) fn library(&self) -> &Library {
        self.player().collection.library()
    }

    pub(crate) const fn settings(&self) -> &Settings {
        self.device.settings()
    }

    pub(crate) const fn ai(&self) -> &Ai {
        &self.ai
    }

    pub(crate) const fn online(&self) -> &Online {
        &self.online
    }

    pub(crate) const fn screen(&self) -> &Screen {
        &self.screen
    }

    pub(crate) fn skin(&self) -> &Skin {
        self.settings().skin_in_use(self.system.dark)
    }

    pub(crate) fn animation_speed(&self) -> AnimationSpeed {
        self.settings().animation_in_use(self.system.reduced_motion)
    }

    /// Which game is on the board.
    pub(crate) const fn at(&self) -> GameRef {
        self.session.at()
    }

    pub(crate) const fn game(&self) -> &Game {
        self.session.game()
    }

    /// Of the game on the board, as far as scores go.
    pub(crate) fn origin(&self) -> Origin {
        self.session.origin(self.player())
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.session.outcome()
    }

    pub(crate) fn undo_takes_back(&self) -> bool {
        self.session.undo_takes_back(self.player())
    }

    /// The games that aren't on the board, the last played first.
    pub(crate) fn recent_games(&self) -> impl Iterator<Item = (GameRef, &Version)> {
        self.library().played().filter(|&(game, _)| game != self.at())
    }

    pub(crate) fn streak(&self, day: Day) -> u64 {
        self.player().collection.dailies().streak(day)
    }

    pub(crate) const fn is_playing(&self) -> bool {
        matches!(self.screen, Screen::Game)
    }

    pub(crate) fn replay(&self) -> Option<&Replay> {
        if let Screen::Replay(replay) = &self.screen { Some(replay) } else { None }
    }

    /// The game whose board is showing.
    pub(crate) fn shown_game(&self) -> &Game {
        self.replay().map_or(self.game(), Replay::shown)
    }

    /// Its record, unless it is one that is only being watched.
    pub(crate) fn shown_record(&self) -> Option<GameRef> {
        self.replay().map_or(Some(self.at()), |replay| replay.source(self.library()))
    }

    pub(crate) fn shown(&self) -> Snapshot {
        match self.screen {
            Screen::Editor(Editor { board, .. }) => Snapshot { board, score: 0, moves: 0 },
            _ => self.shown_game().now(),
        }
    }

    pub(crate) fn shown_board(&self) -> Board {
        self.shown().board
    }

    /// The score to beat in the mode that is showing.
    pub(crate) fn best(&self) -> Best {
        let (shape, collection) = (self.shown_board().shape(), &self.player().collection);
        let top = match self.shown_game().mode() {
            Mode::Classic => return collection.scores().best(shape),
            Mode::Match(_) => {
                let seats = self.standings().into_iter().flat_map(|it| &it.players);
                seats.map(|seat| seat.score).fold(self.shown().score, u64::max)
            }
            mode => collection.high_score(shape, mode).map_or(0, |entry| entry.score),
        };
        Best { unassisted: top, ..Best::default() }
    }

    /// A contest has no hints even when it is over: asking for one goes on in a copy.
    pub(super) fn may_hint(&self) -> bool {
        self.game().contest().is_none() && self.allows_aid(Aid::Hint)
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.ai.hint(self.game().now()).filter(|_| self.may_hint())
    }

    pub(crate) fn review(&self) -> Option<&Review> {
        self.replay().and_then(|replay| self.ai.review(replay.game(), &replay.end))
    }

    pub(crate) fn verdict(&self) -> Option<&Verdict> {
        self.replay()?.verdict(self.review())
    }

    pub(crate) fn is_best_hidden(&self) -> bool {
        self.replay().is_some_and(|replay| replay.is_best_hidden(self.review()))
    }

    pub(crate) fn is_in_own_match(&self) -> bool {
        self.player().is_own_match(self.at().id, self.game())
    }

    pub(crate) fn standings(&self) -> Option<&Match> {
        self.online.standings(self.game()).filter(|_| self.is_in_own_match())
    }

    pub(crate) fn match_link(&self) -> Option<String> {
        let (code, account) = (self.game().match_code()?, self.player().account()?);
        self.is_in_own_match()
            .then(|| Invitation::link(code, &account.server, page_address().as_deref()))
    }

    pub(crate) fn shared_result(&self) -> Option<String> {
        let streak = |day| (self.origin() == Origin::Dealt).then(|| self.streak(day));
        exchange::result_message(self.game(), streak, page_address())
    }
}
