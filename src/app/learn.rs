//! Opens lessons, puzzles and practice games, and keeps the player's progress in them.

use twenty48_core::{Direction, Game};
use twenty48_save::player::Learning;

use super::App;
use crate::screens::{Exercise, LESSONS, LearnAction, Screen, Source, Standing, opening_with};

impl App {
    pub(crate) fn learning(&self) -> &Learning {
        self.player().collection.learning()
    }

    pub(crate) fn exercise(&self) -> Option<&Exercise> {
        if let Screen::Exercise(exercise) = &self.screen { Some(exercise) } else { None }
    }

    pub(super) fn allows_learning(&self, action: LearnAction) -> bool {
        matches!(action, LearnAction::SkipOpening(_) | LearnAction::SetGoal(_))
            || self.exercise_for(action).is_some()
    }

    /// The exercise that an action opens.
    fn exercise_for(&self, action: LearnAction) -> Option<Exercise> {
        match action {
            LearnAction::StartLesson(lesson) => {
                let done = self.learning().steps_done(&LESSONS.get(lesson)?.name);
                Exercise::of_lesson(lesson, done).or_else(|| Exercise::of_lesson(lesson, 0))
            }
            LearnAction::StartPuzzles => {
                let (board, puzzle) = self.learning().due_puzzles(self.today()).next()?;
                Some(Exercise::of_puzzle(board, puzzle.answers()))
            }
            LearnAction::Next => {
                let passed =
                    self.exercise().filter(|it| matches!(it.standing(), Standing::Passed(_)))?;
                match passed.source {
                    Source::Lesson { lesson, step } => Exercise::of_lesson(lesson, step + 1)
                        .or_else(|| Exercise::of_lesson(lesson + 1, 0)),
                    Source::Puzzle => self.exercise_for(LearnAction::StartPuzzles),
                }
            }
            LearnAction::StartAgain => {
                self.exercise().filter(|it| it.game().moves() > 0).map(Exercise::restarted)
            }
            LearnAction::SkipOpening(_) | LearnAction::SetGoal(_) => None,
        }
    }

    pub(super) fn learn(&mut self, action: LearnAction) {
        if let Some(exercise) = self.exercise_for(action) {
            self.show(Screen::Exercise(exercise.into()));
        } else if let LearnAction::SkipOpening(tile) = action
            && let Some(board) = opening_with(tile, self.session.random_seed())
        {
            let game = Game::for_practice(board, self.session.random_seed());
            self.start(game);
        } else if let LearnAction::SetGoal(goal) = action {
            let now = self.timestamp();
            self.device.player_mut().collection.edit_learning(|it| it.set_goal(goal, now));
            self.follow_goal();
        }
    }

    pub(super) fn play_in_exercise(&mut self, direction: Direction) {
        let now = self.timestamp();
        let Screen::Exercise(exercise) = &mut self.screen else { return };
        let change = exercise.play(direction);
        let is_passed = matches!(exercise.standing(), Standing::Passed(_));
        self.device.player_mut().collection.edit_learning(|learning| match exercise.lesson() {
            Some((lesson, step)) if is_passed => learning.finish_steps(&lesson.name, step + 1),
            None if is_passed || exercise.mistake().is_some() => {
                learning.answer(&exercise.game().start().board, is_passed, now)
            }
            _ => {}
        });
        self.events.push(change.into());
    }
}
