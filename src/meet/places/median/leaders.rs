//! The sites of greatest worth in each region, as many as its quota: the relaxation's choice.

pub(super) struct Leaders<'a> {
    quotas: &'a [usize],
    /// For each region, worths and their owners, from the greatest.
    regions: Vec<Vec<(f64, usize)>>,
    /// For each region, the worth that a site has to beat.
    floors: Vec<f64>,
}

impl<'a> Leaders<'a> {
    /// No quota is 0.
    pub fn new(quotas: &'a [usize]) -> Self {
        Self {
            quotas,
            regions: vec![Vec::new(); quotas.len()],
            floors: vec![0.0; quotas.len()],
        }
    }

    pub fn clear(&mut self) {
        self.regions.iter_mut().for_each(Vec::clear);
        self.floors.fill(0.0);
    }

    #[inline(always)]
    pub fn floor(&self, region: usize) -> f64 {
        self.floors[region]
    }

    #[inline(always)]
    pub fn offer(&mut self, region: usize, worth: f64, owner: usize) {
        if worth > self.floors[region] {
            self.admit(region, worth, owner);
        }
    }

    fn admit(&mut self, region: usize, worth: f64, owner: usize) {
        let quota = self.quotas[region];
        let leaders = &mut self.regions[region];
        leaders.truncate(quota - 1);
        let rank = leaders.partition_point(|leader| leader.0 >= worth);
        leaders.insert(rank, (worth, owner));
        if leaders.len() == quota {
            self.floors[region] = leaders[quota - 1].0;
        }
    }

    pub fn owners(&self) -> impl Iterator<Item = usize> {
        self.regions.iter().flatten().map(|leader| leader.1)
    }

    /// The lower bound, if every site has been offered with its worth under `multipliers`.
    pub fn bound(&self, multipliers: &[f64]) -> f64 {
        let worths = self.regions.iter().flatten().map(|leader| leader.0);
        multipliers.iter().sum::<f64>() - worths.sum::<f64>()
    }
}
