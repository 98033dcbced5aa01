use super::*;
use crate::{
    app::tests::online::{Device, Server},
    online::OnlineAction,
    sharing::Share,
};

impl Window {
    fn fill_in(&mut self, label: &str, text: &str) {
        let is_field = |role| matches!(role, Role::TextInput | Role::PasswordInput);
        self.ui
            .get_all_by_label(label)
            .find(|it| is_field(it.accesskit_node().role()))
            .unwrap()
            .focus();
        self.settle();
        self.send([Event::Text(text.into())]);
    }
}

#[test]
fn a_new_player_registers_plays_a_match_and_reads_a_leaderboard() {
    for size in [DESKTOP, PHONE] {
        let (server, mut window) = (Server::start(), Window::open(size, Opening::LastGame));
        let open_online = |window: &mut Window| {
            window.click("Menu");
            window.click_first("Friends");
            window.click_first("Online: ");
        };
        open_online(&mut window);
        window.fill_in("Server address", &server.address().to_string());
        window.press(Key::Enter);
        window.wait_for("Register");
        window.click("Register");
        window.fill_in("Name", "<b>Zoë");
        window.fill_in("Password", "correct horse");
        window.click("Create account");
        assert!(window.shows("The two passwords differ."));
        window.fill_in("Password again", "correct horse");
        window.click("Create account");
        window.wait_for("Your cloud save is up to date");

        window.click("Matches");
        window.click("50");
        window.click("Create");
        window.wait_for("50 moves left");
        let mut friend = Device::of("Bob", &server);
        friend
            .ask(OnlineAction::Join(
                window.app().shared(Share::MatchLink).unwrap().parse().unwrap(),
            ))
            .unwrap();
        friend.play(2);
        friend.until(|app| !app.online().is_sending(app.device()));
        window.press(Key::Escape);
        if size == PHONE {
            window.click("Standings");
        }
        window.wait_for("Move 2");
        assert!(!window.shows("Bob's board"));
        window.click("Stop here");
        window.click("End my game");
        window.click("Standings");
        window.wait_for("Bob's board");
        window.click("Done");

        open_online(&mut window);
        window.click("Leaderboards");
        window.wait_for("Nobody has a result here yet");
    }
}

#[test]
fn a_key_pressed_as_the_server_answers_goes_from_the_name_field() {
    let (server, mut window) = (Server::start(), Window::seeded(DESKTOP));
    window.run(Command::Online);
    window.fill_in("Server address", &server.address().to_string());
    // Not by Enter, since the field has the focus back by the time that a slow answer comes.
    window.ui.state_mut().app.handle(OnlineAction::PickServer(server.address()));
    window.step_until("Register");

    window.send(stroke(Key::Tab, Key::Tab, Modifiers::SHIFT));
    window.press(Key::Enter);
    assert!(
        window.app().device().server().is_some(),
        "the focus wrapped round to Leave this server"
    );
    assert!(window.shows("Password again"));
}
