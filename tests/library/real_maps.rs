//! Tables of real numbers, ESRI grids, and points in a map's own coordinates.

use knightmeet::read::{self, Holds, Legend};
use knightmeet::{Board, ErrorKind, Fault, Piece, Remedy, Result, Square, World};

use crate::levels::terrain;

const GRID: &str = "ncols 3\nnrows 2\nxllcorner 100\nyllcorner -20\ncellsize 10\n\
                    NODATA_value -9999\n0.5 -9999 1200\n2 1.25 3\n";
/// The cells of that grid, with 0 for a wall.
const COSTS: [f64; 6] = [0.5, 0.0, 1200.0, 2.0, 1.25, 3.0];

fn load(file: &str, entries: &str) -> Result<Board> {
    let legend = Legend::default().terrain(&terrain(entries));
    Ok(read::map(file.as_bytes(), &legend)?.board)
}

#[track_caller]
fn costs(file: &str, entries: &str) -> Vec<f64> {
    let board = load(file, entries).unwrap_or_else(|error| panic!("{file}: {error}"));
    let (width, height) = board.size().unwrap();
    let cost = |index| board.landing_cost((index % width, index / width));
    (0..width * height)
        .map(|it| cost(it).unwrap_or(0.0))
        .collect()
}

#[track_caller]
fn refusal(file: &str, entries: &str, words: &str) {
    let text = load(file, entries).unwrap_err().to_string();
    assert!(text.contains(words), "{file}: {text}");
}

#[test]
fn tables_of_real_numbers_as_programs_write_them() {
    for table in [
        "0.5,inf,1200\n2,1.25,3\n",
        "5.000e-01 nan 1.200e+03\n2.000 1.250 3.000\n",
        "0,5;NaN;1200\n2;1,25;3\n",
        "0,500\tInf\t1200\n2\t1.25\t3\n",
        "[[0.5, Infinity, 1200], [2, 1.25, 3]]",
        "[[0.5 -- 1200.0]\n [2.0 1.25 3.0]]",
    ] {
        assert_eq!(costs(table, ""), COSTS, "{table}");
    }
    assert_eq!(costs("nan nan\n1 300\n", ""), [0.0, 0.0, 1.0, 300.0]);
    assert_eq!(costs("1,300\n7,0.5\n", "7-8=wall"), [1.0, 300.0, 0.0, 0.5]);
    assert_eq!(costs("1,4000000000\n", "other=value"), [1.0, 4e9]);
}

#[test]
fn a_table_may_have_any_number_of_values() {
    let row: Vec<String> = (1..=70_000).map(|it| it.to_string()).collect();
    let expected: Vec<f64> = (1..=70_000).map(f64::from).collect();
    assert!(costs(&row.join(","), "") == expected);
}

#[test]
fn a_number_that_is_no_cost_is_named_with_its_place() {
    refusal("1,2.5\n3,-0.5\n", "", "the value -0.5, first on 1,1");
    refusal("1,2.5\n-inf,1\n", "other=1", "first on 0,1");
    refusal("1,1e200\n", "", "1,0");
    refusal("1,1e999\n", "", "line 1, column 3: `1e999` is not a number");
    refusal(
        "1;2\n3;1,000\n",
        "",
        "line 2, column 3: `1,000` could be 1000, or 1",
    );
    refusal("1.200;2\n3;0,5\n", "", "between thousands");
    refusal("0,5;1.200\n", "", "between thousands");
    refusal("1.5,2\n3,x\n", "", "line 2, column 3: `x` is not a number");
    refusal("0,1,2\n1.5,1,1\n", "0=wall", "a header");
}

#[test]
fn a_zero_among_fractions_needs_a_meaning() {
    let error = load("0.5,0\n0,1\n", "").unwrap_err();
    assert_eq!(*error.fault(), Fault::UnknownCells(vec![(0.into(), 2)]));
    assert_eq!(error.remedies(), [Remedy::CostsOf(vec![0.into()])]);
    assert_eq!(costs("0.5,0\n", "0=0.01"), [0.5, 0.01]);
    refusal("1,0,nan\n", "0=1", "value 1 has no meaning");
    let whole_grid = GRID.replace("0.5", "0").replace("1.25", "1");
    refusal(&whole_grid, "", "map tools read 0 as free");
    assert_eq!(costs(&whole_grid, "0=4"), [4.0, 0.0, 1200.0, 2.0, 1.0, 3.0]);
}

#[test]
fn esri_grids_as_programs_write_them() {
    let greatest_integer = GRID.replacen("-9999", "2147483647", 1);
    let least_float = GRID.replacen("-9999", "-3.4028234663852886e+38", 1);
    for grid in [
        GRID.to_owned(),
        GRID.to_uppercase()
            .replace(' ', "\t")
            .replace('\n', "\t\r\n"),
        GRID.replace(' ', ",").replace('\n', ",,\n"),
        GRID.replace('.', ","),
        GRID.replace("1200\n2 ", "1200 2\n"),
        GRID.replace("-9999", "nan"),
        GRID.replace("NODATA_value -9999\n", ""),
        GRID.replace("cellsize 10", "dx 10\ndy 10"),
        GRID.replace(
            "xllcorner 100\nyllcorner -20",
            "xllcenter 105\nyllcenter -15",
        ),
        least_float.replace("-9999", "-3.402823e+38"),
        greatest_integer.replace("-9999", "2.1474836e+09"),
        greatest_integer.replace("-9999", "2147483648"),
    ] {
        assert_eq!(costs(&grid, ""), COSTS, "{grid}");
        let board = load(&grid, "").unwrap();
        assert_eq!(board.world(), World::new(10.0, (100.0, -20.0)).ok());
        assert_eq!(board.kind().unwrap().name(), "raster");
    }
    let boat = Piece::knight().with_terrain(&terrain("-9999=2"));
    let sea = load(GRID, "other=1").unwrap();
    assert_eq!(sea.landing_cost((1, 0)), None);
    assert_eq!(sea.landing_cost_for(&boat, (1, 0)).unwrap(), Some(2.0));
}

#[test]
fn a_grid_must_be_what_its_header_says() {
    for (old, new, words) in [
        (" 3\n", " 3 4\n", "does not belong in a grid's header"),
        (
            "1.25 3",
            "1.25 3 4",
            "line 8, column 1: the grid has more numbers",
        ),
        (
            "1.25 3",
            "1.25",
            "promises 3×2, but the file holds 5 numbers",
        ),
        ("ncols 3\nnrows 2", "ncols 2\nnrows 3", "ncols and nrows"),
        ("1.25", "1.2x", "line 8, column 3"),
        ("cellsize 10", "dx 10\ndy 20", "not square"),
        ("cellsize 10\n", "", "needs one `cellsize`"),
        ("nrows 2", "nrows 2\nnrows 2", "given twice"),
        ("nrows 2", "nrows 2.5", "not a whole number"),
    ] {
        refusal(&GRID.replace(old, new), "", words);
    }
    let vast = GRID.replace("ncols 3", "ncols 1e30");
    assert_eq!(load(&vast, "").unwrap_err().kind(), ErrorKind::Refused);
}

#[test]
fn a_point_means_the_square_that_holds_it() {
    let world = World::new(0.05, (-10.0, -10.0)).unwrap();
    let board = Board::from_costs(384, 384, vec![1; 384 * 384]).unwrap();
    let board = board.with_world(world).unwrap().with_points().unwrap();
    for index in 0..384 {
        let square = Square::new(index, 383 - index);
        let edge = format!("{:.2}", (index - 200) as f64 / 20.0);
        assert_eq!(board.square(&format!("{edge},{edge}")).unwrap(), square);
        assert_eq!(board.square(&board.label(square)).unwrap(), square);
    }
    assert_eq!(board.label((159, 194)), "-2.025,-0.525");
    assert_eq!(board.square("9.2,9.2").unwrap(), Square::new(383, 0));
    let error = board.square("9.21,0").unwrap_err();
    assert_eq!(*error.fault(), Fault::OffMap);
    assert_eq!(
        error.help(),
        Some("x runs from -10 to 9.2, and y from -10 to 9.2")
    );
    assert!(Board::default().with_points().is_err());
}

#[test]
fn lists_give_points_and_real_traits() {
    let squares = load(GRID, "").unwrap();
    let points = squares.clone().with_points().unwrap();
    let raster = squares.kind().unwrap();
    let list =
        |board: &Board, text: &str| read::list(text.as_bytes(), board, Holds::Pieces(raster));
    for text in [
        "101.5,-2.5\n125,-15\n",
        "101.5 -2.5\n125 -15\n",
        "y;x\n-2,5;101,5\n-15;125\n",
        "position\n\"(101.5, -2.5)\"\nc1\n",
        "king;101.5;-2.5\nking,125,-15\n",
    ] {
        assert_eq!(
            list(&points, text).unwrap().squares(),
            [(0, 0).into(), (2, 1).into()],
            "{text}"
        );
    }
    assert!(
        list(&points, "101,5;-2,5\n")
            .unwrap_err()
            .message()
            .contains("decimal commas")
    );
    for text in [
        "101.5,-2.5\n",
        "125,-15\n",
        "x,y\n101.5,-2.5\n",
        "x,y\n125,-15\n",
    ] {
        assert_eq!(
            list(&squares, text).unwrap_err().remedies(),
            [Remedy::Points]
        );
    }
    let entries = list(&squares, "x;y;weight;delay\n0;0;1234,5;0.25\n")
        .unwrap()
        .entries;
    assert_eq!(
        entries[0].placed(raster).piece.name(),
        "raster:weight=1234.5:delay=0.25"
    );
    for weight in ["0", "-2", "1,000", "inf", "nan"] {
        let error = list(&squares, &format!("x;y;weight\n0;0;1\n2;1;{weight}\n")).unwrap_err();
        assert_eq!(error.location().unwrap().line, 3, "{error}");
    }
}

#[test]
fn a_digit_is_found_on_every_kind_of_map_but_where_it_was_edited() {
    let found = |board: &Board, sign| -> Vec<i64> {
        let squares = board.find(sign).unwrap();
        squares.iter().map(|square| square.x).collect()
    };
    for mut board in [
        load("2.2", "").unwrap(),
        load("2.2", "2=5").unwrap(),
        load("2,1,2", "").unwrap(),
        load("2,0.5,2", "").unwrap(),
        load("2,0.5,2", "2=7").unwrap(),
        Board::from_costs(3, 1, vec![2, 0, 2]).unwrap(),
    ] {
        assert_eq!(found(&board, '2'), [0, 2]);
        board.set_cost((1, 0), 2).unwrap();
        board.block((2, 0)).unwrap();
        assert_eq!(found(&board, '2'), [0]);
        assert!(found(&board, '#').is_empty());
    }
}
