use twenty48_protocol::{Category, Confirmation, PasswordChange};

use super::*;
use crate::online::OnlineAction;

const PASSWORD: &str = "correct horse";

/// Ends a device's sign-in behind its back.
fn change_password_elsewhere(server: &Server) {
    let change = PasswordChange { password: PASSWORD.into(), new_password: PASSWORD.into() };
    Device::of("Ann", server).ask(OnlineAction::ChangePassword(change)).unwrap();
}

#[test]
fn once_a_sign_in_has_ended_a_request_says_so_and_the_leaderboards_still_load() {
    let server = Server::start();
    let mut ann = Device::of("Ann", &server);
    change_password_elsewhere(&server);
    let listing = Listing { shape: Shape::CLASSIC, category: Category::Classic, date: None };
    ann.app.handle(OnlineAction::List(listing));
    let answer = ann.ask(OnlineAction::DeleteAccount(Confirmation { password: PASSWORD.into() }));
    assert!(answer.unwrap_err().to_lowercase().contains("sign"));
    ann.until(|app| app.online().listings().page().is_some_and(|page| page.is_ok()));
    assert!(ann.app.player().signed_in().is_none());
}

#[test]
fn a_deleted_accounts_games_stay_on_the_device_and_go_to_no_other_account_unasked() {
    let server = Server::start();
    let mut device = Device::of("Ann", &server);
    device.play(5);
    device.ask(OnlineAction::DeleteAccount(Confirmation { password: PASSWORD.into() })).unwrap();
    assert_eq!((device.app.player().account(), results(&device.app).len()), (None, 1));

    let bob = Credentials { name: "Bob".into(), password: PASSWORD.into() };
    device.ask(OnlineAction::Register(bob)).unwrap();
    device.sync();
    assert_eq!(device.app.device().waiting_guest().unwrap().name().as_str(), "Ann");
    assert_eq!(results(&Device::of("Bob", &server).app), []);
}
