//! What the views read: the parts themselves, and answers that take more than one part.

use std::time::Duration;

use twenty48_core::{
    Board, Contest, Day, Game, Level, Mode, Origin, Snapshot, Splits, Tile, Timestamp,
};
use twenty48_protocol::Match;
use twenty48_save::{
    player::{
        AnimationSpeed, Best, Device, GameRef, GameResult, Kind, Library, Player, Setting,
        Settings, SprintResult, Version, medal_for,
    },
    theme::Skin,
};

use super::{Action, App};
use crate::{
    coaching::Ai,
    online::Online,
    play::Outcome,
    screens::{Editor, Replay, Screen},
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

    /// The time of day at `time` where the player is, if the system tells its time zone.
    pub(crate) fn local_time(&self, time: Timestamp) -> Option<time::Time> {
        self.clock.local_time(time)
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

    /// Whose achievement the game on the board is.
    pub(crate) fn kind(&self) -> Kind {
        let result = |version| GameResult::of(self.at(), version, &self.player().collection);
        self.library().get(self.at()).map_or(Kind::Unassisted, |version| result(version).kind)
    }

    /// Whether the game on the board has had no help, and so has something to lose by it.
    pub(crate) fn could_set_best(&self) -> bool {
        self.kind() == Kind::Unassisted
    }

    /// Whether an action would be the first help in a game that has points to lose by it.
    pub(crate) fn would_cost_best(&self, action: &Action) -> bool {
        let starts_help = match action {
            Action::ToggleAi => !self.ai.is_playing(),
            Action::ToggleHint => self.hint().is_none(),
            Action::Set(Setting::Hints(is_on)) => *is_on && self.may_hint(),
            _ => false,
        };
        starts_help && self.could_set_best() && self.game().moves() > 0
    }

    /// Of the sprint on the board.
    pub(crate) const fn splits(&self) -> &Splits {
        self.session.splits()
    }

    /// The time that the game on the board has taken, and whether that is growing.
    pub(crate) fn game_clock(&self) -> Option<(Duration, bool)> {
        self.session.clock(self.clock.now())
    }

    /// The tile that the player has made for the first time in the game on the board.
    pub(crate) const fn first_tile(&self) -> Option<Tile> {
        self.session.first_tile()
    }

    /// The player's fastest other sprint to the same tile as the one on the board.
    pub(crate) fn sprint_to_beat(&self) -> Option<&SprintResult> {
        let scores = self.player().collection.scores();
        let results = scores.sprints(self.game().shape(), self.game().sprint_target()?);
        results.iter().find(|result| result.game != self.at().id)
    }

    /// What each level of the AI scores in the daily on the board.
    pub(crate) fn medal_scores(&self) -> Option<[u64; 4]> {
        let Contest::Daily(day) = self.game().contest()? else { return None };
        self.ai.medal_scores(day)
    }

    /// The medal that the daily on the board has earned so far. Practice earns none.
    pub(crate) fn medal(&self) -> Option<Level> {
        medal_for(self.game().score(), self.medal_scores()?)
            .filter(|_| self.origin() == Origin::Dealt)
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.session.outcome()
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
        match &self.screen {
            Screen::Replay(replay) => replay.shown(),
            Screen::Exercise(exercise) => exercise.game(),
            _ => self.game(),
        }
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

    pub(crate) fn is_in_own_match(&self) -> bool {
        self.player().is_own_match(self.at().id, self.game())
    }

    pub(crate) fn standings(&self) -> Option<&Match> {
        self.online.standings(self.game()).filter(|_| self.is_in_own_match())
    }
}
