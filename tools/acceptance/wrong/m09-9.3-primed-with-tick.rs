//! Exercise 9.3: the first state is produced by starting the actions with a Tick, so the snake has already moved.

pub fn states(seed: u32, actions: Stream<Action>) -> Stream<GameState> {
    actions.start_with(Action::Tick).scan(new_game(seed), update)
}
