//! The named actions that keys and a gamepad's buttons stand for, and the one table that binds them.

use std::collections::BTreeMap;

use super::input::{Key, PadButton};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Confirm,
    Back,
    Up,
    Down,
    Left,
    Right,
    Next,
    Previous,
    NextCard,
    PreviousCard,
    PageUp,
    PageDown,
    Menu,
    Deck,
    Map,
    Log,
    Company,
    EndTurn,
    Flare,
    Undo,
    NextUnit,
    Wait,
    Danger,
    Ability,
    ZoomIn,
    ZoomOut,
    Fight,
    Burn,
    Yes,
    No,
    Restart,
    Workshop,
    /// The card or choice at this place.
    Slot(u8),
}

/// Where a shortcut can act. Two that are never on screen together may share a key.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Anywhere,
    Fight,
    Forecast,
    Reward,
    Question,
}

impl Shortcut {
    pub fn slot(index: usize) -> Option<Self> {
        u8::try_from(index).ok().filter(|&index| index < SLOTS).map(Self::Slot)
    }

    /// As settings store it, and as its widget and its message are named.
    pub fn name(self) -> String {
        match self {
            Self::Slot(index) => format!("slot_{}", index + 1),
            _ => USUAL.iter().find(|row| row.0 == self).map_or("", |row| row.1).to_owned(),
        }
    }

    fn scope(self) -> Scope {
        use Shortcut::*;
        match self {
            EndTurn | Flare | Undo | NextUnit | Wait | Danger | Ability | ZoomIn | ZoomOut => Scope::Fight,
            Fight => Scope::Forecast,
            Burn => Scope::Reward,
            Yes | No => Scope::Question,
            _ => Scope::Anywhere,
        }
    }

    fn clashes_with(self, other: Self) -> bool {
        self != other && (self.scope() == other.scope() || [self.scope(), other.scope()].contains(&Scope::Anywhere))
    }

    /// Without these, a keyboard or a gamepad could not reach the page that mends the table.
    fn is_essential(self) -> bool {
        matches!(self, Self::Confirm | Self::Back | Self::Up | Self::Down | Self::Left | Self::Right)
    }
}

const SLOTS: u8 = 10;

const USUAL: [(Shortcut, &str, Option<Key>, Option<PadButton>); 32] = {
    use PadButton as Pad;
    use Shortcut::*;
    const fn letter(letter: char) -> Option<Key> {
        Some(Key::Char(letter))
    }
    [
        (Confirm, "confirm", Some(Key::Enter), Some(Pad::A)),
        (Back, "back", Some(Key::Escape), Some(Pad::B)),
        (Up, "up", Some(Key::Up), Some(Pad::Up)),
        (Down, "down", Some(Key::Down), Some(Pad::Down)),
        (Left, "left", Some(Key::Left), Some(Pad::Left)),
        (Right, "right", Some(Key::Right), Some(Pad::Right)),
        (Next, "next", Some(Key::Tab), None),
        (Previous, "previous", Some(Key::BackTab), None),
        (NextCard, "next_card", letter('.'), Some(Pad::RightBumper)),
        (PreviousCard, "previous_card", letter(','), Some(Pad::LeftBumper)),
        (PageUp, "page_up", Some(Key::PageUp), None),
        (PageDown, "page_down", Some(Key::PageDown), None),
        (Menu, "menu", None, Some(Pad::Start)),
        (Deck, "deck", letter('d'), Some(Pad::Select)),
        (Map, "map", letter('m'), None),
        (Log, "log", letter('l'), None),
        (Company, "company", letter('c'), None),
        (EndTurn, "end_turn", letter('e'), Some(Pad::Y)),
        (Flare, "flare", letter('f'), Some(Pad::X)),
        (Undo, "undo", letter('z'), Some(Pad::LeftTrigger)),
        (NextUnit, "next_unit", letter('n'), Some(Pad::RightTrigger)),
        (Wait, "wait", letter('w'), None),
        (Danger, "danger", letter('t'), Some(Pad::LeftStick)),
        (Ability, "ability", letter('a'), Some(Pad::RightStick)),
        (ZoomIn, "zoom_in", letter('+'), None),
        (ZoomOut, "zoom_out", letter('-'), None),
        (Fight, "fight", letter('f'), None),
        (Burn, "burn", letter('b'), Some(Pad::X)),
        (Yes, "yes", letter('y'), None),
        (No, "no", letter('n'), None),
        (Restart, "restart", Some(Key::F5), None),
        (Workshop, "workshop", Some(Key::F2), None),
    ]
};

/// Second keys, each of which works until it is bound to something.
const SPARE: [(Shortcut, Key); 2] = [(Shortcut::Confirm, Key::Char(' ')), (Shortcut::ZoomIn, Key::Char('='))];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Key(Key),
    Pad(PadButton),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Binding {
    shortcut: Shortcut,
    key: Option<Key>,
    pad: Option<PadButton>,
}

impl Binding {
    fn has(&self, press: Press) -> bool {
        self.like(press) == Some(press)
    }

    /// Its key if `press` is one, and otherwise its button.
    fn like(&self, press: Press) -> Option<Press> {
        if let Press::Key(_) = press { self.key.map(Press::Key) } else { self.pad.map(Press::Pad) }
    }

    fn replace(&mut self, old: Press, new: Option<Press>) {
        match (old, new) {
            (_, Some(Press::Key(key))) => self.key = Some(key),
            (_, Some(Press::Pad(button))) => self.pad = Some(button),
            (Press::Key(_), None) => self.key = None,
            (Press::Pad(_), None) => self.pad = None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<Binding>);

/// The bindings that are not the usual ones, by name. An empty name is no key, or no button.
pub type Changes = BTreeMap<String, String>;

impl Default for Bindings {
    fn default() -> Self {
        let usual = USUAL.iter().map(|&(shortcut, _, key, pad)| Binding { shortcut, key, pad });
        let slot = |index| Binding {
            shortcut: Shortcut::Slot(index),
            key: char::from_digit(u32::from((index + 1) % SLOTS), 10).map(Key::Char),
            pad: None,
        };
        Self(usual.chain((0..SLOTS).map(slot)).collect())
    }
}

impl Bindings {
    pub fn shortcuts(&self) -> impl Iterator<Item = Shortcut> {
        self.0.iter().map(|binding| binding.shortcut)
    }

    fn spare(&self) -> impl Iterator<Item = (Shortcut, Key)> {
        SPARE.into_iter().filter(|&(_, key)| !self.0.iter().any(|binding| binding.key == Some(key)))
    }

    /// All that a press may stand for. Which of them it does depends on what is on screen.
    pub fn meanings(&self, press: Press) -> Vec<Shortcut> {
        let spare = self.spare().filter(|&(_, key)| Press::Key(key) == press).map(|(shortcut, _)| shortcut);
        self.0.iter().filter(|binding| binding.has(press)).map(|binding| binding.shortcut).chain(spare).collect()
    }

    pub fn keys(&self, shortcut: Shortcut) -> impl Iterator<Item = Key> {
        let spare = self.spare().filter(move |&(of, _)| of == shortcut).map(|(_, key)| key);
        self.0.iter().filter(move |binding| binding.shortcut == shortcut).filter_map(|it| it.key).chain(spare)
    }

    pub fn pad(&self, shortcut: Shortcut) -> Option<PadButton> {
        self.0.iter().find(|binding| binding.shortcut == shortcut)?.pad
    }

    /// Whatever had `press` gets the shortcut's old one. The error is an essential shortcut that would be left bare.
    pub fn bind(&mut self, shortcut: Shortcut, press: Press) -> Result<(), Shortcut> {
        let old = self.0.iter().find(|binding| binding.shortcut == shortcut).and_then(|binding| binding.like(press));
        let mut table = self.0.clone();
        table.iter_mut().filter(|it| it.shortcut == shortcut).for_each(|it| it.replace(press, Some(press)));
        for index in 0..table.len() {
            let rival = table[index].shortcut;
            if rival.clashes_with(shortcut) && table[index].has(press) {
                let is_free = |&old: &Press| !table.iter().any(|it| it.has(old) && it.shortcut.clashes_with(rival));
                let instead = old.filter(is_free);
                if instead.is_none() && rival.is_essential() {
                    return Err(rival);
                }
                table[index].replace(press, instead);
            }
        }
        self.0 = table;
        Ok(())
    }

    /// Of the keys, and of the buttons.
    pub fn changes(&self) -> [Changes; 2] {
        let (mut keys, mut buttons) = (Changes::new(), Changes::new());
        for (now, usual) in self.0.iter().zip(Self::default().0) {
            let name = now.shortcut.name();
            keys.extend((now.key != usual.key).then(|| (name.clone(), now.key.map(Key::name).unwrap_or_default())));
            buttons.extend((now.pad != usual.pad).then(|| (name, now.pad.map_or("", PadButton::name).to_owned())));
        }
        [keys, buttons]
    }

    /// A name that means nothing here leaves the usual binding.
    pub fn changed([keys, buttons]: &[Changes; 2]) -> Self {
        fn read<T>(changes: &Changes, of: Shortcut, named: fn(&str) -> Option<T>, usual: Option<T>) -> Option<T> {
            match changes.get(&of.name()) {
                Some(name) if name.is_empty() && !of.is_essential() => None,
                name => name.and_then(|name| named(name)).or(usual),
            }
        }
        let change = |Binding { shortcut, key, pad }| Binding {
            shortcut,
            key: read(keys, shortcut, Key::named, key),
            pad: read(buttons, shortcut, PadButton::named, pad),
        };
        Self(Self::default().0.into_iter().map(change).collect())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    const fn key(letter: char) -> Press {
        Press::Key(Key::Char(letter))
    }

    #[test]
    fn a_key_that_is_taken_is_swapped() {
        let mut table = Bindings::default();
        table.bind(Shortcut::EndTurn, key('z')).unwrap();
        assert_eq!([key('z'), key('e')].map(|it| table.meanings(it)), [[Shortcut::EndTurn], [Shortcut::Undo]]);
    }

    #[test]
    fn a_spare_key_gives_way_to_a_binding() {
        let mut table = Bindings::default();
        assert_eq!(table.meanings(key(' ')), [Shortcut::Confirm]);
        table.bind(Shortcut::EndTurn, key(' ')).unwrap();
        assert_eq!(table.meanings(key(' ')), [Shortcut::EndTurn]);
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(64) })]

        #[test]
        fn no_rebinding_makes_a_clash_or_strands_a_player_and_all_are_stored(
            steps in prop::collection::vec((0..41usize, 0..41usize, any::<bool>()), 0..30)
        ) {
            let (mut table, usual) = (Bindings::default(), Bindings::default().0);
            for (row, like, by_pad) in steps {
                let button = Press::Pad(PadButton::NAMES[like % 16].1);
                _ = table.bind(usual[row].shortcut, usual[like].key.filter(|_| !by_pad).map_or(button, Press::Key));
            }
            for one in &table.0 {
                let presses = one.key.map(Press::Key).into_iter().chain(one.pad.map(Press::Pad));
                prop_assert!(presses.flat_map(|press| table.meanings(press)).all(|it| !it.clashes_with(one.shortcut)));
                prop_assert!(!one.shortcut.is_essential() || (one.key.is_some() && one.pad.is_some()));
            }
            prop_assert_eq!(Bindings::changed(&table.changes()), table);
        }
    }
}
