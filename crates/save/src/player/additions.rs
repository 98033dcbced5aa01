//! Games from a file or a backup. Either may be anyone's, so unlike a sync it only adds: no game here is
//! removed, shortened or made to count for less, and opening it again changes nothing.

use twenty48_core::{Contest, Game, Origin, Timestamp, Transcript};

use super::{Collection, GameId, GameRef, Item, Record, Version};

/// Adds a game as an imported one, unless a game here has all of its moves. Returns the game that has
/// them. A file without a `record` has no id and no date.
pub fn add_game(
    collection: &mut Collection,
    game: &Game,
    record: Option<&Record>,
    now: Timestamp,
) -> GameRef {
    let exported = record.and_then(|record| record.versions().first());
    let (played_at, accuracy) = exported.map_or((now, None), |it| (it.played_at, it.accuracy));
    let version = Version::new(game.transcript(), played_at, accuracy);
    complete_known(collection, record.map(|record| record.id), &version)
        .unwrap_or_else(|| add_imported(collection, version))
}

/// Adds a game of a backup, as the player's own wherever that displaces nothing. Returns where its
/// first version now is.
pub(super) fn add_backed_up(collection: &mut Collection, record: Record) -> Option<GameRef> {
    let first = record.versions().first()?.game.clone();
    let own_id = own_id(collection, record.id, &first);
    if let Some(id) = own_id
        && collection.library().record(id).is_none_or(Record::is_deleted)
    {
        edit(collection, id, false, |ours| ours.restore(record));
        return collection.library().find(id, &first);
    }
    let places = record.versions().iter().map(|version| {
        if let Some(id) = own_id
            && collection.library().get(id.into()).is_some_and(|ours| continues(version, ours))
        {
            edit(collection, id, false, |ours| ours.update(0, version.clone()));
        }
        complete_known(collection, own_id.or(Some(record.id)), version).or_else(|| {
            let game = version.game.replay().ok()?.into_imported().transcript();
            Some(add_imported(collection, Version::new(game, version.played_at, version.accuracy)))
        })
    });
    *Vec::from_iter(places).first()?
}

/// The id under which a backup's game is the player's own, if it can be that.
fn own_id(collection: &Collection, id: GameId, game: &Transcript) -> Option<GameId> {
    // Somebody else's try must not pass for the first at a daily that the player has yet to play.
    let is_open_daily = matches!(game.contest.and_then(Contest::day), Some(day)
        if game.origin == Origin::Dealt && collection.dailies().attempt(day).is_none());
    // Up to version 5 of the save, an imported game kept the id that its file gave it.
    let is_free = |&id: &GameId| {
        collection.library().record(id).is_none_or(|ours| ours.is_own() || ours.is_deleted())
    };
    let id = [id, GameId(!id.0)].into_iter().find(is_free)?;
    (game.origin != Origin::Imported && !is_open_daily).then_some(id)
}

/// Whether `theirs` is `ours` played on, and would count for as much.
fn continues(Version { game: theirs, .. }: &Version, Version { game: ours, .. }: &Version) -> bool {
    theirs.last_move() > ours.last_move()
        && theirs.now.moves >= ours.now.moves
        && (theirs.origin, theirs.mode()) == (ours.origin, ours.mode())
        && theirs.help.is_within(ours.help)
        && theirs.includes(ours)
}

/// Finds the game that has all the moves of `version`, and gives it the times and the earlier moves
/// that it lacks.
fn complete_known(
    collection: &mut Collection,
    id: Option<GameId>,
    version: &Version,
) -> Option<GameRef> {
    let library = collection.library();
    let by_id = |id| Some(GameRef { id, version: library.record(id)?.including(&version.game)? });
    let known = id.and_then(by_id).or_else(|| library.with_moves_of(&version.game))?;
    // A change to another version would make that the one that counts.
    if known.version == 0 {
        collection.amend(known, |ours| ours.fill_from(version));
    }
    Some(known)
}

fn add_imported(collection: &mut Collection, version: Version) -> GameRef {
    // The id follows from the moves, so that two devices which open one file add one game. It is
    // taken if the player has opened this file before, and then played its game another way.
    let mut id = GameId(version.game.content_hash());
    while collection.library().latest(id).is_some() {
        id.0 = id.0.wrapping_add(1);
    }
    let game = version.game.clone();
    edit(collection, id, true, |record| record.put(version));
    collection.library().find(id, &game).unwrap_or(id.into())
}

/// Changes a record by way of a merge, which folds into it the imported games that it now includes.
fn edit(
    collection: &mut Collection,
    id: GameId,
    anonymous: bool,
    change: impl FnOnce(&mut Record),
) {
    let known = collection.library().record(id).cloned();
    let mut record = known.unwrap_or_else(|| Record::empty(id, anonymous));
    change(&mut record);
    collection.merge(Item::Game(record));
}
