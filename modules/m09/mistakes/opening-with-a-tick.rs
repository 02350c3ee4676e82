//! Exercise 9.3: opening with the state after a `Tick` that nobody sent. The snake
//! has then moved before the player has seen the new game.

pub fn states(seed: u32, actions: Stream<Action>) -> Stream<GameState> {
    actions
        .start_with(Action::Tick)
        .scan(new_game(seed), update)
}
