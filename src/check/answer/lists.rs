//! Tells the lines of a list of points from the rows of a narrow maze, which may look the same.

use std::ops::{Range, RangeInclusive};

/// A point has two numbers, and perhaps a third for its direction.
const NUMBERS_OF_A_POINT: RangeInclusive<usize> = 2..=3;

fn count_numbers(line: &str) -> usize {
    line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count()
}

/// Whether two lines differ only in their numbers, and in the brackets and commas at their ends.
fn are_alike(first: &str, second: &str) -> bool {
    fn signs(line: &str) -> impl Iterator<Item = char> {
        let inner = line.trim_matches(|c: char| c.is_whitespace() || "[]{},".contains(c));
        inner.chars().filter(|&c| !c.is_ascii_digit() && c != '-')
    }
    count_numbers(first) == count_numbers(second) && signs(first).eq(signs(second))
}

/// Whether a list of points seems to run on into some `rows` of the `lines`, or out of them. So
/// many `empty_lines` may stand in between.
pub fn is_within_a_list(lines: &[&str], rows: Range<usize>, empty_lines: usize) -> bool {
    let is_written = |line: &&&str| !line.trim().is_empty();
    let above = lines[..rows.start].iter().rev().take(empty_lines + 1).find(is_written);
    let below = lines[rows.end..].iter().take(empty_lines + 1).find(is_written);
    let [first, last] =
        [lines[rows.clone()].iter().find(is_written), lines[rows].iter().rfind(is_written)];
    [first.zip(above), last.zip(below)].into_iter().flatten().any(|(row, other)| {
        NUMBERS_OF_A_POINT.contains(&count_numbers(row)) && are_alike(row, other)
    })
}

/// Whether half of some lines are points in one form, with more or fewer numbers than the maze has
/// columns.
pub fn lists_points<'a>(
    lines: &(impl ExactSizeIterator<Item = &'a &'a str> + Clone),
    cols: usize,
) -> bool {
    let around_numbers = |line: &'a str| {
        let padded = line.trim_end_matches([',', ' ']).split(|c: char| c.is_ascii_digit());
        padded.map(str::trim).filter(|piece| !piece.is_empty())
    };
    let is_like_half = |model: &'a str| {
        let has_its_form = |line: &&&'a str| around_numbers(line).eq(around_numbers(model));
        let count = count_numbers(model);
        // Walls may be drawn as 1 on a blank floor, but those have no 0 among them.
        let is_no_floor = || count > cols || lines.clone().any(|it| it.contains('0'));
        // A row such as `0,0,*` has two numbers too.
        let has_a_field_a_column =
            model.contains(',') && model.trim_end().split_terminator(',').count() == cols;
        NUMBERS_OF_A_POINT.contains(&count)
            && count != cols
            && !has_a_field_a_column
            && (model.contains([',', ':', '='])
                || around_numbers(model).next().is_none() && is_no_floor())
            && 2 * lines.clone().filter(has_its_form).count() >= lines.len()
    };
    // The first line may be a title, and the last a closing remark.
    [1, lines.len().saturating_sub(2)]
        .iter()
        .filter_map(|&at| lines.clone().nth(at))
        .any(|it| is_like_half(it))
}
