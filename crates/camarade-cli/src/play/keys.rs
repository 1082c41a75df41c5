//! What each key does.

use camarade::Ballot;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::menu::{Menu, Pick};
use super::part::Move;
use super::session::{SPEEDS, Session, View};

impl Session {
    pub fn press(&mut self, key: KeyEvent) {
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            self.has_quit |= key.code == KeyCode::Char('c');
            return;
        }
        let code = match key.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            other => other,
        };
        match self.menu.take() {
            Some(menu) => self.press_in(menu, code),
            None if self.view == View::Log && self.press_in_talk(code) => {}
            None => self.press_outside_menus(code),
        }
    }

    fn press_in(&mut self, mut menu: Menu, code: KeyCode) {
        let last = menu.items.len().saturating_sub(1);
        menu.at = match code {
            KeyCode::Esc | KeyCode::Backspace | KeyCode::Char('q') => return,
            KeyCode::Enter => return self.pick(menu.items[menu.at].pick),
            KeyCode::Char(digit @ '1'..='9') => match menu.items.get(digit as usize - 0x31) {
                Some(item) => return self.pick(item.pick),
                None => menu.at,
            },
            KeyCode::Up => menu.at.saturating_sub(1),
            KeyCode::Down => menu.at + 1,
            KeyCode::PageUp => menu.at.saturating_sub(self.page),
            KeyCode::PageDown => menu.at + self.page,
            KeyCode::Home => 0,
            KeyCode::End => last,
            _ => menu.at,
        }
        .min(last);
        self.menu = Some(menu);
    }

    fn press_outside_menus(&mut self, code: KeyCode) {
        let page = self.page as isize;
        match code {
            KeyCode::Char('q') => self.has_quit = true,
            KeyCode::Char(' ') => self.is_paused ^= true,
            KeyCode::Char('+' | '=') => self.speed = SPEEDS.end().min(self.speed * 2.0),
            KeyCode::Char('-' | '_') => self.speed = SPEEDS.start().max(self.speed / 2.0),
            KeyCode::Tab | KeyCode::BackTab if self.view == View::Log => self.show(View::Detail),
            KeyCode::Char('?' | 'h') if self.view != View::Help => self.show(View::Help),
            KeyCode::Tab | KeyCode::BackTab | KeyCode::Esc | KeyCode::Char('?' | 'h') => {
                self.show(View::Log);
            }
            KeyCode::Up => self.scroll_down(-1),
            KeyCode::Down => self.scroll_down(1),
            KeyCode::PageUp => self.scroll_down(-page),
            KeyCode::PageDown => self.scroll_down(page),
            KeyCode::Home => self.scroll_down(-isize::MAX),
            KeyCode::End => self.scroll_down(isize::MAX),
            _ => self.press_as_player(code),
        }
    }

    fn press_as_player(&mut self, code: KeyCode) {
        let Some(part) = self.part.filter(|_| !self.play.is_over()) else { return };
        let menu = match code {
            KeyCode::Char('a') => return self.make(Move::Vote(Ballot::Agree)),
            KeyCode::Char('j') => return self.make(Move::Vote(Ballot::Join)),
            KeyCode::Char('d') => return self.make(Move::Vote(Ballot::Disagree)),
            KeyCode::Char('w') => return self.make(Move::Withdraw),
            KeyCode::Char('p') => Menu::of_steps(self, part),
            KeyCode::Char('e') => Menu::of_remarks(self, part, "encourage"),
            KeyCode::Char('x') => Menu::of_remarks(self, part, "discourage"),
            KeyCode::Char('s') if part.board(&self.play).is_some() => Menu::of_gems(self, part),
            KeyCode::Enter if part.board(&self.play).is_some() => Menu::of_steps(self, part),
            KeyCode::Enter => Menu::of_actions(self),
            _ => return,
        };
        self.open(menu);
    }

    fn open(&mut self, menu: Result<Menu, &'static str>) {
        self.notice = None;
        self.menu = menu.map_err(|why| self.tell(why)).ok();
    }

    fn pick(&mut self, pick: Pick) {
        match (pick, self.part) {
            (Pick::Move(chosen), _) => self.make(chosen),
            (Pick::TargetFor(action), Some(part)) => {
                self.open(Menu::of_targets(self, part, action));
            }
            (Pick::TargetFor(_), None) => {}
        }
    }

    fn make(&mut self, chosen: Move) {
        self.notice = None;
        if let Some(Err(why)) = self.part.as_mut().map(|part| part.make(&mut self.play, chosen)) {
            self.tell(why);
        }
        self.listen();
    }

    fn show(&mut self, view: View) {
        (self.view, self.scroll, self.read_until) = (view, 0, None);
    }

    fn scroll_down(&mut self, rows: isize) {
        let is_log = self.view == View::Log;
        self.scroll = self.scroll.saturating_add_signed(if is_log { -rows } else { rows });
        let until = self.read_until.unwrap_or(self.log.begun());
        self.read_until = (is_log && self.scroll > 0).then_some(until);
    }
}
