//! Exercise 10.7: session_update sets improved when the best rises but never sets it back to false.

pub fn session_update(session: Session, action: Action) -> Session {
    let mut session = session;
    session.game = update(session.game.clone(), action);
    if session.game.score > session.best {
        session.best = session.game.score;
        session.improved = true;
    }
    session
}
