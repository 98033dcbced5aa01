//! Whether goals come as often as the coach says.

use twenty48_core::{Shape, Skill, Tile};
use twenty48_engine::{
    MoveSample,
    coach::network::{FIRST_GOAL, GOALS},
};
use twenty48_training::measure::{Bench, Calibration, Scripted};

/// On each model player's own games.
pub(crate) fn calibration(bench: &mut Bench) {
    const FEWEST_BOARDS: u32 = 1000;
    println!("Points by which the goal came more often than predicted, in each tenth of the scale");
    for (skill, games) in Skill::ALL.into_iter().zip([40_000, 12_000, 4_000]) {
        let (mut calibration, mut score) = ([Calibration::default(); GOALS], 0);
        for seed in 1..=games {
            let game = bench.play(Scripted::Model(skill), Shape::CLASSIC, seed);
            bench.calibrate(&game, skill, &mut calibration);
            score += game.score();
        }
        println!("{skill:?}: {games} games, mean score {}", score / games);
        for (tenths, exponent) in calibration.into_iter().zip(FIRST_GOAL..) {
            let errors = tenths.map(|(count, sum, reached)| match count >= FEWEST_BOARDS {
                true => format!("{:6.1}", 100.0 * (f64::from(reached) - sum) / f64::from(count)),
                false => format!("{:>6}", "."),
            });
            println!("{:>6} {}", 1 << exponent, errors.concat());
        }
    }
}

/// On players that no network was trained on. Each game gets the level that its own moves suggest.
pub(crate) fn strangers(bench: &mut Bench) {
    use Scripted::*;
    const GAMES: u64 = 200;
    println!(
        "Games taken for each level; and for each goal, the mean stated chance / how often it came"
    );
    let models = Skill::ALL.map(Model);
    let others = [
        Random,
        Circling,
        InOrder,
        Greedy,
        Student(4),
        Classic(1),
        Student(6),
        Student(12),
        Classic(2),
    ];
    for player in models.into_iter().chain(others) {
        let (mut calibration, mut levels, mut regrets) =
            ([Calibration::default(); GOALS], [0; 3], Vec::new());
        for seed in 1..=GAMES {
            let game = bench.play(player, Shape::CLASSIC, seed);
            let skill = bench.skill(&game);
            levels[skill as usize] += 1;
            regrets.push(100.0 * MoveSample::of(&game).regret(bench.networks()));
            bench.calibrate(&game, skill, &mut calibration);
        }
        regrets.sort_by(f32::total_cmp);
        let [low, high] = [1, 9].map(|tenth| regrets[regrets.len() * tenth / 10]);
        print!("{:<16} {levels:?}, regret {low:.2}–{high:.2}%:", format!("{player:?}"));
        for (tenths, goal) in
            calibration.iter().zip((FIRST_GOAL..).map(Tile::constant)).skip(1).take(4)
        {
            let count = f64::from(tenths.iter().map(|it| it.0).sum::<u32>()) / 100.0;
            let stated = tenths.iter().map(|it| it.1).sum::<f64>() / count;
            let came = f64::from(tenths.iter().map(|it| it.2).sum::<u32>()) / count;
            print!("  {goal} {stated:.0}/{came:.0}");
        }
        println!();
    }
}
