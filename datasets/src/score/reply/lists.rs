//! Joining the moves of one answer, where a reply has spread them out.

use super::{
    candidates::{Candidate, Content},
    tokens::{Token, Word},
};

/// `candidates` with the parts of each list made one.
pub(super) fn joined(tokens: &[Token], candidates: &[Candidate], steps: usize) -> Vec<Candidate> {
    let gap = |a: &Candidate, b: &Candidate| &tokens[a.span.end..b.span.start];
    let is_short = |it: &Candidate| (1..steps).contains(&it.moves().len());

    let are_lines_of_a_list = |a: &Candidate, b: &Candidate| {
        let is_spacing = |it| matches!(it, &Token::Separator | &Token::LineEnd | &Token::BlankLine);
        let fewer = a.moves().len().min(b.moves().len());
        gap(a, b).iter().all(is_spacing)
            && if gap(a, b).contains(&Token::BlankLine) {
                is_short(a) && is_short(b)
            } else {
                // Two whole answers, each on its own line, stay two.
                (1..steps.max(2)).contains(&fewer)
            }
    };
    let lists = candidates.chunk_by(are_lines_of_a_list).map(join);
    let mut lists = join_numbered(tokens, lists);
    // Other numbers come in threes too, such as the colors of a column.
    let is_move = |&[_, _, g]: &[i64; 3]| g == 1 || g == -1;
    lists.retain(|it| it.is_marked || it.moves().is_empty() || it.moves().iter().any(is_move));

    let are_in_one_paragraph = |a: &Candidate, b: &Candidate| {
        let divides = |token: &Token| match token {
            Token::BlankLine | Token::Fence => a.tags.is_none(),
            other => *other == Token::Word(Word::Or),
        };
        is_short(a) && is_short(b) && a.tags == b.tags && !gap(a, b).iter().any(divides)
    };
    let join_if_complete = |parts: &[Candidate]| match join(parts) {
        whole if whole.moves().len() == steps => vec![whole],
        whole if whole.tags.is_some() && parts.iter().all(|it| it.tags == whole.tags) => {
            vec![whole]
        }
        _ => parts.to_vec(),
    };
    let lists: Vec<_> = (lists.chunk_by(are_in_one_paragraph))
        .flat_map(join_if_complete)
        .collect();

    // Each has tags of its own, or starts a line of its own.
    let are_set_off_alike = |a: &Candidate, b: &Candidate| {
        let are_alike = match (a.tags, b.tags) {
            (None, None) => a.starts_line && b.starts_line,
            (first, second) => first.is_some() && second.is_some(),
        };
        are_alike && is_short(a) && is_short(b) && !gap(a, b).contains(&Token::Word(Word::Or))
    };
    (lists.chunk_by(are_set_off_alike))
        .flat_map(join_if_complete)
        .collect()
}

/// Joins items that have consecutive numbers and start with one move each. Later moves in an item
/// only explain its first.
fn join_numbered(tokens: &[Token], lists: impl Iterator<Item = Candidate>) -> Vec<Candidate> {
    let mut all: Vec<Candidate> = Vec::new();
    // The number of the latest item, and the place of its list in `all`.
    let mut latest: Option<(i64, usize)> = None;
    for list in lists {
        let start = all.last().map_or(0, |it| it.span.end);
        let mut numbers = tokens[start..list.span.start].iter().rev();
        let number = numbers.find_map(|token| match token {
            Token::Numbering(number) => Some(*number),
            _ => None,
        });
        let number = number.filter(|_| list.moves().len() == 1);
        match (number, latest) {
            (Some(number), Some((previous, place)))
                if number - 1 == previous && all[place].tags == list.tags =>
            {
                all.truncate(place + 1);
                append(&mut all[place], &list);
                latest = Some((number, place));
            }
            (Some(number), _) => {
                latest = Some((number, all.len()));
                all.push(list);
            }
            (None, _) => all.push(list),
        }
    }
    all
}

fn join(parts: &[Candidate]) -> Candidate {
    let mut whole = parts[0].clone();
    parts[1..].iter().for_each(|part| append(&mut whole, part));
    whole
}

fn append(list: &mut Candidate, part: &Candidate) {
    if let Content::Moves(moves) = &mut list.content {
        moves.extend(part.moves());
    }
    list.span.end = part.span.end;
    list.is_alone &= part.is_alone;
}
