//! A small board in text, with pieces and routes on it.

use std::collections::HashMap;
use std::io::{self, Write};

use anstyle::AnsiColor;

use super::options::{Out, Style};
use super::table;
use super::words::Hues;
use crate::{Board, Piece, Placed, Route, Square};

const COLOURS: [AnsiColor; 5] = [
    AnsiColor::Cyan,
    AnsiColor::Yellow,
    AnsiColor::Magenta,
    AnsiColor::Green,
    AnsiColor::Blue,
];

pub(super) fn of_piece(number: usize) -> anstyle::Style {
    COLOURS[number % COLOURS.len()].on_default().bold()
}

pub(super) struct Diagram<'a> {
    pub pieces: &'a [Placed],
    pub routes: &'a [Route],
    pub hues: Hues<'a>,
    pub goals: &'a [Square],
    /// Squares that are as good as the goal.
    pub ties: &'a [Square],
    /// The trip on from the goal.
    pub onward: Option<&'a Route>,
}

impl Diagram<'_> {
    /// Draws nothing where the board is too large for a terminal.
    pub fn write(&self, out: &mut Out, board: &Board, style: &Style) -> io::Result<()> {
        if !table::fits_a_terminal(board) {
            return Ok(());
        }
        let plain = anstyle::Style::new();
        let mut marks = HashMap::new();
        for (number, route) in self.routes.iter().enumerate() {
            let mark = ('o', of_piece(self.hues.get(number)));
            marks.extend(route.squares().map(|square| (square, mark)));
        }
        if let Some(onward) = self.onward {
            marks.extend(onward.squares().map(|square| (square, ('*', plain))));
            marks.insert(onward.to, ('G', plain.bold()));
        }
        marks.extend(self.ties.iter().map(|&tie| (tie, ('+', plain.bold()))));
        for (number, placed) in self.pieces.iter().enumerate() {
            let paint = of_piece(self.hues.get(number));
            marks.insert(placed.square, (letter(&placed.piece), paint));
        }
        let cross = ('X', AnsiColor::Red.on_default().bold());
        marks.extend(self.goals.iter().map(|&goal| (goal, cross)));
        let ground = |square| match board.landing_cost(square) {
            None => ('#', plain),
            Some(1.0) => ('.', plain.dimmed()),
            Some(cost) if cost < 1.0 => (',', plain.dimmed()),
            Some(cost) => (
                char::from_digit(cost.round() as u32, 10).unwrap_or('^'),
                plain.dimmed(),
            ),
        };
        writeln!(out)?;
        table::grid(out, board, 1, |out, square, width| {
            let &(mark, paint) = marks.get(&square).unwrap_or(&ground(square));
            let paint = style.paint(paint);
            write!(out, "{paint}{mark:>width$}{paint:#}")
        })
    }
}

fn letter(piece: &Piece) -> char {
    match piece.base_name() {
        "knight" => 'N',
        "king" => 'K',
        "queen" => 'Q',
        "rook" => 'R',
        "bishop" => 'B',
        _ => 'P',
    }
}
