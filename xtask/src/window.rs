//! The terminal that a report is for.

use std::sync::{Arc, Mutex, PoisonError};

use console::Term;
use engine::Engine;
use ui::fit::{self, Part, Window};
use ui::{DIM, paint};

use crate::report::human;

/// The terminal's size now, less a row for the prompt, unless stdout is no terminal. Prose is then wrapped to it.
pub fn measure() -> Option<Window> {
    let terminal = Some(Term::stdout()).filter(Term::is_term)?;
    let (rows, columns) = terminal.size_checked()?;
    ui::set_columns(columns.into());
    Some(Window {
        columns: columns.into(),
        rows: usize::from(rows).saturating_sub(1),
    })
}

/// Where a command shows one report.
pub struct Display {
    /// `None` if all of it is wanted.
    window: Option<Window>,
    /// The rows that are on screen, which the next text replaces: at first, a compile error's.
    shown: Arc<Mutex<usize>>,
}

impl Display {
    pub fn new(full: bool) -> Display {
        Display {
            window: measure().filter(|_| !full),
            shown: Arc::default(),
        }
    }

    /// The same engine, whose first compile error is on screen until the report replaces it.
    pub fn following(&self, engine: &Engine) -> Engine {
        let (mut engine, shown) = (engine.clone(), Arc::clone(&self.shown));
        if let Some(window) = self.window {
            engine.on_error = Some(Arc::new(move |error| {
                let mut rows = shown.lock().unwrap_or_else(PoisonError::into_inner);
                if *rows == 0 {
                    let text = window.fit(&human::early(error), "");
                    *rows = window.height(&text);
                    let _ = Term::stdout().clear_line();
                    ui::print(&text);
                }
            }));
        }
        engine
    }

    pub fn show(&self, parts: &[Part]) {
        let mut rows = self.shown.lock().unwrap_or_else(PoisonError::into_inner);
        if *rows > 0 {
            let _ = Term::stdout().clear_last_lines(*rows);
        }
        let Some(window) = self.window else {
            ui::print(&fit::whole(parts));
            return;
        };
        let more = paint(DIM, "For the whole report, add --full") + "\n";
        let text = window.fit(parts, &more);
        *rows = window.height(&text);
        ui::print(&text);
    }

    /// Adds to the report that is shown: before its last part, where that can be redrawn.
    pub fn add(&self, parts: &[Part], late: Part) {
        match self.window {
            Some(_) => self.show(&human::before_the_end(parts, late)),
            None => _ = ui::print(&format!("\n{}", fit::whole(&[late]))),
        }
    }
}
