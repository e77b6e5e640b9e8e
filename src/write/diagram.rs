//! A small board in text, with pieces and routes on it.

use std::collections::HashMap;
use std::io::{self, Write};

use anstyle::AnsiColor;

use super::{Out, Style, table};
use crate::{Board, Piece, Placed, Route, Square};

const LARGEST_SIDE: u64 = 32;
const COLOURS: [AnsiColor; 5] = [
    AnsiColor::Cyan,
    AnsiColor::Yellow,
    AnsiColor::Magenta,
    AnsiColor::Green,
    AnsiColor::Blue,
];

impl Style {
    /// The terminal style of piece `number`, or none where colour is off.
    pub(super) fn of_piece(&self, number: usize) -> anstyle::Style {
        self.if_coloured(COLOURS[number % COLOURS.len()].on_default().bold())
    }

    pub(super) fn if_coloured(&self, style: anstyle::Style) -> anstyle::Style {
        if self.colour {
            style
        } else {
            anstyle::Style::new()
        }
    }
}

pub(super) struct Diagram<'a> {
    pub pieces: &'a [Placed],
    pub routes: &'a [Route],
    pub goal: Square,
    /// Squares that are as good as the goal.
    pub ties: &'a [Square],
}

impl Diagram<'_> {
    /// Draws nothing where the board is too large for a terminal.
    pub fn write(&self, out: &mut Out, board: &Board, style: &Style) -> io::Result<()> {
        if board
            .size()
            .is_none_or(|(width, height)| width.max(height) > LARGEST_SIDE)
        {
            return Ok(());
        }
        let bold = style.if_coloured(anstyle::Style::new().bold());
        let mut marks = HashMap::new();
        for (number, route) in self.routes.iter().enumerate() {
            marks.extend(
                route
                    .squares()
                    .map(|square| (square, ('o', style.of_piece(number)))),
            );
        }
        marks.extend(self.ties.iter().map(|&square| (square, ('+', bold))));
        for (number, placed) in self.pieces.iter().enumerate() {
            marks.insert(
                placed.square,
                (letter(&placed.piece), style.of_piece(number)),
            );
        }
        marks.insert(
            self.goal,
            ('X', style.if_coloured(AnsiColor::Red.on_default().bold())),
        );
        let faint = style.if_coloured(anstyle::Style::new().dimmed());
        writeln!(out)?;
        table::grid(out, board, 1, |out, square, width| {
            let (mark, paint) =
                marks
                    .get(&square)
                    .copied()
                    .unwrap_or_else(|| match board.landing_cost(square) {
                        None => ('#', anstyle::Style::new()),
                        Some(1) => ('.', faint),
                        Some(terrain) => {
                            (char::from_digit(terrain.into(), 10).unwrap_or('^'), faint)
                        }
                    });
            write!(out, "{paint}{mark:>width$}{paint:#}")
        })
    }
}

fn letter(piece: &Piece) -> char {
    match piece.name() {
        "knight" => 'N',
        "king" => 'K',
        "queen" => 'Q',
        "rook" => 'R',
        "bishop" => 'B',
        _ => 'P',
    }
}
