//! The fixture functions of E04.

#[path = "../given/mod.rs"]
mod given;
mod laws;
mod modes;
mod parts;
mod screen;
mod sheet;

use std::collections::BTreeMap;

use e04::{Combination, Event, Face, Player, Table, Throw, possible};
use probe::{Input, Suite, refuse};
use serde::Serialize;
use sheet::{Row, events, game, sheet, standing, turn};

pub fn suite() -> Suite {
    parts::suite()
        .call("e04.combination", |input| made(input.get("dice")))
        .call("e04.newTable", new_table)
        .call("e04.turns", |input| under_rule(input, "1"))
        .call("e04.calls", |input| under_rule(input, "Sirop A"))
        .call("e04.sirotage", |input| under_rule(input, "Sirotage"))
        .call("e04.civet", |input| under_rule(input, "Civet Velute for 1"))
        .call("e04.grelottine", |input| {
            under_rule(input, "Grelottine B Velute for 1")
        })
        .call("e04.soufflette", |input| under_rule(input, "Soufflette B"))
        .call("e04.game", |input| {
            standing(&game(&seated(input), &script(input)))
        })
        .call("e04.scores", scores)
        .call("e04.possible", possible_now)
        .call("e04.screen", |input| screen::rows(&scene(input)))
        .call("e04.scene", scene)
        .laws(laws::LAWS)
}

#[derive(Serialize)]
struct Made {
    kind: &'static str,
    value: Option<i64>,
}

fn made(dice: [i64; 3]) -> Option<Made> {
    let [a, b, c] = dice.map(Face::new);
    let (kind, value) = match Throw::new([a?, b?, c?]).combination() {
        Combination::CulDeChouette(value) => ("CulDeChouette", Some(value)),
        Combination::ChouetteVelute(value) => ("ChouetteVelute", Some(value)),
        Combination::Velute(value) => ("Velute", Some(value)),
        Combination::Chouette(value) => ("Chouette", Some(value)),
        Combination::Suite => ("Suite", None),
        Combination::Soufflette => ("Soufflette", None),
        Combination::Neant => ("Neant", None),
    };
    let value = value.map(Face::pips);
    Some(Made { kind, value })
}

#[derive(Serialize)]
#[serde(tag = "tag")]
enum Seating {
    Seated { sheet: Vec<Row>, thrower: String },
    Refused { reason: String },
}

fn new_table(input: &Input) -> Seating {
    let names: Vec<String> = input.get("players");
    match Table::new(names.iter().map(|name| Player::new(name)).collect()) {
        Ok(table) => Seating::Seated {
            sheet: sheet(&table),
            thrower: table.player(table.thrower()).name.clone(),
        },
        Err(refusal) => Seating::Refused {
            reason: refusal.to_string(),
        },
    }
}

/// The sheet after a script that uses no rule later than the one that `sample` belongs to.
fn under_rule(input: &Input, sample: &str) -> Vec<Row> {
    let (rows, script, sample) = (seated(input), script(input), events(sample));
    let own = exercise_of(&sample[0]);
    if let Some(later) = script.iter().map(exercise_of).find(|&other| other > own) {
        refuse(format!(
            "input.events has an event of exercise E4.{later}, and this function stops at E4.{own}"
        ));
    }
    // So that a case is to do until its rule is begun, even one that never gets as far as the rule.
    turn(&["A", "B"].map(Row::newcomer), &sample);
    sheet(&turn(&rows, &script).table)
}

fn exercise_of(event: &Event) -> u32 {
    match event {
        Event::Die { .. } | Event::End => 3,
        Event::Call { .. } => 4,
        Event::Sirotage | Event::Bet { .. } => 5,
        Event::Civet { .. } => 6,
        Event::Grelottine { .. } => 7,
        Event::Soufflette { .. } => 8,
    }
}

fn scores(input: &Input) -> BTreeMap<String, i64> {
    let game = game(&newcomers(input), &input.get::<Vec<Event>>("events"));
    let rows = sheet(game.table()).into_iter();
    rows.map(|row| (row.name, row.score)).collect()
}

fn possible_now(input: &Input) -> Vec<Event> {
    possible(&turn(&seated(input), &script(input)))
}

fn scene(input: &Input) -> Vec<m06::Shape> {
    screen::after_keys(input.get("seed"), &input.get::<String>("keys"))
}

fn script(input: &Input) -> Vec<Event> {
    events(&input.get::<String>("events"))
}

fn newcomers(input: &Input) -> Vec<Row> {
    let names: Vec<String> = input.get("players");
    if names.len() < 2 {
        refuse("input.players: a game needs at least two players".into());
    }
    if let Some(at) = (1..names.len()).find(|&at| names[..at].contains(&names[at])) {
        let name = &names[at];
        refuse(format!("input.players: two players are called {name}"));
    }
    names.iter().map(|name| Row::newcomer(name)).collect()
}

/// The players, with any holdings in place of a newcomer's.
fn seated(input: &Input) -> Vec<Row> {
    let (mut rows, holdings): (_, Vec<Row>) = (newcomers(input), input.get("holdings"));
    for (at, holding) in holdings.iter().enumerate() {
        let name = &holding.name;
        if holdings[..at].iter().any(|earlier| earlier.name == *name) {
            refuse(format!("input.holdings lists {name} twice"));
        }
        match rows.iter_mut().find(|row| row.name == *name) {
            Some(row) => *row = holding.clone(),
            None => refuse(format!("input.holdings lists {name}, who is not playing")),
        }
    }
    rows
}
