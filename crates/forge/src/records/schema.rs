//! Keeps the JSON Schema of `db.json` in step with the records.

use super::Db;

#[test]
fn the_json_schema_is_current() {
    let mut schema = schemars::schema_for!(Db);
    schema.insert("title".into(), "standin's db.json".into());
    let text = serde_json::to_string_pretty(&schema).unwrap() + "\n";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixture/db.schema.json");
    if std::env::var_os("STANDIN_UPDATE").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == text, "stale; run STANDIN_UPDATE=1 cargo test");
}
