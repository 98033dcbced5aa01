use super::*;

impl Window {
    fn choose_mode(&mut self, mode: &str) {
        if self.shows("Menu") {
            self.click("Menu");
        }
        self.ui.get_all_by_role_and_label(Role::Button, mode).last().unwrap().click_accesskit();
        self.settle();
    }

    fn start(&mut self) {
        self.ui.get_by_label("Start").click_accesskit();
        self.settle();
    }

    fn circle_until(&mut self, done: impl Fn(&Self) -> bool) {
        let keys = [Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight, Key::ArrowUp];
        for key in keys.into_iter().cycle().take(2_000) {
            if done(self) {
                return self.settle();
            }
            self.ui.input_mut().events.extend(stroke(key, key, Modifiers::NONE));
            self.ui.step();
        }
        panic!("it never happened");
    }
}

#[test]
fn a_challenge_counts_down_to_a_card_that_takes_a_name() {
    let mut window = Window::open(DESKTOP, Opening::Size(Shape::new(5, 5).unwrap()));
    window.choose_mode("Challenges");
    window.click("50");
    window.start();
    assert!(window.shows("50 moves left") && !window.shows("Run AI"));
    window.circle_until(|it| it.moves() == 49);
    assert!(window.shows("1 move left"));
    window.circle_until(|it| it.moves() == 50);
    assert!(["Out of moves", "Play again", "Share"].iter().all(|it| window.shows(it)));

    window.click("Add your name");
    window.send([Event::Text("Аня".into())]);
    window.press(Key::Enter);
    assert!(window.ui.query_by_label_contains("1. Аня").is_some());
}

#[test]
fn a_time_challenge_shows_its_clock_and_ends_by_itself() {
    let mut window = Window::open(PHONE, Opening::LastGame);
    window.choose_mode("Challenges");
    window.click("Time limit");
    window.start();
    window.machine.wait(Duration::from_secs(500));
    window.settle();
    assert!(window.shows("1:00 time left"));
    window.circle_until(|it| it.moves() == 1);
    window.machine.wait(Duration::from_secs(58));
    window.ui.step();
    assert!(window.shows("0:01 time left"));
    window.settle();
    window.settle();
    assert!(window.shows("Play again") && window.announcement().contains("in 1 minute"));
}

#[test]
fn a_daily_and_a_race_end_on_their_cards_in_any_window() {
    for size in [DESKTOP, vec2(320.0, 480.0), vec2(844.0, 390.0)] {
        let mut window = Window::open(size, Opening::LastGame);
        window.choose_mode("Daily");
        window.click_first("Play the daily");
        window.circle_until(|it| !it.app().game().phase().has_move_left());
        assert!(window.shows("Practise") && window.announcement().contains("The board filled up"));

        window.choose_mode("Race the AI");
        window.ui.get_by_label("50").click_accesskit();
        window.settle();
        window.start();
        assert!(window.shows("AI score 0"));
        window.circle_until(|it| !it.app().game().phase().has_move_left());
        window.wait_for("to the AI's");
        window.press(Key::Enter);
        assert!(window.shows("50 moves left") && window.shows("AI score 0"));
    }
}
