//! One window's game: carrying out what is done with it, and switching to another.

use std::{mem, time::Duration};

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use twenty48_core::{
    Contest, Day, Direction, Game, Mode, Mover, Origin, Phase, Shape, Splits, Step, Tile,
};
use twenty48_save::player::{Account, Device, GameId, GameRef, Player, PlayerId, Version};

use super::{
    Aid, Control, GameAction, GameEvent, Milestone, Outcome,
    back_stack::BackStack,
    choice::{Chooser, NextGame},
    milestone::RecordsBefore,
    open_game::{OpenGame, Update},
    opening_with,
    timer::MoveTimer,
};
use crate::platform::Now;

/// A move forgets the moves that were undone. This many or more are kept as a game of their own.
const UNDONE_MOVES_WORTH_KEEPING: u64 = 20;

struct Deleted {
    id: GameId,
    version: Version,
    was_on_board: bool,
}

pub(crate) struct Session {
    player: PlayerId,
    current: OpenGame,
    back: BackStack,
    timer: MoveTimer,
    /// The game that the player's bookmark named when this window last looked.
    bookmark: GameId,
    /// What can be undeleted, the latest last.
    deleted: Vec<Deleted>,
    /// As it was last reported.
    outcome: Option<Outcome>,
    /// The largest tile that the player has made for the first time, since this game was opened.
    first_tile: Option<Tile>,
    /// Undo, hints and the AI are off.
    is_strict: bool,
    events: Vec<GameEvent>,
    random: ChaCha8Rng,
}

fn resume_last(player: &mut Player) -> Option<OpenGame> {
    // A damaged game is removed when it is opened, so this ends.
    loop {
        if let Some(current) = OpenGame::open(player.last_game()?, player) {
            return Some(current);
        }
    }
}

impl Session {
    /// Resumes the current player's last game. If they have none, starts what `first` makes of a seed.
    pub(crate) fn open(
        device: &mut Device,
        seed: u64,
        now: Now,
        first: impl FnOnce(u64) -> Game,
    ) -> Self {
        let (player, mut random) = (device.player_mut(), ChaCha8Rng::seed_from_u64(seed));
        let current = resume_last(player).unwrap_or_else(|| {
            OpenGame::add(
                GameId(random.next_u64()),
                first(random.next_u64()),
                player,
                now.timestamp,
            )
        });
        player.bookmark(current.at().id, current.game(), now.timestamp);
        let (back, timer, deleted, outcome, first_tile, events) = Default::default();
        let (player, bookmark) = (device.player_id(), current.at().id);
        let is_strict = device.settings().strict;
        let mut session = Self {
            player,
            current,
            back,
            timer,
            bookmark,
            deleted,
            outcome,
            first_tile,
            is_strict,
            events,
            random,
        };
        session.outcome = session.outcome();
        session
    }

    pub(crate) const fn at(&self) -> GameRef {
        self.current.at()
    }

    pub(crate) const fn game(&self) -> &Game {
        self.current.game()
    }

    /// The game's origin as far as scores go.
    pub(crate) fn origin(&self, player: &Player) -> Origin {
        let stored = player.collection.library().get(self.at());
        stored.map_or(self.game().origin(), |it| player.collection.origin(self.at(), &it.game))
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self.game().phase() {
            Phase::Won => Some(Outcome::Won),
            phase => phase.is_finished().then_some(Outcome::Over),
        }
    }

    pub(crate) const fn splits(&self) -> &Splits {
        self.current.splits()
    }

    pub(crate) const fn first_tile(&self) -> Option<Tile> {
        self.first_tile
    }

    /// The time that the game has taken so far, and whether that is growing.
    pub(crate) fn clock(&self, now: Now) -> Option<(Duration, bool)> {
        let (game, played) = (self.game(), self.game().time_played()?);
        if game.moves() == 0 || self.outcome().is_some() {
            return Some((played, false));
        }
        let is_running = game.sprint_target().is_some() || self.timer.is_running(now.elapsed);
        Some((played + self.move_time(now), is_running))
    }

    /// How long the move that is to come has taken so far.
    fn move_time(&self, now: Now) -> Duration {
        self.timer.read(now.elapsed).max(self.game().sprint_wait(now.timestamp).unwrap_or_default())
    }

    fn report_outcome(&mut self) {
        let outcome = self.outcome();
        if mem::replace(&mut self.outcome, outcome) != outcome {
            self.events.extend(outcome.map(GameEvent::Ended));
        }
    }

    pub(crate) fn random_seed(&mut self) -> u64 {
        self.random.next_u64()
    }

    /// Thinking time passes only while the player can see the board.
    pub(crate) fn set_visible(&mut self, is_visible: bool, now: Now) {
        self.timer.set_running(is_visible, now.elapsed);
    }

    pub(crate) fn allows(&self, action: GameAction, player: &Player, control: Control) -> bool {
        use GameAction::*;
        let (game, library) = (self.game(), player.collection.library());
        match (action, game.phase()) {
            (Move(_) | Undo | UndoMove | Redo | KeepGoing | TakeBack, _)
                if control == Control::Nobody =>
            {
                false
            }
            (Undo | UndoMove, phase) if phase.is_running_contest() => false,
            (Undo, _) if self.is_strict => self.undo_takes_back(player),
            (UndoMove, _) if self.is_strict => false,
            // A key stops the AI, even while it shows its win.
            (Move(_), Phase::Won) => control == Control::Ai,
            (Move(_), phase) => phase.has_move_left(),
            (Undo, _) => game.can_undo() || self.undo_takes_back(player),
            (UndoMove, _) => game.can_undo(),
            (Redo, _) => game.undone_moves() > 0,
            (KeepGoing, phase) => phase == Phase::Won,
            (StopMatch, phase) => phase == Phase::Competing && game.match_code().is_some(),
            (NewGame, Phase::Competing) => {
                !game.mode().is_daily() || self.origin(player) != Origin::Dealt
            }
            (StartSeeded(..) | PickShape(_), _) => control != Control::Ai,
            (Resume(game), _) => control != Control::Ai && library.get(game).is_some(),
            (TakeBack, _) => self.can_take_back(player),
            (Delete(game), _) => library.get(game).is_some(),
            (Undelete, _) => !self.deleted.is_empty(),
            (NewGame | Start(..) | PlayClassic | PlayClassicOn(_) | Stay, _) => true,
            (PlayDaily | PractiseDaily(_) | SkipOpening(_) | SwitchTo(_) | LeaveContest, _) => true,
        }
    }

    pub(crate) fn allows_aid(&self, aid: Aid, player: &Player, control: Control) -> bool {
        let (game, library) = (self.game(), player.collection.library());
        match (aid, game.phase()) {
            (Aid::Copy(game), _) => {
                library.get(game).is_some() && !library.is_running_contest(game)
            }
            (Aid::EarlyGrades, _) => !self.is_strict,
            (Aid::Ai | Aid::Hint, _) if self.is_strict => false,
            (_, phase) if phase.is_running_contest() => false,
            (Aid::Position, _) => true,
            (Aid::Ai, _) => control != Control::Nobody && !game.is_over(),
            (Aid::Hint, phase) => {
                control == Control::Player && phase != Phase::Won && !game.is_over()
            }
        }
    }

    fn can_take_back(&self, player: &Player) -> bool {
        (self.back.just_switched() || !self.game().can_undo())
            && self.back.has_any(player.collection.library(), self.at().id)
    }

    /// Undoing a game's moves stops at its start, so that holding the key can't run into another.
    fn undo_takes_back(&self, player: &Player) -> bool {
        self.can_take_back(player)
            && !self.game().phase().is_running_contest()
            && (self.back.just_switched() || self.game().undone_moves() == 0)
    }

    /// Carries out an action that [`Self::allows`] has allowed.
    pub(crate) fn act(&mut self, action: GameAction, player: &mut Player, now: Now) {
        use GameAction::*;
        let mut chooser = self.chooser(player, now);
        let choice = match action {
            NewGame => chooser.again(),
            Start(mode, shape) => chooser.deal(mode, shape),
            StartSeeded(shape, seed) => Game::new(shape, seed).into(),
            PlayClassic if chooser.on_board.is_classic() => NextGame::Stay,
            PlayClassic => chooser.classic(None),
            PlayClassicOn(shape)
                if (chooser.on_board.mode(), chooser.on_board.shape())
                    == (Mode::Classic, shape) =>
            {
                NextGame::Stay
            }
            PlayClassicOn(shape) => chooser.classic(Some(shape)),
            PlayDaily => chooser.daily(),
            PractiseDaily(day) => chooser.practice(day),
            PickShape(shape) => chooser.shape(shape),
            Resume(game) => return self.resume(game, player, now),
            Undo if self.undo_takes_back(player) => return self.take_back(player, now),
            TakeBack => return self.take_back(player, now),
            Stay => return self.back.settle(),
            Move(direction) => return self.play_by_hand(direction, player, now),
            Undo | UndoMove => return self.undo(player, now),
            Redo => {
                self.edit(player, now, Game::redo);
                return self.report_move();
            }
            KeepGoing => {
                // The clock stood still while the win was showing.
                self.timer.restart(now.elapsed);
                return self.edit(player, now, Game::keep_going);
            }
            StopMatch => return self.edit(player, now, Game::stop_match),
            Delete(game) => return self.delete(game, player, now),
            Undelete => return self.undelete(player, now),
            SkipOpening(tile) => {
                let Some(board) = opening_with(tile, self.random_seed()) else { return };
                Game::for_practice(board, self.random_seed()).into()
            }
            SwitchTo(game) => NextGame::Resume(game),
            LeaveContest => return self.leave_contest(player, now),
        };
        self.choose(choice, player, now);
    }

    fn edit(&mut self, player: &mut Player, now: Now, change: impl FnOnce(&mut Game) -> bool) {
        if self.current.edit(player, now.timestamp, change) {
            self.back.settle();
        }
    }

    fn play_by_hand(&mut self, direction: Direction, player: &mut Player, now: Now) {
        let is_out_of_time = self.game().contest().and_then(|it| it.time_left(now.timestamp))
            == Some(Duration::ZERO);
        if self.outcome().is_some() || is_out_of_time {
            return;
        }
        if self.game().board().slid(direction).is_none() {
            return self.events.push(GameEvent::Blocked(direction));
        }
        let before = RecordsBefore::new(&player.collection, self.at().id, self.game());
        self.play(Mover::Player, &[direction], player, now);
        self.report_move();
        for milestone in before.beaten(&player.collection, self.at().id, self.game()) {
            if let Milestone::FirstTile(tile) = milestone {
                self.first_tile = Some(tile);
            }
            self.events.push(GameEvent::Reached(milestone));
        }
        self.bookmark(player, now);
    }

    pub(crate) fn play(
        &mut self,
        mover: Mover,
        moves: &[Direction],
        player: &mut Player,
        now: Now,
    ) {
        if self.game().undone_moves() >= UNDONE_MOVES_WORTH_KEEPING {
            let undone =
                Version::new(self.game().branch_at_end().transcript(), now.timestamp, None);
            player.collection.put(GameId(self.random.next_u64()), undone);
        }
        let mut time = self.move_time(now);
        self.timer.restart(now.elapsed);
        self.edit(player, now, |game| {
            let play = |&direction| game.play_as(mover, direction, Some(mem::take(&mut time)));
            let played = moves.iter().map(play).filter(|&played| played).count();
            game.keep_time(now.timestamp);
            played > 0
        });
    }

    /// Makes the AI's moves in a race, and returns the last.
    pub(crate) fn play_rival(
        &mut self,
        moves: &[Direction],
        player: &mut Player,
        now: Now,
    ) -> Option<Step> {
        let mut last = None;
        self.current.edit(player, now.timestamp, |game| {
            moves.iter().for_each(|&direction| last = game.play_rival(direction));
            last.is_some()
        });
        last
    }

    fn report_move(&mut self) {
        self.events.extend(self.game().last_step().map(|step| GameEvent::Played(step.into())));
    }

    fn undo(&mut self, player: &mut Player, now: Now) {
        self.leave_contest(player, now);
        self.events.extend(self.game().last_step().map(|step| GameEvent::Undone(step.into())));
        self.edit(player, now, Game::undo);
    }

    fn leave_contest(&mut self, player: &mut Player, now: Now) {
        if self.game().contest().is_some() {
            self.start(self.game().branch(), player, now);
            self.events.push(GameEvent::LeftContest);
            self.back.settle();
        }
    }

    fn chooser<'a>(&'a mut self, player: &'a Player, now: Now) -> Chooser<'a> {
        Chooser {
            on_board: self.current.game(),
            player,
            today: Day::of(now.timestamp),
            random: &mut self.random,
        }
    }

    pub(crate) fn start(&mut self, game: Game, player: &mut Player, now: Now) {
        self.choose(game.into(), player, now);
    }

    fn choose(&mut self, choice: NextGame, player: &mut Player, now: Now) {
        let displaced = self.at().id;
        let is_new = self.put_on_board(choice, player, now);
        if is_new {
            self.back.push(displaced);
        }
        self.events.push(GameEvent::Opened { is_new });
    }

    fn resume(&mut self, game: GameRef, player: &mut Player, now: Now) {
        self.choose(NextGame::Resume(game), player, now);
        // An explicit choice clears the back stack.
        self.back = BackStack::default();
        // Of a game's versions, the one that the player picks to go on with is the one that counts.
        if self.at().version > 0 && self.game().phase().has_move_left() {
            self.edit(player, now, |_| true);
        }
    }

    fn take_back(&mut self, player: &mut Player, now: Now) {
        if let Some(game) = self.back.pop(player.collection.library(), self.at().id) {
            let is_new = self.put_on_board(NextGame::Resume(game), player, now);
            self.events.push(GameEvent::Opened { is_new });
        }
    }

    /// Returns whether the board changed.
    fn put_on_board(&mut self, choice: NextGame, player: &mut Player, now: Now) -> bool {
        let next = match choice {
            NextGame::Stay => None,
            NextGame::Resume(game) if game == self.at() => None,
            NextGame::Resume(game) => OpenGame::open(game, player),
            NextGame::Start(mut game) => {
                if player.account().is_some_and(|account| game.awaits_seed(account.id))
                    && let Some((seed, account)) =
                        player.take_seed(self.random.next_u64(), now.timestamp)
                {
                    game.issue(seed, account);
                }
                Some(OpenGame::add(GameId(self.random.next_u64()), *game, player, now.timestamp))
            }
        };
        let Some(next) = next else { return false };
        self.timer.switch(self.at().id, next.at().id, now.elapsed);
        (self.current, self.first_tile) = (next, None);
        self.outcome = self.outcome();
        self.bookmark(player, now);
        true
    }

    /// For a change that leaves the player on whichever screen they are.
    fn replace(&mut self, choice: NextGame, player: &mut Player, now: Now) -> bool {
        let changed = self.put_on_board(choice, player, now);
        if changed {
            self.events.push(GameEvent::Replaced);
        }
        changed
    }

    fn bookmark(&mut self, player: &mut Player, now: Now) {
        self.bookmark = self.at().id;
        player.bookmark(self.bookmark, self.game(), now.timestamp);
    }

    fn delete(&mut self, game: GameRef, player: &mut Player, now: Now) {
        let was_on_board = game == self.at();
        let Some(version) = player.collection.delete(game) else { return };
        self.deleted.push(Deleted { id: game.id, version, was_on_board });
        if was_on_board && player.collection.library().latest(game.id).is_none() {
            self.replace_deleted(player, now);
        }
    }

    fn replace_deleted(&mut self, player: &mut Player, now: Now) {
        // The first choice fails only for a damaged game, which that removes.
        loop {
            let choice = self.chooser(player, now).after_deletion();
            if self.replace(choice, player, now) {
                return;
            }
        }
    }

    fn undelete(&mut self, player: &mut Player, now: Now) {
        let Some(Deleted { id, version, was_on_board }) = self.deleted.pop() else { return };
        let game = player.collection.put(id, version);
        if was_on_board {
            self.replace(NextGame::Resume(game), player, now);
        }
    }

    /// The game that [`GameAction::Undelete`] would bring back.
    pub(crate) fn last_deleted(&self) -> Option<GameId> {
        self.deleted.last().map(|deleted| deleted.id)
    }

    pub(crate) fn forget_deleted(&mut self) {
        self.deleted.clear();
    }

    /// Brings the board up to date with the time, and with whatever else has changed the device's
    /// data. Everything else here assumes that this has been called since. Returns what has happened.
    pub(crate) fn update(
        &mut self,
        device: &mut Device,
        control: Control,
        now: Now,
    ) -> Vec<GameEvent> {
        self.report_outcome();
        if device.player_id() != self.player {
            let first = |seed| Game::dealt(Shape::CLASSIC, seed);
            let (timer, events) = (mem::take(&mut self.timer), mem::take(&mut self.events));
            *self =
                Self { timer, events, ..Self::open(device, self.random.next_u64(), now, first) };
            self.timer.restart(now.elapsed);
            self.events.push(GameEvent::Opened { is_new: true });
        }
        self.is_strict = device.settings().strict;
        device.check_clocks(now.timestamp);
        let player = device.player_mut();
        self.follow_bookmark(player, control, now);
        self.follow_record(player, now);
        if self.current.moved_here() {
            self.current.edit(player, now.timestamp, |game| game.keep_time(now.timestamp));
        }
        if control == Control::Player {
            self.deal_again_if_untouched(player, now);
        }
        self.report_outcome();
        mem::take(&mut self.events)
    }

    /// Switches to the game that another window has switched to, unless this one is in mid-flow.
    fn follow_bookmark(&mut self, player: &mut Player, control: Control, now: Now) {
        let Some(game) = player.bookmarked().filter(|game| game.id != self.bookmark) else {
            return;
        };
        let is_timed = self.game().is_clock_running();
        let displaced = self.at().id;
        self.bookmark = game.id;
        if control != Control::Ai
            && !(is_timed && self.current.moved_here())
            && game.id != displaced
            && self.replace(NextGame::Resume(game), player, now)
        {
            self.back.push(displaced);
            self.back.settle();
        }
    }

    fn follow_record(&mut self, player: &mut Player, now: Now) {
        let id = self.at().id;
        match self.current.update(player) {
            Update::Nothing => {}
            Update::Moved => {
                self.timer.restart(now.elapsed);
                self.events.push(GameEvent::ChangedElsewhere);
            }
            // In a match the server decides which moves count.
            Update::Forked if self.game().match_code().is_some() => {}
            Update::Forked => self.events.push(GameEvent::Forked),
            Update::Gone => {
                self.replace_deleted(player, now);
                self.events.extend(
                    player.collection.library().record(id).map(|_| GameEvent::DeletedElsewhere),
                );
            }
        }
    }

    /// A daily belongs to the date of its first move, and another deal is ranked only if it has
    /// one of the server's seeds.
    fn deal_again_if_untouched(&mut self, player: &mut Player, now: Now) {
        let has_seed_for =
            |it: &Account| self.game().awaits_seed(it.id) && !it.seeds.get().is_empty();
        let choice = match self.game().contest() {
            Some(Contest::Daily(_) | Contest::OldDaily(_)) if self.game().is_blank() => {
                self.chooser(player, now).daily()
            }
            _ if player.signed_in().is_some_and(has_seed_for) => self.game().clone().into(),
            _ => return,
        };
        self.replace(choice, player, now);
    }

    /// How soon a clock shows another second, or the date changes under an untouched daily.
    pub(crate) fn next_tick(&self, now: Now) -> Option<Duration> {
        let contest = self.game().contest().filter(|_| self.game().phase() == Phase::Competing)?;
        let wait = match contest.time_left(now.timestamp) {
            Some(left) if contest.is_clock_running() => {
                Duration::from_millis((left.as_millis() as u64).checked_sub(1)? % 1000 + 1)
            }
            _ if contest.mode() == Mode::Daily && self.game().is_blank() => {
                Day::time_left(now.timestamp)
            }
            _ => return None,
        };
        Some(now.elapsed + wait)
    }
}
