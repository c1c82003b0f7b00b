//! Tables for stdout.

use jiff::Timestamp;

use crate::json::ZERO_TIME;
use crate::text::fuzzy_ago;
use crate::{Cell, Color, Context, Result, Table};

impl Context<'_> {
    /// An empty table. Only a terminal shows the headers.
    pub fn table(&self, headers: &[&str]) -> Table {
        let mut table = Table::with_width(self.is_terminal().then(|| self.width()), self.colors());
        if self.is_terminal() && !headers.is_empty() {
            table.row(headers.iter().map(|header| Cell::new(header.to_uppercase()).color(Color::TableHeader)));
        }
        table
    }

    /// Muted and relative on a terminal, RFC 3339 in a pipe.
    pub fn time_cell(&self, time: Option<Timestamp>) -> Result<Cell> {
        let text = match time {
            Some(time) if self.is_terminal() => fuzzy_ago(self.now()?, time),
            Some(time) => format!("{time:.0}"),
            // Go's durations stop at 292 years.
            None if self.is_terminal() => "about 292 years ago".to_owned(),
            None => ZERO_TIME.to_owned(),
        };
        Ok(Cell::new(text).color(Color::Muted))
    }

    pub fn print_table(&self, table: &Table) -> Result {
        Ok(table.write(&mut self.out())?)
    }
}
