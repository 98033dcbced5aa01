use std::num::NonZeroUsize;

use twenty48_engine::{
    Model, Side,
    testing::{networks, weights_file},
};

use super::*;

const COHERENT: Rate = Rate::Coherent { limit: 1.0 };
const PRIZE: u32 = 100_000;

fn train(players: &mut SelfPlay, tables: &mut Tables, rate: Rate, moves: u64) -> Tally {
    players.train(tables, TrainingConfig { rate, restarts: 0, prize: Some(PRIZE) }, moves, |_| {})
}

#[test]
fn a_short_seeded_run_learns_and_packs_within_its_stated_error() {
    let mut tables = Tables::new(Stage::Four, 0.0).unwrap();
    let mut players = SelfPlay::new(&Openings::empty_board(), NonZeroUsize::MIN, 1);
    let [first, _, last] = [8_000, 400_000, 100_000]
        .map(|moves| train(&mut players, &mut tables, COHERENT, moves).mean_score());
    assert!(first < 5_000.0 && last > 10_000.0, "{first} {last}");

    let tolerance = 100.0;
    let network = Network::unpack(&tables.pack(tolerance).unwrap()).unwrap();
    let (values, errors) = tables.values_and_errors();
    let uses_per_error = pack::uses_per_error(Stage::Four, errors);
    let weights = values.iter().zip(errors).zip(network.weights(Stage::Four).unwrap().values());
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
fn one_thread_and_one_seed_give_one_result_and_a_fixed_rate_learns_too() {
    let [first, second] = [(); 2].map(|()| {
        let mut tables = Tables::new(Stage::Three, 0.0).unwrap();
        let mut players = SelfPlay::new(&Openings::empty_board(), NonZeroUsize::MIN, 1);
        let tallies = [8_000, 200_000, 20_000]
            .map(|moves| train(&mut players, &mut tables, Rate::Fixed(0.25), moves));
        assert!(tables.pack(1.0).unwrap_err().to_string().contains("without --rate"));
        tallies
    });
    assert_eq!(first, second);
    assert!(first[2].mean_score() > 2.0 * first[0].mean_score(), "{first:?}");
}

#[test]
fn training_goes_on_from_packed_weights_at_their_strength_if_the_rate_is_limited() {
    let [limited, free] = [Rate::Coherent { limit: 0.01 }, COHERENT].map(|rate| {
        let mut tables = Tables::new(Stage::Three, 0.0).unwrap();
        tables.copy_values(&Network::unpack(weights_file(Model::Tuples)).unwrap());
        let mut players = SelfPlay::new(&Openings::empty_board(), NonZeroUsize::MIN, 1);
        train(&mut players, &mut tables, rate, 200_000).mean_score()
    });
    assert!(limited > 4_600.0 && free < limited, "{limited} {free}");
}

#[test]
fn an_endgame_is_learned_from_nearly_won_boards_and_replaces_an_earlier_one() {
    let snakes = [0x3000_3456_a987_bcde, 0x0000_0556_a987_bcde, 0x0000_0046_a987_bcde];
    let mut players = SelfPlay::new(&Openings(snakes.into()), NonZeroUsize::MIN, 1);
    let mut tables = Tables::new(Stage::Endgame, 0.0).unwrap();
    let [first, _, last] = [8_000, 400_000, 100_000]
        .map(|moves| train(&mut players, &mut tables, COHERENT, moves).mean_score());
    assert!(last > 1.1 * first, "{first} {last}");

    let old = TUPLE_FILES.concat();
    let new = [&old[..], &tables.pack(100.0).unwrap()].concat();
    let [old, new] = [old, new].map(|file| Network::unpack(&file).unwrap());
    let [old, new] = [&old, &new].map(|it| it.weights(Stage::Endgame).unwrap().values());
    assert!(old != new);
}

#[test]
fn only_a_strong_guide_leads_to_endgames() {
    let Openings(boards) = Openings::endgames(networks(), 0..4).unwrap();
    let has_the_four_largest =
        |&board| (11..=14).all(|large| openings::exponents(board).any(|it| it == large));
    assert!(boards.len() > 10 && boards.iter().all(has_the_four_largest));
    let weak = Network::unpack(TUPLE_FILES[0]).unwrap();
    assert!(Openings::endgames(weak.into(), 0..4).is_none());
}
