//! The options that every command has, and the setting that they describe.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args, ValueEnum};
use knightmeet::read::{self, Encoding, Entry, Holds, Legend, List};
use knightmeet::{Board, Control, HexLayout, Lineup, Piece, Placed, Square};

use crate::failure::{Failure, Within, note};
use crate::input::{self, Input};
use crate::legend::Meanings;
use crate::progress::Progress;

#[derive(Args, Default)]
#[command(group(ArgGroup::new("drawn").args(["map", "fen"])), next_help_heading = "Board and piece")]
pub struct Common {
    /// The board: a side such as 12, WIDTHxHEIGHT, or `infinite` [default: 8]
    #[arg(long, value_name = "SIZE", conflicts_with = "drawn")]
    board: Option<String>,

    /// A picture (. open, # wall, 1-9 terrain, KQRBN pieces), Moving AI map, table or array of numbers, ESRI grid, image, Tiled .tmx or ROS .yaml
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,

    /// The tile layer to read, in a Tiled map that has several
    #[arg(long, value_name = "NAME", requires = "map", conflicts_with_all = ["board", "fen"])]
    layer: Option<String>,

    /// Take every pair as a point in the coordinates of the ROS map or the ESRI grid
    #[arg(long, requires = "map", conflicts_with_all = ["board", "fen"])]
    world: bool,

    /// A FEN of any size: one side's KQRBN are the pieces, and other men are walls
    #[arg(long, value_name = "TEXT")]
    fen: Option<String>,

    /// Whose pieces the FEN gives [default: the side of the man on the start, or else the side to move]
    #[arg(long, requires = "fen", conflicts_with_all = ["map", "board"], ignore_case = true)]
    side: Option<Side>,

    /// Make the board one of hexes, with its odd or even rows (r) shoved right, or columns (q) shoved down
    #[arg(long, value_name = "LAYOUT", value_parser = layouts(), ignore_case = true, conflicts_with_all = ["fen", "world"])]
    grid: Option<HexLayout>,

    /// More walls, such as "c2 b3"; repeatable
    #[arg(long, value_name = "SQUARES")]
    block: Vec<String>,

    /// The kind of piece: a name, Betza notation, a leaper such as 1,4, offsets:1,2/-1,2 or a unit; :weight=N, :delay=N, :size=N, :corners=never|one|always and :pays=landing|mean may follow [default: the piece drawn there, or else the board's own: the knight on a plain board]
    #[arg(long)]
    piece: Option<String>,

    #[command(flatten)]
    meanings: Meanings,

    /// The encoding of the files, such as windows-1252 or gbk [default: UTF-8, or a byte-order mark's]
    #[arg(long, value_name = "LABEL", help_heading = "Running")]
    encoding: Option<String>,

    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..), help_heading = "Running")]
    threads: Option<u16>,

    /// Write the answer to a file, once it is complete; .json, .svg, .csv and .plan pick the format
    #[arg(long, value_name = "FILE", help_heading = "Running")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub struct Solid {
    /// Make a wall of every drawn piece but the one on the start, as a FEN's other men always are
    #[arg(long, requires = "drawn", conflicts_with = "board")]
    solid: bool,
}

impl Solid {
    /// Makes the board that the piece on `start` travels over.
    pub fn for_trip(&self, setting: &mut Setting, start: Square) -> Result<(), Failure> {
        setting.board = setting.board.for_trip(start)?.into_owned();
        self.apply(setting, &[start])
    }

    /// Makes the board that a flow field lies on.
    pub fn for_goals(&self, setting: &mut Setting, goals: &[Square]) -> Result<(), Failure> {
        setting.board = setting.board.for_goals(goals)?.into_owned();
        self.apply(setting, goals)
    }

    fn apply(&self, setting: &mut Setting, spared: &[Square]) -> Result<(), Failure> {
        if self.solid {
            setting.board =
                std::mem::take(&mut setting.board).with_solid(setting.lineup.drawn(), spared)?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Side {
    White,
    Black,
}

pub struct Setting {
    pub board: Board,
    pub lineup: Lineup,
    encoding: Option<Encoding>,
    notation_is_known: bool,
    pub control: Control,
    pub progress: Progress,
}

impl Common {
    /// `squares` is whatever the question has typed as squares, which may be marks.
    pub fn setting<'a>(
        &self,
        squares: impl IntoIterator<Item = &'a String>,
    ) -> Result<Setting, Failure> {
        let typed = squares.into_iter().flat_map(|text| read::marks(text));
        let marks: Vec<char> = typed.collect();
        let units = self.meanings.units()?;
        let kind = |text| Piece::parse_with(text, &units).within("--piece");
        let piece = self.piece.as_deref().map(kind).transpose()?;
        let encoding = self.encoding.as_deref().map(str::parse).transpose()?;
        let (mut board, drawn) = self.position(&units, &marks, encoding)?;
        if self.world {
            board = board.with_points()?;
        }
        if let Some(layout) = self.grid {
            board = board.with_hexes(layout)?;
        }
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
            lineup: Lineup::new(&board, &drawn, piece.as_ref()),
            board,
            encoding,
            notation_is_known: false,
            control: progress.watch(self.threads()),
            progress,
        })
    }

    pub fn has_blocks(&self) -> bool {
        !self.block.is_empty()
    }

    /// The threads that the user allows, with no progress bar.
    pub fn threads(&self) -> Control {
        Control::new().threads(self.threads.unwrap_or(0).into())
    }

    fn position(
        &self,
        units: &[Piece],
        marks: &[char],
        encoding: Option<Encoding>,
    ) -> Result<(Board, Vec<Placed>), Failure> {
        let position = if let Some(path) = &self.map {
            let legend = self
                .meanings
                .legend(units)?
                .encoding(encoding.unwrap_or_default());
            let mut legend = marks.iter().copied().try_fold(legend, Legend::mark)?;
            if let Some(name) = &self.layer {
                legend = legend.layer(name);
            }
            if let Some(layout) = self.grid {
                legend = legend.hexes(layout);
            }
            let mut input = Input::open(path)?;
            let open = |name: &str| input::open_beside(path, name);
            read::map_with(&mut input, &legend, open).within(&input.name)?
        } else if let Some(text) = &self.fen {
            let mut legend = self.meanings.legend(units)?;
            if let Some(side) = self.side {
                legend = legend.black(side == Side::Black);
            }
            read::fen(text, &legend).within("--fen")?
        } else {
            let board = self
                .board
                .as_deref()
                .map_or(Ok(Board::default()), plain_board)?;
            return Ok((units.iter().try_fold(board, Board::with_unit)?, Vec::new()));
        };
        Ok((position.board, position.pieces))
    }
}

fn layouts() -> impl TypedValueParser<Value = HexLayout> {
    let names = HexLayout::ALL.map(HexLayout::name);
    PossibleValuesParser::new(names).try_map(|name| name.parse::<HexLayout>())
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
    /// A file of text, in the encoding that the user gave.
    pub fn open(&self, path: &Path) -> Result<Input, Failure> {
        Ok(Input::open(path)?.decoded(self.encoding))
    }

    /// Reads the one `[PIECE@]SQUARE` that a path or distances start from.
    pub fn start(&mut self, text: &str) -> Result<Placed, Failure> {
        let entry = self.entry(text, "the start")?;
        Ok(self.lineup.start(entry)?)
    }

    /// Reads one `[PIECE@]SQUARE`, which errors say comes from `source`.
    pub fn entry(&mut self, text: &str, source: &str) -> Result<Entry, Failure> {
        let list = read::line(text.trim(), &self.board, Holds::Unchecked).within(source)?;
        self.adopt(&list);
        match &list.entries[..] {
            [entry] => Ok(entry.clone()),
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
