use super::*;
use crate::ai::Network;

fn train(trainer: &mut Trainer, moves: u64) -> Round {
    trainer.round(moves, Method { seed: 1, restarts: 7, threads: NonZeroUsize::MIN }, |_| {})
}

#[test]
fn a_short_seeded_run_learns_and_packs_within_its_stated_error() {
    let mut trainer = Trainer::new(Side::Four, 0.0).unwrap();
    let first = train(&mut trainer, 10_000);
    train(&mut trainer, 700_000);
    let last = train(&mut trainer, 300_000);
    assert!(first.mean_score < 5_000.0 && last.mean_score > 10_000.0, "{first:?} {last:?}");

    let tolerance = 100.0;
    let network = Network::unpack(&trainer.pack(tolerance).unwrap()).unwrap();
    let (values, errors) = trainer.values_and_errors();
    let uses_per_error = pack::uses_per_error(errors);
    let weights = values.iter().zip(errors).zip(network.weights());
    let mut checked = 0;
    for ((value, [_, size]), &packed) in weights.filter(|((_, [_, size]), _)| *size > 0.0) {
        let packed = f32::from(i16::from_le_bytes(packed)) * f32::from(pack::unit(Side::Four));
        let allowed = pack::allowed_error(Side::Four, tolerance, size * uses_per_error);
        assert!((packed - value).abs() <= allowed + 0.01, "{value} became {packed}");
        checked += 1;
    }
    assert!(checked > 100_000);
}

#[test]
fn one_thread_and_one_seed_give_one_result() {
    let [first, second] = [(); 2].map(|()| {
        let mut trainer = Trainer::new(Side::Three, 100.0).unwrap();
        (train(&mut trainer, 50_000).mean_score, trainer.moves())
    });
    assert_eq!(first, second);
}
