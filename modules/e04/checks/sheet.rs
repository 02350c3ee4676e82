//! Score sheets as cases write them, and scripts played on them.

use e04::{Event, Game, Player, Table, Turn, step};
use probe::law::ensure;
use probe::refuse;
use serde::{Deserialize, Serialize};

/// A `Player`, with headings short enough for three sheets to stand side by side.
#[derive(Clone, Serialize, Deserialize)]
pub struct Row {
    pub name: String,
    pub score: i64,
    pub civ: u32,
    pub grel: u8,
    pub souf: u8,
}

impl Row {
    pub fn of(player: &Player) -> Row {
        Row {
            name: player.name.clone(),
            score: player.score,
            civ: player.civets,
            grel: player.grelottine.into(),
            souf: player.soufflette.into(),
        }
    }

    pub fn newcomer(name: &str) -> Row {
        Row {
            name: name.to_owned(),
            score: 0,
            civ: 0,
            grel: 1,
            souf: 1,
        }
    }
}

/// A whole game: its sheet, and the name of its winner.
#[derive(Serialize)]
pub struct Standing {
    pub sheet: Vec<Row>,
    pub winner: Option<String>,
}

pub fn sheet(table: &Table) -> Vec<Row> {
    table.players().iter().map(Row::of).collect()
}

pub fn standing(game: &Game) -> Standing {
    Standing {
        sheet: sheet(game.table()),
        winner: match game {
            Game::Playing(_) => None,
            Game::Won { table, winner } => Some(table.player(*winner).name.clone()),
        },
    }
}

fn players(rows: &[Row]) -> Vec<Player> {
    let player = |row: &Row| Player {
        name: row.name.clone(),
        score: row.score,
        civets: row.civ,
        grelottine: row.grel == 1,
        soufflette: row.souf == 1,
    };
    rows.iter().map(player).collect()
}

pub fn events(script: &str) -> Vec<Event> {
    super::given::events(script).unwrap_or_else(|complaint| refuse(complaint))
}

pub fn table(rows: &[Row]) -> Table {
    accepted(Table::new(players(rows)))
}

/// The turn after these events, under every rule but winning.
pub fn turn(rows: &[Row], events: &[Event]) -> Turn {
    events.iter().fold(Turn::new(table(rows)), step)
}

/// The game after these events, under all the rules.
pub fn game(rows: &[Row], events: &[Event]) -> Game {
    accepted(e04::play(players(rows), events))
}

fn accepted<T>(result: Result<T, e04::Refusal>) -> T {
    let complaint = "Two or more players with different names were refused.";
    ensure(result.is_ok(), complaint);
    result.expect(complaint)
}
