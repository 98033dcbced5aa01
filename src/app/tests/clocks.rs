//! Two devices of one account, one of whose clocks is wrong.

use twenty48_core::{Day, Tile, Timestamp};
use twenty48_save::player::Learning;

use super::{fake_server::Link, *};

const YEAR: Duration = Duration::from_hours(24 * 365);

/// The first device's clock is the wrong one.
struct Devices {
    server: FakeServer,
    machines: [Machine; 2],
    apps: [App; 2],
}

impl Devices {
    /// The right time is ten years in.
    fn new(wrong_year: u32) -> Self {
        let server = FakeServer::default();
        let machines = [wrong_year, 10].map(|year| {
            let machine = server.machine();
            machine.wait(YEAR * year);
            machine
        });
        server.0.borrow_mut().clock = Some(machines[1].time.clone());
        let mut apps = machines.each_ref().map(|machine| machine.open(Opening::Size(square(5))));
        for (machine, app) in machines.iter().zip(&mut apps) {
            machine.sign_in(app, "Ann");
        }
        Self { server, machines, apps }
    }

    fn wait(&self) {
        self.machines.iter().for_each(|machine| machine.wait(SECOND));
    }

    fn sync(&mut self) {
        for _ in 0..12 {
            self.wait();
            for app in &mut self.apps {
                app.handle(crate::online::OnlineAction::Retry);
                (0..3).for_each(|_| focus(app));
            }
        }
    }

    fn edit_learning(&mut self, device: usize, change: impl FnOnce(&mut Learning, Timestamp)) {
        self.wait();
        let app = &mut self.apps[device];
        let now = app.timestamp();
        app.device.player_mut().collection.edit_learning(|learning| change(learning, now));
    }

    fn set_goal(&mut self, device: usize, exponent: u8) {
        self.edit_learning(device, |it, now| it.set_goal(Tile::from_exponent(exponent), now));
    }

    fn goals(&self) -> [Option<Tile>; 2] {
        self.apps.each_ref().map(|app| app.player().collection.learning().goal())
    }
}

#[test]
fn a_change_that_was_made_after_seeing_another_wins() {
    for wrong_year in [1, 11, 50] {
        let mut devices = Devices::new(wrong_year);
        devices.machines[0].play(&mut devices.apps[0], 9);
        devices.sync();
        for (turn, device) in (1..).zip([0, 1, 0, 1]) {
            devices.set_goal(device, 9 + turn);
            devices.apps[device].handle(GameAction::UndoMove);
            devices.sync();
            assert_eq!(devices.goals(), [Tile::from_exponent(9 + turn); 2]);
            assert_eq!(
                devices.apps.each_ref().map(|app| app.game().moves()),
                [9 - u64::from(turn); 2]
            );
        }
    }
}

#[test]
fn a_clock_that_is_ahead_loses_to_a_change_that_really_came_later() {
    let mut devices = Devices::new(11);
    devices.machines[0].play(&mut devices.apps[0], 9);
    devices.sync();
    devices.server.set_link(Link::Down);
    for (device, undos) in [(0, 1), (1, 3)] {
        devices.machines[device].restart(&mut devices.apps[device]);
        devices.set_goal(device, 9 + undos);
        (0..undos).for_each(|_| devices.apps[device].handle(GameAction::UndoMove));
        (0..60).for_each(|_| devices.wait());
    }
    devices.server.set_link(Link::Up);
    devices.sync();
    assert_eq!(devices.goals(), [Tile::from_exponent(12); 2]);
    assert_eq!(devices.apps.each_ref().map(|app| app.game().moves()), [6; 2]);
}

#[test]
fn a_clock_that_was_ahead_holds_back_no_game_and_no_puzzle() {
    // Without the server's time, the wrong times get into the cloud save, as with earlier releases.
    for tells_time in [true, false] {
        let mut devices = Devices::new(11);
        let clock = devices.server.0.borrow_mut().clock.take_if(|_| !tells_time);
        devices.sync();
        devices.machines[0].play(&mut devices.apps[0], 9);
        devices.edit_learning(0, |learning, now| {
            learning.add_puzzle(&position("1200"), &[Direction::Down], now);
            learning.answer(&position("1200"), true, now);
        });
        devices.sync();
        if clock.is_some() {
            devices.server.0.borrow_mut().clock = clock;
            devices.machines[1].sign_in(&mut devices.apps[1], "Ann");
        }

        let ([_, machine], [_, app]) = (&devices.machines, &mut devices.apps);
        app.handle(GameAction::NewGame);
        machine.play(app, 2);
        assert_eq!(app.library().played().next().unwrap().0, app.current_game_ref());
        assert_eq!(app.player().collection.learning().next_due(), Some(Day(app.today().0 + 1)));
    }
}
