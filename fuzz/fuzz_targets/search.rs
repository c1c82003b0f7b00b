//! Any query of any kind must get results or an error, with no panic.
#![no_main]

use std::path::Path;
use std::sync::LazyLock;

use forge::search::{self, Search};
use forge::{Forge, Identity, Permits};
use forge::world::World;

static FORGE: LazyLock<Forge> = LazyLock::new(|| {
    let folder = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/target/world"));
    let _ = std::fs::remove_dir_all(folder);
    standin::fixture::create_default(folder).unwrap();
    Forge::new(World::at(folder).unwrap(), api::payload)
});

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let view = FORGE
        .session(Identity::Viewer, Permits::READ_ONLY)
        .view()
        .unwrap();
    let (kind, query) = input;
    let search = Search {
        query,
        is_advanced: kind >= 128,
        ..Search::default()
    };
    match kind % 8 {
        0 => drop(search::code(&view, search)),
        1 => drop(search::commits(&view, search)),
        2 => drop(search::repos(&view, search)),
        3 => drop(search::accounts(&view, search)),
        _ => drop(search::issues(&view, search)),
    }
});
