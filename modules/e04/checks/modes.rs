//! Modes as cases write them: with names for seats, and numbers for faces.

use std::collections::BTreeMap;

use e04::{Attempt, Cup, Face, Miss, Mode, Seat, Sirotage, Table, Target, Throw, Wager};
use probe::law::ensure;
use probe::refuse;
use serde::{Deserialize, Serialize};

type Bets = BTreeMap<String, i64>;

#[derive(Serialize, Deserialize)]
#[serde(tag = "tag")]
pub enum Written {
    Throwing {
        cup: Vec<i64>,
    },
    Thrown {
        dice: [i64; 3],
    },
    Caillou {
        value: i64,
        first: String,
    },
    Race {
        dice: [i64; 3],
        callers: Vec<String>,
    },
    Betting {
        value: i64,
        bets: Bets,
    },
    SirotageWon {
        value: i64,
        bets: Bets,
    },
    SirotageLost {
        value: i64,
        bets: Bets,
        face: i64,
        first: Option<String>,
    },
    Civet {
        target: Target,
        stake: i64,
        cup: Vec<i64>,
    },
    Grelottine {
        challenger: String,
        target: Target,
        stake: i64,
        cup: Vec<i64>,
    },
    GrelottineOver {
        challenger: String,
        winnings: i64,
    },
    Soufflette {
        opponent: String,
        attempt: Try,
        cup: Vec<i64>,
    },
    SouffletteOver {
        opponent: String,
        success: Option<Try>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Attempt")]
enum AttemptName {
    First,
    Second,
    Third,
}

/// An `Attempt`, by its name.
#[derive(Serialize, Deserialize)]
pub struct Try(#[serde(with = "AttemptName")] pub Attempt);

/// The face of a number that is known to be from 1 to 6.
pub fn face(pips: i64) -> Face {
    let (face, complaint) = (Face::new(pips), format!("Face::new({pips}) gave None."));
    ensure(face.is_some(), &complaint);
    face.expect(&complaint)
}

pub fn throw(dice: [i64; 3]) -> Throw {
    Throw::new(dice.map(face))
}

pub fn cup(dice: &[i64]) -> Cup {
    match *dice {
        [] => Cup::Empty,
        [first] => Cup::One(face(first)),
        [first, second] => Cup::Two(face(first), face(second)),
        _ => refuse("a cup holds two dice at most".into()),
    }
}

pub fn dice_in(cup: Cup) -> Vec<i64> {
    match cup {
        Cup::Empty => Vec::new(),
        Cup::One(first) => vec![first.pips()],
        Cup::Two(first, second) => vec![first.pips(), second.pips()],
    }
}

impl Written {
    /// The mode that this stands for. `seat` finds a player by name.
    pub fn mode(self, seat: impl Fn(&str) -> Seat) -> Mode {
        let sirotage = |value, bets: Bets| Sirotage {
            value: face(value),
            bets: bets
                .iter()
                .map(|(name, &on)| (seat(name), face(on)))
                .collect(),
        };
        match self {
            Written::Throwing { cup: dice } => Mode::Throwing(cup(&dice)),
            Written::Thrown { dice } => Mode::Thrown(throw(dice)),
            Written::Caillou { value, first } => Mode::Caillou {
                value: face(value),
                first: seat(&first),
            },
            Written::Race { dice, callers } => Mode::Race {
                throw: throw(dice),
                callers: callers.iter().map(|name| seat(name)).collect(),
            },
            Written::Betting { value, bets } => Mode::Betting(sirotage(value, bets)),
            Written::SirotageWon { value, bets } => Mode::SirotageWon(sirotage(value, bets)),
            Written::SirotageLost {
                value,
                bets,
                face: shown,
                first,
            } => Mode::SirotageLost(Miss {
                sirotage: sirotage(value, bets),
                face: face(shown),
                first: first.map(|name| seat(&name)),
            }),
            Written::Civet {
                target,
                stake,
                cup: dice,
            } => Mode::Civet {
                wager: Wager { target, stake },
                cup: cup(&dice),
            },
            Written::Grelottine {
                challenger,
                target,
                stake,
                cup: dice,
            } => Mode::Grelottine {
                challenger: seat(&challenger),
                wager: Wager { target, stake },
                cup: cup(&dice),
            },
            Written::GrelottineOver {
                challenger,
                winnings,
            } => Mode::GrelottineOver {
                challenger: seat(&challenger),
                winnings,
            },
            Written::Soufflette {
                opponent,
                attempt,
                cup: dice,
            } => Mode::Soufflette {
                opponent: seat(&opponent),
                attempt: attempt.0,
                cup: cup(&dice),
            },
            Written::SouffletteOver { opponent, success } => Mode::SouffletteOver {
                opponent: seat(&opponent),
                success: success.map(|attempt| attempt.0),
            },
        }
    }

    pub fn of(mode: Mode, table: &Table) -> Written {
        let name = |seat| table.player(seat).name.clone();
        let bets = |sirotage: &Sirotage| -> Bets {
            let bets = sirotage.bets.iter();
            bets.map(|(&seat, on)| (name(seat), on.pips())).collect()
        };
        match mode {
            Mode::Throwing(cup) => Written::Throwing { cup: dice_in(cup) },
            Mode::Thrown(throw) => Written::Thrown { dice: throw.pips() },
            Mode::Caillou { value, first } => Written::Caillou {
                value: value.pips(),
                first: name(first),
            },
            Mode::Race { throw, callers } => Written::Race {
                dice: throw.pips(),
                callers: callers.into_iter().map(name).collect(),
            },
            Mode::Betting(sirotage) => Written::Betting {
                value: sirotage.value.pips(),
                bets: bets(&sirotage),
            },
            Mode::SirotageWon(sirotage) => Written::SirotageWon {
                value: sirotage.value.pips(),
                bets: bets(&sirotage),
            },
            Mode::SirotageLost(miss) => Written::SirotageLost {
                value: miss.sirotage.value.pips(),
                bets: bets(&miss.sirotage),
                face: miss.face.pips(),
                first: miss.first.map(name),
            },
            Mode::Civet { wager, cup } => Written::Civet {
                target: wager.target,
                stake: wager.stake,
                cup: dice_in(cup),
            },
            Mode::Grelottine {
                challenger,
                wager,
                cup,
            } => Written::Grelottine {
                challenger: name(challenger),
                target: wager.target,
                stake: wager.stake,
                cup: dice_in(cup),
            },
            Mode::GrelottineOver {
                challenger,
                winnings,
            } => Written::GrelottineOver {
                challenger: name(challenger),
                winnings,
            },
            Mode::Soufflette {
                opponent,
                attempt,
                cup,
            } => Written::Soufflette {
                opponent: name(opponent),
                attempt: Try(attempt),
                cup: dice_in(cup),
            },
            Mode::SouffletteOver { opponent, success } => Written::SouffletteOver {
                opponent: name(opponent),
                success: success.map(Try),
            },
        }
    }
}
