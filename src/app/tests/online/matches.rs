use twenty48_protocol::MatchTerms;

use super::*;
use crate::{coaching::AiAction, online::OnlineAction, play::GameAction};

fn seats(app: &App) -> Vec<(&str, u64)> {
    let seats = app.standings().into_iter().flat_map(|it| &it.players);
    let mut seats = Vec::from_iter(seats.map(|seat| (seat.name.as_str(), seat.moves)));
    seats.sort_unstable();
    seats
}

fn host(server: &Server) -> Device {
    let mut ann = Device::of("Ann", server);
    let terms = MatchTerms { size: square(5), moves: "12".parse().unwrap() };
    ann.ask(OnlineAction::CreateMatch(terms)).unwrap();
    ann
}

fn host_on_two_devices(server: &Server) -> (Device, Device) {
    let (desk, mut phone) = (host(server), Device::of("Ann", server));
    phone
        .ask(OnlineAction::Join(desk.app.shared(Share::MatchLink).unwrap().parse().unwrap()))
        .unwrap();
    (desk, phone)
}

#[test]
fn a_match_goes_from_a_link_through_an_outage_to_a_rematch() {
    let mut server = Server::start();
    let (mut ann, mut bob) = (host(&server), Device::new());
    bob.app.import("The link", Import::from_text(&ann.app.shared(Share::MatchLink).unwrap()));
    assert!(bob.app.take_events().contains(&Event::Invited) && bob.app.device().server().is_none());
    bob.sign_in("Bob", &server);
    bob.until(|app| app.standings().is_some());
    assert_eq!(board(&bob.app), board(&ann.app));
    bob.play(3);
    bob.sync();
    ann.until(|app| seats(app) == [("Ann", 0), ("Bob", 3)]);
    assert!(!bob.app.allows(GameAction::UndoMove) && !bob.app.allows(AiAction::ToggleHint));

    server.stop();
    finish(&mut bob.app);
    let end = board(&bob.app);
    let leader = &bob.app.standings().unwrap().players[0];
    assert_eq!((leader.you, leader.rank, leader.score), (true, 1, bob.app.game().score()));
    bob.app.handle(GameAction::PlayClassic);
    bob.go_offline();
    bob.restart();
    server.resume();
    bob.sync();
    ann.play(2);
    ann.app.handle(GameAction::StopMatch);
    ann.until(|app| app.standings().unwrap().over);
    assert_eq!(seats(&ann.app), [("Ann", 2), ("Bob", 12)]);
    assert!(ann.app.standings().unwrap().players.iter().any(|seat| seat.position == Some(end)));

    let first = ann.app.standings().unwrap().code;
    ann.app.handle(GameAction::NewGame);
    ann.until(|app| app.standings().is_some_and(|it| it.code != first));
    bob.ask(OnlineAction::Join(first.to_string().parse().unwrap())).unwrap();
    bob.ask(OnlineAction::Rematch).unwrap();
    assert_eq!((seats(&bob.app), board(&bob.app)), (vec![("Ann", 0), ("Bob", 0)], board(&ann.app)));
}

#[test]
fn on_two_devices_the_moves_that_came_first_count() {
    let server = Server::start();
    let (mut desk, mut phone) = host_on_two_devices(&server);
    play_apart(&mut desk.app, true);
    play_apart(&mut phone.app, false);
    desk.sync();
    let first = board(&desk.app);
    phone.until(|app| board(app) == first);
    phone.sync();
    desk.sync();
    assert_eq!(
        [&desk, &phone].map(|it| (board(&it.app), it.app.library().played().count())),
        [(first, 1); 2]
    );
}

#[test]
fn a_link_outlasts_an_outage_and_a_reload_during_registration() {
    let mut server = Server::start();
    let (ann, mut bob) = (host(&server), Device::new());
    let link = || Import::from_text(&ann.app.shared(Share::MatchLink).unwrap());
    bob.app.import("The link", link());
    bob.ask(OnlineAction::PickServer(server.address())).unwrap();
    bob.restart();
    assert!(bob.app.take_events().contains(&Event::Invited));
    bob.sign_in("Bob", &server);
    bob.until(|app| app.standings().is_some());

    let mut cy = Device::of("Cy", &server);
    server.stop();
    cy.app.import("The link", link());
    cy.go_offline();
    cy.restart();
    server.resume();
    cy.until(|app| seats(app).len() == 3);
    assert_eq!(
        (cy.app.notice_text(), cy.app.player().invitation(cy.app.timestamp())),
        (None, None)
    );
}

#[test]
fn another_account_on_the_device_cant_play_out_a_match() {
    let server = Server::start();
    let mut device = host(&server);
    device.play(3);
    let game = device.app.current_game_ref();
    device.app.handle(OnlineAction::SignOut);
    device.sign_in("Bob", &server);
    assert_eq!((device.app.game().match_code(), device.app.library().get(game)), (None, None));

    device.app.handle(OnlineAction::SignOut);
    device.sign_in("Ann", &server);
    device.until(|app| seats(app) == [("Ann", 3)]);
    assert_eq!(device.app.current_game_ref(), game);
}
