use proptest::{prelude::*, sample::Index};
use twenty48_core::{
    Direction, Game, Shape, Timestamp,
    testing::{direction, seeded},
};

use super::*;

const ID: GameId = GameId(1);

#[derive(Clone, Debug)]
enum Step {
    Play {
        undos: u8,
        moves: Vec<Direction>,
    },
    Hint,
    Delete,
    /// Takes in another copy, as it was at any earlier time.
    Merge(Index),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        8 => (prop::sample::select(vec![0, 0, 0, 1, 3]), prop::collection::vec(direction(), 0..3)).prop_map(|(undos, moves)| Step::Play { undos, moves }),
        1 => Just(Step::Hint),
        1 => Just(Step::Delete),
        5 => any::<Index>().prop_map(Step::Merge),
    ]
}

/// Every state that three devices' copies of one game go through.
fn copies(steps: Vec<(usize, Index, Step)>) -> Vec<Item> {
    let first = Record::new(
        ID,
        Version::new(Game::dealt(Shape::CLASSIC, 1).transcript(), Timestamp(0), None),
    );
    let (mut devices, mut copies) =
        ([(); 3].map(|()| Collection::default()), vec![Item::Game(first)]);
    devices.iter_mut().for_each(|device| _ = device.merge(copies[0].clone()));
    for (time, (device, version, step)) in (1..).zip(steps) {
        let device = &mut devices[device];
        let count = device.library().record(ID).unwrap().versions().len();
        let at = GameRef { id: ID, version: version.index(count.max(1)) };
        match (step, device.open(at, None)) {
            (Step::Merge(index), _) => _ = device.merge(index.get(&copies).clone()),
            (Step::Play { undos, moves }, Some(mut game)) => {
                (0..undos).for_each(|_| _ = game.undo());
                moves.into_iter().for_each(|way| _ = game.play(way));
                device.update(at, Version::new(game.transcript(), Timestamp(100 * time), None));
            }
            (Step::Hint, _) => device.amend(at, |version| version.game.help.hints = true),
            (Step::Delete, _) => _ = device.delete(at),
            (Step::Play { .. }, None) => {}
        }
        copies.extend(device.item(ItemKey::Game(ID)));
    }
    copies
}

fn merged(copies: impl IntoIterator<Item = Item>) -> Item {
    let mut collection = Collection::default();
    copies.into_iter().for_each(|copy| _ = collection.merge(copy));
    collection.item(ItemKey::Game(ID)).unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn order_grouping_and_repetition_dont_matter(
        steps in prop::collection::vec((0..3_usize, any::<Index>(), step()), 1..40),
        picks in prop::collection::vec(any::<Index>(), 3..8),
    ) {
        let copies = copies(steps);
        let picked = Vec::from_iter(picks.iter().map(|index| index.get(&copies).clone()));
        let versions = |item| match item {
            Item::Game(record) => record.versions().to_vec(),
            _ => unreachable!(),
        };
        let all = versions(merged(picked.clone()));
        let groups = [merged(picked[2..].to_vec()), merged(picked[..2].to_vec())];
        prop_assert_eq!(&versions(merged(picked.iter().rev().chain(&picked).cloned())), &all);
        prop_assert_eq!(&versions(merged(groups)), &all);
    }
}

#[test]
fn a_deletion_spares_moves_that_the_player_hadnt_seen() {
    let play = |moves: &[Direction]| {
        let mut game = Game::dealt(Shape::CLASSIC, 1);
        moves.iter().for_each(|&way| assert!(game.play(way)));
        Item::Game(Record::new(ID, Version::new(game.transcript(), Timestamp(0), None)))
    };
    let (seen, unseen) = (play(&[Direction::Left]), play(&[Direction::Left, Direction::Down]));
    let mut device = Collection::default();
    device.merge(seen.clone());
    device.delete(ID.into());
    device.merge(seen);
    assert_eq!(device.results().count(), 0);
    device.merge(unseen);
    assert_eq!(Vec::from_iter(device.results().map(|it| it.moves)), [2]);
}

#[test]
fn the_deletion_of_a_long_game_spares_a_single_move_that_went_another_way() {
    let item = |game: &Game| {
        Item::Game(Record::new(ID, Version::new(game.transcript(), Timestamp(0), None)))
    };
    let mut game = Game::dealt("6".parse().unwrap(), 1);
    Direction::ALL.into_iter().cycle().take(500).for_each(|way| _ = game.play(way));
    for moves in 200..230 {
        let (mut device, mut earlier) = (Collection::default(), game.clone());
        device.merge(item(&game));
        device.delete(ID.into());
        earlier.seek(moves);
        for way in Direction::ALL {
            let mut other = earlier.branch();
            if other.play(way) {
                let is_new = !game.transcript().includes(&other.transcript());
                assert_eq!(device.merge(item(&other)), is_new);
            }
        }
    }
}
