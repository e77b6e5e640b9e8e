//! Meetings on hexes and among solid starts, with real costs, delays, places and a trip after,
//! against trying every choice of squares.

use fastrand::Rng;
use knightmeet::{
    Answer, Board, Cause, ErrorKind, HexLayout, Meeting, Objective, Piece, Placed, Square, meet,
};

use crate::support::reals::{KINDS, Raster, assert_near};
use crate::support::rules;

struct Case {
    raster: Raster,
    pieces: Vec<Placed>,
    onward: Option<Placed>,
    objective: Objective,
    solid: bool,
    among: Option<Vec<Square>>,
    places: Option<usize>,
}

impl Case {
    fn any(rng: &mut Rng, layout: Option<HexLayout>, solid: bool) -> Option<Self> {
        let places = (rng.u8(..3) == 0).then(|| rng.usize(1..=2));
        let side = if places.is_none() && rng.u8(..4) == 0 {
            26
        } else {
            7
        };
        let mut raster = Raster::any(rng, side);
        let mut kinds = &KINDS[..];
        if let Some(layout) = layout {
            raster = raster.with_hexes(layout);
            kinds = &["hex", "hex:pays=mean"];
        }
        let kinds = [(); 2].map(|()| kinds[rng.usize(..kinds.len())]);
        let placed = |rng: &mut Rng| {
            let traits = ["", "", ":weight=2", ":weight=0.3", ":delay=3"][rng.usize(..5)];
            let piece: Piece = format!("{}{traits}", kinds[rng.usize(..2)])
                .parse()
                .unwrap();
            Some(piece.at(raster.square_for(rng, &piece)?))
        };
        let pieces: Vec<Placed> = (0..rng.usize(1..6))
            .map(|_| placed(rng))
            .collect::<Option<_>>()?;
        let onward =
            placed(rng).filter(|it| places.is_none() && it.piece.delay() == 0.0 && rng.bool());
        let among = (0..4)
            .map(|_| Some(placed(rng)?.square))
            .collect::<Option<Vec<_>>>()?;
        let is_open = |&it: &Square| {
            raster
                .board
                .landing_cost_for(&pieces[0].piece, it)
                .unwrap()
                .is_some()
        };
        let among = Some(among).filter(|it| rng.u8(..4) == 0 && it.iter().all(is_open));
        Some(Self {
            raster,
            pieces,
            onward,
            objective: [Objective::Total, Objective::Longest][rng.usize(..2)],
            solid,
            among,
            places,
        })
    }

    fn solid_starts(&self) -> impl Iterator<Item = Square> {
        self.pieces
            .iter()
            .map(|placed| placed.square)
            .filter(|_| self.solid)
    }

    fn seen_by(&self, placed: &Placed) -> Raster {
        let others = self.solid_starts().filter(|&start| start != placed.square);
        self.raster.with_walls(others)
    }

    fn has_room(&self, placed: &Placed) -> bool {
        let seen = self.seen_by(placed).board;
        let size = if placed.piece.size() == 1 {
            "king"
        } else {
            "king:size=2"
        };
        rules::landing(&seen, &size.parse().unwrap())(placed.square.x, placed.square.y).is_some()
    }

    /// The cost of each choice of places. A pair of equal squares is one place.
    fn choices(&self) -> Vec<([Square; 2], f64)> {
        let shares = |placed: &Placed| {
            self.seen_by(placed)
                .meetings(std::slice::from_ref(placed), None, self.objective)
        };
        let shares: Vec<Vec<f64>> = self.pieces.iter().map(shares).collect();
        let onward = self
            .onward
            .as_ref()
            .map(|it| self.seen_by(it).meetings(&[], Some(it), self.objective));
        let cost = |pair: [Square; 2]| {
            let [one, other] = pair.map(|square| self.raster.index(square));
            let least = shares.iter().map(|shares| shares[one].min(shares[other]));
            let after = onward.as_ref().map_or(0.0, |trips| trips[one]);
            match self.objective {
                Objective::Total => least.sum::<f64>() + after,
                _ => least.fold(0.0, f64::max) + after,
            }
        };
        let is_allowed = |square: &Square| {
            self.solid_starts().all(|start| start != *square)
                && self
                    .among
                    .as_ref()
                    .is_none_or(|among| among.contains(square))
        };
        let allowed = || self.raster.squares().filter(is_allowed);
        let pairs = allowed().flat_map(|one| allowed().map(move |other| [one, other]));
        let pairs =
            pairs.filter(|[one, other]| one == other || (self.places == Some(2) && one < other));
        pairs.map(|pair| (pair, cost(pair))).collect()
    }

    /// Says whether the pieces met.
    fn check(&self) -> bool {
        let query = meet(&self.raster.board, &self.pieces);
        let mut query = query.objective(self.objective).solid(self.solid);
        if let Some(onward) = &self.onward {
            query = query.then(onward.clone());
        }
        if let Some(among) = &self.among {
            query = query.among(among);
        }
        if let Some(count) = self.places {
            query = query.places(count);
        }
        let answer = query.clone().solve();
        if !self
            .pieces
            .iter()
            .chain(&self.onward)
            .all(|placed| self.has_room(placed))
        {
            assert!(answer.unwrap_err().message().contains("solid start"));
            return false;
        }
        let choices = self.choices();
        if self.places.is_none() && self.among.is_none() {
            let heat = query.clone().heat_map().unwrap();
            assert!(self.solid_starts().all(|start| heat.get(start).is_none()));
            for &([square, _], cost) in &choices {
                assert_near(
                    heat.get(square).map_or(f64::INFINITY, |it| it.to_f64()),
                    cost,
                    1e-9,
                );
            }
        }
        let best = choices
            .iter()
            .map(|choice| choice.1)
            .fold(f64::INFINITY, f64::min);
        let meeting = answer.unwrap().found();
        assert_eq!(meeting.is_some(), best.is_finite(), "{query:?}");
        let Some(meeting) = meeting else {
            return false;
        };
        let chosen = [
            meeting.square,
            *meeting.places.last().unwrap_or(&meeting.square),
        ];
        let choice = choices.iter().find(|choice| choice.0 == chosen);
        assert_near(
            choice.expect("the places are allowed, and sorted").1,
            best,
            3e-9,
        );
        assert_near(meeting.cost.to_f64(), best, 3e-9);
        self.replay(&meeting);
        true
    }

    fn replay(&self, meeting: &Meeting) {
        assert_eq!(meeting.routes.len(), self.pieces.len());
        for (placed, route) in self.pieces.iter().zip(&meeting.routes) {
            assert_eq!(route.piece, placed.piece);
            let goal = route.place.map_or(meeting.square, |it| meeting.places[it]);
            self.seen_by(placed).replay(route, placed.square, goal);
        }
        if let Some(onward) = &self.onward {
            let route = meeting.onward.as_ref().unwrap();
            assert_eq!(route.piece, onward.piece);
            self.seen_by(onward)
                .replay(route, meeting.square, onward.square);
        }
    }
}

fn check_many(has_hexes: bool, solid: bool) {
    let mut met = 0;
    for seed in 0..400 {
        println!("seed {seed}");
        let layout = has_hexes.then_some(HexLayout::ALL[seed as usize % 4]);
        let case = Case::any(&mut Rng::with_seed(seed), layout, solid);
        met += u32::from(case.is_some_and(|case| case.check()));
    }
    assert!(met > 120, "{met}");
}

#[test]
fn on_hexes() {
    check_many(true, false);
}

#[test]
fn among_solid_starts() {
    check_many(false, true);
}

#[test]
fn on_hexes_among_solid_starts() {
    check_many(true, true);
}

#[test]
fn the_starts_are_blamed_only_where_they_are_the_cause() {
    let cause = |kind: &str| {
        let kind: Piece = kind.parse().unwrap();
        let pieces = [kind.at((0, 0)), kind.at((1, 0))];
        match meet(&Board::new(4, 1).unwrap(), &pieces)
            .solid(true)
            .solve()
            .unwrap()
        {
            Answer::Impossible(reason) => reason.cause().clone(),
            Answer::Found(meeting) => panic!("{meeting:?}"),
        }
    };
    assert_eq!(cause("wazir"), Cause::SolidStarts);
    assert!(matches!(cause("dabbaba"), Cause::Disconnected(..)));
}

#[test]
fn solid_starts_past_the_limit_or_without_collisions_are_refused() {
    let pieces = [(0, 0), (5, 5)].map(|square| Piece::knight().at(square));
    let large = Board::new(16_384, 16_384).unwrap();
    let time = knightmeet::limits::MEETING_TIME;
    for answer in [
        meet(&large, &pieces).solid(true).solve(),
        meet(&Board::infinite(), &pieces).solid(true).solve(),
        meet(&Board::default(), &pieces)
            .solid(true)
            .solve_without_collisions(time),
    ] {
        assert_eq!(answer.unwrap_err().kind(), ErrorKind::Refused);
    }
}
