//! Any filter must give results or an error, within the limits and with no panic.
#![no_main]

use format::json::Style;

const ISSUES: &[u8] = br#"[{"n":7,"t":"2026-03-02T09:04:05Z","l":[{"a":"b\u00e9"}],"c":null},1.5,true]"#;

libfuzzer_sys::fuzz_target!(|filter: &str| {
    let style = Style { indent: filter.len() % 2 == 0, color: false, punctuation: "" };
    let _ = format::jq::run(filter, ISSUES, &mut std::io::sink(), style, Default::default());
});
