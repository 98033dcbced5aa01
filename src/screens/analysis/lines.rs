//! The lines of play on the analysis board. Trying something else keeps the line that it leaves.

use twenty48_core::{Direction, Game, Spawn, Turn};
use twenty48_save::player::GameId;

#[derive(Clone)]
pub(crate) struct Line {
    /// Its cursor is where the board stands.
    pub(crate) game: Game,
    /// The player's game that it was opened from.
    pub(crate) source: Option<GameId>,
    /// The number of moves after which it is the player's own work, if any of it is.
    pub(crate) own_from: Option<u64>,
}

impl Line {
    pub(crate) fn end(&self) -> u64 {
        self.game.moves() + self.game.undone_moves()
    }

    /// Whether it goes on in `direction` from where `game` stands.
    fn continues(&self, game: &Game, direction: Direction) -> bool {
        let moves = game.moves();
        (self.game.start().moves..self.end()).contains(&moves)
            && self
                .game
                .turns(moves..moves + 1)
                .any(|it| (it.0, it.1.direction) == (game.now(), direction))
    }
}

#[derive(Clone)]
pub(crate) struct Lines {
    /// Never empty. The oldest first.
    all: Vec<Line>,
    current: usize,
}

impl Lines {
    /// Of the `earlier` lines, those that the player worked on are kept.
    pub(super) fn new(line: Line, earlier: Option<&Self>) -> Self {
        let is_work =
            |line: &&Line| line.own_from.is_some() && line.game.board().top_tile().is_some();
        let mut all =
            Vec::from_iter(earlier.iter().flat_map(|it| &it.all).filter(is_work).cloned());
        all.push(line);
        Self { current: all.len() - 1, all }
    }

    pub(crate) fn all(&self) -> &[Line] {
        &self.all
    }

    pub(crate) const fn current_index(&self) -> usize {
        self.current
    }

    pub(crate) fn current(&self) -> &Line {
        &self.all[self.current]
    }

    pub(super) fn game_mut(&mut self) -> &mut Game {
        &mut self.all[self.current].game
    }

    pub(super) fn add(&mut self, line: Line) {
        self.current = self.all.len();
        self.all.push(line);
    }

    /// Goes to the end of a line.
    pub(super) fn choose(&mut self, index: usize) {
        self.current = index.min(self.all.len() - 1);
        self.game_mut().seek(u64::MAX);
    }

    /// Forgets the current line, unless it is the only one, and goes to the one at `back_to`.
    pub(super) fn remove(&mut self, back_to: usize) {
        if self.all.len() > 1 {
            self.all.remove(self.current);
            self.current = back_to.min(self.all.len() - 1);
        }
    }

    /// Follows a line that has this move already, or else makes it with a random tile. Returns `false`
    /// if it is blocked.
    pub(super) fn play(&mut self, direction: Direction) -> bool {
        let game = &self.current().game;
        let (moves, is_legal) = (game.moves(), game.board().slid(direction).is_some());
        let mut candidates = [self.current].into_iter().chain((0..self.all.len()).rev());
        match candidates.find(|&index| self.all[index].continues(game, direction)) {
            Some(index) => {
                self.current = index;
                self.game_mut().seek(moves + 1);
            }
            None if is_legal => _ = self.own_line(moves).play(direction),
            None => {}
        }
        is_legal
    }

    /// Puts `spawn` in the place of the last new tile.
    pub(super) fn replace_spawn(&mut self, spawn: Spawn) {
        let game = &self.current().game;
        let Some(step) = game.last_step() else { return };
        if step.spawn != spawn && step.slide.board.with_spawn(spawn).is_some() {
            let game = self.own_line(game.moves() - 1);
            _ = game.add_turn(Turn { direction: step.direction, spawn }, None);
        }
    }

    /// A line that stands after `moves` moves, and whose later turns may be replaced. It is the current
    /// one if that loses nothing but a tile which the player's own last move brought.
    fn own_line(&mut self, moves: u64) -> &mut Game {
        let line = self.current();
        let is_own = moves == line.end() || line.own_from.is_some_and(|from| from <= moves);
        if line.game.undone_moves() > 0 || !is_own {
            self.add(Line { own_from: Some(moves), ..line.clone() });
        }
        let line = &mut self.all[self.current];
        line.own_from.get_or_insert(moves);
        line.game.seek(moves);
        &mut line.game
    }
}
