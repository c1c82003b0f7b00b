//! The functions that gh adds to templates.

use jiff::Timestamp;

use super::functions::Parameter::{Any, Int, List, Rest, Text};
use super::functions::{Function, Outcome, function, text};
use super::print::{go_type, show};
use crate::jq::Value;
use crate::limits::{self, Reservation};
use crate::{Cell, Colors, Table, golang};

/// What a table holds for each cell, besides its text.
const CELL_BYTES: usize = 64;
/// What laying out a cell takes, besides measuring its text.
const CELL_STEPS: usize = 8;
const COLOR_NAMES: [&str; 10] = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white", "", "default"];

pub const FUNCTIONS: &[Function] = &[
    function("color", &[Text, Any], color),
    function("autocolor", &[Text, Any], color),
    function("join", &[Text, List], |_, args| join(text(&args[0]), args[1].as_array().unwrap_or_default())),
    function("pluck", &[Text, List], |_, args| pluck(text(&args[0]), args[1].as_array().unwrap_or_default())),
    function("truncate", &[Int, Any], |_, args| truncate(&args[0], &args[1])),
    function("tablerow", &[Rest], Helpers::add_row),
    function("tablerender", &[], |helpers, _| {
        helpers.render_table();
        Ok("".into())
    }),
    function("timeago", &[Text], |helpers, args| {
        limits::spend(text(&args[0]).len() / 2);
        let ago = crate::text::fuzzy_ago(helpers.now, golang::time::parse(text(&args[0]))?.timestamp());
        Ok(ago.strip_prefix("about ").unwrap_or("just now").into())
    }),
    function("timefmt", &[Text, Text], |_, args| {
        limits::spend(text(&args[0]).len());
        Ok(golang::time::format(&golang::time::parse(text(&args[1]))?, text(&args[0])).into())
    }),
    function("hyperlink", &[Text, Text], |_, args| {
        let link = text(&args[0]);
        let label = text(&args[1]);
        let label = if label.is_empty() { link } else { label };
        Ok(format!("\x1b]8;;{link}\x1b\\{label}\x1b]8;;\x1b\\").into())
    }),
    function("contains", &[Text, Text], |_, args| Ok(text(&args[1]).contains(text(&args[0])).into())),
    function("hasPrefix", &[Text, Text], |_, args| Ok(text(&args[1]).starts_with(text(&args[0])).into())),
    function("hasSuffix", &[Text, Text], |_, args| Ok(text(&args[1]).ends_with(text(&args[0])).into())),
    function("regexMatch", &[Text, Text], |_, args| {
        let subject = text(&args[1]);
        Ok(golang::regexp::compile(text(&args[0]), subject).is_ok_and(|regex| regex.is_match(subject)).into())
    }),
    function("replace", &[Text, Text, Text], |_, args| {
        let old = text(&args[0]);
        let new = text(&args[1]);
        let subject = text(&args[2]);
        limits::afford(subject.matches(old).count().saturating_mul(new.len()));
        Ok(subject.replace(old, new).into())
    }),
];

/// What the helpers know of the terminal, and the table that they are filling.
pub struct Helpers {
    width: usize,
    colors: Colors,
    now: Timestamp,
    table: Option<(Table, Reservation)>,
    rendered: Vec<u8>,
}

impl Helpers {
    pub fn new(width: usize, colors: Colors, now: Timestamp) -> Self {
        Self { width, colors, now, table: None, rendered: Vec::new() }
    }

    fn add_row(&mut self, fields: &[Value]) -> Outcome {
        let new_table = || (Table::with_width(Some(self.width), self.colors), Reservation::new(0));
        let (table, memory) = self.table.get_or_insert_with(new_table);
        let mut cells = Vec::new();
        for field in fields {
            let text = scalar(field).map_err(|why| format!("failed to write table row: {why}"))?;
            limits::spend(CELL_STEPS + text.len() / 4);
            memory.grow(CELL_BYTES + text.len());
            cells.push(Cell::new(text).cut_with(truncate_to_one_line));
        }
        memory.grow(CELL_BYTES + self.width);
        if !cells.is_empty() {
            table.row(cells);
        }
        Ok("".into())
    }

    pub fn render_table(&mut self) {
        if let Some((table, _)) = self.table.take() {
            table.write(&mut self.rendered).expect("writing to memory cannot fail");
        }
    }

    /// The tables that have been rendered since the last call.
    pub fn take_rendered(&mut self) -> String {
        String::from_utf8_lossy(&std::mem::take(&mut self.rendered)).into_owned()
    }
}

/// gh converts only what JSON can hold, which leaves out the integers that templates make.
fn scalar(value: &Value) -> Outcome<String> {
    value
        .to_scalar_text()
        .filter(|_| !matches!(value, Value::Int(_)))
        .ok_or_else(|| format!("cannot convert type to string: {}", show(value)))
}

fn truncate_to_one_line(width: usize, text: &str) -> String {
    match text.find(['\r', '\n']) {
        Some(end) => crate::text::truncate(width, &format!("{}...", &text[..end])),
        None => crate::text::truncate(width, text),
    }
}

fn truncate(width: &Value, value: &Value) -> Outcome {
    let width = width.as_i64().and_then(|width| width.try_into().ok()).unwrap_or(usize::MAX);
    limits::spend(text(value).len() / 4);
    match value {
        Value::Null | Value::String(_) => Ok(crate::text::truncate(width, text(value)).into()),
        _ => Err(format!("invalid value; expected string, got {}", go_type(value))),
    }
}

fn join(separator: &str, items: &[Value]) -> Outcome {
    let mut joined = String::new();
    for (index, item) in items.iter().enumerate() {
        joined += if index > 0 { separator } else { "" };
        joined += &scalar(item)?;
        limits::afford(joined.len());
    }
    Ok(joined.into())
}

fn pluck(field: &str, items: &[Value]) -> Outcome {
    let member = |item: &Value| match item {
        Value::Object(map) => Ok(map.get(field).cloned().unwrap_or_default()),
        _ => {
            let found = go_type(item).trim_matches(['<', '>']);
            Err(format!("interface conversion: interface {{}} is {found}, not map[string]interface {{}}"))
        }
    };
    items.iter().map(member).collect()
}

fn color(helpers: &mut Helpers, args: &[Value]) -> Outcome {
    let style = text(&args[0]);
    let content = scalar(&args[1])?;
    Ok(Value::from(match style {
        _ if !helpers.colors.enabled => content,
        "" => content,
        "off" => format!("{content}\x1b[0m"),
        "reset" => format!("\x1b[0m{content}\x1b[0m"),
        _ => format!("\x1b[{}m{content}\x1b[0m", color_codes(style).join(";")),
    }))
}

/// A style is `foreground+attributes:background+attributes`, with all but the first optional.
fn color_codes(style: &str) -> Vec<String> {
    let (foreground, background) = style.split_once(':').unwrap_or((style, ""));
    let code = |layer: &str, base: usize| {
        let (name, attributes) = layer.split_once('+').unwrap_or((layer, ""));
        let bright = if attributes.contains('h') { 60 } else { 0 };
        let named = COLOR_NAMES.iter().position(|known| *known == name && !name.is_empty());
        match name.parse::<i64>() {
            Ok(number) => format!("{};5;{number}", base + 8),
            Err(_) => (base + bright + named.unwrap_or(0)).to_string(),
        }
    };
    let attributes = foreground.split_once('+').unwrap_or_default().1;
    let effects = [('b', 1), ('d', 2), ('B', 5), ('u', 4), ('i', 7), ('s', 9)];
    let mut codes = vec!["0".to_owned()];
    codes.extend(effects.iter().filter(|(letter, _)| attributes.contains(*letter)).map(|(_, code)| code.to_string()));
    codes.push(code(foreground, 30));
    if !background.is_empty() {
        codes.push(code(background, 40));
    }
    codes
}
