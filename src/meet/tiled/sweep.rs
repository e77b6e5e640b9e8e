//! Searches from each of some pieces, towards the places that are still in the running.

use super::party::{Member, Party};
use super::share::{share, worth};
use super::tally::Tally;
use crate::distance::tiles::{Course, Fence, Floor, PARTS, Progress, Stop, Wave};
use crate::{Control, Objective};

/// The waves of the other threads, kept from one sweep to the next.
pub(super) struct Sweeper<'a> {
    party: &'a Party<'a>,
    floor: &'a Floor,
    control: &'a Control,
    progress: &'a Progress<'a>,
    waves: Vec<Option<Wave<'a>>>,
}

/// A thread's memory. It is made on that thread, and only if a search comes its way.
enum Worker<'w, 'a> {
    First(&'w mut Wave<'a>, &'w mut Tally),
    Other(&'w mut Option<Wave<'a>>, Option<Tally>),
}

impl<'a> Sweeper<'a> {
    pub fn new(
        party: &'a Party<'a>,
        floor: &'a Floor,
        control: &'a Control,
        progress: &'a Progress<'a>,
    ) -> Self {
        Self {
            party,
            floor,
            control,
            progress,
            waves: Vec::new(),
        }
    }

    /// How many threads a sweep of this many searches takes.
    pub fn threads(&self, searches: usize) -> usize {
        worth(self.control, searches, self.floor.area.squares() / 12)
    }

    /// Counts `members` into `tally`.
    pub fn sweep(
        &mut self,
        wave: &mut Wave<'a>,
        tally: &mut Tally,
        members: &[&Member],
    ) -> Result<(), Stop> {
        let (party, floor, progress) = (self.party, self.floor, self.progress);
        let helpers = self.threads(members.len()) - 1;
        self.waves
            .resize_with(self.waves.len().max(helpers), || None);
        let others = self.waves.iter_mut().take(helpers);
        let (places, ceiling) = match others.len() {
            0 => (Vec::new(), None),
            _ => (tally.places.clone(), tally.ceiling),
        };
        let workers = std::iter::once(Worker::First(wave, tally))
            .chain(others.map(|wave| Worker::Other(wave, None)));
        let workers = share(
            self.control,
            workers.collect(),
            members,
            |worker, member| {
                let (wave, tally) = match worker {
                    Worker::First(wave, tally) => (&mut **wave, &mut **tally),
                    Worker::Other(wave, tally) => (
                        wave.get_or_insert_with(|| Wave::new(floor, progress)),
                        tally.get_or_insert_with(|| {
                            Tally::new(party.objective, floor, places.clone(), ceiling)
                        }),
                    ),
                };
                count_in(party, member, wave, tally)?;
                progress.finish_search().map_err(Stop::from)
            },
        )?;
        let mut workers = workers.into_iter();
        if let Some(Worker::First(_, tally)) = workers.next() {
            for worker in workers {
                if let Worker::Other(_, Some(other)) = worker {
                    tally.absorb(&other);
                }
            }
        }
        Ok(())
    }
}

fn count_in(
    party: &Party,
    member: &Member,
    wave: &mut Wave,
    tally: &mut Tally,
) -> Result<(), Stop> {
    let fence = tally
        .ceiling
        .map(|ceiling| fence(party, member, wave.floor, tally, ceiling));
    let course = Course {
        moves: party.kind_of(member).moves,
        start: member.start,
        fences: fence.as_slice(),
    };
    let mut missing = tally.places.iter().peekable();
    wave.spread(&course, |wave| {
        while missing
            .next_if(|place| !(place.squares & !wave.seen(place.tile)).any())
            .is_some()
        {}
        missing.peek().is_none()
    })?;
    tally.add(wave, member.weight);
    Ok(())
}

/// Lets through every route of `member` that can be part of a meeting within `ceiling`.
fn fence(party: &Party, member: &Member, floor: &Floor, tally: &Tally, ceiling: u64) -> Fence {
    let compass = &party.kind_of(member).compass;
    let mut fence = Fence::SHUT;
    for place in tally.places.iter().filter(|place| place.squares.any()) {
        let area = floor.area_of(place.tile);
        let time = match party.objective {
            Objective::Total => compass.greatest_bound(member.start, area) + place.spare,
            Objective::Longest => ceiling as i64 * PARTS,
        };
        fence.allow(&compass.lowest(area), time);
    }
    fence
}
