//! Any text must render at any width, with no panic, and send the terminal nothing but colours.
#![no_main]

use format::markdown::{self, Look};
use format::{Theme, sanitize};

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let theme = if input.0 < 128 { Theme::None } else { Theme::Dark };
    let text = String::from_utf8(sanitize(input.1.into(), false)).unwrap();
    let rendered = markdown::render(&text, Look { theme, accessible: false }, usize::from(input.0 % 64), "");
    for sequence in rendered.split('\x1b').skip(1) {
        let end = sequence.strip_prefix('[').map(|codes| codes.trim_start_matches(|c| "0123456789;".contains(c)));
        assert!(theme != Theme::None && end.is_some_and(|end| end.starts_with('m')), "{rendered:?}");
    }
});
