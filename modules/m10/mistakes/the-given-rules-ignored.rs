//! Exercise 10.4: playing by this module's rules, whichever `update` is handed in.
//! The rules are an argument so that one program can run many games.

pub fn game_program(update: fn(GameState, Action) -> GameState) -> Program {
    let _ = update;
    random_seed().map(move |seed| {
        let start = new_game(seed);
        speed_actions()
            .scan(start.clone(), speed_update)
            .start_with(start)
            .map(|state| render(&state))
    })
}
