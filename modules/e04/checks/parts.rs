//! The fixture functions that each try one function alone.
//!
//! The crate does not export its rules. One event in the right mode makes `step`
//! call just one of them.

use e04::{Call, step, update, winner};
use e04::{Combination, Event, Face, Game, Landed, Player, Seat, Table, Turn, Wager};
use probe::law::ensure;
use probe::{Input, Suite, refuse};
use serde::{Deserialize, Serialize};

use super::modes::{Try, Written, cup, dice_in, face, throw};
use super::sheet::{Row, Standing, sheet, standing, table};
use super::{newcomers, seated};

pub fn suite() -> Suite {
    Suite::default()
        .call("e04.newFace", |input| {
            Face::new(input.get("pips")).map(Face::pips)
        })
        .call("e04.newThrow", |input| throw(input.get("dice")).pips())
        .call("e04.newPlayer", |input| {
            Row::of(&Player::new(&input.get::<String>("name")))
        })
        .call("e04.with", landed)
        .call("e04.points", |input| combination(input).points())
        .call("e04.startsRace", |input| {
            throw(input.get("dice")).starts_race()
        })
        .call("e04.throwDie", |input| mode(rolled(input, "Throwing")))
        .call("e04.settleThrow", |input| settled(input, "Thrown"))
        .call("e04.call", called)
        .call("e04.settleCaillou", |input| settled(input, "Caillou"))
        .call("e04.settleRace", |input| settled(input, "Race"))
        .call("e04.bet", |input| {
            let (player, face) = (player(input, "player"), input.get("face"));
            shown(step(
                turn(input, &newcomers(input)),
                &Event::Bet { player, face },
            ))
        })
        .call("e04.sirotageDie", |input| mode(rolled(input, "Betting")))
        .call("e04.sirop", |input| {
            require(input, "SirotageLost");
            let (player, call) = (player(input, "player"), Call::Sirop);
            mode(step(
                turn(input, &newcomers(input)),
                &Event::Call { player, call },
            ))
        })
        .call("e04.settleSirotage", |input| settled(input, "SirotageWon"))
        .call("e04.settleMiss", |input| settled(input, "SirotageLost"))
        .call("e04.winnings", |input| {
            let (target, stake) = (input.get("target"), input.get("stake"));
            Wager { target, stake }.winnings(throw(input.get("dice")))
        })
        .call("e04.civetDie", |input| {
            let turn = rolled(input, "Civet");
            Owed {
                owed: turn.owed,
                mode: mode(turn),
            }
        })
        .call("e04.grelottineDie", |input| {
            mode(rolled(input, "Grelottine"))
        })
        .call("e04.settleGrelottine", |input| {
            settled(input, "GrelottineOver")
        })
        .call("e04.prize", |input| input.get::<Try>("attempt").0.prize())
        .call("e04.souffletteDie", |input| {
            mode(rolled(input, "Soufflette"))
        })
        .call("e04.settleSoufflette", |input| {
            settled(input, "SouffletteOver")
        })
        .call("e04.winner", |input| {
            let table = table(&seated(input));
            let first = seat(input, &table, &input.get::<String>("first"));
            winner(&table, first).map(|seat| table.player(seat).name.clone())
        })
        .call("e04.update", updated)
}

#[derive(Serialize)]
#[serde(tag = "tag")]
enum Left {
    Partly { cup: Vec<i64> },
    Fully { dice: [i64; 3] },
}

fn landed(input: &Input) -> Left {
    match cup(&input.get::<Vec<i64>>("cup")).with(face(input.get("face"))) {
        Landed::Partly(cup) => Left::Partly { cup: dice_in(cup) },
        Landed::Fully(throw) => Left::Fully { dice: throw.pips() },
    }
}

fn combination(input: &Input) -> Combination {
    #[derive(Deserialize)]
    struct Made {
        kind: String,
        value: Option<i64>,
    }
    let Made { kind, value } = input.get("combination");
    match (kind.as_str(), value) {
        ("CulDeChouette", Some(value @ 1..=6)) => Combination::CulDeChouette(face(value)),
        ("ChouetteVelute", Some(value @ 1..=6)) => Combination::ChouetteVelute(face(value)),
        ("Velute", Some(value @ 1..=6)) => Combination::Velute(face(value)),
        ("Chouette", Some(value @ 1..=6)) => Combination::Chouette(face(value)),
        ("Suite", None) => Combination::Suite,
        ("Soufflette", None) => Combination::Soufflette,
        ("Neant", None) => Combination::Neant,
        _ => refuse(format!("input.combination.value does not suit a {kind}")),
    }
}

fn playing(input: &Input, name: &str) {
    if !input
        .get::<Vec<String>>("players")
        .iter()
        .any(|player| player == name)
    {
        refuse(format!("the input names {name}, who is not playing"));
    }
}

fn player(input: &Input, key: &str) -> String {
    let name: String = input.get(key);
    playing(input, &name);
    name
}

fn seat(input: &Input, table: &Table, name: &str) -> Seat {
    playing(input, name);
    let (seat, complaint) = (table.seat(name), format!("Table::new gave {name} no seat."));
    ensure(seat.is_some(), &complaint);
    seat.expect(&complaint)
}

/// The first player's turn, in the input's mode.
fn turn(input: &Input, rows: &[Row]) -> Turn {
    let table = table(rows);
    let mode = input
        .get::<Written>("mode")
        .mode(|name| seat(input, &table, name));
    Turn {
        mode,
        ..Turn::new(table)
    }
}

fn is_in(input: &Input, tag: &str) -> bool {
    #[derive(Deserialize)]
    struct Tagged {
        tag: String,
    }
    input.get::<Tagged>("mode").tag == tag
}

fn require(input: &Input, tag: &str) {
    if !is_in(input, tag) {
        refuse(format!("input.mode must be {tag}"));
    }
}

fn rolled(input: &Input, tag: &str) -> Turn {
    require(input, tag);
    let face = face(input.get("face")).pips();
    step(turn(input, &newcomers(input)), &Event::Die { face })
}

fn settled(input: &Input, tag: &str) -> Vec<Row> {
    require(input, tag);
    sheet(&step(turn(input, &seated(input)), &Event::End).table)
}

fn mode(turn: Turn) -> Written {
    Written::of(turn.mode, &turn.table)
}

#[derive(Serialize)]
struct Owed {
    mode: Written,
    owed: i64,
}

#[derive(Serialize)]
struct Shown {
    mode: Written,
    sheet: Vec<Row>,
}

fn shown(turn: Turn) -> Shown {
    Shown {
        sheet: sheet(&turn.table),
        mode: mode(turn),
    }
}

fn called(input: &Input) -> Shown {
    let (player, call) = (player(input, "player"), input.get("call"));
    if call == Call::Sirop && is_in(input, "SirotageLost") {
        refuse("Sirop after a failed sirotage is a case for e04.sirop".into());
    }
    shown(step(
        turn(input, &newcomers(input)),
        &Event::Call { player, call },
    ))
}

fn updated(input: &Input) -> Standing {
    let turn = turn(input, &seated(input));
    let game = match input.get::<Option<String>>("winner") {
        Some(name) => Game::Won {
            winner: seat(input, &turn.table, &name),
            table: turn.table,
        },
        None => Game::Playing(turn),
    };
    standing(&update(game, &input.get("event")))
}
