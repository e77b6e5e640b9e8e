//! One piece's route without storing the board. Each function returns `None` to leave the
//! question to the searches of stored boards.

use num_bigint::BigUint;

use crate::distance::formula::Formula;
use crate::meet::cut_off::{colour, describe};
use crate::meet::far::{Area, Reach, Span, Window, is_worth_a_formula, leaps_between};
use crate::{Answer, Board, Control, Cost, Placed, Result, Route, Square, path};

/// The first window allows this many moves more than the fewest conceivable.
const SPARE_MOVES: i64 = 6;

pub(super) fn route(
    board: &Board,
    piece: &Placed,
    to: Square,
    control: &Control,
) -> Result<Option<Answer<Route>>> {
    if let Some(formula) = formula(board, piece) {
        let route = formula.route(&piece.piece, piece.square, to);
        return Ok(Some(
            route.map_or_else(|| out_of_step(board, piece, to), Answer::Found),
        ));
    }
    if !board.is_vast() {
        return Ok(None);
    }
    if piece.square == to {
        return Ok(Some(Answer::Found(Route::through(
            &piece.piece,
            vec![to],
            Cost::ZERO,
        ))));
    }
    Ok(Some(match in_window(board, piece, to, control)? {
        Answer::Found((window, mut route)) => {
            route.shift(window.corner().x, window.corner().y);
            Answer::Found(route)
        }
        Answer::Impossible(reason) => Answer::Impossible(reason),
    }))
}

pub(super) fn count(
    board: &Board,
    piece: &Placed,
    to: Square,
    control: &Control,
) -> Result<Option<BigUint>> {
    if let Some(formula) = formula(board, piece) {
        return formula.count(piece.square, to, control).map(Some);
    }
    if !board.is_vast() {
        return Ok(None);
    }
    if piece.square == to {
        return Ok(Some(1_u8.into()));
    }
    let Answer::Found((window, route)) = in_window(board, piece, to, control)? else {
        return Ok(Some(BigUint::ZERO));
    };
    let moves = piece.piece.moves(board.origin());
    super::count::count(&window.grid, moves, route.from, route.to, control).map(Some)
}

fn formula(board: &Board, piece: &Placed) -> Option<Formula> {
    Formula::new(board, &piece.piece).filter(|_| is_worth_a_formula(board))
}

/// A window that holds every shortest route, and one of them in the window's coordinates.
///
/// A route that strays some way outside the rectangle round its ends has to come back, so that
/// along that axis it covers the rectangle's side and twice the way.
fn in_window(
    board: &Board,
    piece: &Placed,
    to: Square,
    control: &Control,
) -> Result<Answer<(Window, Route)>> {
    if !Span::of(board, &piece.piece).may_lead(piece.square, to) {
        return Ok(out_of_step(board, piece, to));
    }
    let reach = Reach::of(board, piece)?;
    let core = Area::at(piece.square).including(to);
    let fewest = reach.fewest_moves(core).max(leaps_between(piece, to));
    let (mut moves, mut is_blind) = (fewest + SPARE_MOVES, false);
    let mut extra = SPARE_MOVES;
    loop {
        let (covered, sides) = (reach.after(moves), core.span());
        let margin = ((covered.0 - sides.0) / 2, (covered.1 - sides.1) / 2);
        let area = core.grown(margin).within(Area::of(board));
        Window::check_size(board, area, is_blind)?;
        let window = Window::cut(board, area)?;
        let (start, goal) = (piece.piece.at(window.local(piece.square)), window.local(to));
        if let Answer::Found(route) = path(&window.board, &start, goal).control(control).solve()? {
            let most_moves = route.cost.floor() as i64;
            if most_moves <= moves {
                return Ok(Answer::Found((window, route)));
            }
            (moves, is_blind) = (most_moves, false);
            continue;
        }
        let rules = piece.piece.moves(board.origin());
        let (reached, gets_out) = window.within_reach(rules, reach, piece.square, control)?;
        if !reached[window.grid.index(goal)] {
            let why = if gets_out {
                "that square is shut off"
            } else {
                "it is shut in"
            };
            return Ok(no_route(board, piece, to, why));
        }
        extra *= 2;
        (moves, is_blind) = (moves + extra, true);
    }
}

fn out_of_step<T>(board: &Board, piece: &Placed, to: Square) -> Answer<T> {
    let keeps_colour = piece.piece.moves(board.origin()).keeps_colour();
    let why = if keeps_colour && colour(piece.square) != colour(to) {
        "it never leaves its colour"
    } else {
        "no sequence of its moves leads there"
    };
    no_route(board, piece, to, why)
}

fn no_route<T>(board: &Board, piece: &Placed, to: Square, why: &str) -> Answer<T> {
    let (piece, to) = (describe(board, piece), board.label(to));
    Answer::impossible(format!("{piece} cannot reach {to}: {why}"))
}
