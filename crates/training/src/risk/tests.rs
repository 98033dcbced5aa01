use std::sync::Arc;

use twenty48_core::{Game, Shape};
use twenty48_engine::{
    Engine, Limits, Model, Models, RiskNetwork, packing::nibble, testing::weights_file,
};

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
    let resume = |part| RiskTraining::resume(part, Horizon::Short, 1, &checkpoint, None);
    let mut training = resume(RiskPart::Main).unwrap();
    let before = mean_score(&training.pack(1.0).unwrap());
    train(&mut training, 200_000);
    let [fine, coarse] = [1.0, 200.0].map(|tolerance| training.pack(tolerance).unwrap());
    let after = mean_score(&fine);
    assert!(before < 4_000 && after > 8_000, "{before} {after}");
    assert!(coarse.len() < fine.len() / 2);

    training.save(&checkpoint).unwrap();
    let resumed = resume(RiskPart::Main).unwrap();
    assert!(resumed.moves() == training.moves() && resumed.pack(1.0).unwrap() == fine);
    assert!(resume(RiskPart::Endgame).err().unwrap().to_string().contains("another part of play"));
    let longer = RiskTraining::resume(RiskPart::Main, Horizon::Long, 1, &checkpoint, None);
    assert!(longer.err().unwrap().to_string().contains("--long-horizon"));
    std::fs::write(&checkpoint, "2048ckr1").unwrap();
    assert!(resume(RiskPart::Main).err().unwrap().to_string().contains("not a whole one"));
}

#[test]
fn a_seed_gives_one_result() {
    let [first, again, other] = [1, 1, 2].map(|seed| {
        let mut training = RiskTraining::resume(
            RiskPart::Endgame,
            Horizon::Short,
            seed,
            Path::new("nowhere"),
            None,
        )
        .unwrap();
        train(&mut training, 5_000);
        training.pack(1.0).unwrap()
    });
    assert!(first == again && first != other);
}

#[test]
fn training_from_a_file_keeps_what_the_file_knows() {
    let file = weights_file(Model::Risk(RiskPart::Main));
    let first = RiskWeights::unpack(&mut &*file).unwrap();
    let mut training =
        RiskTraining::resume(RiskPart::Main, Horizon::Short, 1, Path::new("nowhere"), Some(&first))
            .unwrap();
    train(&mut training, 20_000);
    let score = mean_score(&training.pack(1.0).unwrap());
    assert!(score > 200_000, "{score}");
}

#[test]
fn only_on_3x4_do_runs_start_with_the_largest_tile_out_of_its_corner() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for (part, expected) in [(RiskPart::Main, 0..1), (RiskPart::ThreeByFour, 40..160)] {
        let starts = Starts::new(part);
        let is_loose =
            |&board: &u64| (1..16).any(|cell| nibble(board, cell) > nibble(board, 0).max(2));
        let loose = (0..1000).map(|_| starts.pick(random).0).filter(is_loose).count();
        assert!(expected.contains(&loose), "{part:?}: {loose}");
    }
}
