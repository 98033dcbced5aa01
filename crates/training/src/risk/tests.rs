use std::sync::Arc;

use twenty48_core::{Game, Shape};
use twenty48_engine::{Engine, Limits, Models, RiskNetwork};

use super::*;

fn train(training: &mut RiskTraining, total: u64) {
    while training.moves() < total {
        training.learn_from_run(total);
    }
}

fn mean_score(file: &[u8]) -> u64 {
    let risk = Some(Arc::new(RiskNetwork::unpack(file).unwrap()));
    let mut engine = Engine::with_models(Models { risk, ..Models::default() });
    let scores = (0..10).map(|seed| {
        let mut game = Game::new(Shape::CLASSIC, seed);
        while let Some(way) = engine.analyse(game.board(), Limits::depth(1)).best() {
            game.play(way);
        }
        game.score()
    });
    scores.sum::<u64>() / 10
}

#[test]
fn a_short_run_learns_and_its_checkpoint_holds_all_of_that() {
    let folder = tempfile::tempdir().unwrap();
    let checkpoint = folder.path().join("checkpoint");
    let resume = |phase| RiskTraining::resume(phase, 1, &checkpoint);
    let mut training = resume(RiskPhase::Main).unwrap();
    let before = mean_score(&training.pack(1.0).unwrap());
    train(&mut training, 200_000);
    let [fine, coarse] = [1.0, 200.0].map(|tolerance| training.pack(tolerance).unwrap());
    let after = mean_score(&fine);
    assert!(before < 4_000 && after > 8_000, "{before} {after}");
    assert!(coarse.len() < fine.len() / 2);

    training.save(&checkpoint).unwrap();
    let resumed = resume(RiskPhase::Main).unwrap();
    assert!(resumed.moves() == training.moves() && resumed.pack(1.0).unwrap() == fine);
    assert!(resume(RiskPhase::Endgame).err().unwrap().to_string().contains("without --endgame"));
    std::fs::write(&checkpoint, "2048ckr1").unwrap();
    assert!(resume(RiskPhase::Main).err().unwrap().to_string().contains("not a whole one"));
}

#[test]
fn a_seed_gives_one_result() {
    let [first, again, other] = [1, 1, 2].map(|seed| {
        let mut training =
            RiskTraining::resume(RiskPhase::Endgame, seed, Path::new("nowhere")).unwrap();
        train(&mut training, 5_000);
        training.pack(1.0).unwrap()
    });
    assert!(first == again && first != other);
}
