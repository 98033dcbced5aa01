use twenty48_core::Limit;
use twenty48_protocol::{Category, LeaderboardPage, PasswordChange};

use super::*;
use crate::{coaching::AiAction, online::OnlineAction, play::GameAction};

fn page(device: &mut Device, shape: Shape, category: Category) -> LeaderboardPage {
    device.app.handle(OnlineAction::List(Listing { shape, category, date: None }));
    device.until(|app| app.online().listings().page().is_some());
    device.app.online().listings().page().unwrap().unwrap().clone()
}

#[test]
fn a_game_finished_offline_is_ranked_after_a_restart_and_can_be_watched() {
    let mut server = Server::start();
    let (mut ann, mut bob) = (Device::of("Ann", &server), Device::of("Bob", &server));
    assert_eq!(
        (ranking(&ann.app), ann.app.player().name().as_str()),
        (Some(Ranking::InPlay), "Ann")
    );
    server.stop();
    ann.app.handle(GameAction::PickShape(square(3)));
    finish(&mut ann.app);
    let end = ann.app.game().now();
    // The result stands, whatever becomes of the game.
    ann.app.handle(GameAction::UndoMove);
    ann.go_offline();
    ann.restart();
    server.resume();
    ann.is_told("1st of 1 in 3×3, Classic");
    finish(&mut ann.app);
    ann.sync();

    let entries = page(&mut bob, square(3), Category::Classic).entries;
    assert_eq!(
        Vec::from_iter(entries.iter().map(|it| (it.name.as_str(), it.score))),
        [("Ann", end.score)]
    );
    bob.ask(OnlineAction::Watch(entries[0].result)).unwrap();
    assert!(
        bob.app.shown().replay().is_some_and(|replay| replay.is_playing() && replay.end == end)
    );
    assert_eq!((bob.app.shown().record(), results(&bob.app)), (None, vec![]));
}

#[test]
fn a_list_that_failed_comes_once_the_server_is_back() {
    let mut server = Server::start();
    let mut ann = Device::of("Ann", &server);
    server.stop();
    ann.go_offline();
    let listing = Listing { shape: Shape::CLASSIC, category: Category::Classic, date: None };
    ann.app.handle(OnlineAction::List(listing));
    ann.until(|app| app.online().listings().page().is_some_and(|page| page.is_err()));
    server.resume();
    ann.until(|app| app.online().listings().page().is_some_and(|page| page.is_ok()));
}

#[test]
fn a_game_with_help_or_without_a_seed_is_unranked() {
    let mut server = Server::start();
    let mut ann = Device::of("Ann", &server);
    for help in [Action::from(GameAction::UndoMove), AiAction::ToggleHint.into()] {
        ann.app.handle(GameAction::Start(Mode::Classic, square(3)));
        ann.play(1);
        assert_eq!(ranking(&ann.app), Some(Ranking::InPlay));
        ann.machine.wait(Duration::from_secs(10));
        ann.app.tick();
        assert_eq!(ann.app.notice_text(), None);
        ann.app.handle(help);
        ann.is_told("no longer ranked");
        assert_eq!(ranking(&ann.app), Some(Ranking::Unranked));
        finish(&mut ann.app);
        assert_eq!(ann.app.player().unsent_results().count(), 0);
    }
    server.stop();
    while !ann.app.player().signed_in().unwrap().seeds.get().is_empty() {
        ann.app.handle(GameAction::NewGame);
    }
    ann.app.handle(GameAction::NewGame);
    assert_eq!(ranking(&ann.app), Some(Ranking::Unranked));
}

#[test]
fn a_timed_game_ranks_only_if_it_starts_online() {
    let (mut server, limit) = (Server::start(), Limit::Time("3600".parse().unwrap()));
    let mut ann = Device::of("Ann", &server);
    ann.app.handle(GameAction::Start(Mode::Challenge(limit), Shape::CLASSIC));
    ann.play(5);
    ann.sync();
    assert_eq!(Device::of("Ann", &server).app.library().played().count(), 0);
    ann.machine.wait(Duration::from_secs(3600));
    ann.is_told("1st of 1 in 4×4, 1 hour");
    assert_eq!(ann.app.online().rank(ann.app.current_game_ref().id), Some(1));

    ann.app.handle(GameAction::PickShape(square(5)));
    ann.play(5);
    ann.app.handle(GameAction::PlayClassic);
    ann.sync();
    ann.machine.wait(Duration::from_secs(3600));
    ann.is_told("1st of 1 in 5×5, 1 hour");
    assert_eq!(ann.app.online().rank(ann.app.current_game_ref().id), None);

    server.stop();
    ann.app.handle(GameAction::Start(Mode::Challenge(limit), Shape::CLASSIC));
    ann.play(1);
    ann.is_told("must start online");
    assert_eq!(ranking(&ann.app), Some(Ranking::Unranked));
}

#[test]
fn a_daily_played_before_signing_in_counts_and_a_lapsed_token_loses_no_result() {
    let (server, mut ann) = (Server::start(), Device::new());
    ann.app.handle(GameAction::PlayDaily);
    finish(&mut ann.app);
    ann.sign_in("Ann", &server);
    assert_eq!(
        page(&mut ann, Shape::CLASSIC, Category::Daily).own.unwrap().score,
        ann.app.game().points()
    );

    ann.app.handle(GameAction::Start(Mode::Classic, square(2)));
    let password = String::from("correct horse");
    let change = PasswordChange { new_password: password.clone(), password };
    Device::of("Ann", &server).ask(OnlineAction::ChangePassword(change)).unwrap();
    finish(&mut ann.app);
    ann.is_told("You were signed out");
    ann.sign_in("Ann", &server);
    assert_eq!(page(&mut ann, square(2), Category::Classic).players, 1);

    ann.app.handle(OnlineAction::SignOut);
    ann.sign_in("Bob", &server);
    assert_eq!(page(&mut ann, Shape::CLASSIC, Category::Daily).own, None);
}
