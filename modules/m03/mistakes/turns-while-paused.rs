//! Exercise 3.1: accepting a turn while the game is paused. A game that has not
//! ended is not always being played.

pub fn turn(state: GameState, dir: Direction) -> GameState {
    if m02::is_over(state.status) || dir == opposite(state.dir) {
        return state;
    }
    GameState {
        next_dir: dir,
        ..state
    }
}
