use std::collections::BTreeSet;

use super::*;

fn boards(device: &Device) -> BTreeSet<String> {
    device.app.library.records().map(|record| record.game.now.board.to_string()).collect()
}

/// Two devices with the same game on the board.
fn pair(server: &Server) -> (Device, Device) {
    let mut desk = Device::of("Ann", server);
    desk.play(10);
    desk.sync();
    let phone = Device::of("Ann", server);
    assert_eq!((board(&phone.app), phone.app.is_ranked()), (board(&desk.app), Some(true)));
    (desk, phone)
}

#[test]
fn a_game_goes_back_and_forth_with_its_undo_and_makes_no_copy() {
    let server = Server::start();
    let (mut desk, mut phone) = pair(&server);
    phone.machine.wait(Duration::from_secs(3600));
    phone.play_apart(true);
    phone.sync();
    desk.sync();
    assert_eq!(desk.app.game().moves(), 11);

    desk.machine.wait(Duration::from_secs(7200));
    desk.app.handle(Action::UndoMove);
    desk.play_apart(false);
    desk.app.finish_online();
    phone.sync();
    assert_eq!((board(&phone.app), boards(&phone).len()), (board(&desk.app), 1));
}

#[test]
fn when_devices_diverge_both_games_survive_and_the_player_is_asked() {
    let mut server = Server::start();
    let (mut desk, mut phone) = pair(&server);
    server.stop();
    desk.play_apart(true);
    phone.play_apart(false);
    let (both, id) = (&boards(&desk) | &boards(&phone), desk.app.game_id());
    phone.go_offline();
    phone.restart();
    server.resume();
    desk.sync();
    phone.sync();
    assert!(phone.app.take_events().contains(&Event::Diverged(id)));
    desk.sync();
    desk.restart();
    assert_eq!([boards(&desk), boards(&phone)], [both.clone(), both]);
    phone.app.handle(Action::Resume(id));
    assert_eq!(board(&phone.app), board(&desk.app));
}

#[test]
fn bests_and_records_merge_and_a_deletion_spreads() {
    let server = Server::start();
    let [mut desk, mut phone] = [3, 2].map(|side| {
        let mut device = Device::new();
        device.app.handle(Action::PickShape(square(side)));
        // More than one write holds.
        for _ in 0..if side == 2 { 210 } else { 1 } {
            device.finish();
            device.app.handle(Action::NewGame);
        }
        device.sign_in("Ann", &server);
        device
    });
    desk.sync();
    assert_eq!([&desk, &phone].map(|it| it.app.library.records().count()), [211; 2]);
    assert!(desk.app.bests == phone.app.bests && desk.app.bests.get(square(2)).unassisted > 0);

    let id = desk.app.recent_games().next().unwrap().id;
    desk.app.handle(Action::ShowRecords);
    desk.app.handle(Action::Delete(id));
    desk.sync();
    phone.sync();
    phone.restart();
    assert_eq!((phone.app.record(id), phone.app.library.records().count()), (None, 210));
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
    for file in std::fs::read_dir(desk.machine.path().join("saves")).unwrap().map(Result::unwrap) {
        if file.file_name().to_string_lossy().starts_with("game-") {
            std::fs::remove_file(file.path()).unwrap();
        }
    }
    server.resume();
    desk.restart();
    desk.sync();
    assert_eq!(boards(&Device::of("Ann", &server)), uploaded);
}

#[test]
fn a_revision_is_saved_only_after_the_games_that_came_with_it() {
    let server = Server::start();
    let (mut desk, mut phone) = pair(&server);
    let saved = |app: &App| app.membership().account.unwrap().revision;
    let before = phone.app.account().unwrap().revision;
    desk.play(3);
    desk.sync();
    phone.until(|app| app.game().moves() == 13);
    assert!(saved(&phone.app) <= before);
    phone.until(|app| saved(app) > before);
}

#[test]
fn a_hint_on_one_device_unranks_the_game_on_both() {
    let server = Server::start();
    let (mut desk, mut phone) = pair(&server);
    desk.app.handle(Action::ToggleHint);
    desk.until(|app| app.is_ranked() == Some(false));
    desk.sync();
    phone.play(1);
    phone.sync();
    desk.sync();
    assert_eq!(
        [&desk, &phone].map(|it| (it.app.game().moves(), it.app.is_ranked())),
        [(11, Some(false)); 2]
    );
}
