//! A grid of characters to draw a board on.

pub(super) struct Canvas {
    rows: Vec<Vec<char>>,
}

impl Canvas {
    /// `cell` gives the character for each column and row.
    pub(super) fn new(columns: usize, rows: usize, cell: impl Fn(usize, usize) -> char) -> Canvas {
        Canvas { rows: (0..rows).map(|row| (0..columns).map(|column| cell(column, row)).collect()).collect() }
    }

    pub(super) fn get(&self, (column, row): (usize, usize)) -> Option<char> {
        self.rows.get(row)?.get(column).copied()
    }

    /// Off the grid, nothing is drawn.
    pub(super) fn put(&mut self, (column, row): (usize, usize), mark: char) {
        if let Some(cell) = self.rows.get_mut(row).and_then(|row| row.get_mut(column)) {
            *cell = mark;
        }
    }

    /// Writes `text` centred on a cell, or on the nearest row above or below where it covers no other writing.
    pub(super) fn label(&mut self, (column, row): (usize, usize), text: &str) -> (usize, usize) {
        let length = text.chars().count();
        let start = column.saturating_sub(length / 2).min(self.rows[0].len().saturating_sub(length));
        let is_clear = |row: &usize| {
            let span = start.saturating_sub(1)..=start + length;
            *row < self.rows.len() && !span.filter_map(|column| self.get((column, *row))).any(char::is_alphanumeric)
        };
        let row =
            [0, 1, -1, 2, -2].into_iter().filter_map(|by| row.checked_add_signed(by)).find(is_clear).unwrap_or(row);
        text.chars().enumerate().for_each(|(place, mark)| self.put((start + place, row), mark));
        (column, row)
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = String> {
        self.rows.iter().map(|row| row.iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_moves_down_rather_than_cover_another() {
        let mut canvas = Canvas::new(7, 2, |_, _| '.');
        canvas.label((1, 0), "ulm");
        canvas.label((4, 0), "basel");
        assert_eq!(canvas.lines().collect::<Vec<_>>(), ["ulm....", "..basel"]);
    }
}
