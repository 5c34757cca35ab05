//! How much further a second thread lets a search see. Far fewer searches measure that than measure strength.

use crate::gain::Gain;
use crate::player::Player;
use shashki::engine::Analysis;
use shashki::rules::History;
use std::time::Duration;

/// The totals of a search of each opening by each player.
#[derive(Default)]
pub struct Reach {
    /// For each opening, the depth that a second thread added.
    plies_by_threads: Vec<f64>,
    /// The same for twice the time.
    plies_by_time: Vec<f64>,
    nodes_of_one: u64,
    nodes_of_two: u64,
    /// Those of two searches at once that share nothing. It is the most that this machine lets two threads do.
    nodes_of_two_apart: u64,
}

impl Reach {
    pub fn measure(&mut self, starts: &[History], time: Duration) {
        let mut players = [Player::new(1, time), Player::new(2, time), Player::new(1, 2 * time)];
        let [one, two, longer] = players.each_mut().map(|player| player.search_each(starts));
        let added_to_one = |more: &[Analysis]| -> Vec<f64> {
            more.iter().zip(&one).map(|(more, one)| f64::from(more.depth) - f64::from(one.depth)).collect()
        };
        self.plies_by_threads.extend(added_to_one(&two));
        self.plies_by_time.extend(added_to_one(&longer));

        let nodes = |searches: &[Analysis]| searches.iter().map(|search| search.nodes).sum::<u64>();
        let search_apart = || nodes(&Player::new(1, time).search_each(starts));
        let (first, second) = rayon::join(search_apart, search_apart);
        self.nodes_of_one += nodes(&one);
        self.nodes_of_two += nodes(&two);
        self.nodes_of_two_apart += first + second;
    }

    pub fn report(&self) {
        let by_threads = Gain::mean_of(&self.plies_by_threads);
        let by_time = Gain::mean_of(&self.plies_by_time);
        println!("Plies: {by_threads:.2} by two threads, {by_time:.2} by time: {:.0}%", by_threads.percent_of(by_time));
        let [two, apart] = [self.nodes_of_two, self.nodes_of_two_apart].map(|n| n as f64 / self.nodes_of_one as f64);
        println!("Nodes: {two:.2} times one thread's on two, and {apart:.2} times in two searches at once");
    }
}
