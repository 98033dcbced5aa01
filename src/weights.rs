//! The weights and tables that native programs carry. The page's worker downloads the same files.

use twenty48_engine::{EmbeddedWeights, Engine, Model, Side};

pub(crate) fn strongest_engine() -> Engine {
    static WEIGHTS: EmbeddedWeights = EmbeddedWeights::new(file);
    Engine::with_embedded(&WEIGHTS)
}

fn file(model: Model) -> &'static [u8] {
    match model {
        Model::Network(Side::Three) => include_bytes!("../assets/weights/3x3.net"),
        Model::Network(Side::Four) => include_bytes!("../assets/weights/4x4.net"),
        Model::Endgame => include_bytes!("../assets/weights/4x4-endgame.net"),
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
        let sizes = fs::read_dir(folder).unwrap().map(|it| it.unwrap().metadata().unwrap().len());
        assert!(sizes.sum::<u64>() <= 24_000_000);
        assert!(file(Model::Coach).len() <= 1_500_000);
    }
}
