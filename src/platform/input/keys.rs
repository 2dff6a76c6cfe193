//! Which key a press is on any layout: a digit by its place, and a letter by what it types or else by its place.

use macroquad::miniquad::KeyCode;

use crate::platform::system;

/// miniquad tells of a key's place and of what it typed in two events, in an order that depends on the system.
#[derive(Default)]
pub struct Stroke {
    pub typed: Option<char>,
    pub code: Option<KeyCode>,
    pub shifted: bool,
}

/// What a US keyboard has on a key.
fn legend(code: KeyCode) -> Option<char> {
    // miniquad numbers its keys as X11 numbers what they type.
    char::from_u32(code as u32).filter(char::is_ascii_graphic).map(|legend| legend.to_ascii_lowercase())
}

impl Stroke {
    pub fn key(self) -> Option<char> {
        let is_keypad = self.code.is_some_and(|code| (KeyCode::Kp0 as u32 & 0xff80) == (code as u32 & 0xff80));
        let code = self.code.and_then(legend);
        let place = match self.typed {
            _ if is_keypad => None,
            Some(letter) if !letter.is_ascii_alphabetic() => system::place_of(letter, self.shifted, code),
            _ => code,
        };
        choose(self.typed, place, self.shifted)
    }
}

fn choose(typed: Option<char>, place: Option<char>, shifted: bool) -> Option<char> {
    let is_foreign = |letter: char| letter > '\u{24f}' && !('\u{1e00}'..='\u{20cf}').contains(&letter);
    match (typed, place) {
        // With Shift, the number row types signs that may be bound.
        (_, Some(digit @ '0'..='9')) if !shifted || typed.is_none_or(|it| it.is_alphanumeric()) => Some(digit),
        (Some(letter), Some(place)) if is_foreign(letter) => Some(place),
        _ => typed?.to_lowercase().next(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_go_by_place_and_letters_by_what_they_type_unless_that_is_not_latin() {
        let cases = [
            ("AZERTY's first digit", Some('&'), Some('1'), false, Some('1')),
            ("AZERTY's Z", Some('z'), Some('w'), false, Some('z')),
            ("Russian", Some('у'), Some('e'), false, Some('e')),
            ("Greek capitals", Some('Ε'), Some('e'), true, Some('e')),
            ("Swiss plus", Some('+'), Some('1'), true, Some('+')),
            ("German", Some('Ö'), Some(';'), true, Some('ö')),
            ("a dead key on a digit", None, Some('6'), false, Some('6')),
            ("another dead key", None, Some('['), false, None),
            ("the keypad", Some('-'), None, false, Some('-')),
        ];
        for (name, typed, place, shifted, key) in cases {
            assert_eq!(choose(typed, place, shifted), key, "{name}");
        }
    }

    #[test]
    fn a_code_has_the_legend_of_its_place_and_the_keypad_has_none() {
        let codes = [KeyCode::Key1, KeyCode::E, KeyCode::Comma, KeyCode::Period, KeyCode::Enter];
        assert_eq!(codes.map(legend), [Some('1'), Some('e'), Some(','), Some('.'), None]);
        assert_eq!(Stroke { typed: Some('-'), code: Some(KeyCode::KpSubtract), shifted: false }.key(), Some('-'));
    }
}
