//! The readings of a file that looks as if it needed a rule.

use super::evidence::shortest_way;
use super::trial::Trial;
use crate::parse::{Census, Diagnostic, Doubt, OptionName, Reading, Setting, Suggestion, Symbol};

/// So many different small letters are more likely heights than anything else.
const LEAST_HEIGHTS: usize = 6;

impl Trial<'_> {
    /// Adds a reading under the rules that the symbols suggest. It comes first unless another has a
    /// path, and arrows or pairs are all that speak for it: those may be a drawn path, or treasure.
    pub fn add_ruled(&self, list: &mut Vec<Suggestion>) {
        let settings = self.census().as_ref().map(suggested_by).unwrap_or_default();
        let is_sure =
            settings.iter().any(|it| !matches!(it.name, OptionName::Arrows | OptionName::Portals));
        let extras = [None, Some(OptionName::Floors), Some(OptionName::AnyStart)];
        let with = |extra: Option<OptionName>| {
            settings.iter().cloned().chain(extra.map(OptionName::alone)).collect::<Vec<_>>()
        };
        let variants = extras.into_iter().map(with).filter(|it| !it.is_empty());
        let mut tried: Vec<_> = variants.filter_map(|settings| self.try_ruled(settings)).collect();
        tried.sort_by_key(|it| it.way.is_none());
        if let Some(ruled) = tried.into_iter().next().filter(|it| is_sure || it.way.is_some()) {
            let rivals = list.iter().take(2).take_while(|it| !is_sure && it.way.is_some()).count();
            list.insert(rivals, ruled);
            list.truncate(3);
        }
    }

    /// Blocks that were read as one grid, but may be several mazes, may also be floors.
    pub fn doubt_floors(&self, reading: &mut Reading) {
        let is_of_blocks =
            |it: &&Doubt| it.settings.first().is_some_and(|it| it.name == OptionName::Cases);
        let Some(place) = reading.doubts.iter().find(is_of_blocks).map(|it| it.cause.place) else {
            return;
        };
        let floors = self.try_ruled(vec![OptionName::Floors.alone()]);
        if let Some(Suggestion { settings, way: Some((steps, _)), .. }) = floors {
            let cause = Diagnostic {
                place,
                ..Diagnostic::new("the blocks are of one size, and may be floors")
            };
            reading.doubts.push(Doubt { steps: Some(steps), ..Doubt::new(cause, settings) });
        }
    }

    fn try_ruled(&self, settings: Vec<Setting>) -> Option<Suggestion> {
        let options = self.options.with(&settings);
        let reading: Reading = self.find(&settings)?.settle_ends(&options).ok()?;
        let (puzzle, rules) = (reading.puzzle().ok()?, &options.rules);
        let is_called_for = puzzle.assumed.count() == 0
            && puzzle.floors().is_none_or(|floors| floors.count() > 1)
            && (!rules.takes_any_start || !puzzle.other_starts.is_empty());
        let way = is_called_for.then(|| shortest_way(puzzle, self.rules))?;
        Some(Suggestion { settings, reading, way })
    }
}

fn suggested_by(census: &Census) -> Vec<Setting> {
    let count = |byte: u8| census.count(|symbol| symbol.as_byte() == Some(byte));
    let small = || (b'a'..=b'z').filter(|&letter| count(letter) > 0);
    let is_height = |it: &Symbol| it.as_byte().is_some_and(|it| it.is_ascii_lowercase());
    if small().count() >= LEAST_HEIGHTS && 2 * census.count(is_height) > census.count(|_| true) {
        return vec![OptionName::Climb.set_to(":1")];
    }
    let has_keys = small().any(|letter| count(letter.to_ascii_uppercase()) > 0);
    let has_goal = b"GEFT".iter().any(|&it| count(it) > 0 && count(it.to_ascii_lowercase()) == 0);
    let is_portal = |byte: u8| {
        let is_taken = b"SG".contains(&byte) || has_keys && count(byte.to_ascii_lowercase()) > 0;
        count(byte) == 2 && byte.is_ascii_alphanumeric() && !is_taken
    };
    let rules = [
        (has_keys, if has_goal { OptionName::Keys } else { OptionName::AllKeys }),
        ((b'1'..=b'z').any(is_portal), OptionName::Portals),
        (census.count(|it| it.is_one_of("^>v<↑→↓←")) > 1, OptionName::Arrows),
    ];
    rules.into_iter().filter(|it| it.0).map(|it| it.1.alone()).collect()
}
