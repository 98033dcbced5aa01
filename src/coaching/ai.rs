//! The AI's tasks, when each may run, and what comes of their results.

use std::time::Duration;

use twenty48_core::{Board, Daily, Game, Snapshot, Tile};
use twenty48_engine::{Basis, ChanceRequest, Coach, Findings, JobProgress, MoveSample};
use twenty48_save::player::{Collection, Setting};

use super::{
    ChanceTask, DangerLog, Hint, HintSubject, Readout, Review,
    autoplay::Autoplay,
    goal::{own_moves, player_goal, review_goal},
    hints::OutlookChart,
    jobs::{JobEvent, Jobs, Owner},
    medals::MedalScores,
    race::Race,
    solution::Solution,
};
use crate::{
    effect::{Effects, Event},
    platform::AiHost,
    play::{Aid, Control, CurrentGame, CurrentGameMut, GameAction},
    text::Text,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AiAction {
    ToggleAutoplay,
    TogglePause,
    /// Pauses, and makes one move.
    Step,
    /// Shows a hint for this move, or hides the one that is showing.
    ToggleHint,
    /// What those two go on to, once a contest has made way for its practice copy.
    StartAutoplay,
    ShowHint,
    /// Has hints and reviews come from the engine, or again from the coach.
    ShowEngineView(bool),
    SetGoal(Option<Tile>),
    /// Asks again for all that failed to download, or had to make do without it.
    RetryDownload,
}

/// A result that the player is to be told of.
#[derive(Clone, Copy)]
enum AnalysisEvent {
    Hint,
    ReviewFinished,
    /// The first figures for a board.
    Chances,
}

pub(crate) struct Ai {
    jobs: Jobs,
    autoplay: Option<Autoplay>,
    /// It outlasts auto-play, to tell why the game was lost.
    dangers: DangerLog,
    solution: Option<Solution>,
    race: Race,
    hint: Option<Hint>,
    /// Taken at a game's first hint, so that its level of advice stays the same.
    own_moves: Option<MoveSample>,
    outlook: OutlookChart,
    /// The last finished review is kept, in case the player returns to that game.
    review: Option<Review>,
    chances: Option<ChanceTask>,
    medals: MedalScores,
    shows_engine_view: bool,
}

impl Ai {
    pub(crate) fn new(host: AiHost) -> Self {
        let (autoplay, race, hint, own_moves, outlook, review, medals) = Default::default();
        let jobs = Jobs::new(host);
        Self {
            jobs,
            autoplay,
            dangers: DangerLog::default(),
            solution: None,
            race,
            hint,
            own_moves,
            outlook,
            review,
            chances: None,
            medals,
            shows_engine_view: false,
        }
    }

    pub(crate) fn allows(&self, action: AiAction, current: CurrentGame<'_>) -> bool {
        match action {
            AiAction::ToggleAutoplay if self.is_playing() => true,
            AiAction::TogglePause | AiAction::Step => self.is_playing(),
            AiAction::ToggleAutoplay | AiAction::StartAutoplay => current.allows_aid(Aid::Ai),
            AiAction::ToggleHint | AiAction::ShowHint => current.allows_aid(Aid::Hint),
            AiAction::ShowEngineView(_) | AiAction::SetGoal(_) | AiAction::RetryDownload => true,
        }
    }

    pub(crate) fn act(
        &mut self,
        action: AiAction,
        mut current: CurrentGameMut<'_>,
    ) -> Effects<AiAction> {
        let (mut effects, now) = (Effects::default(), current.now.timestamp);
        match action {
            AiAction::ToggleAutoplay if self.is_playing() => self.stop_autoplay(&mut effects),
            AiAction::ToggleAutoplay => {
                effects.game(GameAction::LeaveContest);
                effects.then(AiAction::StartAutoplay);
            }
            AiAction::StartAutoplay => {
                warn_counts_as_assisted(Text::AiCost, current.read(), &mut effects);
                effects.game(GameAction::KeepGoing);
                self.hide_hint();
                self.autoplay = Some(Autoplay::default());
                effects.event(Event::AiStarted);
            }
            AiAction::TogglePause => self.autoplay.iter_mut().for_each(Autoplay::toggle_pause),
            AiAction::Step => self.autoplay.iter_mut().for_each(Autoplay::step),
            AiAction::ToggleHint if self.hint.is_some() => {
                self.hide_hint();
                current.device.set(Setting::Hints(false), now);
            }
            AiAction::ToggleHint => {
                effects.game(GameAction::LeaveContest);
                effects.then(AiAction::ShowHint);
            }
            AiAction::ShowHint => {
                if let Some(subject) = self.hint_subject(current.read()) {
                    self.show_hint(subject);
                }
            }
            AiAction::ShowEngineView(is_engines) => self.shows_engine_view = is_engines,
            AiAction::SetGoal(goal) => {
                current.collection().edit_learning(|learning| learning.set_goal(goal, now));
            }
            AiAction::RetryDownload => {
                self.jobs.stop();
                self.restart_jobs();
            }
        }
        effects
    }

    /// Brings the tasks in line with the settings, and the hint with the board that it would be about.
    pub(crate) fn update<A>(
        &mut self,
        current: CurrentGame<'_>,
        subject: Option<HintSubject>,
        effects: &mut Effects<A>,
    ) {
        if current.settings().strict {
            self.stop_autoplay(effects);
        }
        if let Some(autoplay) = &mut self.autoplay {
            autoplay.follow_settings(&mut self.jobs, current.settings());
        }
        let showing =
            self.hint.as_ref().filter(|hint| Some(hint.position) == subject.map(|it| it.position));
        match (subject, showing) {
            (Some(subject), Some(hint)) if hint.goal == subject.goal => {}
            (Some(subject), _) if subject.is_automatic || showing.is_some() => {
                self.show_hint(subject)
            }
            _ => self.hide_hint(),
        }
    }

    /// Searches for the chances that the screen wants, and for no others.
    pub(crate) fn follow_chances(&mut self, request: Option<ChanceRequest>) {
        if request != self.chances.as_ref().map(|task| task.request) {
            self.jobs.cancel(Owner::Chances);
            self.chances = request.map(ChanceTask::new);
        }
    }

    pub(crate) const fn chances(&self) -> Option<&ChanceTask> {
        self.chances.as_ref()
    }

    /// Takes in the engine's results, makes the moves that are due, and starts the next job.
    pub(crate) fn tick(&mut self, mut current: CurrentGameMut<'_>) -> Effects<AiAction> {
        let (mut effects, now) = (Effects::default(), current.now.elapsed);
        for event in self.jobs.poll() {
            match event {
                JobEvent::Restarted => self.restart_jobs(),
                JobEvent::Progress(owner, progress) => match self.receive(owner, progress, now) {
                    Some(AnalysisEvent::Hint) => self.note_hint(&mut current, &mut effects),
                    Some(AnalysisEvent::ReviewFinished) => effects.event(Event::Reviewed),
                    Some(AnalysisEvent::Chances) => effects.event(Event::Analysed),
                    None => {}
                },
            }
        }
        if let Some(event) = self.race.play(&mut current) {
            effects.event(event);
        }
        self.play(&mut current, &mut effects);
        self.study_daily(current.read());
        self.schedule(current.read());
        self.medals.award(&mut self.jobs, &mut current);
        effects
    }

    fn receive(
        &mut self,
        owner: Owner,
        progress: JobProgress,
        now: Duration,
    ) -> Option<AnalysisEvent> {
        let JobProgress { findings, finished, download, .. } = progress;
        match (owner, findings) {
            (Owner::Autoplay, Findings::Moves(moves)) => {
                self.autoplay.as_mut()?.receive(moves, download, finished)
            }
            (Owner::Solution, Findings::Moves(moves)) => {
                self.solution.as_mut()?.receive(&moves, finished)
            }
            (Owner::Race, Findings::RaceMoves(moves)) => self.race.receive(moves, finished),
            (Owner::Medals, Findings::RaceMoves(moves)) => self.medals.receive(moves, finished),
            (Owner::Hint, Findings::Appraisals(appraisals)) => {
                let has_advice = self.hint.as_mut()?.receive(*appraisals.first()?, download, now);
                return has_advice.then_some(AnalysisEvent::Hint);
            }
            (Owner::Review, Findings::Appraisals(appraisals)) => {
                let review = self.review.as_mut()?;
                review.receive(&appraisals, finished, download, now);
                return review.is_finished().then_some(AnalysisEvent::ReviewFinished);
            }
            (Owner::Chances, Findings::Chances(chances)) => {
                let task = self.chances.as_mut()?;
                let was_sharp = task.is_sharp();
                task.receive(&mut self.jobs, chances, finished, download, now);
                return (!was_sharp && task.is_sharp()).then_some(AnalysisEvent::Chances);
            }
            _ => {}
        }
        None
    }

    /// A hint for the game on the board counts as help, and goes into its outlook.
    fn note_hint(&mut self, current: &mut CurrentGameMut<'_>, effects: &mut Effects<AiAction>) {
        if let Some(Hint { position, advice: Some(advice), .. }) = &self.hint
            && current.control != Control::Nobody
        {
            warn_counts_as_assisted(Text::HintCost, current.read(), effects);
            self.outlook.add(*position, &advice.appraisal);
            current.mark_hinted(current.session.at());
        }
        effects.event(Event::Hinted);
    }

    fn play(&mut self, current: &mut CurrentGameMut<'_>, effects: &mut Effects<AiAction>) {
        let (Some(autoplay), now) = (&mut self.autoplay, current.now.elapsed) else { return };
        let (played, game) = (autoplay.play(current, &mut self.dangers), current.session.game());
        if let Some(event) = played {
            effects.event(event);
        }
        if game.is_over() {
            self.stop_autoplay(effects);
        } else if autoplay.is_win_seen(game, now) {
            effects.game(GameAction::KeepGoing);
        }
    }

    /// Once a daily is over, finds the move that mattered most and has the AI play it.
    fn study_daily(&mut self, current: CurrentGame<'_>) {
        let game = current.game();
        let is_over = game.phase().is_finished() && current.control != Control::Nobody;
        let Some(daily) = game.daily().filter(|_| is_over) else { return };
        if self.review(game, &game.now()).is_none() {
            self.start_review(game.clone(), game.now(), self.goal_on(game.board(), daily.target()));
        }
        if !self.solution.as_ref().is_some_and(|it| it.is_of(daily)) {
            self.jobs.cancel(Owner::Solution);
            self.solution = Some(Solution::new(daily));
        }
    }

    fn schedule(&mut self, current: CurrentGame<'_>) {
        let (jobs, now) = (&mut self.jobs, current.now.elapsed);
        if current.control != Control::Nobody {
            self.race.schedule(jobs, current.game());
        }
        if let Some(autoplay) = &mut self.autoplay {
            autoplay.schedule(jobs, current.game(), current.settings());
        }
        if let Some(hint) = &mut self.hint {
            hint.schedule(jobs, now, || {
                self.own_moves.get_or_insert_with(|| own_moves(current.collection())).clone()
            });
        }
        if let Some(review) = &mut self.review {
            review.schedule(jobs, now);
        }
        if let Some(chances) = &mut self.chances {
            chances.schedule(jobs, now);
        }
        if let Some(solution) = &self.solution {
            solution.schedule(jobs);
        }
    }

    fn restart_jobs(&mut self) {
        self.race = Race::default();
        if let Some(autoplay) = &mut self.autoplay {
            autoplay.restart(&mut self.jobs);
        }
        if let Some(hint) = &mut self.hint {
            *hint = Hint::new(hint.position, hint.goal, hint.skill);
        }
        if let Some(review) = &mut self.review {
            review.restart_unless_final();
        }
        self.chances = self.chances.as_ref().map(|task| ChanceTask::new(task.request));
    }

    pub(crate) fn next_tick(&self, current: CurrentGame<'_>) -> Option<Duration> {
        let due = [
            self.jobs.next_tick(),
            self.autoplay.as_ref().and_then(|autoplay| autoplay.next_move_at(current.settings())),
            self.race.next_tick(current.game()).filter(|_| current.control != Control::Nobody),
            self.hint.as_ref().and_then(|hint| hint.ask_at),
            self.review.as_ref().and_then(Review::next_tick),
            self.chances.as_ref().and_then(|task| task.next_tick(&self.jobs)),
        ];
        due.into_iter().flatten().min()
    }

    pub(crate) fn stop_autoplay<A>(&mut self, effects: &mut Effects<A>) {
        if self.autoplay.take().is_none() {
            return;
        }
        // Between two moves no job is running, but the worker still has to forget a failed download.
        if self.jobs.is_idle() {
            self.jobs.stop();
        }
        self.jobs.cancel(Owner::Autoplay);
        effects.event(Event::AiStopped);
    }

    /// Ends all work on the board, when another screen takes its place.
    pub(crate) fn leave_screen<A>(&mut self, effects: &mut Effects<A>) {
        self.stop_autoplay(effects);
        self.cancel_review();
        self.hide_hint();
        self.jobs.cancel(Owner::Race);
        self.race = Race::default();
    }

    /// Drops all that was worked out for the game on the board, when another takes its place.
    pub(crate) fn forget_board<A>(&mut self, effects: &mut Effects<A>) {
        self.stop_autoplay(effects);
        self.hide_hint();
        self.jobs.cancel(Owner::Race);
        // A daily's review would lose its job to the next game's hint, and never finish.
        if self.review.as_ref().is_some_and(Review::is_of_daily) {
            self.cancel_review();
        }
        (self.race, self.own_moves, self.outlook, self.dangers) = Default::default();
    }

    pub(crate) const fn is_playing(&self) -> bool {
        self.autoplay.is_some()
    }

    /// Whether the AI plays on the drawing thread, and so searches less deeply.
    pub(crate) const fn is_hurried(&self) -> bool {
        self.is_playing() && !self.jobs.is_in_background()
    }

    pub(crate) fn readout(&self) -> Option<Readout> {
        self.autoplay.as_ref()?.readout()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.autoplay.as_ref().is_some_and(Autoplay::is_paused)
    }

    pub(crate) const fn dangers(&self) -> &DangerLog {
        &self.dangers
    }

    /// The AI's own game of a daily that the player has finished.
    pub(crate) fn solution(&self, daily: Daily) -> Option<&Game> {
        self.solution.as_ref().filter(|it| it.is_of(daily))?.finished_game()
    }

    pub(crate) fn outlook(&self) -> Option<(&[(u64, f32)], Basis)> {
        self.outlook.points()
    }

    pub(crate) const fn shows_engine_view(&self) -> bool {
        self.shows_engine_view
    }

    /// `goal`, unless `board` is judged by the engine.
    pub(crate) fn goal_on(&self, board: &Board, goal: Tile) -> Option<Tile> {
        (Coach::has_chances(board) && !self.shows_engine_view).then_some(goal)
    }

    /// What `game` is reviewed by, up to where it stands on `end`.
    pub(crate) fn review_goal(
        &self,
        collection: &Collection,
        game: &Game,
        end: &Board,
    ) -> Option<Tile> {
        self.goal_on(end, game.daily().map_or_else(|| review_goal(collection, end), Daily::target))
    }

    /// For the game on the board. A contest has no hints even when it is over: asking for one goes
    /// on in a copy.
    pub(crate) fn hint_subject(&self, current: CurrentGame<'_>) -> Option<HintSubject> {
        let game = current.game();
        (game.contest().is_none() && current.allows_aid(Aid::Hint)).then(|| HintSubject {
            position: game.now(),
            goal: self.goal_on(game.board(), player_goal(current.collection())),
            skill: None,
            is_automatic: current.settings().hints,
        })
    }

    pub(crate) const fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    fn show_hint(&mut self, HintSubject { position, goal, skill, .. }: HintSubject) {
        // An answer about the last board may still be on its way.
        self.hide_hint();
        self.hint = Some(Hint::new(position, goal, skill));
    }

    fn hide_hint(&mut self) {
        self.jobs.cancel(Owner::Hint);
        self.hint = None;
    }

    /// The review of `game` up to `end`, if there is one.
    pub(crate) fn review(&self, game: &Game, end: &Snapshot) -> Option<&Review> {
        self.review.as_ref().filter(|review| review.is_of(game, end))
    }

    pub(crate) fn start_review(&mut self, game: Game, end: Snapshot, goal: Option<Tile>) {
        self.cancel_review();
        self.review = Some(Review::new(game, end, goal));
    }

    pub(crate) fn cancel_review(&mut self) {
        self.jobs.cancel(Owner::Review);
        self.review.take_if(|review| !review.is_final());
    }
}

/// Once there are points to lose, the screen asks first instead.
fn warn_counts_as_assisted(
    warning: Text,
    current: CurrentGame<'_>,
    effects: &mut Effects<AiAction>,
) {
    if current.could_set_best() && current.game().moves() == 0 {
        effects.confirm(warning);
    }
}
