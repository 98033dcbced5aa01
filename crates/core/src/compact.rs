//! Sorting and collecting in little code. The standard library compiles its whole sort anew for each
//! closure, and for each kind of set that is collected, which adds about a kilobyte to the page's download.

use std::{cmp::Ordering, collections::BTreeSet};

/// A stable sort.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    if items.len() < 2 {
        return;
    }
    let keys = Vec::from_iter(items.iter().map(key));
    rearrange(items, sorted_places(keys.len(), &|a, b| keys[a].cmp(&keys[b])));
}

/// A stable sort.
pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let places = sorted_places(items.len(), &|a, b| compare(&items[a], &items[b]));
    rearrange(items, places);
}

fn rearrange<T>(items: &mut [T], mut places: Vec<usize>) {
    for index in 0..items.len() {
        while places[index] != index {
            let place = places[index];
            items.swap(index, place);
            places.swap(index, place);
        }
    }
}

/// Where each of `count` items belongs.
fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&a, &b| compare(a, b));
    let mut places = vec![0; count];
    for (place, index) in order.into_iter().enumerate() {
        places[index] = place;
    }
    places
}

pub fn set_of<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    let mut set = BTreeSet::new();
    set.extend(items);
    set
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(100))]

        #[test]
        fn it_sorts_as_the_standard_library_does(mut items in prop::collection::vec((0..5_u8, any::<u8>()), 0..40)) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            let mut compared = items.clone();
            super::sort_by(&mut compared, |a, b| a.0.cmp(&b.0));
            prop_assert_eq!(&compared, &expected);
            super::sort_by_key(&mut items, |item| item.0);
            prop_assert_eq!(items, expected);
        }
    }
}
