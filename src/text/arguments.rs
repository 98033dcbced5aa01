//! How each kind of value reads inside a message.

use std::time::Duration;

use fluent_bundle::{FluentArgs, FluentValue};
use twenty48_core::{
    Accuracy, Cause, Day, Detail, Direction, Habit, Level, Limit, MatchCode, Mode, Shape, Skill,
    Tile,
};
use twenty48_engine::{Basis, Grade, PlayerLevel};
use twenty48_protocol::Address;
use twenty48_save::player::{Kind, Name};

use super::{Text, bundle::render, coaching, names};

/// The form that a word takes in the middle of a sentence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct InSentence<T>(pub(crate) T);

/// The side of the board that a move slides the tiles against. It selects a wording.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Edge(pub(crate) Direction);

/// A level, as the medal that stands for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Medal(pub(crate) Level);

/// A year or a seed, which gets no separators.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Digits(pub(crate) u64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Decimal {
    value: f64,
    places: usize,
}

impl Decimal {
    pub(crate) const fn whole(value: f64) -> Self {
        Self { value, places: 0 }
    }

    pub(crate) const fn tenths(value: f64) -> Self {
        Self { value, places: 1 }
    }
}

impl From<Decimal> for String {
    fn from(Decimal { value, places }: Decimal) -> Self {
        let tenths = (10.0 * value).round_ties_even() as u64;
        match places {
            0 => super::number(value.round_ties_even() as u64),
            _ => super::figure(&format!(
                "{}.{}",
                twenty48_core::with_separators(tenths / 10),
                tenths % 10
            )),
        }
    }
}

/// A time that is raced against, to a tenth of a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RaceTime(pub(crate) Duration);

/// The difference between two such times.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TimeGap(pub(crate) Duration, pub(crate) Duration);

/// A sprint's time at one tile, beside that of the player's best sprint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Split {
    pub(crate) time: Duration,
    pub(crate) best: Option<Duration>,
}

impl From<Split> for String {
    fn from(Split { time, best }: Split) -> Self {
        let Some(best) = best else { return super::precise(time) };
        let sign = if time <= best { '−' } else { '+' };
        format!("{} ({sign}{})", super::precise(time), super::difference(time, best))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TimeOfDay {
    pub(crate) hour: u8,
    pub(crate) minute: u8,
}

/// A date for readers of any language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct IsoDate(pub(crate) Day);

/// In the player's language if that has the cause's message, and otherwise in English.
pub(crate) fn cause(cause: &Cause) -> String {
    let details = cause.details.iter().map(|(name, detail)| {
        let value = match detail {
            Detail::Number(number) => number.value(),
            Detail::Text(text) => text.value(),
            Detail::Direction(direction) => {
                names::direction_in_sentence(*direction).to_string().into()
            }
            Detail::Cause(cause) => cause.value(),
        };
        (&**name, value)
    });
    render(&cause.code, &FluentArgs::from_iter(details)).unwrap_or_else(|| cause.english.clone())
}

/// A value that a message can take.
pub(super) trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl Argument for u64 {
    fn value(&self) -> FluentValue<'_> {
        (*self).into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

macro_rules! worded {
    ($($type:ty: |$value:pat_param| $words:expr,)*) => {$(
        impl Argument for $type {
            fn value(&self) -> FluentValue<'_> {
                let $value = self;
                Into::<String>::into($words).into()
            }
        }
    )*};
}

worded! {
    Accuracy: |accuracy| Decimal::tenths(accuracy.points()),
    Address: |address| format!("{address:#}"),
    Basis: |&basis| names::engine(basis),
    Box<Text>: |text| text.to_string(),
    Cause: |reason| cause(reason),
    Day: |&day| names::date(day),
    Decimal: |&decimal| decimal,
    Digits: |Digits(number)| number.to_string(),
    Direction: |&direction| names::direction(direction),
    Duration: |&time| super::clock(time),
    Edge: |Edge(direction)| direction.to_string(),
    Grade: |&grade| names::grade(grade),
    InSentence<Direction>: |&InSentence(direction)| names::direction_in_sentence(direction),
    InSentence<Habit>: |&InSentence(habit)| lower_first(&coaching::habit(habit).to_string()),
    IsoDate: |IsoDate(day)| day.to_string(),
    Kind: |&kind| names::kind(kind),
    Level: |&level| names::level(level),
    Limit: |&limit| names::limit(limit),
    MatchCode: |code| code.to_string(),
    Medal: |&Medal(level)| names::medal(level),
    Mode: |&mode| names::mode(mode),
    Name: |name| names::player(name),
    RaceTime: |&RaceTime(time)| super::precise(time),
    Shape: |shape| format!("{shape:#}"),
    Skill: |skill| skill.name(),
    PlayerLevel: |level| level.name(),
    Split: |&split| split,
    Tile: |tile| tile.to_string(),
    TimeGap: |&TimeGap(first, second)| super::difference(first, second),
    TimeOfDay: |TimeOfDay { hour, minute }| format!("{hour:02}:{minute:02}"),
}

impl<T: Argument> Argument for Vec<T> {
    fn value(&self) -> FluentValue<'_> {
        let words = self.iter().filter_map(|item| match item.value() {
            FluentValue::String(word) => Some(word),
            _ => None,
        });
        Vec::from_iter(words).join(", ").into()
    }
}

/// Only the first letter is lowered, since German nouns keep their capitals.
fn lower_first(heading: &str) -> String {
    let (first, rest) = heading.split_at(heading.ceil_char_boundary(1));
    first.to_lowercase() + rest
}
