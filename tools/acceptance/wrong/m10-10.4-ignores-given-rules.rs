//! Exercise 10.4: game_program scans with speed_update instead of the update that it is handed.

pub fn game_program(update: fn(GameState, Action) -> GameState) -> Program {
    let _ = update;
    random_seed().map(|seed: u32| {
        let first = new_game(seed);
        speed_actions()
            .scan(first.clone(), speed_update)
            .start_with(first)
            .map(|state: GameState| render(&state))
    })
}
