//! Any template must give text or an error, within the limits and with no panic.
#![no_main]

use std::io::sink;

use format::{Colors, Template, Theme};

const ISSUE: &[u8] = br#"{"n":7,"t":"2026-03-02T09:04:05Z","l":[{"a":"b\u00e9"},1.5],"c":null}"#;

libfuzzer_sys::fuzz_target!(|source: &str| {
    let colors = Colors::basic(true, Theme::Dark);
    if let Ok(mut template) = Template::new(source, 20, colors, Default::default()) {
        let _ = template.execute(ISSUE, &mut sink()).and_then(|()| template.finish(&mut sink()));
    }
});
