//! Tests the daily against scripted players, and made its boards.
//!
//! Run with `cargo bench --bench daily [-- boards]`.

use twenty48_core::{Board, Daily, Day, Game, Level, Shape, Skill, Tile, set_of};
use twenty48_engine::{Limits, testing::strongest};
use twenty48_training::measure::{Bench, Scripted, student::COURSE};

/// 2026-12-28, a Monday.
const FIRST_DAY: u16 = 20_815;

/// From Monday: how often a player who has taken all the lessons is to make the tile, in percent.
const DIFFICULTY: [std::ops::RangeInclusive<u64>; 7] =
    [86..=100, 72..=82, 58..=70, 48..=57, 38..=47, 30..=39, 15..=29];

const STUDENT: Scripted = Scripted::Student(COURSE.len());

fn main() {
    let bench = &mut Bench::new(strongest());
    match std::env::args().nth(1).as_deref() {
        Some("boards") => boards(bench),
        _ => measure(bench),
    }
}

fn measure(bench: &mut Bench) {
    for player in [
        Scripted::Greedy,
        Scripted::Classic(1),
        STUDENT,
        Scripted::Model(Skill::Improver),
        Scripted::Model(Skill::Strong),
        Scripted::Classic(3),
        Scripted::Engine,
    ] {
        let days = Vec::from_iter((FIRST_DAY..FIRST_DAY + 7 * 520).map(|day| Daily(Day(day))));
        let medals = Vec::from_iter(days.iter().map(|daily| {
            daily.medal(&bench.play_on(player, daily.game(), Some(daily.target())).now())
        }));
        let made = |medals: &mut dyn Iterator<Item = &Option<Level>>| {
            medals.filter(|&&it| it >= Some(Level::Medium)).count()
        };
        let windows = set_of(medals.windows(40).map(|days| made(&mut days.iter())));
        let weekdays = [0, 1, 2, 3, 4, 5, 6]
            .map(|day| 700 * made(&mut medals.iter().skip(day).step_by(7)) / medals.len());
        let shares = Level::ALL.map(|level| {
            100 * medals.iter().filter(|&&it| it == Some(level)).count() / medals.len()
        });
        println!(
            "{player:?}: {:?} to {:?} of any 40 days, from Monday {weekdays:?}%, from bronze {shares:?}%",
            windows.first(),
            windows.last()
        );
    }
}

/// Of `games`, in percent.
fn success(bench: &mut Bench, player: Scripted, board: Board, target: Tile, games: u64) -> u64 {
    let made = (0..games).filter(|&seed| {
        bench.play_on(player, Game::from_position(board, seed), Some(target)).board().top_tile()
            >= Some(target)
    });
    100 * made.count() as u64 / games
}

fn boards(bench: &mut Bench) {
    let corner: Board = "000000000000dcba".parse().expect("that is a position");
    let mut boards = vec![corner; Daily::CYCLE.into()];
    for day in FIRST_DAY..FIRST_DAY + Daily::CYCLE {
        let (daily, seeds) = (Daily(Day(day)), u64::from(day) << 20..);
        let target = daily.target();
        let board = seeds.into_iter().find_map(|seed| {
            let sum = target.value() - 220 - seed % 8 * 10;
            let mut game = Game::new(Shape::CLASSIC, seed);
            while game.board().sum() < sum {
                game.play(bench.strongest.analyse(game.board(), Limits::depth(1)).best()?);
            }
            let board = game.board().turned_like(&corner);
            let on_the_day = Game::from_position(board, daily.0.seed());
            let is_fit = board.cells()[12].and_then(Tile::doubled) == Some(target)
                && !boards.contains(&board)
                && DIFFICULTY[daily.weekday()]
                    .contains(&success(bench, STUDENT, board, target, 80))
                && daily.is_made(bench.play_on(Scripted::Engine, on_the_day, Some(target)).board())
                && success(bench, Scripted::Engine, board, target, 60) >= 98;
            is_fit.then_some(board)
        });
        boards[usize::from(day % Daily::CYCLE)] = board.expect("the seeds don't run out");
    }
    boards.iter().for_each(|board| println!("{}", &board.to_string()["4x4:".len()..]));
}
