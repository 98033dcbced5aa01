//! Games shared from andstatus/game2048: a JSON header, and then a JSON object for each ply. A ply
//! is a move or a new tile. In the format's first version the plies are a list in the header.

use std::time::Duration;

use serde::Deserialize;
use twenty48_core::{Board, Cause, Direction, Game, Shape, Spawn, Tile, Turn};

use crate::causes;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    final_board: Position,
    #[serde(default)]
    players_moves: Vec<Ply>,
}

/// Exponents, row by row.
#[derive(Deserialize)]
struct Position {
    pieces: Vec<u8>,
}

#[derive(Deserialize)]
struct Ply {
    #[serde(default, alias = "moveEnum")]
    ply: PlyKind,
    /// Since the start of the game.
    #[serde(default)]
    seconds: u32,
    moves: Vec<PieceMove>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum PlyKind {
    Up,
    Down,
    Left,
    Right,
    #[default]
    Place,
}

#[derive(Deserialize)]
struct PieceMove {
    first: Piece,
}

#[derive(Deserialize)]
struct Piece {
    piece: u8,
    square: Square,
}

#[derive(Deserialize)]
struct Square {
    x: u8,
    y: u8,
}

pub(super) fn is_game(head: &str) -> bool {
    head.starts_with('{') && head.contains("\"finalBoard\"")
}

pub(super) fn read(text: &str) -> Result<Game, Cause> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let Header { final_board, players_moves } =
        Header::deserialize(&mut reader).map_err(invalid)?;
    let last = final_board.board().ok_or_else(causes::bad_final_board)?;
    let mut plies = players_moves.into_iter().map(Ok).chain(reader.into_iter::<Ply>());

    let mut game = Game::imported(Board::empty(last.shape()), 0);
    let mut last_move_at = 0;
    while let Some(ply) = plies.next().transpose().map_err(invalid)? {
        let number = game.moves() + 1;
        let refuse = |fault| causes::at_move(number, fault);
        let Some(direction) = ply.direction() else {
            let spawn = ply.spawn(last.shape()).filter(|_| game.moves() == 0);
            let board = spawn.and_then(|spawn| game.board().with_spawn(spawn));
            game = Game::imported(board.ok_or_else(|| refuse(causes::after_misplaced_tile()))?, 0);
            continue;
        };
        let spawn =
            plies.next().transpose().map_err(invalid)?.and_then(|it| it.spawn(last.shape()));
        let spawn = spawn.ok_or_else(|| refuse(causes::no_new_tile()))?;
        let time = Duration::from_secs(ply.seconds.saturating_sub(last_move_at).into());
        last_move_at = ply.seconds;
        game.add_turn(Turn { direction, spawn }, Some(time)).map_err(refuse)?;
    }
    if *game.board() != last {
        return Err(causes::wrong_final_board());
    }
    Ok(game.into_imported())
}

fn invalid(error: serde_json::Error) -> Cause {
    causes::bad_andstatus(error.to_string().chars().take(160).collect())
}

impl Position {
    fn board(&self) -> Option<Board> {
        let side = self.pieces.len().isqrt();
        let shape = Shape::new(side, side).filter(|it| it.cell_count() == self.pieces.len())?;
        let cells = self.pieces.iter().map(|&exponent| Tile::from_exponent(exponent));
        Some(Board::from_cells(shape, cells)).filter(|board| board.top_tile().is_some())
    }
}

impl Ply {
    const fn direction(&self) -> Option<Direction> {
        match self.ply {
            PlyKind::Up => Some(Direction::Up),
            PlyKind::Down => Some(Direction::Down),
            PlyKind::Left => Some(Direction::Left),
            PlyKind::Right => Some(Direction::Right),
            PlyKind::Place => None,
        }
    }

    fn spawn(&self, shape: Shape) -> Option<Spawn> {
        let (PlyKind::Place, [PieceMove { first }]) = (self.ply, &self.moves[..]) else {
            return None;
        };
        let (row, col) = (usize::from(first.square.y), usize::from(first.square.x));
        let tile = Tile::from_exponent(first.piece).filter(|&tile| tile <= Tile::FOUR)?;
        (row < shape.rows() && col < shape.cols())
            .then(|| Spawn { cell: shape.cell(row, col), tile })
    }
}
