//! What each lesson is worth to a scripted student, and boards on which its rule decides the move.

use twenty48_core::{Board, Direction, Game, Habit, Shape, Skill, Tile};
use twenty48_engine::{
    Advice, Coach, Explanation, Question,
    coach::{network::pack, patterns},
};
use twenty48_training::measure::{
    Bench, Scripted,
    student::{COURSE, Rule, Student, turned},
};

pub(crate) fn table(bench: &mut Bench) {
    const GAMES: u64 = 2000;
    println!(
        "After the lesson: the mean score and its standard error; the games that make 512 to 8192"
    );
    for lessons in 0..=COURSE.len() {
        let games =
            (1..=GAMES).map(|seed| bench.play(Scripted::Student(lessons), Shape::CLASSIC, seed));
        let ends = Vec::from_iter(games.map(|game| (game.score() as f64, game.board().top_tile())));
        let mean = ends.iter().map(|end| end.0).sum::<f64>() / GAMES as f64;
        let error =
            ends.iter().map(|end| (end.0 - mean).powi(2)).sum::<f64>().sqrt() / GAMES as f64;
        let rates = [9, 10, 11, 12, 13].map(|exponent| {
            100.0 * ends.iter().filter(|end| end.1 >= Tile::from_exponent(exponent)).count() as f64
                / GAMES as f64
        });
        let rule = lessons.checked_sub(1).map(|last| COURSE[last].0);
        println!("{rule:?}: {mean:.0} ± {error:.0}, {rates:.1?}");
    }
}

/// The habits that a wrong move may show in a lesson.
const fn habits(rule: Rule) -> &'static [Habit] {
    match rule {
        Rule::Merge | Rule::Pairs => &[Habit::Merge],
        Rule::Corner | Rule::Recover => &[Habit::Corner],
        Rule::Chain | Rule::Turn => &[Habit::Chain],
        Rule::Row => &[Habit::Row],
        Rule::Low => &[Habit::Buried, Habit::Chain],
        Rule::Forced => &[Habit::Forced],
        Rule::Buried => &[Habit::Buried],
        Rule::Ahead => &[Habit::Merge, Habit::Chain],
        Rule::Crowded => &[Habit::Room],
    }
}

/// The contents of `assets/lessons.ron`. Each lesson has four boards to choose a move on, of which the
/// last two are in other corners, and a challenge.
pub(crate) fn boards(bench: &mut Bench) {
    println!(
        "// The lessons, in order. Each has the tile that it leads to, and steps of a board and a task."
    );
    println!(
        "// `cargo bench --bench coach -- lessons` writes this file. The words are `LessonTitle` and"
    );
    println!("// `LessonRule` in `text/*/game.ftl`, under the lesson's name.\n[");
    for (index, &(rule, _)) in COURSE.iter().enumerate() {
        let (goal, top) = match index {
            0 => (512, 3),
            1 => (512, 7),
            2..6 => (512, 8),
            6..11 => (2048, 9),
            _ => (4096, 10),
        };
        println!(
            "    (name: \"{}\", leads_to: {goal}, steps: [",
            format!("{rule:?}").to_lowercase()
        );
        // One board from each game keeps them unlike each other.
        let (mut seeds, mut taken) = (1000 * index as u64.., Vec::new());
        for view in [0, 0, 1, 2 + index as u8 % 2] {
            let mut tries = seeds.by_ref().take(3_000);
            let (board, right) = tries
                .find_map(|seed| {
                    find_choice(bench, index, top, seed, view).filter(|it| !taken.contains(&it.0))
                })
                .expect("a board");
            taken.push(board);
            let right = Vec::from_iter(right.iter().map(Direction::to_string)).join(", ");
            println!("        (\"{board}\", Choose([{right}])),");
        }
        let (board, moves) =
            seeds.find_map(|seed| find_challenge(bench, top, seed)).expect("a board");
        println!("        (\"{board}\", Make({}, {moves})),\n    ]),", 1 << (top + 1));
    }
    println!("]");
}

/// The boards of a good student's game on which the largest tile has this exponent.
fn boards_with(bench: &mut Bench, top: u8, seed: u64) -> Vec<Board> {
    let game = Game::new(Shape::CLASSIC, seed);
    let game = bench.play_on(Scripted::Student(COURSE.len()), game, Tile::from_exponent(top + 1));
    let boards = game.turns(0..game.moves()).map(|(at, _)| at.board).chain([*game.board()]);
    boards.filter(|board| board.top_tile() >= Tile::from_exponent(top)).collect()
}

/// A board on which the lesson decides the student's move, with the moves that are right.
fn find_choice(
    bench: &mut Bench,
    lesson: usize,
    top: u8,
    seed: u64,
    view: u8,
) -> Option<(Board, Vec<Direction>)> {
    let rule = COURSE[lesson].0;
    let best = |lessons: &[(Rule, f32)], board: u64| {
        let values = Student::after(lessons).values(board);
        let most = values.into_iter().flatten().fold(f32::MIN, f32::max);
        Vec::from_iter(Direction::ALL.into_iter().filter(|&way| values[way as usize] == Some(most)))
    };
    boards_with(bench, top, seed).into_iter().find_map(|board| {
        let packed = pack(&board)?;
        let is_at_home = board.cells()[12] == board.top_tile();
        // In the first lessons, any move is right that follows the one rule.
        let right = best(
            if is_plain(rule) { &COURSE[lesson..=lesson] } else { &COURSE[..=lesson] },
            packed,
        );
        // A board whose large tiles are out of order would teach that too.
        let large = board.cells()[12..].iter().flatten();
        let is_tidy = large.is_sorted_by(|a, b| a >= b)
            && board.cells()[..12]
                .iter()
                .all(|&it| it <= board.cells()[13].max(Tile::from_value(16)));
        let is_decisive = match rule {
            Rule::Merge => right.len() == 2,
            _ if !is_tidy || right.contains(&Direction::Up) => false,
            _ if is_plain(rule) => is_at_home && right.len() <= 2,
            Rule::Recover => !patterns::has_corner(&board) && right.len() == 1,
            _ => is_at_home && right.len() == 1 && best(&COURSE[..lesson], packed) != right,
        };
        let is_reversed = |way: Direction| view & if (way as usize) < 2 { 2 } else { 1 } != 0;
        let right = Vec::from_iter(
            right
                .into_iter()
                .map(|way| Direction::ALL[way as usize ^ usize::from(is_reversed(way))]),
        );
        let cells = (0..16)
            .map(|cell| Tile::from_exponent((turned(packed, view) >> (4 * cell) & 15) as u8));
        let board = Board::from_cells(Shape::CLASSIC, cells);
        (is_decisive && shows_rule(bench, &board, &right, rule)).then_some((board, right))
    })
}

const fn is_plain(rule: Rule) -> bool {
    matches!(rule, Rule::Merge | Rule::Corner)
}

/// Whether the coach agrees, every other move has a reason against it, and the lesson's own reason is
/// among those.
fn shows_rule(bench: &mut Bench, board: &Board, right: &[Direction], rule: Rule) -> bool {
    let wrong =
        Direction::ALL.into_iter().filter(|way| !right.contains(way) && board.slid(*way).is_some());
    let reasons = wrong
        .map(|way| right.iter().find_map(|&better| Explanation::new(*board, way, better).reason));
    let Some(reasons) = reasons.collect::<Option<Vec<_>>>() else { return false };
    let question = Question {
        goal: Coach::goal_after(board.top_tile()).max(Tile::constant(11)),
        skill: Skill::Strong,
    };
    reasons.len() + right.len() >= 3
        && reasons.iter().any(|reason| habits(rule).contains(&reason.habit()))
        && {
            let fine = Advice::new(board, bench.appraise(board, Some(question))).fine;
            // Among small tiles the coach finds most moves fine.
            right.iter().all(|way| fine.contains(way))
                && right.contains(&fine[0])
                && (is_plain(rule) || fine.len() == 1)
        }
}

/// A board a dozen moves before the next tile, from which a student gets there, and the moves allowed.
fn find_challenge(bench: &mut Bench, top: u8, seed: u64) -> Option<(Board, u64)> {
    let (boards, goal) = (boards_with(bench, top, seed), Tile::from_exponent(top + 1));
    let board =
        *boards.iter().nth_back(12).filter(|it| it.cells()[12..].is_sorted_by(|a, b| a >= b))?;
    // The game deals a challenge's tiles from this seed.
    let game = bench.play_on(Scripted::Student(COURSE.len()), Game::from_position(board, 1), goal);
    let has_corner =
        game.turns(0..game.moves()).all(|(at, _)| at.board.cells()[12] == at.board.top_tile());
    let is_made = game.board().cells()[12] == goal && (8..=14).contains(&game.moves());
    (has_corner && is_made).then_some((board, 25))
}
