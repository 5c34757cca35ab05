//! Every public item of `shashki::engine`.

use super::*;

fn analysis() {
    implements!(shashki::engine::Analysis: Clone + Debug + Default + PartialEq + Portable);
    let _: Option<Move> = Analysis::best_move(any::<&Analysis>());
    let _: Score = Analysis::score(any::<&Analysis>());
    let _: Vec<Line> = any::<Analysis>().lines;
    let _: u32 = any::<Analysis>().depth;
    let _: u64 = any::<Analysis>().nodes;
    let _: Duration = any::<Analysis>().elapsed;
}

fn line() {
    implements!(shashki::engine::Line: Clone + Debug + PartialEq + Portable);
    let _: Vec<Move> = any::<Line>().moves;
    let _: Score = any::<Line>().score;
}

fn level() {
    implements!(shashki::engine::Level: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + Portable);
    let _: Level = Level::WEAKEST;
    let _: Level = Level::STRONGEST;
    let _: Option<Level> = Level::new(any::<u8>());
    let _: Vec<Level> = Level::all().rev().collect();
    let _: u8 = Level::number(any::<Level>());
    let _: u16 = Level::rating(any::<Level>(), any::<Rules>());
}

fn limits() {
    implements!(shashki::engine::Limits: Clone + Debug + Default + Portable);
    let _: Limits = Limits::depth(any::<Limits>(), any::<u32>());
    let _: Limits = Limits::nodes(any::<Limits>(), any::<u64>());
    let _: Limits = Limits::time(any::<Limits>(), any::<Duration>());
    let _: Limits = Limits::clock(any::<Limits>(), any::<Duration>(), any::<Duration>(), any::<Option<u32>>());
    let _: Limits = Limits::lines(any::<Limits>(), any::<usize>());
    let _: Limits = Limits::level(any::<Limits>(), any::<Level>());
    let _: Limits = Limits::no_book(any::<Limits>());
    let _: Limits = Limits::seed(any::<Limits>(), any::<u64>());
}

fn stop() {
    implements!(shashki::engine::Stop: Clone + Debug + Default + Portable);
    Stop::raise(any::<&Stop>());
    let _: bool = Stop::is_raised(any::<&Stop>());
}

fn score() {
    implements!(shashki::engine::Score: Clone + Copy + Debug + Default + Display + Eq + Neg + Ord + PartialEq + PartialOrd + Portable);
    let _: Score = Score::LOST;
    let _: i32 = Score::hundredths(any::<Score>());
    let _: Option<i32> = Score::win_in(any::<Score>());
    let _: f32 = Score::chances(any::<Score>(), any::<Rules>());
}

fn engine() {
    implements!(shashki::engine::Engine: Default + Portable);
    let _: usize = Engine::DEFAULT_HASH_MB;
    let _: Engine = Engine::new(any::<usize>());
    Engine::set_hash(any::<&mut Engine>(), any::<usize>());
    Engine::set_threads(any::<&mut Engine>(), any::<usize>());
    Engine::clear(any::<&mut Engine>());
    let _: Analysis = Engine::analyse(any::<&mut Engine>(), any::<&History>(), any::<&Limits>());
    let _: Analysis = Engine::analyse_with(
        any::<&mut Engine>(),
        any::<&History>(),
        any::<&Limits>(),
        any::<&Stop>(),
        any::<&mut dyn FnMut(&Analysis)>(),
    );
}
