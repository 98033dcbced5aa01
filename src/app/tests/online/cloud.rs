use std::collections::BTreeSet;

use super::*;
use crate::{coaching::AiAction, play::GameAction};

fn boards(device: &Device) -> BTreeSet<String> {
    device.app.library().played().map(|(_, version)| version.game.now.board.to_string()).collect()
}

/// Two devices with the same game on the board.
fn pair(server: &Server) -> (Device, Device) {
    let mut desk = Device::of("Ann", server);
    desk.play(10);
    desk.sync();
    let phone = Device::of("Ann", server);
    assert_eq!((board(&phone.app), ranking(&phone.app)), (board(&desk.app), Some(Ranking::InPlay)));
    (desk, phone)
}

#[test]
fn a_game_goes_back_and_forth_with_its_undo_and_makes_no_copy() {
    let server = Server::start();
    let (mut desk, mut phone) = pair(&server);
    phone.machine.wait(Duration::from_secs(3600));
    play_apart(&mut phone.app, true);
    phone.sync();
    desk.sync();
    assert_eq!(desk.app.game().moves(), 11);

    desk.machine.wait(Duration::from_secs(7200));
    desk.app.handle(GameAction::UndoMove);
    play_apart(&mut desk.app, false);
    while desk.app.send_last_changes() {}
    phone.sync();
    assert_eq!((board(&phone.app), boards(&phone).len()), (board(&desk.app), 1));
}

#[test]
fn when_devices_diverge_both_games_survive_and_the_player_is_asked() {
    let mut server = Server::start();
    let (mut desk, mut phone) = pair(&server);
    server.stop();
    play_apart(&mut desk.app, true);
    play_apart(&mut phone.app, false);
    let (both, id) = (&boards(&desk) | &boards(&phone), desk.app.current_game_ref());
    phone.go_offline();
    phone.restart();
    server.resume();
    desk.sync();
    phone.sync();
    assert!(phone.app.take_events().contains(&Event::Forked(id.id)));
    desk.sync();
    let halves = [&desk, &phone].map(|it| ranking(&it.app).unwrap());
    assert!(halves.contains(&Ranking::InPlay) && halves.contains(&Ranking::Unranked));
    desk.restart();
    assert_eq!([boards(&desk), boards(&phone)], [both.clone(), both]);
    phone.app.handle(GameAction::Resume(desk.app.current_game_ref()));
    assert_eq!(board(&phone.app), board(&desk.app));
}

#[test]
fn bests_and_records_merge_and_a_deletion_spreads() {
    let server = Server::start();
    let [mut desk, mut phone] = [3, 2].map(|side| {
        let mut device = Device::new();
        device.app.handle(GameAction::PickShape(square(side)));
        // More than one write holds.
        for _ in 0..if side == 2 { 210 } else { 1 } {
            finish(&mut device.app);
            device.app.handle(GameAction::NewGame);
        }
        device.sign_in("Ann", &server);
        device
    });
    desk.sync();
    assert_eq!([&desk, &phone].map(|it| it.app.library().played().count()), [211; 2]);
    let [ours, theirs] = [&desk, &phone].map(|it| it.app.player().collection.scores());
    assert!(ours == theirs && ours.best(square(2)).unassisted > 0);

    let id = desk.app.current().recent_games().next().unwrap().0;
    desk.app.handle(ShowRecords);
    desk.app.handle(GameAction::Delete(id));
    desk.sync();
    phone.sync();
    phone.restart();
    assert_eq!((phone.app.library().get(id), phone.app.library().played().count()), (None, 210));
}

#[test]
fn a_server_that_went_back_to_a_backup_is_filled_again() {
    let mut server = Server::start();
    let mut desk = Device::of("Ann", &server);
    let [live, backup] = ["test.db", "backup.db"].map(|name| server.folder.path().join(name));
    server.stop();
    std::fs::copy(&live, &backup).unwrap();
    server.resume();
    desk.play(10);
    desk.sync();
    server.stop();
    std::fs::copy(&backup, &live).unwrap();
    server.resume();

    desk.restart();
    desk.sync();
    assert_eq!(boards(&Device::of("Ann", &server)), boards(&desk));
}

#[test]
fn a_game_that_a_device_failed_to_keep_stays_in_the_cloud() {
    let mut server = Server::start();
    let (mut desk, _) = pair(&server);
    let uploaded = boards(&desk);
    server.stop();
    desk.play(1);
    desk.go_offline();
    desk.app.save_now();
    desk.machine.memory.borrow_mut().files.retain(|name, _| !name.starts_with("game-"));
    server.resume();
    desk.app = desk.machine.open(Opening::LastGame);
    desk.sync();
    assert_eq!(boards(&Device::of("Ann", &server)), uploaded);
}

#[test]
fn a_revision_is_saved_only_after_the_games_that_came_with_it() {
    let server = Server::start();
    let (mut desk, mut phone) = pair(&server);
    desk.play(3);
    desk.sync();
    phone.machine.memory.borrow_mut().failure = Some(twenty48_core::Cause::untranslated("no room"));
    let saved = |app: &App| app.player().account().unwrap().cloud.revision;
    let before = saved(&phone.app);
    phone.until(|app| {
        app.game().moves() == 13 && app.notice_text().is_some_and(|it| it.contains("no room"))
    });
    assert_eq!(saved(&phone.app), before);
    phone.machine.memory.borrow_mut().failure = None;
    phone.until(|app| saved(app) > before);
}

#[test]
fn a_hint_on_one_device_unranks_the_game_on_both() {
    let server = Server::start();
    let (mut desk, mut phone) = pair(&server);
    desk.app.handle(AiAction::ToggleHint);
    desk.until(|app| ranking(app) == Some(Ranking::Unranked));
    desk.sync();
    phone.play(1);
    phone.sync();
    desk.sync();
    assert_eq!(
        [&desk, &phone].map(|it| (it.app.game().moves(), ranking(&it.app))),
        [(11, Some(Ranking::Unranked)); 2]
    );
}
