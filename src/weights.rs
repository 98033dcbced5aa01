//! The weights and tables that native programs carry. The page's worker downloads the same files.

use twenty48_engine::{EmbeddedWeights, Engine, Model, RiskPart};

pub(crate) fn strongest_engine() -> Engine {
    static WEIGHTS: EmbeddedWeights = EmbeddedWeights::new(file);
    Engine::with_embedded(&WEIGHTS)
}

fn file(model: Model) -> &'static [u8] {
    match model {
        Model::Tuples => include_bytes!("../assets/weights/3x3.net"),
        Model::Risk(RiskPart::Main) => include_bytes!("../assets/weights/4x4.net"),
        Model::Risk(RiskPart::Endgame) => include_bytes!("../assets/weights/4x4-endgame.net"),
        Model::Risk(RiskPart::LastEndgame) => {
            include_bytes!("../assets/weights/4x4-last-endgame.net")
        }
        Model::Risk(RiskPart::ThreeByFour) => include_bytes!("../assets/weights/3x4.net"),
        Model::Coach => include_bytes!("../assets/weights/4x4-coach.net"),
        Model::Table => include_bytes!("../assets/weights/3x3.table"),
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;

    #[test]
    fn the_page_is_served_the_embedded_files_and_they_fit_their_budget() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/weights");
        for model in Model::ALL {
            assert!(fs::read(folder.join(model.file_name())).unwrap() == file(model));
        }
        assert_eq!(fs::read_dir(folder).unwrap().count(), Model::ALL.len());
        let bytes_for = |size| -> usize {
            let models = Model::ALL.into_iter().filter(|it| it.file_name().starts_with(size));
            models.map(|model| file(model).len()).sum()
        };
        assert!(bytes_for("4x4") <= 24_000_000);
        assert!(bytes_for("3x4") <= 6_000_000 && bytes_for("3x3") <= 6_000_000);
        assert!(file(Model::Coach).len() <= 1_500_000);
    }
}
