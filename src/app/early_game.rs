//! The game that the page's first stage showed, and the moves made on it while this program loaded.

use twenty48_core::{Board, Dealer, Direction, Game, Shape};

use super::App;
use crate::{effect::Event, play::GameAction};

#[derive(Clone, Debug)]
pub(crate) struct EarlyGame {
    dealer: Dealer,
    /// Each board with its number of moves. There is one more than there are directions.
    boards: Vec<(Board, u64)>,
    directions: Vec<Direction>,
}

impl EarlyGame {
    /// From a position, a seed, the moves before it, and the first letter of each direction since.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let [position, seed, moves, letters] = *Vec::from_iter(text.split(' ')) else {
            return None;
        };
        let directions = letters.chars().map(|letter| Some(Direction::ALL["udlr".find(letter)?]));
        let (dealer, directions) =
            (Dealer { seed: seed.parse().ok()? }, directions.collect::<Option<Vec<_>>>()?);
        let mut boards: Vec<(Board, u64)> = vec![(position.parse().ok()?, moves.parse().ok()?)];
        for &direction in &directions {
            let &(board, moves) = boards.last()?;
            let (mut board, number) = (board.slid(direction)?.0, moves.checked_add(1)?);
            dealer.deal(number, &mut board);
            boards.push((board, number));
        }
        Some(Self { dealer, boards, directions })
    }

    /// Before its first move, if the first stage may have dealt it.
    pub(super) fn dealt(&self) -> Option<Game> {
        Some(Game::dealt(Shape::CLASSIC, self.dealer.seed))
            .filter(|game| (*game.board(), 0) == self.boards[0])
    }

    /// The moves that a game still lacks, if it is this one at some point.
    fn moves_after(&self, dealer: Dealer, board: Board, moves: u64) -> Option<&[Direction]> {
        let index = self.boards.iter().position(|&it| it == (board, moves))?;
        (dealer == self.dealer).then(|| &self.directions[index..])
    }
}

impl App {
    /// Puts that game on the board, and makes the moves that it lacks. A second call does nothing.
    pub(crate) fn catch_up(&mut self, early: &EarlyGame) {
        let lacking = |game: &Game| early.moves_after(game.dealer(), *game.board(), game.moves());
        if lacking(self.game()).is_none() {
            let stored = self.current().recent_games().find(|(_, it)| {
                early.moves_after(it.game.seed, it.game.now.board, it.game.now.moves).is_some()
            });
            match (stored, early.boards.as_slice()) {
                (Some((game, _)), _) => self.handle(GameAction::Resume(game)),
                (None, [_]) => return,
                // Another tab or device has played on, so this becomes a game of its own.
                (None, _) => {
                    let board = early.boards[early.directions.len()].0;
                    let game = early
                        .dealt()
                        .unwrap_or_else(|| Game::from_position(board, early.dealer.seed));
                    self.split().1.current.start(game);
                    self.run([]);
                }
            }
        }
        for &direction in lacking(self.game()).unwrap_or_default() {
            self.handle(GameAction::KeepGoing);
            self.handle(GameAction::Move(direction));
        }
        // The player has seen all this, so nothing is animated or sounded again.
        self.events.retain(|event| !matches!(event, Event::Switched | Event::Played { .. }));
        self.events.insert(0, Event::Shown);
        self.save_now();
    }
}
