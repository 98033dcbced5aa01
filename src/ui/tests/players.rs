use super::*;

#[test]
fn a_player_is_added_switched_to_in_one_tap_and_removed() {
    for size in [DESKTOP, PHONE] {
        let mut window = Window::open(size, Opening::LastGame);
        let open_players = |window: &mut Window| {
            window.click("Menu");
            window.ui.get_all_by_label("Players").last().unwrap().click_accesskit();
            window.settle();
        };
        [Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight]
            .into_iter()
            .for_each(|key| window.press(key));
        let guests = (window.cells(), window.moves());
        open_players(&mut window);
        window.click("Add a player");
        window.send([Event::Text("Аня".into())]);
        window.press(Key::Enter);
        assert_eq!((window.app().player().name().as_str(), window.moves()), ("Аня", 0));

        open_players(&mut window);
        window.click("Add a player");
        window.send([Event::Text("аня".into())]);
        assert!(window.shows("Another player on this device has that name."));
        window.click("Cancel");
        window.click("Play as Guest");
        assert_eq!((window.cells(), window.moves()), guests);

        open_players(&mut window);
        window.click("Remove this player");
        window.click("Remove");
        assert_eq!(window.app().device().players().count(), 1);
    }
}

#[test]
fn a_win_that_the_ai_made_is_not_the_players_when_it_is_stopped() {
    let mut window = Window::at("4x4:aa00000000000000");
    window.press(Key::P);
    window.step_until("Goal reached");
    window.press(Key::P);
    assert!(!window.app().ai().is_playing() && window.shows("Goal reached"));
    assert!(!window.shows("You win!") && !window.announcement().contains("You win"));
}
