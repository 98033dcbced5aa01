//! Several players on one device, with accounts and without.

use twenty48_core::Limit;
use twenty48_save::player::Name;

use super::{fake_server::Link, *};
use crate::{online::OnlineAction, play::GameAction, players::PlayerAction};

fn name(text: &str) -> Name {
    text.to_owned().into()
}

fn names(app: &App) -> Vec<String> {
    let mut names = Vec::from_iter(app.device().players().map(|(_, it)| text::player(it.name())));
    names.sort();
    names
}

fn switch_to(app: &mut App, name: &str) {
    let (id, _) = app.device().players().find(|(_, it)| text::player(it.name()) == name).unwrap();
    app.handle(PlayerAction::Switch(id));
}

/// The keys of the games in an account's cloud save.
fn cloud_games(server: &FakeServer, account: &str) -> Vec<String> {
    let mut state = server.0.borrow_mut();
    state.account(account).items.keys().filter(|it| it.starts_with("record-")).cloned().collect()
}

#[test]
fn naming_the_guest_keeps_all_that_they_played() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    machine.play(&mut app, 20);
    let (games, score) = (results(&app), app.game().score());
    assert_eq!(standings(&app), [("Guest".into(), score)]);
    app.handle(PlayerAction::Rename(name(" Zoë ")));
    machine.restart(&mut app);
    assert_eq!((results(&app), standings(&app)), (games, vec![("Zoë".into(), score)]));
}

#[test]
fn each_player_has_their_own_board_bests_and_daily() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    let challenge = |app: &mut App| {
        app.handle(GameAction::Start(
            Mode::Challenge(Limit::Moves("30".parse().unwrap())),
            square(6),
        ));
        finish(app);
        app.game().score()
    };
    app.handle(PlayerAction::Rename(name("Ann")));
    app.handle(GameAction::PlayDaily);
    finish(&mut app);
    let ann = challenge(&mut app);
    let anns_game = app.current_game_ref();
    app.handle(Setting::Hints(true));

    app.handle(PlayerAction::Add(name("ANN")));
    assert_eq!(names(&app), ["Ann"]);
    app.handle(PlayerAction::Add(name("Bob")));
    assert_eq!(
        (
            results(&app),
            app.player().collection.dailies().streak(app.today()),
            app.settings().hints
        ),
        (vec![], 0, false)
    );
    assert!(!app.allows(GameAction::TakeBack));
    app.handle(GameAction::PlayDaily);
    assert_eq!((app.current().origin(), app.game().moves()), (Origin::Dealt, 0));
    let bob = (0..3).map(|_| challenge(&mut app)).max().unwrap();

    machine.restart(&mut app);
    let mut both = standings(&app);
    assert!(both.is_sorted_by(|a, b| a.1 >= b.1) && app.best().score() == bob);
    both.sort();
    assert_eq!(both, [("Ann".into(), ann), ("Bob".into(), bob)]);
    switch_to(&mut app, "Ann");
    assert_eq!(
        (
            app.current_game_ref(),
            app.best().score(),
            app.player().collection.dailies().streak(app.today())
        ),
        (anns_game, ann, 1)
    );
}

#[test]
fn a_removed_player_is_gone_from_every_window_and_from_the_save() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    app.handle(PlayerAction::Add(name("Bob")));
    machine.play(&mut app, 9);
    focus(&mut app);
    let (bob, position, mut stale) =
        (app.device().player_id(), board(&app).to_string(), machine.open(Opening::LastGame));
    (0..2).for_each(|_| app.handle(PlayerAction::Remove(bob)));
    focus(&mut app);
    machine.play(&mut stale, 1);
    let later = board(&stale).to_string();
    (0..2).for_each(|_| focus(&mut stale));
    assert_eq!((names(&app), names(&stale)), (vec!["Guest".into()], vec!["Guest".into()]));
    let files = &machine.memory.borrow().files;
    assert!(files.values().all(|text| !text.contains(&position) && !text.contains(&later)));
}

#[test]
fn a_guests_games_come_along_only_if_they_say_so() {
    for bring in [false, true] {
        let server = FakeServer::default();
        let machine = server.machine();
        let mut app = machine.open(Opening::LastGame);
        machine.play(&mut app, 9);
        let games = results(&app);
        machine.sign_in(&mut app, "Ann");
        machine.restart(&mut app);
        assert_eq!((results(&app), cloud_games(&server, "Ann")), (vec![], vec![]));

        app.handle(PlayerAction::BringGames(bring));
        machine.settle(&mut app);
        machine.restart(&mut app);
        assert!(app.device().waiting_guest().is_none());
        assert_eq!(cloud_games(&server, "Ann").len(), usize::from(bring));
        assert_eq!(names(&app), ["Ann", "Guest"][..if bring { 1 } else { 2 }]);
        if !bring {
            switch_to(&mut app, "Guest");
        }
        assert_eq!((results(&app), app.game().moves()), (games, 9));
    }
}

#[test]
fn two_accounts_on_one_device_share_nothing_and_no_name_is_uploaded() {
    let server = FakeServer::default();
    let machine = server.machine();
    let mut app = machine.open(Opening::LastGame);
    machine.sign_in(&mut app, "Ann");
    app.handle(PlayerAction::Rename(name("Secret")));
    app.handle(GameAction::PlayDaily);
    finish(&mut app);
    machine.settle(&mut app);
    let anns = cloud_games(&server, "Ann");

    machine.sign_in(&mut app, "Bob");
    assert!(app.device().waiting_guest().is_none());
    app.handle(GameAction::PlayDaily);
    assert_eq!((app.game().moves(), ranking(&app)), (0, Some(Ranking::InPlay)));
    machine.play(&mut app, 3);
    machine.settle(&mut app);
    machine.sign_in(&mut app, "Ann");
    assert_eq!((cloud_games(&server, "Ann"), results(&app).len()), (anns.clone(), 1));
    assert!(matches!(&cloud_games(&server, "Bob")[..], [only] if !anns.contains(only)));

    let state = &mut *server.0.borrow_mut();
    assert_eq!(["Ann", "Bob"].map(|it| state.account(it).results.len()), [1, 0]);
    assert!(
        state.account("Ann").items.values().flat_map(|it| &it.1).all(|it| !it.contains("Secret"))
    );
}

#[test]
fn a_waiting_result_outlasts_signing_out_and_is_sent_while_another_plays() {
    for signs_out in [false, true] {
        let server = FakeServer::default();
        let machine = server.machine();
        let mut app = machine.open(Opening::LastGame);
        machine.sign_in(&mut app, "Ann");
        server.set_link(Link::Down);
        app.handle(GameAction::PickShape(square(2)));
        finish(&mut app);
        machine.settle(&mut app);
        assert_eq!(ranking(&app), Some(Ranking::Waiting));
        if signs_out {
            app.handle(OnlineAction::SignOut);
        }
        app.handle(PlayerAction::Add(name("Bob")));
        machine.restart(&mut app);
        server.set_link(Link::Up);
        machine.sign_in(&mut app, "Bob");
        let sent = || server.0.borrow_mut().account("Ann").results.len();
        assert_eq!(sent(), usize::from(!signs_out));
        machine.sign_in(&mut app, "Ann");
        assert_eq!((sent(), ranking(&app)), (1, Some(Ranking::Ranked)));
    }
}

#[test]
fn only_the_half_of_a_fork_that_the_server_took_says_ranked() {
    let mut has_met_again = false;
    for seed in 0..30 {
        let apps = finish_both_halves_of_a_fork(seed);
        let mut rankings = apps.each_ref().map(ranking);
        if apps[0].shown().position() == apps[1].shown().position() {
            has_met_again = true;
            rankings.sort_by_key(|&it| it != Some(Ranking::Ranked));
        }
        assert_eq!(rankings, [Some(Ranking::Ranked), Some(Ranking::Unranked)], "seed {seed}");
    }
    assert!(has_met_again);
}

/// The first device's result reaches the server first.
fn finish_both_halves_of_a_fork(seed: u64) -> [App; 2] {
    let server = FakeServer::default();
    let machines =
        [seed, 1000].map(|it| Machine { next_seed: Some(it.into()), ..server.machine() });
    let mut apps = machines.each_ref().map(|machine| machine.open(Opening::Size(square(3))));
    let settle =
        |apps: &mut [App; 2]| (0..4).for_each(|it| machines[it % 2].settle(&mut apps[it % 2]));
    machines[0].sign_in(&mut apps[0], "Ann");
    machines[0].play(&mut apps[0], 5);
    settle(&mut apps);
    machines[1].sign_in(&mut apps[1], "Ann");
    server.set_link(Link::Down);
    for (app, first) in apps.iter_mut().zip([true, false]) {
        play_apart(app, first);
        finish(app);
    }
    server.set_link(Link::Up);
    settle(&mut apps);
    apps
}

#[test]
fn a_deletion_survives_a_device_that_signs_in_again() {
    let server = FakeServer::default();
    let (desk, phone) = (server.machine(), server.machine());
    let [mut app, mut other] = [&desk, &phone].map(|machine| machine.open(Opening::LastGame));
    desk.sign_in(&mut app, "Ann");
    desk.play(&mut app, 9);
    desk.settle(&mut app);
    phone.sign_in(&mut other, "Ann");
    assert_eq!(results(&other).len(), 1);

    server.0.borrow_mut().expire("Ann");
    phone.settle(&mut other);
    desk.sign_in(&mut app, "Ann");
    app.handle(GameAction::Delete(app.current_game_ref()));
    desk.settle(&mut app);
    phone.sign_in(&mut other, "Ann");
    desk.settle(&mut app);
    assert_eq!((results(&app), results(&other)), (vec![], vec![]));
    assert!(other.notice_text().is_none_or(|it| !it.contains("signed out")));
}

#[test]
fn scores_sync_without_any_game() {
    let server = FakeServer::default();
    let (desk, phone, old) = (server.machine(), server.machine(), Machine::new());
    let [mut app, mut other, mut source] =
        [&desk, &phone, &old].map(|it| it.open(Opening::LastGame));
    old.play(&mut source, 20);
    let best = source.best();
    source.handle(GameAction::Delete(source.current_game_ref()));
    source.handle(PlayerAction::Rename(name("Ann")));
    desk.sign_in(&mut app, "Ann");
    open_export(&mut app, &mut source, Export::Backup);
    desk.settle(&mut app);
    phone.sign_in(&mut other, "Ann");
    assert_eq!((other.best(), results(&other)), (best, vec![]));
}

#[test]
fn removing_the_first_player_leaves_no_guest_in_their_place() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    app.handle(PlayerAction::Add(name("Bob")));
    switch_to(&mut app, "Guest");
    app.handle(PlayerAction::Remove(app.device().player_id()));
    // Each start reads the files in another order.
    (0..12).for_each(|_| machine.restart(&mut app));
    assert_eq!(names(&app), ["Bob"]);
}

#[test]
fn a_damaged_copy_in_the_cloud_doesnt_replace_a_game() {
    let server = FakeServer::default();
    let machine = server.machine();
    let mut app = machine.open(Opening::LastGame);
    machine.sign_in(&mut app, "Ann");
    machine.play(&mut app, 9);
    machine.settle(&mut app);
    let game = app.game().transcript();
    {
        let state = &mut *server.0.borrow_mut();
        let items = state.account("Ann").items.clone().into_iter();
        let damage = |text: String| text.replacen("\"]", "u_\"]", 1);
        state.account("Ann").write(items.map(|(key, (_, text))| (key, text.map(damage))));
    }
    machine.settle(&mut app);
    assert_eq!(app.game().transcript(), game);
}

#[test]
fn a_guest_who_brings_their_games_keeps_the_one_that_they_were_playing() {
    let server = FakeServer::default();
    let machine = server.machine();
    let mut app = machine.open(Opening::LastGame);
    machine.sign_in(&mut app, "Ann");
    machine.play(&mut app, 4);
    app.handle(PlayerAction::Add("Bo".to_owned().into()));
    machine.play(&mut app, 9);
    machine.sign_in(&mut app, "Ann");
    app.handle(PlayerAction::BringGames(true));
    machine.settle(&mut app);
    assert_eq!((results(&app).len(), app.game().moves()), (2, 9));
}
