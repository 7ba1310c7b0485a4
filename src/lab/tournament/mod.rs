//! All against all, from both sides of each scenario.

mod ratings;

use smallvec::{SmallVec, smallvec};

pub use self::ratings::Ratings;
use super::schedule::{Schedule, Stop};
use super::statistics::{ALPHA, Estimate, Sums};
use super::workers::{Tally, Workers, add_each};
use crate::dice::FightSeed;
use crate::encounter::Scenario;
use crate::sort::Sort;

/// A scenario of two sides, with the number of the player on each.
pub struct Pairing {
    pub players: [usize; 2],
    pub scenario: Scenario,
}

/// As in a comparison, all the games of one fight number are one observation.
#[derive(Clone, Debug)]
pub struct Tournament {
    pub fights: u64,
    players: usize,
    /// How many games each pair plays under one fight number.
    games: usize,
    /// These two are by player and then by rival.
    wins: Vec<Sums>,
    draws: Vec<u64>,
    /// By player: its wins against all rivals, and its points, at 2 for a win and 1 for a draw.
    all_wins: Vec<Sums>,
    points: Vec<u64>,
    /// For each two players, the products of their points.
    products: Vec<u64>,
}

impl Tournament {
    /// Each pair of the `players` must have as many of the `pairings`.
    pub fn run(
        players: usize,
        pairings: &[Pairing],
        schedule: &Schedule,
        workers: &Workers,
    ) -> (Tournament, Stop) {
        let seats: Vec<_> = pairings.iter().map(|pairing| pairing.players).collect();
        Tournament::gather(players, &seats, schedule, workers, |pairing, fight_seed| {
            pairings[pairing].scenario.play_with(fight_seed, &mut ()).winner()
        })
    }

    /// `play` gives the side that wins a pairing.
    fn gather(
        players: usize,
        seats: &[[usize; 2]],
        schedule: &Schedule,
        workers: &Workers,
        play: impl Fn(usize, FightSeed) -> Option<usize> + Sync,
    ) -> (Tournament, Stop) {
        let cells = players * players;
        let empty = Tournament {
            fights: 0,
            players,
            games: 2 * seats.len() / (cells - players),
            wins: vec![Sums::default(); cells],
            draws: vec![0; cells],
            all_wins: vec![Sums::default(); players],
            points: vec![0; players],
            products: vec![0; cells],
        };
        let play_all = |fight_seed, tournament: &mut Tournament| {
            let winners = (0..seats.len()).map(|pairing| play(pairing, fight_seed));
            tournament.add(seats.iter().copied().zip(winners));
        };
        schedule.play(workers, &empty, play_all, |so_far| {
            let pairs =
                (0..players).flat_map(|one| so_far.rivals(one).map(move |other| (one, other)));
            pairs.map(|(one, other)| so_far.win_rate(one, other).margin()).fold(0.0, f64::max)
        })
    }

    /// Adds the games of one fight number.
    fn add(&mut self, games: impl Iterator<Item = ([usize; 2], Option<usize>)>) {
        let count = self.players;
        let mut wins: SmallVec<[i64; 64]> = smallvec![0; count * count];
        let mut points: SmallVec<[u64; 8]> = smallvec![0; count];
        for (seats, winner) in games {
            for side in 0..2 {
                let (one, other) = (seats[side], seats[1 - side]);
                let (won, drew) = (winner == Some(side), winner.is_none());
                wins[one * count + other] += i64::from(won);
                self.draws[one * count + other] += u64::from(drew);
                points[one] += 2 * u64::from(won) + u64::from(drew);
            }
        }
        self.fights += 1;
        self.wins.iter_mut().zip(&wins).for_each(|(sums, &wins)| sums.add(wins));
        for (sums, row) in self.all_wins.iter_mut().zip(wins.chunks(count)) {
            sums.add(row.iter().sum());
        }
        add_each(&mut self.points, &points);
        for (cell, product) in self.products.iter_mut().enumerate() {
            *product += points[cell / count] * points[cell % count];
        }
    }

    pub fn rivals(&self, player: usize) -> impl Iterator<Item = usize> + use<> {
        (0..self.players).filter(move |&other| other != player)
    }

    fn rate(&self, wins: Sums, games: usize) -> Estimate {
        wins.sample(self.fights, 0..=games as i64, games).rate(ALPHA)
    }

    pub fn win_rate(&self, player: usize, rival: usize) -> Estimate {
        self.rate(self.wins[player * self.players + rival], self.games)
    }

    pub fn draw_rate(&self, player: usize, rival: usize) -> f64 {
        self.draws[player * self.players + rival] as f64
            / (self.fights.max(1) as f64 * self.games as f64)
    }

    pub fn overall_win_rate(&self, player: usize) -> Estimate {
        self.rate(self.all_wins[player], self.games * (self.players - 1))
    }

    pub fn overall_draw_rate(&self, player: usize) -> f64 {
        let rates = self.rivals(player).map(|rival| self.draw_rate(player, rival));
        rates.sum::<f64>() / (self.players - 1) as f64
    }

    /// In these a draw is half a win.
    pub fn ratings(&self) -> Ratings {
        let points: Vec<_> = self.points.iter().map(|&halves| halves as f64 / 2.0).collect();
        let row = |(products, own): (&[u64], &f64)| {
            let covariance = |(&product, other): (&u64, &f64)| {
                product as f64 / 4.0 - own * other / self.fights.max(1) as f64
            };
            products.iter().zip(&points).map(covariance).collect()
        };
        let spread = self.products.chunks(self.players).zip(&points).map(row).collect();
        Ratings::fit(&points, self.fights as f64 * self.games as f64, self.fights, spread)
    }

    /// The players, from the most points to the fewest, which is also the order of their ratings.
    pub fn ranking(&self) -> Vec<usize> {
        let mut players: Vec<_> = (0..self.players).collect();
        players.order_by_key(|&player| std::cmp::Reverse(self.points[player]));
        players
    }
}

impl Tally for Tournament {
    fn merge(&mut self, other: &Tournament) {
        self.fights += other.fights;
        let ours = self.wins.iter_mut().chain(&mut self.all_wins);
        ours.zip(other.wins.iter().chain(&other.all_wins))
            .for_each(|(ours, theirs)| ours.merge(*theirs));
        add_each(&mut self.draws, &other.draws);
        add_each(&mut self.points, &other.points);
        add_each(&mut self.products, &other.products);
    }

    fn fights_per_number(&self) -> u64 {
        (self.games * self.players * (self.players - 1) / 2) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::mix;

    /// Players whose true ratings are `elo`. All the games of a fight number turn on one throw.
    fn simulate(elo: &[f64], seed: u64, fights: u64, workers: &Workers) -> Tournament {
        let all = (0..elo.len()).flat_map(|one| (0..elo.len()).map(move |other| [one, other]));
        let seats: Vec<_> = all.filter(|[one, other]| one != other).collect();
        let play = |pairing: usize, fight_seed: FightSeed| {
            let [one, other] = seats[pairing];
            let throw =
                (mix(mix(1, fight_seed.seed), fight_seed.fight) >> 11) as f64 / (1u64 << 53) as f64;
            let (first, second) = (one.min(other), one.max(other));
            let first_wins = throw < 1.0 / (1.0 + 10f64.powf((elo[second] - elo[first]) / 400.0));
            Some(usize::from(first_wins != (first == one)))
        };
        Tournament::gather(elo.len(), &seats, &Schedule::new(seed, 0..fights), workers, play).0
    }

    #[test]
    fn intervals_cover_the_true_ratings_though_games_share_their_luck() {
        let (elo, workers) = ([150.0, -200.0, 0.0, 50.0], Workers::silent(1));
        let mut misses = [0; 3];
        for seed in 0..600 {
            let tournament = simulate(&elo, seed, 100, &workers);
            let ratings = tournament.ratings();
            let found = [ratings.of(0), ratings.lead(1, 3), tournament.win_rate(3, 2)];
            let truths = [150.0, -250.0, 1.0 / (1.0 + 10f64.powf(-50.0 / 400.0))];
            for ((count, found), truth) in misses.iter_mut().zip(found).zip(truths) {
                *count += u32::from(!(found.low..=found.high).contains(&truth));
            }
        }
        // 5% of 600 is 30, with a standard error of 5.3.
        assert!(misses.iter().all(|count| (15..=43).contains(count)), "{misses:?}");
    }

    #[test]
    fn equals_are_seldom_told_apart_however_few_the_fights() {
        let workers = Workers::silent(1);
        for fights in [1, 2, 3, 5, 8] {
            let is_false = |&seed: &u64| {
                !simulate(&[0.0; 4], seed, fights, &workers).ratings().lead(0, 3).contains(0.0)
            };
            // 5% of 400 is 20, with a standard error of 4.4.
            assert!((0..400).filter(is_false).count() <= 30, "{fights}");
        }
    }

    #[test]
    fn a_clean_sweep_is_rated_as_if_one_more_game_were_drawn() {
        let tournament = simulate(&[1e5, 0.0], 0, 50, &Workers::silent(1));
        let lead = tournament.ratings().lead(0, 1);
        assert!((lead.value - 400.0 * (100.5f64 / 0.5).log10()).abs() < 1e-6, "{lead:?}");
        assert!(lead.low > 0.0 && lead.high.is_finite() && lead.margin() > 100.0, "{lead:?}");
    }
}
