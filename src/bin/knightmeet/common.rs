//! The options that every command has, and the setting that they describe.

use std::path::PathBuf;

use clap::{ArgGroup, Args, ValueEnum};
use knightmeet::read::{self, Holds, Legend, List};
use knightmeet::{Board, Control, Piece, Placed, Square};

use crate::failure::{Failure, Within, note};
use crate::input::Input;
use crate::progress::Progress;

#[derive(Args, Default)]
#[command(group(ArgGroup::new("drawn").args(["map", "fen"])), next_help_heading = "Board and piece")]
pub struct Common {
    /// The board: a side such as 12, WIDTHxHEIGHT, or `infinite` [default: 8]
    #[arg(long, value_name = "SIZE", conflicts_with = "drawn")]
    board: Option<String>,

    /// A Moving AI map, or a picture: . open, # wall, 1-9 terrain, KQRBN pieces
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,

    /// A FEN of any size: one side's KQRBN are the pieces, and other men are walls
    #[arg(long, value_name = "TEXT")]
    fen: Option<String>,

    /// Whose pieces the FEN gives [default: white]
    #[arg(long, requires = "fen", conflicts_with_all = ["map", "board"], ignore_case = true)]
    side: Option<Side>,

    /// More walls, such as "c2 b3"; repeatable
    #[arg(long, value_name = "SQUARES")]
    block: Vec<String>,

    /// What a letter of the FEN or the picture stands for, such as N=horse; repeatable
    #[arg(
        long,
        value_name = "L=PIECE",
        requires = "drawn",
        conflicts_with = "board"
    )]
    letter: Vec<String>,

    /// The kind of piece: a name, Betza notation, a leaper such as 1,4, or steps:1,2/-1,2 [default: knight]
    #[arg(long)]
    piece: Option<String>,

    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..), help_heading = "Running")]
    threads: Option<u16>,

    /// Write the answer to a file, once it is complete; .json, .svg and .csv pick the format
    #[arg(long, value_name = "FILE", help_heading = "Running")]
    pub output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Side {
    White,
    Black,
}

pub struct Setting {
    pub board: Board,
    /// The pieces drawn on the map or in the FEN.
    pub drawn: Vec<Placed>,
    /// The kind of a piece that has no other.
    pub piece: Piece,
    piece_was_given: bool,
    notation_is_known: bool,
    pub control: Control,
    pub progress: Progress,
}

impl Common {
    pub fn setting(&self) -> Result<Setting, Failure> {
        let piece = self
            .piece
            .as_deref()
            .map_or(Ok(Piece::knight()), str::parse)?;
        let (mut board, drawn) = self.position()?;
        for text in &self.block {
            for entry in read::line(text, &board, Holds::Squares)
                .within("--block")?
                .entries
            {
                board.block(entry.square)?;
            }
        }
        let progress = Progress::new();
        Ok(Setting {
            board,
            drawn,
            piece,
            piece_was_given: self.piece.is_some(),
            notation_is_known: false,
            control: progress.watch(self.threads()),
            progress,
        })
    }

    /// The threads that the user allows, with no progress bar.
    pub fn threads(&self) -> Control {
        Control::new().threads(self.threads.unwrap_or(0).into())
    }

    fn position(&self) -> Result<(Board, Vec<Placed>), Failure> {
        let position = if let Some(path) = &self.map {
            let mut input = Input::open(path)?;
            read::map(&mut input, &self.legend()?).within(&input.name)?
        } else if let Some(text) = &self.fen {
            read::fen(text, &self.legend()?).within("--fen")?
        } else {
            return Ok((
                self.board
                    .as_deref()
                    .map_or(Ok(Board::default()), plain_board)?,
                Vec::new(),
            ));
        };
        Ok((position.board, position.pieces))
    }

    fn legend(&self) -> Result<Legend, Failure> {
        let mut legend = Legend::default().black(self.side == Some(Side::Black));
        for text in &self.letter {
            let mut chars = text.trim().chars();
            let (Some(letter), Some('=')) = (chars.next(), chars.next()) else {
                return Err(Failure::usage(
                    &format!("`{text}` does not give a letter its piece"),
                    "write it as --letter N=horse",
                ));
            };
            legend = legend.letter(letter, &chars.as_str().parse()?)?;
        }
        Ok(legend)
    }
}

fn plain_board(text: &str) -> Result<Board, Failure> {
    if text.trim().eq_ignore_ascii_case("infinite") {
        return Ok(Board::infinite());
    }
    let side = |digits: &str| match digits.trim().parse::<u64>() {
        Ok(side) => Ok(side),
        Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Ok(u64::MAX),
        Err(_) => Err(Failure::usage(
            &format!("`{text}` is not a board's size"),
            "write --board 12, --board 12x9 or --board infinite",
        )),
    };
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    Ok(Board::new(side(width)?, side(height)?)?)
}

impl Setting {
    /// The drawn pieces that set the kind of a piece that starts on their square.
    pub fn kind_setters(&self) -> &[Placed] {
        if self.piece_was_given {
            &[]
        } else {
            &self.drawn
        }
    }

    /// The piece that starts on `square`, where the user wrote no kind beside it.
    pub fn piece_on(&self, square: Square) -> Placed {
        let drawn = self
            .kind_setters()
            .iter()
            .find(|placed| placed.square == square);
        drawn.cloned().unwrap_or_else(|| self.piece.at(square))
    }

    /// Reads the one `[PIECE@]SQUARE` that a path, distances or a tour starts from.
    pub fn start(&mut self, text: &str) -> Result<Placed, Failure> {
        let list =
            read::line(text.trim(), &self.board, Holds::Pieces(&self.piece)).within("the start")?;
        self.adopt(&list);
        match &list.entries[..] {
            [entry] => Ok(entry.placed(&self.piece_on(entry.square).piece)),
            _ => Err(Failure::usage(
                &format!("`{text}` is not one square"),
                "write a name such as d3, or a pair such as 3,2",
            )),
        }
    }

    /// Tells the user of the list's titles, and answers in the notation of the first list.
    pub fn adopt(&mut self, list: &List) {
        list.notes.iter().for_each(|text| note(text));
        if let Some(notation) = list.notation.filter(|_| !self.notation_is_known) {
            self.board = std::mem::take(&mut self.board).with_notation(notation);
            self.notation_is_known = true;
        }
    }
}
