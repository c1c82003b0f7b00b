//! Renders tables, which fill the width, cut what does not fit, and list their links underneath.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use indexmap::IndexSet;
use pulldown_cmark::Alignment;

use super::inline::Inline;
use super::layout::{columns, shorten};
use super::links;
use super::spans::{Span, plain_text};
use super::style::{Role, Style};

/// The space on both sides of a cell's text.
const PADDING: usize = 2;

/// Each row's cells, the header first.
pub type Rows<'s> = [Vec<Vec<Span<'s>>>];

#[derive(PartialEq, Eq, Hash)]
struct Note {
    label: String,
    url: String,
    title: String,
    is_bare: bool,
}

/// The links and images of a table, each once.
#[derive(Default)]
pub struct Notes {
    links: IndexSet<Note>,
    images: IndexSet<Note>,
}

impl Note {
    fn of(span: &Span) -> Option<Self> {
        let (label, url, title) = match span {
            Span::Address(address) => {
                let url = address.url();
                (links::short_name(&url).unwrap_or_else(|| links::host(&url).to_owned()), url, "")
            }
            Span::Image(image) if image.label.is_empty() => {
                (links::host(image.url).to_owned(), image.url.to_owned(), image.title)
            }
            Span::Link(link) | Span::Image(link) => (plain_text(&link.label), link.url.to_owned(), link.title),
            _ => return None,
        };
        Some(Self { label, url, title: title.to_owned(), is_bare: matches!(span, Span::Address(_)) })
    }
}

impl Notes {
    fn collect(&mut self, spans: &[Span]) {
        for span in spans {
            let list = if matches!(span, Span::Image(_)) { &mut self.images } else { &mut self.links };
            list.extend(Note::of(span));
            match span {
                Span::Emphasis(_, inner) | Span::Struck(inner) => self.collect(inner),
                Span::Link(link) | Span::Image(link) => self.collect(&link.label),
                _ => {}
            }
        }
    }

    /// What stands in the table for a link or an image.
    pub fn label(&self, span: &Span) -> Option<String> {
        let note = Note::of(span)?;
        let list = if matches!(span, Span::Image(_)) { &self.images } else { &self.links };
        Some(match span {
            // gh stores an email link under one key and looks it up under another.
            Span::Address(address) if address.is_email => note.label,
            _ => format!("{}[{}]", note.label, list.get_index_of(&note)? + 1),
        })
    }

    fn render(&self, inline: Inline, width: usize) -> String {
        let mut text = String::new();
        for (list, role) in [(&self.links, Role::Link), (&self.images, Role::Image)] {
            text += &inline.style.paint(if list.is_empty() { "" } else { "\n" });
            for (number, note) in (1usize..).zip(list) {
                let number = format!("{:>1$}: ", format!("[{number}]"), list.len().to_string().len() + 2);
                let label = match role {
                    Role::Link => inline.paint(Role::LinkText, &format!("{number}{}", note.label)),
                    _ => inline.paint(Role::ImageText, &number) + &inline.image_label(&note.label),
                };
                let url = shorten(&note.url, width.saturating_sub(columns(&label) + 1), "…");
                text.extend([inline.style.paint("\n"), label, inline.style.paint(" "), inline.paint(role, &url)]);
            }
        }
        text
    }
}

pub fn render(inline: Inline, alignments: &[Alignment], rows: &Rows, width: usize) -> String {
    let mut notes = Notes::default();
    rows.iter().flatten().for_each(|cell| notes.collect(cell));
    let cell = |spans: &Vec<Span>| Inline { notes: Some(&notes), ..inline }.enclosed(spans, Style::default());
    let rows: Vec<Vec<_>> = rows.iter().map(|row| row.iter().map(cell).collect()).collect();
    let widths = column_widths(&rows, alignments.len(), width);
    let (bar, dash, cross) = inline.look.pick(("|", "-", "|"), ("│", "─", "┼"));
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).zip(alignments);
        cells.map(|((text, width), alignment)| fitted(text, *width, *alignment)).collect::<Vec<_>>().join(bar)
    };
    let mut lines: Vec<_> = rows.iter().map(line).collect();
    lines.insert(lines.len().min(1), widths.iter().map(|width| dash.repeat(*width)).collect::<Vec<_>>().join(cross));
    let widest = lines.iter().map(|line| columns(line)).max().unwrap_or(0);
    for line in &mut lines {
        *line += &" ".repeat(widest - columns(line));
        *line = shorten(line, if width > 0 { width } else { widest }, "");
    }
    format!("\n{}{}\n", lines.join("\n"), notes.render(inline, width))
}

fn fitted(text: &str, width: usize, alignment: Alignment) -> String {
    let room = width.saturating_sub(PADDING);
    let text = shorten(text, room, "…").replace('\t', "    ");
    let spare = room.saturating_sub(columns(&text));
    let left = match alignment {
        Alignment::Right => spare,
        Alignment::Center => spare / 2,
        _ => 0,
    };
    let cell = format!(" {}{text}{} ", " ".repeat(left), " ".repeat(spare - left));
    if width > 0 { shorten(&cell, width, "") } else { cell }
}

/// Narrow columns grow, or wide ones shrink, until the table is `total` wide.
fn column_widths(rows: &[Vec<String>], count: usize, total: usize) -> Vec<usize> {
    let lengths = |column: usize| rows.iter().map(move |row| row.get(column).map_or(0, |cell| columns(cell)));
    let mut widths: Vec<_> = (0..count).map(|column| lengths(column).max().unwrap_or(0) + PADDING).collect();
    let used = widths.iter().sum::<usize>();
    let room = total.saturating_sub(count + 1);
    if total == 0 {
        return widths;
    }
    if used <= total {
        for _ in used..room {
            widths.iter_mut().min().into_iter().for_each(|width| *width += 1);
        }
        return widths;
    }
    // No column can end up wider than the table, and this keeps the steps below few.
    widths.iter_mut().for_each(|width| *width = total.min(*width));
    let medians: Vec<_> = (0..count).map(|column| median(lengths(column).skip(1).collect())).collect();
    shrink(&mut widths, room, |_, width| if width >= total / 2 { width } else { 0 }, 0);
    shrink(&mut widths, room, |column, width| width.saturating_sub(medians[column]), 1);
    shrink(&mut widths, room, |_, width| width, 0);
    widths
}

/// Takes from the column with the most to `spare` until all fit in `room`, or that column is before `first`.
fn shrink(widths: &mut [usize], room: usize, spare: impl Fn(usize, usize) -> usize, first: usize) {
    let mut queue: BinaryHeap<_> =
        widths.iter().enumerate().map(|(column, width)| (spare(column, *width), Reverse(column))).collect();
    for _ in room..widths.iter().sum() {
        let Some((1.., Reverse(column))) = queue.pop().filter(|(_, Reverse(column))| *column >= first) else { return };
        widths[column] -= 1;
        queue.push((spare(column, widths[column]), Reverse(column)));
    }
}

fn median(mut lengths: Vec<usize>) -> usize {
    lengths.sort_unstable();
    match lengths.len() {
        0 => 0,
        count => (lengths[(count - 1) / 2] + lengths[count / 2]) / 2,
    }
}
