//! `hub`: our engine for other programs. It writes nothing to standard error, which some read as output.

use super::input::RulesArgument;
use super::output::{Outcome, print_line};
use crate::arena::hub::serve;
use crate::engine::Engine;

/// The arguments of `hub`.
#[derive(clap::Args)]
pub struct Hub {
    #[command(flatten)]
    of: RulesArgument,
    /// Use the endgame tables that are already built for these rules
    #[arg(long)]
    tables: bool,
}

impl Hub {
    pub fn run(self) -> Outcome {
        let mut engine = Engine::default();
        if self.tables {
            engine.set_tables(super::tables::already_built(self.of.rules, &mut |_problem| {}));
        }
        serve(engine, self.of.rules, std::io::stdin().lock(), &|message| {
            if print_line(&message.to_string()).is_err() {
                std::process::exit(0);
            }
        });
        Ok(())
    }
}
