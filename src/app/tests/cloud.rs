//! Long games, a full cloud save, old copies, and a server whose operator has been at work.

use twenty48_save::{player::ItemKey, storage::cloud::STOP_TEXT};

use super::{migration::with_cloud_fixture, *};
use crate::online::OnlineAction;

fn signed_in(server: &FakeServer) -> (Machine, App) {
    let machine = server.machine();
    let mut app = machine.open(Opening::LastGame);
    machine.sign_in(&mut app, "Ann");
    (machine, app)
}

fn sync(machine: &Machine, app: &mut App) {
    (0..6).for_each(|_| machine.settle(app));
}

/// The texts in the cloud save whose keys start with `prefix`, each with its revision.
fn texts(server: &FakeServer, prefix: &str) -> Vec<(u64, Option<String>)> {
    let items = server.0.borrow_mut().account("Ann").items.clone().into_iter();
    items.filter(|(key, _)| key.starts_with(prefix)).map(|(_, text)| text).collect()
}

fn part_count(server: &FakeServer) -> usize {
    texts(server, "moves-").into_iter().filter_map(|(_, text)| text).count()
}

#[test]
fn a_very_long_game_arrives_with_all_its_moves_and_times_and_is_sent_only_once() {
    let server = FakeServer::default();
    let [(desk, mut app), (phone, mut other)] = [(); 2].map(|()| signed_in(&server));
    app.start(long_game(1, 270_000));
    sync(&desk, &mut app);
    sync(&phone, &mut other);
    let game = app.current_game_ref();
    assert!(other.library().get(game).unwrap().game == app.game().transcript());

    let received = || server.0.borrow_mut().account("Ann").bytes_received;
    let before = received();
    desk.restart(&mut app);
    phone.restart(&mut other);
    desk.play(&mut app, 1);
    sync(&desk, &mut app);
    sync(&phone, &mut other);
    assert!(other.library().get(game).unwrap().game == app.game().transcript());
    assert!(received() - before < 100_000 && part_count(&server) == 13);

    desk.restart(&mut app);
    app.handle(GameAction::Delete(game));
    sync(&desk, &mut app);
    assert_eq!(part_count(&server), 0);
}

#[test]
fn a_device_that_restarts_between_a_games_parts_and_its_end_still_gets_it() {
    let server = FakeServer::default();
    let [(desk, mut app), (phone, mut other)] = [(); 2].map(|()| signed_in(&server));
    app.start(long_game(1, 90_000));
    desk.run_until(&mut app, |_| part_count(&server) > 0);
    sync(&phone, &mut other);
    assert_eq!(results(&other), []);
    phone.restart(&mut other);
    sync(&desk, &mut app);
    sync(&phone, &mut other);
    assert_eq!(results(&other), results(&app));
}

#[test]
fn a_full_cloud_save_takes_what_fits_and_says_what_doesnt() {
    let server = FakeServer::default();
    let (machine, mut app) = signed_in(&server);
    server.0.borrow_mut().account("Ann").quota = Some(40_000);
    let [first, second, _] = [4_000, 5_000, 10].map(|moves| {
        app.start(long_game(moves, moves));
        app.current_game_ref()
    });
    sync(&machine, &mut app);
    let unsynced = |app: &App| Vec::from_iter(app.player().collection.unsynced());
    let is_told = |event: &Event| matches!(event, Event::Noticed(Text::CloudFull { .. }));
    assert_eq!(app.take_events().into_iter().filter(is_told).count(), 1);
    assert_eq!(
        (unsynced(&app), app.online().is_cloud_full()),
        (vec![ItemKey::Game(second.id)], true)
    );

    app.handle(GameAction::Delete(first));
    sync(&machine, &mut app);
    assert_eq!((unsynced(&app), app.online().is_cloud_full()), (vec![], false));
}

#[test]
fn old_copies_go_once_their_games_are_there_anew_and_old_programs_are_stopped_first() {
    for version in [4, 5] {
        let (server, machine, mut app) = with_cloud_fixture(version);
        sync(&machine, &mut app);
        let (left, removed): (Vec<_>, Vec<_>) =
            texts(&server, "game-").into_iter().partition(|(_, text)| text.is_some());
        let [(stopped_at, Some(text))] = &left[..] else { panic!("{left:?}") };
        assert!(text == STOP_TEXT && removed.iter().any(|(revision, _)| revision > stopped_at));
        assert_eq!(results(&signed_in(&server).1), results(&app));
    }
}

#[test]
fn a_renamed_account_keeps_its_player() {
    let server = FakeServer::default();
    let (machine, mut app) = signed_in(&server);
    machine.play(&mut app, 5);
    let (player, games) = (app.device().player_id(), results(&app));
    server.0.borrow_mut().expire("Ann");
    server.0.borrow_mut().account("Ann").name = "Anna".into();
    machine.sign_in(&mut app, "Anna");
    machine.restart(&mut app);
    assert_eq!((app.device().player_id(), results(&app)), (player, games));
    assert_eq!((app.player().name().as_str(), app.device().players().count()), ("Anna", 1));
}

#[test]
fn a_restored_server_gets_back_the_games_and_results_of_a_device_that_was_signed_out() {
    let server = FakeServer::default();
    let (machine, mut app) = signed_in(&server);
    let backup = server.0.borrow_mut().account("Ann").clone();
    app.handle(GameAction::PickShape(square(2)));
    finish(&mut app);
    sync(&machine, &mut app);
    let seeds = app.player().account().unwrap().seeds.get().clone();
    app.handle(OnlineAction::SignOut);

    *server.0.borrow_mut().account("Ann") = backup;
    // Another device takes the cloud save past the revision that this one knows.
    (0..50).for_each(|_| server.0.borrow_mut().account("Ann").write([]));
    machine.sign_in(&mut app, "Ann");
    sync(&machine, &mut app);
    assert_eq!(results(&signed_in(&server).1), results(&app));
    let on_server = server.0.borrow_mut().account("Ann").results.len();
    assert_eq!((on_server, ranking(&app)), (1, Some(Ranking::Ranked)));
    let new_seeds = app.player().account().unwrap().seeds.get();
    assert!(!new_seeds.is_empty() && new_seeds.iter().all(|seed| !seeds.contains(seed)));
}

#[test]
fn a_result_that_the_operator_removed_no_longer_says_ranked() {
    let server = FakeServer::default();
    let (machine, mut app) = signed_in(&server);
    app.handle(GameAction::PickShape(square(2)));
    finish(&mut app);
    sync(&machine, &mut app);
    let removed = server.0.borrow_mut().account("Ann").results.pop().unwrap();
    server.0.borrow_mut().account("Ann").removed.extend(removed.seed);
    machine.restart(&mut app);
    sync(&machine, &mut app);
    assert_eq!(ranking(&app), Some(Ranking::Unranked));
    assert_eq!(server.0.borrow_mut().account("Ann").results, []);
}

#[test]
fn whoever_plays_after_a_sign_out_adds_nothing_to_the_account() {
    let server = FakeServer::default();
    let (machine, mut app) = signed_in(&server);
    machine.play(&mut app, 5);
    let anns = results(&app);
    app.handle(OnlineAction::SignOut);
    assert_eq!((app.player().account(), results(&app)), (None, vec![]));
    machine.play(&mut app, 9);
    machine.sign_in(&mut app, "Ann");
    assert!(app.device().waiting_guest().is_some());
    assert_eq!((results(&app), results(&signed_in(&server).1)), (anns.clone(), anns));
}
