//! Exercise 12.9: disagreeing with a correct game when the snake fills the board. A
//! crash is not the only way for a game to end.

pub fn matches_model(update: impl Fn(GameState, Action) -> GameState, script: &Script) -> bool {
    history(update, script.start.clone(), &script.actions)
        .windows(2)
        .zip(&script.actions)
        .try_fold(Model::of(&script.start), |model, (states, &action)| {
            let model = model.after(action, states[0].apple);
            let model = match model.status {
                Status::Won => model.with_status(Status::Playing),
                _ => model,
            };
            model.agrees_with(&states[1]).then_some(model)
        })
        .is_some()
}
