//! What stands in a cell, and what it can mean.

use std::fmt;

/// The content of a cell. Every spelling of a whole number is the same symbol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// The numbers 0 to 9 too.
    Char(char),
    Number(i64),
    Word(Box<str>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Wall,
    Open,
    Start,
    Goal,
}

impl Meaning {
    pub fn is_mark(self) -> bool {
        matches!(self, Self::Start | Self::Goal)
    }
}

impl Symbol {
    pub const SPACE: Self = Self::Char(' ');

    #[inline(always)]
    pub fn of(text: &str) -> Self {
        match *text.as_bytes() {
            [byte] if byte.is_ascii_graphic() => Self::Char(byte.into()),
            _ => Self::of_any(text),
        }
    }

    fn of_any(text: &str) -> Self {
        let mut chars = text.chars();
        if let (Some(only), None) = (chars.next(), chars.next()) {
            return match only {
                _ if only.is_whitespace() => Self::SPACE,
                // East Asian keyboards type these.
                '０'..='９' => Self::Char((b'0' + (only as u32 - '０' as u32) as u8).into()),
                _ => Self::Char(only),
            };
        }
        match text.parse::<f64>() {
            Ok(number) if number.fract() == 0.0 => match number as i64 {
                digit @ 0..=9 => Self::Char((b'0' + digit as u8).into()),
                number => Self::Number(number),
            },
            _ => Self::Word(text.into()),
        }
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Char('0'..='9') | Self::Number(_))
    }

    pub fn is_one_of(&self, chars: &str) -> bool {
        matches!(self, Self::Char(c) if chars.contains(*c))
    }

    pub fn is_usually_wall(&self) -> bool {
        self.is_one_of("#█%@Xx*W")
    }

    pub fn is_usually_open(&self) -> bool {
        self.is_one_of("._-O0 ")
    }

    pub fn as_byte(&self) -> Option<u8> {
        match self {
            Self::Char(c) if c.is_ascii() => Some(*c as u8),
            _ => None,
        }
    }

    /// As the value of a flag, quoted for a shell if need be.
    pub fn for_shell(&self) -> String {
        match self.text().as_str() {
            "'" => "\"'\"".into(),
            text if text.chars().all(|c| c.is_alphanumeric() || "._-+@%".contains(c)) => {
                text.into()
            }
            text => format!("'{}'", text.replace('\'', r"'\''")),
        }
    }

    fn text(&self) -> String {
        const LONGEST_SHOWN: usize = 30;
        match self {
            Self::Char(c) => c.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Word(word) => word.chars().take(LONGEST_SHOWN).collect(),
        }
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}'", self.text().escape_debug())
    }
}

/// `'a', 'b' and 'c'`
pub fn list<'a>(symbols: impl IntoIterator<Item = &'a Symbol>) -> String {
    const MOST_SHOWN: usize = 8;
    let mut names: Vec<String> = symbols.into_iter().map(Symbol::to_string).collect();
    if names.len() > MOST_SHOWN {
        let more = names.split_off(MOST_SHOWN - 1).len();
        names.push(format!("{more} more"));
    }
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}
