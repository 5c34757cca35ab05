//! Every public item of `shashki::game`.

use super::*;

fn clocks() {
    implements!(shashki::game::Clocks: Clone + Copy + Debug + Eq + PartialEq + Portable);
    let _: Clocks = Clocks::new(any::<Duration>(), any::<Duration>());
    let _: Duration = Clocks::base(any::<&Clocks>());
    let _: Duration = Clocks::increment(any::<&Clocks>());
    let _: Duration = Clocks::left(any::<&Clocks>(), any::<Side>());
    Clocks::set_left(any::<&mut Clocks>(), any::<Side>(), any::<Duration>());
}

fn colour() {
    implements!(shashki::game::Colour: Clone + Copy + Debug + Eq + PartialEq + Portable);
    let _ = Colour::Green;
    let _ = Colour::Red;
    let _ = Colour::Blue;
    let _ = Colour::Yellow;
}

fn mark() {
    implements!(shashki::game::Mark: Clone + Copy + Debug + Display + Eq + PartialEq + Portable);
    let _: Mark = Mark::GOOD;
    let _: Mark = Mark::MISTAKE;
    let _: Mark = Mark::BRILLIANT;
    let _: Mark = Mark::BLUNDER;
    let _: Mark = Mark::INTERESTING;
    let _: Mark = Mark::DUBIOUS;
    let _: bool = Mark::judges_move(any::<Mark>());
    let _: Option<Mark> = Mark::from_text(any::<&str>());
}

fn notes() {
    implements!(shashki::game::Notes: Clone + Debug + Default + Eq + PartialEq + Portable);
    let _: bool = Notes::is_empty(any::<&Notes>());
    let _: String = any::<Notes>().intro;
    let _: String = any::<Notes>().comment;
    let _: Vec<Mark> = any::<Notes>().marks;
    let _: Vec<Shape> = any::<Notes>().shapes;
}

fn shape() {
    implements!(shashki::game::Shape: Clone + Copy + Debug + Display + Eq + PartialEq + Portable);
    let _: Shape = Shape::new(any::<Colour>(), any::<Square>(), any::<Square>());
    let _: bool = Shape::is_circle(any::<&Shape>());
    let _: Option<Shape> = Shape::from_text(any::<&str>());
    let _: Colour = any::<Shape>().colour;
    let _: Square = any::<Shape>().from;
    let _: Square = any::<Shape>().to;
}

fn outcome() {
    implements!(shashki::game::Outcome: Clone + Copy + Debug + Eq + PartialEq + Portable);
    let _: Outcome = Outcome::new(any::<Option<Side>>(), any::<Option<Reason>>());
    let _: Option<Side> = any::<Outcome>().winner;
    let _: Option<Reason> = any::<Outcome>().reason;
}

fn reason() {
    implements!(shashki::game::Reason: Clone + Copy + Debug + Eq + PartialEq + Portable);
    let _: &'static str = Reason::name(any::<Reason>());
    let _ = Reason::Resignation;
    let _ = Reason::Agreement;
    let _ = Reason::Time;
}

fn node_id() {
    implements!(shashki::game::NodeId: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + Portable);
}

fn tree() {
    implements!(shashki::game::Tree: Clone + Debug + Eq + PartialEq + Portable);
    let _: NodeId = Tree::ROOT;
    let _: Tree = Tree::new(any::<Position>());
    let _: &Position = Tree::start(any::<&Tree>());
    let _: NodeId = Tree::tip(any::<&Tree>());
    let _: &Position = Tree::position(any::<&Tree>(), any::<NodeId>());
    let _: Option<Move> = Tree::last_move(any::<&Tree>(), any::<NodeId>());
    let _: Option<NodeId> = Tree::parent(any::<&Tree>(), any::<NodeId>());
    let _: usize = Tree::ply(any::<&Tree>(), any::<NodeId>());
    let _: usize = Tree::move_number(any::<&Tree>(), any::<NodeId>());
    let _: Vec<NodeId> = Tree::children(any::<&Tree>(), any::<NodeId>()).collect();
    let _: Option<NodeId> = Tree::next(any::<&Tree>(), any::<NodeId>());
    let _: Vec<NodeId> = Tree::line_after(any::<&Tree>(), any::<NodeId>()).collect();
    let _: Vec<NodeId> = Tree::variations(any::<&Tree>(), any::<NodeId>()).collect();
    let _: Vec<NodeId> = Tree::main_line(any::<&Tree>()).collect();
    let _: Vec<NodeId> = Tree::back_from(any::<&Tree>(), any::<NodeId>()).collect();
    let _: bool = Tree::is_main(any::<&Tree>(), any::<NodeId>());
    let _: Vec<NodeId> = Tree::walk(any::<&Tree>()).collect();
    let _: History = Tree::history(any::<&Tree>(), any::<NodeId>());
    let _: &Notes = Tree::notes(any::<&Tree>(), any::<NodeId>());
    let _: &mut Notes = Tree::notes_mut(any::<&mut Tree>(), any::<NodeId>());
    let _: Option<NodeId> = Tree::push(any::<&mut Tree>(), any::<&Move>());
    let _: Option<NodeId> = Tree::add(any::<&mut Tree>(), any::<NodeId>(), any::<&Move>());
    Tree::set_tip(any::<&mut Tree>(), any::<NodeId>());
    Tree::promote(any::<&mut Tree>(), any::<NodeId>());
    Tree::remove(any::<&mut Tree>(), any::<NodeId>());
}

fn game() {
    implements!(shashki::game::Game: Clone + Debug + Eq + PartialEq + Portable);
    let _: Game = Game::new(any::<Position>());
    let _: Rules = Game::rules(any::<&Game>());
    let _: &Player = Game::player(any::<&Game>(), any::<Side>());
    let _: &mut Player = Game::player_mut(any::<&mut Game>(), any::<Side>());
    let _: Option<End> = Game::end(any::<&Game>());
    let _: Option<Outcome> = Game::outcome(any::<&Game>());
    let _: GameId = any::<Game>().id;
    let _: Tree = any::<Game>().tree;
    let _: Player = any::<Game>().white;
    let _: Player = any::<Game>().black;
    let _: String = any::<Game>().event;
    let _: String = any::<Game>().date;
    let _: Vec<(String, String)> = any::<Game>().tags;
    let _: Option<Outcome> = any::<Game>().declared;
    let _: Option<Clocks> = any::<Game>().clocks;
}

fn player() {
    implements!(shashki::game::Player: Clone + Debug + Default + Eq + PartialEq + Portable);
    let _: String = any::<Player>().name;
    let _: Option<u8> = any::<Player>().level;
}

fn game_id() {
    implements!(shashki::game::GameId: Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Portable);
    let _: GameId = GameId::random();
    let _: Option<GameId> = GameId::from_text(any::<&str>());
}
