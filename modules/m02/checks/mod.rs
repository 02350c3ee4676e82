//! The fixture functions of M02.

use m02::*;
use probe::Suite;

pub fn suite() -> Suite {
    Suite::default()
        .call("m02.startingState", |input| {
            starting_state(input.get("seed"))
        })
        .call("m02.head", |input| head(&input.get("state")))
        .call("m02.withStatus", |input| {
            with_status(input.get("state"), input.get("status"))
        })
        .call("m02.withApple", |input| {
            with_apple(input.get("state"), input.get("apple"))
        })
        .call("m02.isOver", |input| is_over(input.get("status")))
        .call("m02.requestedTurn", |input| {
            requested_turn(input.get("action"))
        })
        .call("m02.occupies", |input| {
            occupies(&input.get("state"), input.get("point"))
        })
        .call("m02.allCells", |input| {
            all_cells(input.get("width"), input.get("height"))
        })
        .call("m02.freeCells", |input| free_cells(&input.get("state")))
        .call("m02.isConnected", |input| {
            is_connected(&input.get::<Vec<_>>("cells"))
        })
        .call("m02.allDistinct", |input| {
            all_distinct(&input.get::<Vec<_>>("cells"))
        })
        .call("m02.isValid", |input| is_valid(&input.get("state")))
}
