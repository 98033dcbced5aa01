//! Numbers as English writes them.

/// A share that was given up, in per cent with two digits that say something.
pub fn loss_label(loss: f32) -> String {
    match 100.0 * loss {
        ..0.0005 => "as good".into(),
        percent @ ..0.0095 => format!("−{percent:.3}%"),
        percent @ ..0.995 => format!("−{percent:.2}%"),
        percent @ ..9.95 => format!("−{percent:.1}%"),
        percent => format!("−{percent:.0}%"),
    }
}

/// `1234567` as `1,234,567`.
pub fn with_separators(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_separators(number / 1000), number % 1000),
    }
}

/// `14:08`, or `1:02:03` from an hour up.
pub fn clock_time(seconds: u64) -> String {
    match seconds {
        ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        _ => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_set_apart() {
        let written = [0, 999, 1000, 1_002_030].map(with_separators);
        assert_eq!(written, ["0", "999", "1,000", "1,002,030"]);
    }
}
