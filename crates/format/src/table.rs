//! Tables: aligned and cut to fit on a terminal, tab-separated in a pipe.

use std::fmt::Display;
use std::io::{self, Write};

use super::text::{display_width, pad_right, truncate};
use super::{Color, Colors};

const GAP: &str = "  ";

pub struct Table {
    /// The columns to fit; `None` in a pipe.
    width: Option<usize>,
    colors: Colors,
    rows: Vec<Vec<Cell>>,
}

#[derive(Clone)]
pub struct Cell {
    text: String,
    color: Color,
    painter: Option<std::rc::Rc<Painter>>,
    /// `None` keeps the text whole.
    cut: Option<fn(usize, &str) -> String>,
}

type Painter = dyn Fn(&str) -> String;

impl Cell {
    pub fn new(text: impl Display) -> Self {
        Self { text: text.to_string(), color: Color::Plain, painter: None, cut: Some(truncate) }
    }

    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Coloured by `painter`, once it has been cut and padded.
    pub fn painted_by(self, painter: impl Fn(&str) -> String + 'static) -> Self {
        Self { painter: Some(std::rc::Rc::new(painter)), ..self }
    }

    /// Never cut to fit.
    pub fn whole(self) -> Self {
        Self { cut: None, ..self }
    }

    /// Cut to fit by `cut`, which is given the width.
    pub fn cut_with(self, cut: fn(usize, &str) -> String) -> Self {
        Self { cut: Some(cut), ..self }
    }
}

impl Table {
    /// A table without headers that is aligned within `width`, or tab-separated for `None`.
    pub fn with_width(width: Option<usize>, colors: Colors) -> Self {
        Self { width, colors, rows: Vec::new() }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.rows.push(cells.into_iter().collect());
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let widths = self.width.map(|width| self.column_widths(width));
        for row in &self.rows {
            let line = match &widths {
                Some(widths) => self.align(row, widths),
                None => row.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join("\t"),
            };
            writeln!(out, "{line}")?;
        }
        Ok(())
    }

    fn align(&self, row: &[Cell], widths: &[usize]) -> String {
        let mut cells = Vec::new();
        for (column, (cell, &width)) in row.iter().zip(widths).enumerate() {
            let mut text = cell.cut.map_or_else(|| cell.text.clone(), |cut| cut(width, &cell.text));
            let underlined = cell.color == Color::TableHeader && self.colors.enabled;
            if column + 1 < widths.len() || underlined {
                text = pad_right(width, &text);
            }
            cells
                .push(cell.painter.as_ref().map_or_else(|| self.colors.paint(cell.color, &text), |paint| paint(&text)));
        }
        cells.join(GAP)
    }

    /// Short columns get all that they want, and long ones share the rest. A width of 0 means not yet decided.
    fn column_widths(&self, total: usize) -> Vec<usize> {
        let count = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut wanted = vec![0; count];
        let mut widths = vec![0; count];
        for (column, cell) in self.rows.iter().flat_map(|row| row.iter().enumerate()) {
            let width = display_width(&cell.text);
            wanted[column] = width.max(wanted[column]);
            if cell.cut.is_none() {
                widths[column] = width.max(widths[column]);
            }
        }
        let spare =
            |widths: &[usize]| total.saturating_sub(GAP.len() * count.saturating_sub(1) + widths.iter().sum::<usize>());
        let share = |widths: &[usize]| {
            spare(widths).checked_div(widths.iter().filter(|&&width| width == 0).count()).unwrap_or(0)
        };
        let fair = share(&widths);
        for (width, &wanted) in widths.iter_mut().zip(&wanted).filter(|(_, wanted)| **wanted < fair) {
            *width = wanted;
        }
        let fair = share(&widths);
        for (width, &wanted) in widths.iter_mut().zip(&wanted).filter(|(width, _)| **width == 0) {
            *width = wanted.min(fair);
        }
        let mut left = spare(&widths);
        for (width, &wanted) in widths.iter_mut().zip(&wanted) {
            let extra = left.min(wanted - *width);
            *width += extra;
            left -= extra;
        }
        widths
    }
}
