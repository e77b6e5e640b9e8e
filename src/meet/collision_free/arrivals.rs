//! Sorted arrival times, the form of every bound on one meeting square.
//!
//! As a lower bound, entry `i` is a time before which no plan has more than `i` pieces there.
//! Each operation is O(pieces). A list takes 400 kB at most, so the few that are at hand fit in the
//! headroom that `memory` leaves.

use super::network::Time;
use crate::Objective;
use crate::meet::pool::Trial;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Arrivals(pub Vec<u32>);

impl Arrivals {
    /// The times if every piece went straight there.
    pub fn unhindered(distances: impl Iterator<Item = u32>) -> Self {
        let mut times: Vec<u32> = distances.collect();
        times.sort_unstable();
        Self(times)
    }

    /// The same, on a square that all can reach, for groups with these `delays`.
    pub fn of_trial(trial: &Trial, delays: impl Iterator<Item = Time>) -> Self {
        let trips = trial.trips.iter().flatten().zip(delays);
        Self::unhindered(trips.map(|(trip, delay)| trip.parts().0 as u32 + delay as u32))
    }

    /// Makes one bound of two.
    pub fn raise_to(&mut self, other: &Self) {
        for (time, &due) in self.0.iter_mut().zip(&other.0) {
            *time = due.max(*time);
        }
    }

    /// The times if they queued to enter, `per_step` at a time.
    pub fn queued(mut self, per_step: usize) -> Self {
        self.queue_from(0, per_step);
        self
    }

    /// Puts off arrival `number` until `time`, and those after it as far as they must queue.
    pub fn postpone(&mut self, number: usize, time: u32, per_step: usize) {
        for due in self.0[number..].iter_mut().take_while(|due| **due < time) {
            *due = time;
        }
        self.queue_from(number, per_step);
    }

    fn queue_from(&mut self, first: usize, per_step: usize) {
        let times = &mut self.0[first..];
        let per_step = per_step.max(1);
        for number in per_step..times.len() {
            times[number] = times[number].max(times[number - per_step] + 1);
        }
    }

    /// The queue in which one piece more may pass, once: the one that starts on the square.
    pub fn queued_but_one(&self, per_step: usize) -> Self {
        let queued = self.clone().queued(per_step);
        let earlier = [0].into_iter().chain(queued.0);
        Self(
            self.0
                .iter()
                .zip(earlier)
                .map(|(&due, ahead)| due.max(ahead))
                .collect(),
        )
    }

    pub fn last(&self) -> u32 {
        self.0[self.0.len() - 1]
    }

    pub fn cost(&self, objective: Objective) -> u64 {
        match objective {
            Objective::Total => self.0.iter().map(|&time| u64::from(time)).sum(),
            Objective::Longest => self.last().into(),
        }
    }
}
