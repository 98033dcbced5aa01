//! A step of a lesson or a puzzle: a board, a task, and how the player has done so far.

use twenty48_core::{Board, Direction, Game, Timestamp};
use twenty48_engine::{Explanation, coach::patterns};
use twenty48_save::player::Learning;

use super::{
    Before, BoardChange, Context, ContextMut, ExerciseTask, LESSONS, Lesson, ScreenAction,
    ScreenContent, ScreenKey, ScreenRules,
};
use crate::{effect::Event, play::CurrentGame};

/// The same tiles come at every try, so that a challenge is known to have a solution.
const SEED: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShowExercise {
    /// A lesson, by its place in the list, at the first step that isn't done.
    Lesson(usize),
    Puzzles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExerciseAction {
    Play(Direction),
    /// Goes on to the next step, lesson or puzzle.
    Next,
    StartAgain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExerciseSource {
    Lesson { lesson: usize, step: usize },
    Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Open,
    /// The last move was wrong, and so was not made.
    Wrong(Explanation),
    Passed(Direction),
    Failed,
}

#[derive(Clone)]
pub(crate) struct Exercise {
    pub(crate) source: ExerciseSource,
    task: ExerciseTask,
    game: Game,
    standing: Standing,
}

impl Exercise {
    pub(crate) fn of_lesson(lesson: usize, step: usize) -> Option<Self> {
        let (board, task) = LESSONS.get(lesson)?.steps.get(step)?;
        Some(Self::new(ExerciseSource::Lesson { lesson, step }, *board, task.clone()))
    }

    fn requested(request: ShowExercise, current: CurrentGame<'_>) -> Option<Self> {
        let learning = current.collection().learning();
        match request {
            ShowExercise::Lesson(lesson) => {
                let done = learning.steps_done(&LESSONS.get(lesson)?.name);
                Self::of_lesson(lesson, done).or_else(|| Self::of_lesson(lesson, 0))
            }
            ShowExercise::Puzzles => {
                let (board, puzzle) = learning.due_puzzles(current.today()).next()?;
                Some(Self::new(
                    ExerciseSource::Puzzle,
                    board,
                    ExerciseTask::Choose(puzzle.answers()),
                ))
            }
        }
    }

    /// What comes after this one, once it is passed.
    fn next(&self, current: CurrentGame<'_>) -> Option<Self> {
        match (self.standing, self.source) {
            (Standing::Passed(_), ExerciseSource::Lesson { lesson, step }) => {
                Self::of_lesson(lesson, step + 1).or_else(|| Self::of_lesson(lesson + 1, 0))
            }
            (Standing::Passed(_), ExerciseSource::Puzzle) => {
                Self::requested(ShowExercise::Puzzles, current)
            }
            _ => None,
        }
    }

    fn store_progress(&self, learning: &mut Learning, now: Timestamp) {
        let is_passed = matches!(self.standing, Standing::Passed(_));
        match self.lesson() {
            Some((lesson, step)) if is_passed => learning.finish_steps(&lesson.name, step + 1),
            None if is_passed || self.mistake().is_some() => {
                learning.answer(&self.game.start().board, is_passed, now)
            }
            _ => {}
        }
    }

    fn new(source: ExerciseSource, board: Board, task: ExerciseTask) -> Self {
        Self { source, task, game: Game::from_position(board, SEED), standing: Standing::Open }
    }

    pub(crate) fn restarted(&self) -> Self {
        Self::new(self.source, self.game.start().board, self.task.clone())
    }

    /// With the number of the step, from 0.
    pub(crate) fn lesson(&self) -> Option<(&'static Lesson, usize)> {
        let ExerciseSource::Lesson { lesson, step } = self.source else { return None };
        Some((&LESSONS[lesson], step))
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) const fn task(&self) -> &ExerciseTask {
        &self.task
    }

    pub(crate) const fn standing(&self) -> &Standing {
        &self.standing
    }

    pub(crate) const fn mistake(&self) -> Option<Explanation> {
        if let Standing::Wrong(explanation) = self.standing { Some(explanation) } else { None }
    }

    pub(crate) const fn is_open(&self) -> bool {
        matches!(self.standing, Standing::Open | Standing::Wrong(_))
    }

    /// Of a challenge.
    pub(crate) const fn moves_left(&self) -> Option<u64> {
        let ExerciseTask::Make(_, moves) = self.task else { return None };
        Some(moves - self.game.moves())
    }

    pub(crate) fn play(&mut self, direction: Direction) -> BoardChange {
        let (board, right) = (*self.game.board(), self.right_moves());
        self.standing = Standing::Open;
        if board.slid(direction).is_some() && !right.contains(&direction) {
            let explanations = right.iter().map(|&it| Explanation::new(board, direction, it));
            let clearest = explanations.min_by_key(|it| it.reason.is_none());
            self.standing = clearest.map_or(Standing::Failed, Standing::Wrong);
        } else if self.game.play(direction)
            && let Some(step) = self.game.last_step()
        {
            self.standing = match self.is_passed() {
                true => Standing::Passed(direction),
                false if self.moves_left() == Some(0) || self.game.is_over() => Standing::Failed,
                false => Standing::Open,
            };
            return BoardChange::Forward { step, pace: None };
        }
        BoardChange::Blocked(direction)
    }

    fn right_moves(&self) -> Vec<Direction> {
        if let ExerciseTask::Choose(moves) = &self.task {
            return moves.clone();
        }
        let board = self.game.board();
        let keeps_corner =
            |&way: &Direction| board.slid(way).is_some_and(|(it, _)| patterns::has_corner(&it));
        let keeping = Vec::from_iter(Direction::ALL.into_iter().filter(keeps_corner));
        if patterns::has_corner(board) && !keeping.is_empty() {
            keeping
        } else {
            Direction::ALL.into()
        }
    }

    fn is_passed(&self) -> bool {
        let (board, ExerciseTask::Make(tile, _)) = (self.game.board(), &self.task) else {
            return true;
        };
        board.top_tile() >= Some(*tile)
    }
}

impl ScreenRules for Exercise {
    type Request = ShowExercise;
    type Action = ExerciseAction;

    fn may_open(request: &ShowExercise, context: Context<'_>) -> bool {
        Self::requested(*request, context.current).is_some()
    }

    fn open(
        request: ShowExercise,
        _: Before<'_, Self>,
        context: &mut ContextMut<'_>,
    ) -> Option<Self> {
        Self::requested(request, context.current.read())
    }

    fn allows(&self, action: &ExerciseAction, context: Context<'_>) -> bool {
        match action {
            ExerciseAction::Play(_) => self.is_open(),
            ExerciseAction::Next => self.next(context.current).is_some(),
            ExerciseAction::StartAgain => self.game.moves() > 0,
        }
    }

    fn act(&mut self, action: ExerciseAction, context: &mut ContextMut<'_>) {
        let next = match action {
            ExerciseAction::Play(direction) => {
                context.effects.event(self.play(direction));
                let now = context.current.now.timestamp;
                context
                    .current
                    .collection()
                    .edit_learning(|learning| self.store_progress(learning, now));
                return;
            }
            ExerciseAction::Next => self.next(context.current.read()),
            ExerciseAction::StartAgain => Some(self.restarted()),
        };
        if let Some(next) = next {
            *self = next;
            context.effects.event(Event::Shown);
        }
    }
}

impl ScreenContent for Exercise {
    fn action_for(&self, key: ScreenKey, context: Context<'_>) -> Option<ScreenAction> {
        Some(match (key, self.standing) {
            (ScreenKey::Move(direction), _) => ExerciseAction::Play(direction).into(),
            (ScreenKey::Confirm, Standing::Passed(_)) => match self.next(context.current) {
                Some(_) => ExerciseAction::Next.into(),
                None => ScreenAction::ShowGame,
            },
            (ScreenKey::Confirm, Standing::Failed) => ExerciseAction::StartAgain.into(),
            _ => return None,
        })
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.game)
    }

    fn explanation(&self, _: Context<'_>) -> Option<Explanation> {
        self.mistake()
    }

    fn layout(&self, _: Context<'_>) -> u8 {
        match self.standing {
            Standing::Open => 0,
            Standing::Wrong(_) => 1,
            Standing::Passed(_) => 2,
            Standing::Failed => 3,
        }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use twenty48_core::{Skill, Tile};
    use twenty48_engine::{Advice, Coach, Question};

    use super::*;
    use crate::text::Text;

    /// The moves that pass an exercise, the last first. It follows the lines with the highest scores.
    pub(crate) fn solution(exercise: &Exercise) -> Option<Vec<Direction>> {
        let mut lines = vec![exercise.clone()];
        while !lines.is_empty() {
            for line in std::mem::take(&mut lines) {
                for way in Direction::ALL {
                    let mut tried = line.clone();
                    match (tried.play(way), tried.standing) {
                        (_, Standing::Passed(_)) => {
                            return Some(
                                Vec::from_iter(tried.game.directions()).into_iter().rev().collect(),
                            );
                        }
                        (BoardChange::Forward { .. }, Standing::Open) => lines.push(tried),
                        _ => {}
                    }
                }
            }
            lines.sort_by_key(|line| std::cmp::Reverse(line.game.score()));
            lines.truncate(500);
        }
        None
    }

    fn all_steps() -> impl Iterator<Item = Exercise> {
        let steps = |lesson| (0..).map_while(move |step| Exercise::of_lesson(lesson, step));
        (0..LESSONS.len()).flat_map(steps)
    }

    #[test]
    fn every_step_has_its_words_and_can_be_passed_and_every_lesson_ends_in_a_challenge() {
        assert_eq!(all_steps().count(), 60);
        let names = twenty48_training::measure::student::COURSE
            .map(|(rule, _)| format!("{rule:?}").to_lowercase());
        assert!(
            LESSONS.iter().map(|lesson| &lesson.name).eq(&names),
            "the student has another course"
        );
        for exercise in all_steps() {
            let (lesson, step) = exercise.lesson().unwrap();
            let words = |lesson: &str| {
                [
                    Text::LessonTitle { lesson: lesson.into() },
                    Text::LessonRule { lesson: lesson.into() },
                ]
                .map(String::from)
            };
            assert!(words(&lesson.name).iter().all(|it| !words("").contains(it)));
            assert!(solution(&exercise).is_some(), "{} {step}", lesson.name);
            assert_eq!(exercise.moves_left().is_some(), step + 1 == lesson.steps.len());
        }
    }

    #[test]
    fn every_wrong_move_is_explained_and_not_made_and_the_coach_agrees() {
        let (mut coach, mut engine) = (Coach::default(), crate::weights::strongest_engine());
        for exercise in all_steps().filter(|it| it.moves_left().is_none()) {
            let (board, right) = (*exercise.game.board(), exercise.right_moves());
            for way in Direction::ALL.into_iter().filter(|&it| board.slid(it).is_some()) {
                let mut tried = exercise.clone();
                tried.play(way);
                match tried.standing {
                    Standing::Wrong(it) => {
                        assert!(it.reason.is_some() && tried.game.moves() == 0, "{board} {way}")
                    }
                    other => assert!(other == Standing::Passed(way) && right.contains(&way)),
                }
            }
            let limits = Coach::limits(board.shape());
            let question = Question { goal: board.shape().goal(), skill: Skill::Strong };
            let appraisal = coach.appraise_now(&board, Some(question), &mut engine, limits);
            let fine = Advice::new(&board, appraisal).fine;
            assert!(right.iter().all(|way| fine.contains(way)), "{board}: {fine:?}");
        }
    }

    #[test]
    fn a_challenge_is_lost_when_its_moves_run_out() {
        let board = twenty48_core::testing::position("0000000000009100");
        let task = ExerciseTask::Make(Tile::constant(11), 1);
        let mut exercise = Exercise::new(ExerciseSource::Puzzle, board, task);
        exercise.play(Direction::Up);
        assert_eq!(
            (exercise.standing, exercise.restarted().standing),
            (Standing::Failed, Standing::Open)
        );
    }
}
