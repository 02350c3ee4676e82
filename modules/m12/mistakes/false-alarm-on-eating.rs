//! Exercise 12.9: disagreeing with a correct game whenever the snake eats. The
//! model must eat too, and once the action is over, the real game's apple is no
//! longer where it was.

pub fn matches_model(update: impl Fn(GameState, Action) -> GameState, script: &Script) -> bool {
    history(update, script.start.clone(), &script.actions)
        .windows(2)
        .zip(&script.actions)
        .try_fold(Model::of(&script.start), |model, (states, &action)| {
            let model = model.after(action, states[1].apple);
            model.agrees_with(&states[1]).then_some(model)
        })
        .is_some()
}
