//! Every screen and sheet, in a state that is the same in every run.

use twenty48_core::{Depth, Level, Mode, Tile};
use twenty48_engine::PlayerLevel;
use twenty48_protocol::MatchTerms;
use twenty48_save::{
    exchange::Import,
    player::{DrillId, Pace, Section, Setting},
};

use super::*;
use crate::{
    Engine, Limits,
    coaching::AiAction,
    notices::NoticeKind,
    online::OnlineAction,
    play::GameAction,
    players::PlayerAction,
    screens::{AnalysisAction, DrillAction, ReplayAction, ShowAnalysis, ShowDrill, ShowExercise},
    text::Text,
    ui::intent::{Command, ContestKind, OnlineSheet, Sheet},
};

type SetUp = fn(&mut Window);

pub(super) const SCENES: &[(&str, SetUp)] = &[
    ("first-start", |_| {}),
    ("playing", Window::play_a_while),
    ("panels-folded", |it| it.then(Window::play_a_while).run(Command::SidePanels)),
    ("hint", |it| {
        it.then(Window::play_a_while).act(AiAction::ToggleHint);
        it.until(|app| app.ai().hint().is_some_and(|hint| hint.advice.is_some()));
    }),
    ("hint-figures", |it| {
        it.then(Window::play_a_while).act(AiAction::ToggleHint);
        it.act(Setting::Unfolded([Section::MoveValues, Section::AiOptions].into()));
        it.until(|app| app.ai().hint().is_some_and(|hint| hint.advice.is_some()));
    }),
    ("watching", Window::watch),
    ("ai-lost", |it| {
        it.act(GameAction::PickShape(Shape::new(3, 3).unwrap()));
        it.act(Setting::AiDepth(Depth::from(1).into()));
        it.act(Setting::AiPace(Pace::Fastest));
        it.act(AiAction::ToggleAutoplay);
        it.until(|app| app.game().is_over());
    }),
    ("hint-cost", |it| it.then(Window::play_a_while).run(Command::Hint)),
    ("error", |it| it.then(Window::play_a_while).send([Event::Paste("2 3\n4".into())])),
    ("win", |it| {
        it.then(Window::lose).act(GameAction::NewGame);
        it.play_well(u64::MAX);
    }),
    ("game-over", |it| it.then(Window::play_a_while).lose()),
    ("copy-by-hand", |it| {
        it.act(GameAction::Start(Mode::Sprint(tile(32)), Shape::CLASSIC));
        it.play_well(u64::MAX);
        it.run(Command::Share);
    }),
    ("sprint", |it| it.sprint_again(70)),
    ("sprint-done", |it| it.sprint_again(u64::MAX)),
    ("race", |it| {
        it.act(GameAction::Start(Mode::Race(Level::Hard, 300.try_into().unwrap()), Shape::CLASSIC));
        it.play_well(60);
        it.until(|app| app.game().contest().unwrap().rival().unwrap().now.moves == 60);
    }),
    ("daily", |it| {
        it.act(GameAction::PlayDaily);
        it.play_well(30);
    }),
    ("daily-done", Window::play_daily),
    ("daily-missed", |it| {
        it.act(GameAction::PlayDaily);
        it.play_well(70);
        it.lose();
        it.await_daily_review();
    }),
    ("daily-calendar", |it| {
        for _ in 0..3 {
            it.play_daily();
            it.machine.wait(DAY);
        }
        it.show(Sheet::Daily(it.app().today()));
    }),
    ("review", Window::review),
    ("play-it-out", |it| {
        it.review();
        it.act(ReplayAction::PlayOut);
        it.act(GameAction::Move(it.app().shown().verdict().unwrap().played));
        it.until(|app| app.shown().feedback().is_some());
    }),
    ("played-out", |it| {
        it.review();
        it.act(ReplayAction::PlayOut);
        while it.app().allows(ReplayAction::Try(Direction::Up)) {
            let board = it.app().shown().board();
            let best = crate::Engine::classic().analyse(&board, crate::Limits::depth(2)).best();
            it.ui.state_mut().app.handle(GameAction::Move(best.unwrap()));
        }
        it.until(|app| app.shown().try_result().is_some());
    }),
    ("learn", |it| it.then(Window::review).show(Sheet::Learn)),
    ("progress", |it| {
        for _ in 0..4 {
            it.act(GameAction::NewGame);
            it.review();
        }
        it.show(Sheet::Progress);
    }),
    ("lesson", |it| {
        it.act(ShowExercise::Lesson(1));
        it.act(GameAction::Move(Direction::Right));
    }),
    ("records", |it| it.then(Window::play_a_while).run(Command::Records)),
    ("statistics", |it| {
        it.then(Window::play_a_while).run(Command::Records);
        it.show(Sheet::Statistics);
    }),
    ("editor", |it| it.then(Window::play_a_while).act(ShowAnalysis::Editor)),
    ("analysis", Window::analyse),
    ("analysis-cost", |it| it.then(Window::play_a_while).run(Command::Analyse)),
    ("save-position", |it| it.then(Window::analyse).show(Sheet::SavePosition("Tight".into()))),
    ("drills", |it| {
        it.then(Window::analyse).act(AnalysisAction::Save(String::from("Before 2048").into()));
        it.show(Sheet::Drills);
    }),
    ("drill", |it| {
        let drill = DrillId { goal: tile(2048), position: None };
        it.act(ShowDrill(drill));
        for good_moves in [0, u64::MAX, 30] {
            it.act(DrillAction::TryAgain);
            let mut engine = Engine::classic();
            while it.app().allows(DrillAction::Play(Direction::Up)) {
                let game = it.app().shown().game();
                let depth = Limits::depth(3);
                let best =
                    (game.moves() < good_moves).then(|| engine.analyse(game.board(), depth).best());
                let way = best.flatten().unwrap_or_else(|| round_the_compass(game));
                it.ui.state_mut().app.handle(GameAction::Move(way));
            }
        }
        it.until(|app| app.ai().chances().is_none());
    }),
    ("stages", |it| {
        it.play_well(700);
        it.review();
        it.act(ReplayAction::ChooseStage(Some(2)));
    }),
    ("menu", |it| it.then(Window::play_a_while).show(Sheet::Menu)),
    ("modes", |it| it.show(Sheet::Modes)),
    ("ai", |it| it.show(Sheet::Ai)),
    ("other-boards", |it| it.show(Sheet::board(Shape::CLASSIC))),
    ("settings", |it| it.show(Sheet::Settings)),
    ("language", |it| it.show(Sheet::Language)),
    ("storage-at-risk", |it| {
        it.then(Window::play_a_while)
            .ui
            .state_mut()
            .app
            .notify(NoticeKind::News, Text::StorageAtRisk);
    }),
    ("storage-full", |it| {
        let text = Text::NotSaving { cause: twenty48_save::causes::browser_full() };
        it.then(Window::play_a_while).ui.state_mut().app.notify(NoticeKind::Problem, text);
    }),
    ("help", |it| it.show(Sheet::Help)),
    ("keys", |it| it.show(Sheet::Keys)),
    ("new-key", |it| it.show(Sheet::NewKey(Command::Undo))),
    ("files", |it| it.show(Sheet::files())),
    ("export", |it| it.show(Sheet::Export(it.app().current_game_ref()))),
    ("new-challenge", |it| it.show(Sheet::contest(it.app(), ContestKind::Moves))),
    ("new-sprint", |it| it.show(Sheet::contest(it.app(), ContestKind::Sprint))),
    ("new-race", |it| {
        it.act(Setting::Unfolded([Section::ContestOptions].into()));
        it.show(Sheet::contest(it.app(), ContestKind::Race));
    }),
    ("friends", |it| it.show(Sheet::Friends)),
    ("leaderboards", |it| it.then(Window::share_device).show(Sheet::Leaderboard(Shape::CLASSIC))),
    ("players", |it| it.then(Window::share_device).show(Sheet::Players)),
    ("name", |it| it.show(Sheet::name(it.app()))),
    ("remove-player", |it| {
        it.share_device();
        it.show(Sheet::RemovePlayer(it.app().device().player_id()));
    }),
    ("versions", |it| {
        it.play_a_while();
        it.show(Sheet::Versions(it.app().current_game_ref().id));
    }),
    ("pick-server", |it| it.show(OnlineSheet::home(it.app()))),
    ("sign-in", |it| {
        it.act(OnlineAction::PickServer("example.org".parse().unwrap()));
        it.show(OnlineSheet::home(it.app()));
    }),
    ("account", |it| {
        it.sign_in();
        it.show(OnlineSheet::home(it.app()));
    }),
    ("password", |it| it.then(Window::sign_in).show(OnlineSheet::Password(Default::default()))),
    ("delete-account", |it| {
        it.then(Window::sign_in).show(OnlineSheet::Deletion(Default::default()))
    }),
    ("online-leaderboards", |it| it.then(Window::sign_in).show(OnlineSheet::Leaderboards)),
    ("matches", |it| {
        it.then(Window::sign_in).show(Sheet::Friends);
        it.click("Play a match");
    }),
    ("match", Window::start_match),
    ("standings", |it| it.then(Window::start_match).show(OnlineSheet::Standings)),
    ("stop-match", |it| it.then(Window::start_match).show(OnlineSheet::Stop)),
];

pub(super) fn tile(value: u64) -> Tile {
    Tile::from_value(value).unwrap()
}

fn round_the_compass(game: &Game) -> Direction {
    let mut ways = Direction::ALL.into_iter().cycle().skip(game.moves() as usize);
    ways.find(|&way| game.board().slid(way).is_some()).unwrap()
}

impl Window {
    pub(super) fn of_scene(set_up: fn(&mut Self)) -> Self {
        let machine = Machine::repeatable();
        let mut window = Self::on(machine, DESKTOP, Machine::open_with_background_ai);
        set_up(&mut window);
        // Confetti and confirmations are gone by then.
        window.machine.wait(Duration::from_secs(15));
        window.settle();
        window
    }

    fn then(&mut self, step: fn(&mut Self)) -> &mut Self {
        step(self);
        self
    }

    /// Without moving the clock, since how long the AI's thread takes differs from run to run.
    pub(super) fn until(&mut self, done: impl Fn(&App) -> bool) {
        let started = std::time::Instant::now();
        while !done(self.app()) {
            assert!(started.elapsed().as_secs() < 120, "it never happened");
            self.ui.state_mut().app.tick();
            std::thread::sleep(Duration::from_millis(1));
        }
        self.settle();
    }

    fn play(&mut self, moves: u64, pace: u64, mut choose: impl FnMut(&Game) -> Direction) {
        let app = &mut self.ui.state_mut().app;
        while app.game().moves() < moves
            && app.current().outcome().is_none()
            && app.game().phase().has_move_left()
        {
            self.machine.wait(Duration::from_millis(pace));
            app.handle(GameAction::Move(choose(app.game())));
        }
        self.settle();
    }

    /// Up to that move or to a result.
    pub(super) fn play_well(&mut self, moves: u64) {
        let mut engine = Engine::classic();
        self.play(moves, 800, |game| {
            engine.analyse(game.board(), Limits::depth(3)).best().unwrap()
        });
    }

    pub(super) fn lose(&mut self) {
        self.play(u64::MAX, 500, round_the_compass);
    }

    fn play_a_while(&mut self) {
        for good_moves in [330, 0] {
            self.play_well(good_moves);
            self.lose();
            self.machine.wait(DAY);
            self.act(GameAction::NewGame);
        }
        self.play_well(104);
    }

    fn sprint_again(&mut self, moves: u64) {
        self.act(GameAction::Start(Mode::Sprint(tile(256)), Shape::CLASSIC));
        self.play_well(u64::MAX);
        self.act(GameAction::NewGame);
        self.play_well(moves);
    }

    fn play_daily(&mut self) {
        self.act(GameAction::PlayDaily);
        let mut engine = twenty48_engine::testing::strongest();
        self.play(u64::MAX, 1_700, |game| {
            engine.analyse(game.board(), Limits::depth(2)).best().unwrap()
        });
        self.await_daily_review();
    }

    fn await_daily_review(&mut self) {
        self.until(|app| app.ai().solution(app.game().daily().unwrap()).is_some());
    }

    /// Leaves the AI paused, some way towards a large tile.
    fn watch(&mut self) {
        self.ui.state_mut().app.import(
            "",
            Ok(Import::Opening(Opening::Position(position("4x4:100021003567dcb9"), Some(2)), None)),
        );
        self.act(Setting::AiDepth(Depth::from(2).into()));
        self.act(AiAction::ToggleAutoplay);
        self.act(AiAction::TogglePause);
        (self.moves()..500).for_each(|_| self.ui.state_mut().app.handle(AiAction::Step));
        self.until(|app| {
            app.game().moves() == 500
                && app.ai().readout().is_some_and(|it| it.chosen.board == *app.game().board())
        });
    }

    fn review(&mut self) {
        self.play_well(200);
        self.lose();
        self.run(Command::Review);
        self.until(|app| app.shown().review().unwrap().is_finished());
        assert!(self.app().shown().explanation().is_some());
    }

    fn analyse(&mut self) {
        self.send([Event::Paste("4x4:100101233456a987".into())]);
        self.act(AnalysisAction::SetLevel(PlayerLevel::ALL[2]));
        for action in [
            AnalysisAction::Play(Direction::Left),
            AnalysisAction::Back,
            AnalysisAction::Play(Direction::Right),
        ] {
            self.act(action);
        }
        self.until(|app| app.ai().chances().unwrap().is_finished);
    }

    fn share_device(&mut self) {
        for name in ["Zoë", "Wolfeschlegelsteinhausen"] {
            self.lose();
            self.act(PlayerAction::Add(name.to_owned().into()));
        }
        self.lose();
    }

    fn sign_in(&mut self) {
        self.machine.sign_in(&mut self.ui.state_mut().app, "Ann");
        self.settle();
    }

    fn start_match(&mut self) {
        self.sign_in();
        self.act(OnlineAction::CreateMatch(MatchTerms {
            size: Shape::CLASSIC,
            moves: 100.try_into().unwrap(),
        }));
        self.play_well(30);
    }
}
