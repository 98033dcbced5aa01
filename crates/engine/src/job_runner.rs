//! Runs the AI's jobs in slices of a few milliseconds, on the AI's thread or in its worker.

use std::{sync::atomic::AtomicBool, time::Duration};

use twenty48_core::{Board, Level, MoveLimit, Skill};
use web_time::Instant;

use super::{
    Appraisal, Coach, Engine, Findings, Job, JobCommand, JobProgress, Limits, Model, PlayRequest,
    Question, Whose, Work,
};
use crate::{ChanceRequest, ChanceSearch, ChosenMove, PlayerLevel};

/// How long findings are gathered for one report: about half a frame.
const REPORT_EVERY: Duration = Duration::from_millis(8);

/// Figures that changed more often than this couldn't be read.
const CHANCES_EVERY: Duration = Duration::from_millis(250);

pub struct JobRunner {
    pub engine: Engine,
    coach: Coach,
    job: Option<Job>,
    /// Of a job that asks for chances, with the time at which it next reports.
    chances: Option<(ChanceSearch, Instant)>,
}

impl JobRunner {
    pub fn new(engine: Engine) -> Self {
        Self { engine, coach: Coach::default(), job: None, chances: None }
    }

    pub fn handle(&mut self, command: JobCommand) {
        self.chances = None;
        self.job = match command {
            JobCommand::Start(job) => {
                self.engine.preferred = job.evaluation;
                Some(job)
            }
            JobCommand::Stop => None,
        };
    }

    pub const fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// The model that the running job needs and the engine lacks.
    pub fn missing_model(&self) -> Option<Model> {
        let job = self.job.as_ref()?;
        let (board, asks_coach) = match &job.work {
            Work::Play(play) | Work::Race(play, ..) => (&play.board, false),
            Work::Chances(request) => (&request.board, request.level != PlayerLevel::Ai),
            // A game's last board needs every model that its earlier boards need.
            Work::Appraise(boards, goal) => (boards.first()?, goal.is_some()),
        };
        if asks_coach && Coach::has_chances(board) {
            if self.engine.lacks_chance_networks() {
                return Some(Model::Coach);
            }
            Coach::needs_engine(board).then_some(())?;
        }
        self.engine.missing_model(board, job.limits.depth)
    }

    /// Works on the job for a few milliseconds or one board, or until `stop` is raised.
    /// Returns `None` if there is nothing to tell yet.
    pub fn work(&mut self, stop: &AtomicBool) -> Option<JobProgress> {
        let mut job = self.job.take()?;
        let due = Instant::now() + REPORT_EVERY;
        let (findings, finished) = match &mut job.work {
            Work::Play(play) => self.play(play, job.limits, due, stop),
            Work::Race(play, level, limit) => self.race(play, *level, *limit, due),
            Work::Appraise(boards, goal) => {
                let question = goal.as_mut().and_then(|(goal, whose)| {
                    Some(Question { goal: *goal, skill: self.skill(whose)? })
                });
                self.appraise(boards, question, job.limits, due)
            }
            Work::Chances(request) => self.search_chances(*request, due),
        };
        let is_news = finished || findings != Findings::Appraisals(Vec::new());
        let progress = JobProgress { job: job.id, findings, finished, download: None };
        self.job = (!finished).then_some(job);
        is_news.then_some(progress)
    }

    fn play(
        &mut self,
        play: &mut PlayRequest,
        limits: Limits,
        due: Instant,
        stop: &AtomicBool,
    ) -> (Findings, bool) {
        let mut moves = Vec::new();
        loop {
            let board = play.board;
            let analysis = self.engine.analyse_until(&board, limits, stop);
            let (depth, appraisal) = (analysis.depth(), Appraisal::estimated(&board, &analysis));
            moves.extend(analysis.best().map(|direction| ChosenMove {
                board,
                direction,
                depth,
                appraisal,
            }));
            let finished = !play.advance(analysis.best());
            if finished || Instant::now() >= due {
                return (Findings::Moves(moves), finished);
            }
        }
    }

    fn race(
        &mut self,
        play: &mut PlayRequest,
        level: Level,
        limit: MoveLimit,
        due: Instant,
    ) -> (Findings, bool) {
        let mut directions = Vec::new();
        loop {
            let direction = self.engine.race_move(level, &play.board, limit.count());
            directions.extend(direction);
            let finished = !play.advance(direction);
            if finished || Instant::now() >= due {
                return (Findings::RaceMoves(directions), finished);
            }
        }
    }

    /// Between two reports it finds no appraisals, which is no news.
    fn search_chances(&mut self, request: ChanceRequest, due: Instant) -> (Findings, bool) {
        let start = || (ChanceSearch::new(request), Instant::now());
        let (search, report_at) = self.chances.get_or_insert_with(start);
        let mut finished = false;
        while !finished && Instant::now() < due {
            finished = !search.step(&mut self.engine, &mut self.coach);
        }
        match search.chances().filter(|_| finished || *report_at <= due) {
            Some(chances) => {
                // The lines and the cells come within moments, and shouldn't wait.
                if chances.games > 0 {
                    *report_at = due + CHANCES_EVERY;
                }
                (Findings::Chances(chances), finished)
            }
            None => (Findings::Appraisals(Vec::new()), false),
        }
    }

    fn skill(&mut self, whose: &mut Whose) -> Option<Skill> {
        let skill = match whose {
            Whose::Model(skill) => *skill,
            Whose::Like(sample) => sample.skill(self.engine.chance_networks()?),
        };
        *whose = Whose::Model(skill);
        Some(skill)
    }

    fn appraise(
        &mut self,
        boards: &mut Vec<Board>,
        question: Option<Question>,
        limits: Limits,
        due: Instant,
    ) -> (Findings, bool) {
        let mut appraisals = Vec::new();
        while let Some(board) = boards.last().filter(|_| Instant::now() < due) {
            if let Some(appraisal) = self.coach.appraise(board, question, &mut self.engine, limits)
            {
                appraisals.push(appraisal);
                boards.pop();
            }
        }
        (Findings::Appraisals(appraisals), boards.is_empty())
    }
}
