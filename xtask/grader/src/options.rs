//! The flags that every command which marks has in common.
//!
//! They are not derived: clap's macros would make a student's first `submit` build serde again.

use clap::{ArgMatches, Args, Command, Error, FromArgMatches};
use serde::{Deserialize, Serialize};
use ui::flags::flag;

/// How marks are given.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Rules {
    pub borrow: bool,
    pub all_or_nothing: bool,
    /// The part of an exercise's points, from 0 to 1, that its hidden cases carry. With none, each counts like any case.
    pub hidden_share: Option<f64>,
}

impl Args for Rules {
    fn augment_args(command: Command) -> Command {
        command.args([
            flag("borrow", "Mark on the solutions of the prerequisites alone, without first trying the student's own"),
            flag("all-or-nothing", "Give an exercise nothing unless all of its cases pass"),
        ])
    }

    fn augment_args_for_update(command: Command) -> Command {
        Rules::augment_args(command)
    }
}

impl FromArgMatches for Rules {
    fn from_arg_matches(args: &ArgMatches) -> Result<Rules, Error> {
        Ok(Rules {
            borrow: args.get_flag("borrow"),
            all_or_nothing: args.get_flag("all-or-nothing"),
            hidden_share: None,
        })
    }

    fn update_from_arg_matches(&mut self, args: &ArgMatches) -> Result<(), Error> {
        Rules::from_arg_matches(args).map(|rules| *self = rules)
    }
}
