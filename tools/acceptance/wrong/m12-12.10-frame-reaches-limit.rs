//! Exercise 12.10: the start's frame is drawn up to moves_every inclusive, so some starts are not fair.

pub fn scripts() -> Gen<Script> {
    let start = between(0, 7).and_then(|score: u32| {
        pair(between(0, moves_every(score)), between(11, 19)).map(move |(frame, x): (u32, u32)| {
            GameState {
                snake: (0..3 + score as i32).map(|i| Point { x: 10 - i, y: 10 }).collect(),
                apple: Some(Point { x: x as i32, y: 10 }),
                score,
                frame,
                ..starting_state(x)
            }
        })
    });
    let mut menu = vec![Action::Frame; 8];
    menu.extend([Action::Tick; 4]);
    for dir in [Direction::Up, Direction::Left, Direction::Down, Direction::Right] {
        menu.push(Action::Turn { dir });
        menu.push(Action::Turn { dir });
    }
    menu.push(Action::TogglePause);
    menu.push(Action::Restart);
    pair(start, list(40, one_of(menu)))
        .map(|(start, actions): (GameState, Vec<Action>)| Script { start, actions })
}
