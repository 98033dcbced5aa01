//! Taking over from the page's first stage.

use twenty48_core::{
    Direction::{Down, Left, Right},
    Game, Origin, Shape,
};
use twenty48_save::exchange::Opening;

use super::{Machine, board, results, square};
use crate::{
    app::{App, EarlyGame, Request},
    platform::AiHost,
    play::GameAction,
};

fn early(game: &Game, letters: &str) -> EarlyGame {
    EarlyGame::parse(&format!("{} {} {} {letters}", game.board(), game.dealer().seed, game.moves()))
        .unwrap()
}

fn open(machine: &Machine, opening: Opening, early: EarlyGame) -> App {
    let request = Request { opening, early_game: Some(early), ..Request::default() };
    machine.open_for(request, AiHost::foreground_only())
}

fn start() -> Game {
    Game::new(Shape::CLASSIC, 42)
}

fn end() -> Game {
    let mut game = start();
    assert!([Left, Down, Right].into_iter().all(|way| game.play(way)));
    game
}

#[test]
fn a_newcomers_moves_are_made_once_however_often_they_are_handed_over() {
    let machine = Machine::new();
    let mut app = open(&machine, Opening::LastGame, early(&start(), "l"));
    app.catch_up(&early(&start(), "ld"));
    let app = open(&machine, Opening::LastGame, early(&start(), "ldr"));
    assert_eq!((app.game().now(), app.game().origin()), (end().now(), Origin::Dealt));
    assert!(results(&app).len() == 1 && !app.allows(GameAction::TakeBack));
}

#[test]
fn moves_go_to_their_own_game_whatever_a_link_or_another_tab_has_opened() {
    let machine = Machine::new();
    let mut app = open(&machine, Opening::Size(square(5)), early(&start(), "l"));
    assert_eq!(app.game().shape(), square(5));
    machine.play(&mut app, 2);
    app.save_now();
    let app = open(&machine, Opening::LastGame, early(&start(), "ldr"));
    assert_eq!((app.game().now(), results(&app).len()), (end().now(), 2));
}

#[test]
fn where_the_game_has_gone_another_way_both_are_kept() {
    let machine = Machine::new();
    let mut app = open(&machine, Opening::LastGame, early(&start(), ""));
    machine.play(&mut app, 9);
    app.save_now();
    assert_eq!(board(&open(&machine, Opening::LastGame, early(&start(), ""))), board(&app));
    let late = open(&machine, Opening::LastGame, early(&start(), "ldr"));
    assert_eq!(late.game().now(), end().now());
    assert!(results(&late).iter().any(|it| it.moves == 9));
}

#[test]
fn damaged_text_is_no_game() {
    for text in
        ["", "4x4:1 1 0 l", "2x2:1000 1 0 l", "2x2:1000 1 0 x", "2x2:1000 1 18446744073709551615 r"]
    {
        assert!(EarlyGame::parse(text).is_none(), "{text}");
    }
}
