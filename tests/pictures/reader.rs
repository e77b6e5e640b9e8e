//! Draws pictures, checks what holds for all of them, and reads their parts back.

use base64::prelude::{BASE64_STANDARD, Engine};
use knightmeet::write::{self, Format, Style};
use knightmeet::{Board, Piece, Placed, Square, distances, meet, path, tour};
use roxmltree::{Document, Node};

const MEGABYTE: usize = 1_000_000;
/// The side of a square on a small board, in pixels.
pub const SIDE: f64 = 56.0;
pub const WALL: [u8; 3] = [0x45, 0x4b, 0x57];

pub fn drawn(draw: impl FnOnce(&mut Vec<u8>, Style) -> knightmeet::Result<()>) -> String {
    let mut out = Vec::new();
    draw(&mut out, Style::new(Format::Svg)).unwrap();
    let svg = String::from_utf8(out).unwrap();
    assert!(svg.len() < MEGABYTE, "{} bytes", svg.len());
    assert!(!svg.contains("\"NaN") && !svg.contains(" NaN") && !svg.contains("\"inf"));
    for node in Document::parse(&svg).unwrap().descendants() {
        // These would reach the other pictures on a page.
        assert!(!["style", "script"].contains(&node.tag_name().name()));
        assert!(!node.has_attribute("id") && !node.has_attribute("class"));
    }
    svg
}

pub fn of_meeting(board: &Board, pieces: &[Placed], heat: bool) -> String {
    let answer = meet(board, pieces)
        .all(board.size().is_some())
        .solve()
        .unwrap();
    drawn(|out, mut style| {
        if heat {
            style = style.heat_map(meet(board, pieces).heat_map()?);
        }
        write::meeting(out, board, pieces, &answer, &style)
    })
}

pub fn of_route(board: &Board, piece: &Placed, to: (i64, i64)) -> String {
    let answer = path(board, piece, to).solve().unwrap();
    drawn(|out, style| write::route(out, board, piece, to, &answer, None, &style))
}

pub fn of_distances(board: &Board, piece: &Placed) -> String {
    let table = distances(board, piece).solve().unwrap();
    drawn(|out, style| write::distances(out, board, &table, &style))
}

pub fn of_tour(board: &Board, start: (i64, i64)) -> String {
    let answer = tour(board, &knight(start)).solve().unwrap();
    drawn(|out, style| write::tour(out, board, answer, &style))
}

pub fn knight(square: (i64, i64)) -> Placed {
    Piece::knight().at(square)
}

pub fn piece(kind: &str, square: (i64, i64)) -> Placed {
    kind.parse::<Piece>().unwrap().at(square)
}

/// What `read` finds in the elements of each part of the picture that has this name.
pub fn parts<T>(svg: &str, name: &str, read: impl Fn(Node) -> Option<T>) -> Vec<Vec<T>> {
    let document = Document::parse(svg).unwrap();
    let named = document
        .descendants()
        .filter(|node| node.attribute("data-part") == Some(name));
    named
        .map(|part| part.descendants().filter_map(&read).collect())
        .collect()
}

pub fn attributes(svg: &str, part: &str, name: &str) -> Vec<Vec<String>> {
    parts(svg, part, |node| node.attribute(name).map(str::to_owned))
}

/// Each text of a part, with where it stands.
pub fn labels(svg: &str, part: &str) -> Vec<(String, f64, f64)> {
    let label = |node: Node| {
        let length = |name| node.attribute(name)?.parse().ok();
        Some((node.text()?.to_owned(), length("x")?, length("y")?))
    };
    parts(svg, part, label).concat()
}

pub fn words(svg: &str, part: &str) -> String {
    let texts: Vec<String> = labels(svg, part).into_iter().map(|label| label.0).collect();
    texts.join(" ")
}

pub fn numbers(path: &str) -> Vec<f64> {
    path.split([' ', 'M', 'm', 'z'])
        .flat_map(str::parse)
        .collect()
}

pub fn chess_square(x: f64, y: f64) -> Square {
    Square::new((x / SIDE) as i64, 7 - (y / SIDE) as i64)
}

/// The rows of the embedded image.
pub fn pixels(svg: &str) -> Vec<Vec<[u8; 3]>> {
    let address = attributes(svg, "ground", "href").concat().concat();
    let bytes = BASE64_STANDARD.decode(address.strip_prefix("data:image/png;base64,").unwrap());
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes.unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut rgb).unwrap().width as usize;
    rgb.as_chunks().0.chunks(width).map(<[_]>::to_vec).collect()
}

pub fn lightness([red, green, blue]: [u8; 3]) -> u32 {
    3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)
}
