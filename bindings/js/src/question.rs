//! The questions. JavaScript adds the pieces one by one, and then asks.
//!
//! A call that takes `picture` returns SVG in place of JSON. Those for a tour, distances and a flow
//! field return arrays, and so have a twin for the picture.

use std::borrow::Cow;
use std::rc::Rc;
use std::time::Duration;

use js_sys::{Array, Float64Array, Int32Array, Uint32Array};
use knightmeet::read::{self, Entry, Holds};
use knightmeet::{
    Answer, Batch, Cost, CostField, Distances, Flow, Lineup, MeetQuery, Placed, Square, Tour, write,
};
use wasm_bindgen::prelude::*;

use crate::board::{Board, Setting, named, square, squares};
use crate::error::Result;
use crate::found::{self, Outcome, number};
use crate::kind::Kind;
use crate::output::{json, svg, table};

#[wasm_bindgen]
pub struct Question {
    setting: Rc<Setting>,
    lineup: Lineup,
    entries: Vec<Entry>,
    is_solid: bool,
    weights: Option<Vec<f64>>,
    delays: Option<Vec<f64>>,
    /// The goal of the trip after a meeting.
    onward: Option<Entry>,
    places: Option<usize>,
    gap: f64,
}

#[wasm_bindgen]
impl Question {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Board) -> Question {
        Self {
            setting: Rc::clone(&board.0),
            lineup: Lineup::new(&board.0.board, &board.0.drawn, None),
            entries: Vec::new(),
            is_solid: false,
            weights: None,
            delays: None,
            onward: None,
            places: None,
            gap: 0.0,
        }
    }

    /// Sets the kind of each piece that has none of its own.
    #[wasm_bindgen(js_name = setKind)]
    pub fn set_kind(&mut self, kind: &Kind) {
        self.lineup = Lineup::new(&self.setting.board, &self.setting.drawn, Some(&kind.0));
    }

    pub fn add(&mut self, x: f64, y: f64) {
        self.entries.push(square(x, y).into());
    }

    #[wasm_bindgen(js_name = addOfKind)]
    pub fn add_of_kind(&mut self, kind: &Kind, x: f64, y: f64) {
        self.entries.push(kind.0.at(square(x, y)).into());
    }

    #[wasm_bindgen(js_name = addLine)]
    pub fn add_line(&mut self, line: &str) -> Result<()> {
        let holds = Holds::PiecesOf(&self.lineup);
        let list = read::line(line, &self.setting.board, holds)?;
        self.entries.extend(list.entries);
        Ok(())
    }

    #[wasm_bindgen(js_name = setTraits)]
    pub fn set_traits(&mut self, weights: Option<Vec<f64>>, delays: Option<Vec<f64>>) {
        self.weights = weights;
        self.delays = delays;
    }

    /// Makes the piece that was added last the goal of the trip after a meeting.
    #[wasm_bindgen(js_name = goOnToTheLast)]
    pub fn go_on_to_the_last(&mut self) {
        self.onward = self.entries.pop();
    }

    /// How many pieces have been added.
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// JSON: the kind and the square of each piece that has been added.
    pub fn added(&self) -> Result<String> {
        let placed = self.entries.iter().map(|it| self.lineup.start(it.clone()));
        json(&named(&placed.collect::<knightmeet::Result<Vec<_>>>()?))
    }

    /// Makes a wall of each drawn piece, but for those on the start or the goals, or in a
    /// meeting, of each start.
    #[wasm_bindgen(js_name = makeSolid)]
    pub fn make_solid(&mut self) {
        self.is_solid = true;
    }

    /// Sets how many places a meeting may have, and how near the best they must be proved.
    #[wasm_bindgen(js_name = setPlaces)]
    pub fn set_places(&mut self, count: Option<f64>, gap: f64) {
        self.places = count.map(|count| count as usize);
        self.gap = gap;
    }

    #[expect(clippy::too_many_arguments, reason = "they are the call's options")]
    pub fn meet(
        &self,
        objective: &str,
        among: Option<Vec<f64>>,
        all: bool,
        routes: bool,
        may_collide: bool,
        seconds: f64,
        picture: bool,
        heat: bool,
    ) -> Result<String> {
        let board = &self.setting.board;
        let pieces = self.pieces()?;
        let mut query = self.meeting(&pieces, objective)?.all(all).routes(routes);
        if picture && routes {
            query = query.first_routes(write::MOST_ROUTES_DRAWN);
        }
        if let Some(among) = among {
            query = query.among(&squares(&among).collect::<Vec<_>>());
        }
        if let Some(count) = self.places {
            query = query.places(count);
        }
        query = query.gap(self.gap);
        let answer = match may_collide {
            true => query.time_limit(duration(seconds)).solve()?,
            false => query.solve_without_collisions(duration(seconds))?,
        };
        if !picture {
            return json(&Outcome::of(&answer, |it| found::meeting(board, it)));
        }
        let for_heat = self.meeting(&pieces, objective)?;
        svg(|out, mut style| {
            if heat && matches!(answer, Answer::Found(_)) {
                style = style.heat_map(for_heat.heat_map()?);
            }
            write::meeting(out, board, &pieces, &answer, &style)
        })
    }

    #[wasm_bindgen(js_name = heatMap)]
    pub fn heat_map(&self, objective: &str) -> Result<Vec<f64>> {
        let heat = self.meeting(&self.pieces()?, objective)?.heat_map()?;
        rows(&heat)
    }

    pub fn path(&self, x: f64, y: f64, nearest: bool, picture: bool) -> Result<String> {
        let (start, board) = &self.trip()?;
        let goal = square(x, y);
        let answer = knightmeet::path(board, start, goal)
            .nearest(nearest)
            .solve()?;
        if picture {
            return svg(|out, style| write::route(out, board, start, goal, &answer, None, &style));
        }
        json(&Outcome::of(&answer, |route| found::route(route, false)))
    }

    #[wasm_bindgen(js_name = countPaths)]
    pub fn count_paths(&self, x: f64, y: f64) -> Result<String> {
        let (start, board) = &self.trip()?;
        Ok(knightmeet::path(board, start, square(x, y)).count()?)
    }

    pub fn distances(&self, within: f64) -> Result<Vec<f64>> {
        let (distances, _) = self.find_distances(within)?;
        rows(&distances)
    }

    #[wasm_bindgen(js_name = drawDistances)]
    pub fn draw_distances(&self, within: f64) -> Result<String> {
        let (found, board) = self.find_distances(within)?;
        svg(|out, style| write::distances(out, &board, &found, &style))
    }

    /// The goals are the squares that have been added.
    #[wasm_bindgen(
        unchecked_return_type = "[piece: string, costs: Float64Array, next: Int32Array, goal: Int32Array]"
    )]
    pub fn flow(&self, within: f64) -> Result<Array> {
        let (flow, _) = self.find_flow(within)?;
        let costs = Float64Array::from(&rows(&flow)?[..]);
        let index = |next: Option<Square>| next.map_or(-1, |next| self.index(next) as i32);
        let next = Int32Array::from(&table(flow.next_squares().map(index))?[..]);
        let number = |goal: Option<usize>| goal.map_or(-1, |goal| goal as i32);
        let goal = Int32Array::from(&table(flow.catchments()?.goals().map(number))?[..]);
        Ok(Array::of4(
            &flow.piece().name().into(),
            &costs,
            &next,
            &goal,
        ))
    }

    #[wasm_bindgen(js_name = drawFlow)]
    pub fn draw_flow(&self, within: f64) -> Result<String> {
        let (found, board) = self.find_flow(within)?;
        svg(|out, style| write::flow(out, &board, &found, &style))
    }

    /// The tour, or JSON that says why there is none.
    #[wasm_bindgen(
        unchecked_return_type = "[piece: string, closed: boolean, indexes: Uint32Array] | string"
    )]
    pub fn tour(&self, closed: bool, seconds: f64) -> Result<JsValue> {
        Ok(match self.find_tour(closed, seconds)?.0 {
            Answer::Found(tour) => {
                let piece = tour.piece().to_string();
                let closed = tour.is_closed();
                let indexes = Uint32Array::from(&table(tour.map(|it| self.index(it)))?[..]);
                Array::of3(&piece.into(), &closed.into(), &indexes).into()
            }
            Answer::Impossible(reason) => json(&Outcome::<()>::impossible(&reason))?.into(),
        })
    }

    #[wasm_bindgen(js_name = drawTour)]
    pub fn draw_tour(&self, closed: bool, seconds: f64) -> Result<String> {
        let (answer, board) = self.find_tour(closed, seconds)?;
        svg(|out, style| write::tour(out, &board, answer, &style))
    }

    /// Each case's cost, or infinity. `ends` has the number of pieces added at the end of each.
    pub fn batch(&self, objective: &str, method: &str, ends: &[u32]) -> Result<Vec<f64>> {
        let starts = [0].iter().chain(ends);
        let case = |(&start, &end): (&u32, &u32)| &self.entries[start as usize..end as usize];
        let batch = self.new_batch(objective, method)?;
        costs(batch.solve(starts.zip(ends).map(case))?)
    }

    /// The costs, and a note on each title that was skipped.
    #[wasm_bindgen(
        js_name = batchText,
        unchecked_return_type = "[costs: Float64Array, skipped: string[]]"
    )]
    pub fn batch_text(&self, objective: &str, method: &str, text: &[u8]) -> Result<Array> {
        let batch = self.new_batch(objective, method)?;
        let skipped = Array::new();
        let found = batch.solve_text(text, |note| _ = skipped.push(&note.into()))?;
        let costs = Float64Array::from(&costs(found)?[..]);
        Ok(Array::of2(&costs, &skipped))
    }
}

impl Question {
    fn pieces(&self) -> Result<Vec<Placed>> {
        let mut pieces = self.lineup.meeting(&self.setting.board, &self.entries)?;
        read::traits(&mut pieces, self.weights.as_deref(), self.delays.as_deref())?;
        Ok(pieces)
    }

    /// The piece that sets out, and the board that it travels over.
    fn trip(&self) -> Result<(Placed, Cow<'_, knightmeet::Board>)> {
        self.trip_of(self.lineup.start(self.entries[0].clone())?)
    }

    fn trip_of(&self, start: Placed) -> Result<(Placed, Cow<'_, knightmeet::Board>)> {
        let board = self.setting.board.for_trip(start.square)?;
        let board = self.solid(board, &[start.square])?;
        Ok((start, board))
    }

    fn solid<'a>(
        &self,
        board: Cow<'a, knightmeet::Board>,
        spared: &[Square],
    ) -> Result<Cow<'a, knightmeet::Board>> {
        if !self.is_solid {
            return Ok(board);
        }
        let board = board.into_owned();
        Ok(Cow::Owned(board.with_solid(&self.setting.drawn, spared)?))
    }

    fn index(&self, square: Square) -> u32 {
        let (width, _) = self.setting.board.size().unwrap_or_default();
        square.y as u32 * width as u32 + square.x as u32
    }

    fn meeting<'a>(&'a self, pieces: &'a [Placed], objective: &str) -> Result<MeetQuery<'a>> {
        let mut query = knightmeet::meet(&self.setting.board, pieces).solid(self.is_solid);
        if let Some(goal) = &self.onward {
            query = query.then(goal.clone());
        }
        Ok(query.objective(objective.parse()?))
    }

    fn find_distances(&self, within: f64) -> Result<(Distances, Cow<'_, knightmeet::Board>)> {
        let (start, board) = self.trip()?;
        let found = knightmeet::distances(&board, &start)
            .within(within)
            .solve()?;
        Ok((found, board))
    }

    fn find_flow(&self, within: f64) -> Result<(Flow, Cow<'_, knightmeet::Board>)> {
        let board = &self.setting.board;
        let goals = self.entries.iter().map(|entry| entry.square).collect();
        let (piece, goals) = self.lineup.flow(board, goals)?;
        let board = self.solid(board.for_goals(&goals)?, &goals)?;
        let found = knightmeet::flow(&board, &piece, &goals)
            .within(within)
            .solve()?;
        Ok((found, board))
    }

    fn find_tour(
        &self,
        closed: bool,
        seconds: f64,
    ) -> Result<(Answer<Tour>, Cow<'_, knightmeet::Board>)> {
        let start = self.entries.first().cloned();
        let (start, board) = self.trip_of(self.lineup.tour(&self.setting.board, start)?)?;
        let query = knightmeet::tour(&board, &start).closed(closed);
        let answer = query.time_limit(duration(seconds)).solve()?;
        Ok((answer, board))
    }

    fn new_batch(&self, objective: &str, method: &str) -> Result<Batch> {
        let batch = Batch::new(&self.setting.board).lineup(&self.lineup);
        Ok(batch.objective(objective.parse()?).method(method.parse()?))
    }
}

fn rows(field: &CostField) -> Result<Vec<f64>> {
    table(field.costs().map(number))
}

fn costs(costs: Vec<Option<Cost>>) -> Result<Vec<f64>> {
    table(costs.into_iter().map(number))
}

fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
}
