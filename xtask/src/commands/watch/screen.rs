//! Where `watch` shows its reports and gets its keys: a terminal, or plain lines.

use std::io::IsTerminal;
use std::sync::mpsc::Sender;

use console::Term;
use ui::fit::{self, Part, Window};
use ui::{BOLD, paint};

use super::Event;
use super::view::Shown;
use crate::window;

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    /// Of this level, or else the next.
    Hint(Option<usize>),
    List,
    More,
    Next,
    Run,
    Solution,
    Quit,
}

pub struct Screen {
    /// `None` without a terminal, where each text follows the last.
    window: Option<Window>,
    read: bool,
    /// Whether it shows something that was asked for, which only a save or a key should take away.
    is_aside: bool,
}

impl Screen {
    pub fn open(keys: Sender<Event>) -> Screen {
        let is_terminal = std::io::stdin().is_terminal() && std::io::stdout().is_terminal();
        let next = if is_terminal { pressed_key } else { typed_line };
        // The terminal is raw only while a key is awaited, so none is awaited after Quit.
        // The end of a piped stdin is not a request to stop.
        std::thread::spawn(move || {
            while let Some(key) = next()
                && keys.send(Event::Key(key)).is_ok()
                && key != Key::Quit
            {}
        });
        let unknown = Window {
            columns: ui::width(),
            rows: usize::MAX,
        };
        Screen {
            window: is_terminal.then(|| window::measure().unwrap_or(unknown)),
            read: true,
            is_aside: false,
        }
    }

    /// False once nobody is reading the output.
    pub fn is_read(&self) -> bool {
        self.read
    }

    /// Whether the window has another size than when this was last asked.
    pub fn is_resized(&mut self) -> bool {
        let now = self.window.map(|old| window::measure().unwrap_or(old));
        std::mem::replace(&mut self.window, now) != now
    }

    /// Shows as much as fits or, if `whole`, all of it.
    pub fn show(&mut self, shown: &mut Shown, whole: bool) {
        let Some(window) = self.window else {
            let onwards = if shown.can_go_on() {
                " Type n to go on."
            } else {
                ""
            };
            return self.print(&format!(
                "{}\nWatching for saves.{onwards}\n\n",
                shown.text(fit::whole)
            ));
        };
        let keys = [
            shown.can_go_on().then_some("next"),
            shown.has_an_exercise().then_some("hint"),
            shown.has_an_answer().then_some("solution"),
            Some("more"),
            Some("list"),
            Some("run"),
            Some("quit"),
        ];
        let keys = Vec::from_iter(
            keys.into_iter()
                .flatten()
                .map(|word| paint(BOLD, &word[..1]) + ":" + word),
        )
        .join(" ");
        let footer = Some(format!("Watching for saves.  {keys}\n"))
            .filter(|line| !ui::is_too_wide(line.trim_end()))
            .unwrap_or_else(|| ui::wrap(&keys, ""));
        let text = shown.text(|parts| {
            let parts = [parts, &[Part::pinned(footer)]].concat();
            if whole {
                fit::whole(&parts)
            } else {
                window.fit(&parts, "")
            }
        });
        self.print(&text);
        self.is_aside = whole;
    }

    /// Shows a hint that has just been asked for: by itself, if the report is still there above.
    pub fn show_hint(&mut self, shown: &mut Shown) {
        match (self.window, shown.hint()) {
            (None, Some(hint)) => self.print(&format!("{hint}\nWatching for saves.\n\n")),
            (None, None) => {}
            (Some(_), _) => self.show(shown, false),
        }
    }

    /// Shows pointers that have just come: by themselves, if the report is still there above.
    pub fn show_pointers(&mut self, shown: &mut Shown, pointers: Part) {
        let alone = fit::whole(std::slice::from_ref(&pointers));
        shown.add(pointers);
        match self.window {
            None => self.print(&format!("{alone}\n")),
            Some(_) if self.is_aside => {}
            Some(_) => self.show(shown, false),
        }
    }

    /// Shows all of a text, in place of the report.
    pub fn show_aside(&mut self, text: &str) {
        let keys = [("r", "back"), ("s", "an earlier one")];
        let keys = keys.map(|(key, word)| paint(BOLD, key) + ":" + word);
        self.print(&format!("{text}\n{}\n", keys.join(" ")));
        self.is_aside = true;
    }

    pub fn show_early(&mut self, parts: &[Part]) {
        self.print(
            &self
                .window
                .map_or_else(|| fit::whole(parts) + "\n", |window| window.fit(parts, "")),
        );
    }

    fn print(&mut self, text: &str) {
        self.is_aside = false;
        self.read =
            (self.window.is_none() || Term::stdout().clear_screen().is_ok()) && ui::print(text);
    }
}

fn pressed_key() -> Option<Key> {
    std::iter::repeat_with(|| Term::stdout().read_key_raw()).find_map(|pressed| match pressed {
        // Git Bash's own window can be a terminal with no console behind it, which gives whole lines only.
        Err(_) if cfg!(windows) => typed_line().or(Some(Key::Quit)),
        Ok(console::Key::CtrlC | console::Key::Char('\x04')) | Err(_) => Some(Key::Quit),
        Ok(console::Key::Enter) => Some(Key::Run),
        Ok(console::Key::Char(typed)) => letter(typed),
        Ok(_) => None,
    })
}

fn typed_line() -> Option<Key> {
    let mut lines = std::io::stdin().lines().map_while(Result::ok);
    lines.find_map(|line| letter(line.trim().chars().next()?))
}

fn letter(typed: char) -> Option<Key> {
    match typed.to_ascii_lowercase() {
        'h' => Some(Key::Hint(None)),
        '1'..='3' => Some(Key::Hint(Some(typed as usize - '0' as usize))),
        'm' => Some(Key::More),
        'n' => Some(Key::Next),
        'l' => Some(Key::List),
        'r' => Some(Key::Run),
        's' => Some(Key::Solution),
        'q' => Some(Key::Quit),
        _ => None,
    }
}
