//! The game on the board together with its player, at one moment.

use std::time::Duration;

use twenty48_core::{Contest, Day, Game, Level, Origin, Splits, Tile};
use twenty48_save::player::{
    Collection, Device, GameId, GameRef, GameResult, Kind, Library, Medal, Player, Settings,
    SprintResult, Version,
};

use super::{Aid, Control, GameAction, Outcome, Session};
use crate::platform::Now;

/// A game that has been left for this long makes way for one played since on another device.
const IDLE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub(crate) struct CurrentGame<'a> {
    pub(crate) session: &'a Session,
    pub(crate) device: &'a Device,
    pub(crate) control: Control,
    pub(crate) now: Now,
}

/// For a part that plays on the game, starts another, or stores something with the player.
pub(crate) struct CurrentGameMut<'a> {
    pub(crate) session: &'a mut Session,
    pub(crate) device: &'a mut Device,
    pub(crate) control: Control,
    pub(crate) now: Now,
}

impl CurrentGameMut<'_> {
    pub(crate) const fn read(&self) -> CurrentGame<'_> {
        let Self { session, device, control, now } = self;
        CurrentGame { session, device, control: *control, now: *now }
    }

    pub(crate) fn collection(&mut self) -> &mut Collection {
        &mut self.device.player_mut().collection
    }

    pub(crate) fn start(&mut self, game: Game) {
        self.session.start(game, self.device.player_mut(), self.now);
    }

    /// Replays one of the player's games.
    pub(crate) fn open(&mut self, game: GameRef) -> Option<Game> {
        self.device.player_mut().collection.open(game, Some(self.session.game()))
    }

    /// Notes that the player has seen the coach's opinion of a game that can be played on.
    pub(crate) fn mark_hinted(&mut self, game: GameRef) {
        self.collection().amend(game, |version| version.game.help.hints = true);
    }
}

impl<'a> CurrentGame<'a> {
    pub(crate) const fn game(self) -> &'a Game {
        self.session.game()
    }

    pub(crate) const fn game_ref(self) -> GameRef {
        self.session.at()
    }

    pub(crate) fn player(self) -> &'a Player {
        self.device.player()
    }

    pub(crate) fn collection(self) -> &'a Collection {
        &self.player().collection
    }

    pub(crate) fn library(self) -> &'a Library {
        self.collection().library()
    }

    pub(crate) const fn settings(self) -> &'a Settings {
        self.device.settings()
    }

    pub(crate) fn today(self) -> Day {
        Day::of(self.now.timestamp)
    }

    pub(crate) fn allows(self, action: GameAction) -> bool {
        self.session.allows(action, self.player(), self.control)
    }

    pub(crate) fn allows_aid(self, aid: Aid) -> bool {
        self.session.allows_aid(aid, self.player(), self.control)
    }

    pub(crate) fn outcome(self) -> Option<Outcome> {
        self.session.outcome()
    }

    /// As far as scores go.
    pub(crate) fn origin(self) -> Origin {
        self.session.origin(self.player())
    }

    /// Whose achievement it is.
    pub(crate) fn kind(self) -> Kind {
        let result = |version| GameResult::of(self.game_ref(), version, self.collection());
        self.library().get(self.game_ref()).map_or(Kind::Unassisted, |version| result(version).kind)
    }

    /// Whether it has had no help, and so has something to lose by it.
    pub(crate) fn could_set_best(self) -> bool {
        self.kind() == Kind::Unassisted
    }

    /// Empty unless it is a sprint.
    pub(crate) const fn splits(self) -> &'a Splits {
        self.session.splits()
    }

    /// The time that it has taken, and whether that is growing.
    pub(crate) fn clock(self) -> Option<(Duration, bool)> {
        self.session.clock(self.now)
    }

    /// The tile that the player has made for the first time in it.
    pub(crate) const fn first_tile(self) -> Option<Tile> {
        self.session.first_tile()
    }

    /// The player's fastest other sprint to the same tile.
    pub(crate) fn sprint_to_beat(self) -> Option<&'a SprintResult> {
        let results =
            self.collection().scores().sprints(self.game().shape(), self.game().sprint_target()?);
        results.iter().find(|result| result.game != self.game_ref().id)
    }

    /// The player's other games, the last played first.
    pub(crate) fn recent_games(self) -> impl Iterator<Item = (GameRef, &'a Version)> {
        self.library().played().filter(move |&(game, _)| game != self.game_ref())
    }

    /// A game from another device, unless something is going on here.
    pub(crate) fn worth_switching_to(self, id: GameId) -> Option<GameRef> {
        let (library, game) = (self.library(), self.library().latest(id)?);
        let (ours, theirs) = (library.get(self.game_ref())?, library.get(game)?);
        let is_idle = ours.game.is_blank()
            || ours.played_at < theirs.played_at && self.now.timestamp.since(ours.played_at) > IDLE;
        let is_free = self.control == Control::Player && !self.game().phase().is_running_contest();
        (is_idle && is_free && id != self.game_ref().id).then_some(game)
    }

    pub(crate) fn is_own_match(self) -> bool {
        self.player().is_own_match(self.game_ref().id, self.game())
    }

    /// What the daily on the board has won, once it is over. Practice wins nothing.
    pub(crate) fn medal(self) -> Option<Level> {
        let attempt = self.collection().dailies().attempt(self.game().contest()?.day()?)?;
        let counts = self.origin() == Origin::Dealt && self.outcome().is_some();
        if let (Medal::Won(level), true) = (attempt.medal, counts) { Some(level) } else { None }
    }

    /// Whether it is the player's own daily of an earlier day, and today's is yet to be finished.
    pub(crate) fn is_new_daily_waiting(self) -> bool {
        self.game().contest().and_then(Contest::day).is_some_and(|day| day < self.today())
            && self.origin() == Origin::Dealt
            && !self.collection().dailies().is_finished(self.today())
    }
}
