//! Renders tables, which fill the width and list their links underneath.

use pulldown_cmark::{Alignment, LinkType, Tag};

use super::inline::Inline;
use super::layout::{Breaks, frame, wrap};
use super::style::Role;
use super::tree::{Node, plain_text};
use crate::gh::text::display_width;

/// The space on both sides of a cell's text.
const PADDING: usize = 2;

pub fn render(inline: Inline, alignments: &[Alignment], rows: &[Node], width: usize) -> String {
    let mut links = Vec::new();
    let mut cells_of = |row| children(row).iter().map(|node| cell(inline, children(node), &mut links)).collect();
    let rows: Vec<Vec<String>> = rows.iter().map(&mut cells_of).collect();
    let widths = column_widths(&rows, alignments.len(), width.saturating_sub(2));
    let (bar, dash, cross) = inline.look.pick(("|", "-", "|"), ("│", "─", "┼"));
    let mut lines = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        lines.extend(row_lines(row, &widths, alignments).iter().map(|cells| cells.join(bar)));
        if at == 0 {
            lines.push(widths.iter().map(|width| dash.repeat(*width)).collect::<Vec<_>>().join(cross));
        }
    }
    if !links.is_empty() {
        lines.push(String::new());
    }
    for (number, (label, url)) in (1..).zip(&links) {
        lines.push(inline.paint(Role::LinkText, &format!("[{number}]: {label}")) + &inline.target(Role::Link, url));
    }
    format!("\n{}\n", lines.join("\n"))
}

fn children<'n, 's>(node: &'n Node<'s>) -> &'n [Node<'s>] {
    match node {
        Node::Element(_, children) => children,
        Node::Leaf(_) => &[],
    }
}

fn cell(inline: Inline, nodes: &[Node], links: &mut Vec<(String, String)>) -> String {
    let part = |node: &Node| match node {
        Node::Element(Tag::Link { link_type, dest_url, .. }, label) if *link_type != LinkType::Email => {
            let label = plain_text(label);
            let numbered = inline.paint(Role::LinkText, &format!("{label}[{}]", links.len() + 1));
            links.push((label, dest_url.to_string()));
            numbered
        }
        _ => inline.one(node),
    };
    nodes.iter().map(part).collect()
}

/// Narrow columns grow, or wide ones shrink, until the table is `total` wide.
fn column_widths(rows: &[Vec<String>], count: usize, total: usize) -> Vec<usize> {
    let widest = |column| rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| display_width(cell)).max();
    let mut widths: Vec<_> = (0..count).map(|column| (widest(column).unwrap_or(0) + PADDING).min(total)).collect();
    let room = (total + 1).saturating_sub(count);
    let used: usize = widths.iter().sum();
    for _ in used..room {
        widths.iter_mut().min().into_iter().for_each(|width| *width += 1);
    }
    if used > room {
        let fits = |cap: &usize| widths.iter().map(|width| width.min(cap)).sum::<usize>() <= room;
        let cap = (0..=total).rfind(fits).unwrap_or(0).max(PADDING + 1);
        widths.iter_mut().for_each(|width| *width = cap.min(*width));
    }
    widths
}

/// The cells of each line that a row takes.
fn row_lines(row: &[String], widths: &[usize], alignments: &[Alignment]) -> Vec<Vec<String>> {
    // Framing closes and reopens colours, so that they end with the cell.
    let wrapped = |(cell, width): (&String, &usize)| {
        let text = frame(&wrap(cell, width.saturating_sub(PADDING), Breaks::Block), "", 1, "");
        text.split('\n').map(str::to_owned).collect()
    };
    let cells: Vec<Vec<String>> = row.iter().zip(widths).map(wrapped).collect();
    let line = |at: usize| {
        let aligned = |((lines, width), alignment): ((&Vec<String>, &usize), &Alignment)| {
            let text = lines.get(at).map_or("", String::as_str);
            let spare = width.saturating_sub(PADDING + display_width(text));
            let left = match alignment {
                Alignment::Right => spare,
                Alignment::Center => spare / 2,
                _ => 0,
            };
            format!(" {}{text}{} ", " ".repeat(left), " ".repeat(spare - left))
        };
        cells.iter().zip(widths).zip(alignments).map(aligned).collect()
    };
    (0..cells.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}
