//! Everything in a reply that could be its answer, with how it is set off from the text.

use std::ops::Range;

use super::tokens::{Token, Triple, Word};

/// How many tokens are looked at on either side of a move or a `-1`.
const REACH: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Moves(Vec<Triple>),
    Impossible,
    /// Answer tags around something that is no answer.
    Unreadable,
}

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub(super) content: Content,
    /// Its tokens.
    pub(super) span: Range<usize>,
    /// Which pair of tags it is in, counted from the start of the reply.
    pub(super) tags: Option<usize>,
    /// Whether it is in tags, or is announced as the answer or as a correction.
    pub(super) is_marked: bool,
    /// Whether no word comes before it on its line.
    pub(super) starts_line: bool,
    /// Whether no word shares a line with it.
    pub(super) is_alone: bool,
}

impl Candidate {
    pub(super) fn moves(&self) -> &[Triple] {
        match &self.content {
            Content::Moves(moves) => moves,
            _ => &[],
        }
    }
}

/// In order: each stretch of moves on one line, each `-1`, and tags that hold neither.
pub(super) fn candidates(tokens: &[Token]) -> Vec<Candidate> {
    let (mut all, mut end) = (Vec::new(), 0);
    for (number, inside) in tagged(tokens).enumerate() {
        all.extend(find(tokens, end..inside.start, None));
        let found = find(tokens, inside.clone(), Some(number));
        match content_of_tags(tokens, &inside, &found) {
            Some(content) => all.push(Candidate {
                content,
                span: inside.clone(),
                tags: Some(number),
                is_marked: true,
                starts_line: true,
                is_alone: true,
            }),
            None => all.extend(found),
        }
        end = inside.end;
    }
    all.extend(find(tokens, end..tokens.len(), None));
    all
}

/// What lies between each pair of tags. An answer may lack its closing tag, which a stop sequence
/// cuts off, but then it has to come right after the opening one.
fn tagged(tokens: &[Token]) -> impl Iterator<Item = Range<usize>> {
    let starts = (1..).zip(tokens).filter(|(_, it)| **it == Token::OpenTag);
    starts.filter_map(|(start, _)| {
        let rest = &tokens[start..];
        let is_tag = |it: &Token| matches!(it, Token::OpenTag | Token::CloseTag);
        let length = match rest.iter().position(is_tag) {
            Some(length) if rest[length] == Token::CloseTag => length,
            _ => (rest.iter())
                .take_while(|it| !is_tag(it) && !is_word(it))
                .count(),
        };
        (length > 0).then_some(start..start + length)
    })
}

/// What tags hold as a whole, unless the candidates that were `found` in them speak for themselves.
fn content_of_tags(
    tokens: &[Token],
    inside: &Range<usize>,
    found: &[Candidate],
) -> Option<Content> {
    let inside = &tokens[inside.clone()];
    let has = |token| inside.contains(&token);
    let has_words = inside.iter().any(is_word);
    let is_cut_short = |it: &Candidate| {
        let mut after = tokens[it.span.end..].iter();
        after.find(|it| !matches!(it, Token::Separator | Token::LineEnd)) == Some(&Token::Numbers)
    };
    if !found.is_empty() {
        (!has_words && found.iter().any(is_cut_short)).then_some(Content::Unreadable)
    } else if has(Token::MinusOne) {
        None
    } else if has(Token::Word(Word::Impossible)) {
        Some(Content::Impossible)
    } else {
        // Tags that are empty or hold the prompt's form only speak of how to answer.
        let has_text = has_words || has(Token::Numbers);
        (has_text && !has(Token::Word(Word::Placeholder))).then_some(Content::Unreadable)
    }
}

fn find(tokens: &[Token], range: Range<usize>, tags: Option<usize>) -> Vec<Candidate> {
    let mut found: Vec<(Content, Range<usize>)> = Vec::new();
    let mut is_in_list = false;
    for at in range {
        match (tokens[at], found.last_mut()) {
            (Token::Move(step), Some((Content::Moves(moves), span))) if is_in_list => {
                moves.push(step);
                span.end = at + 1;
            }
            (Token::Move(step), _) => found.push((Content::Moves(vec![step]), at..at + 1)),
            (Token::MinusOne, _) if is_claim(tokens, at) => {
                found.push((Content::Impossible, at..at + 1));
            }
            (Token::Separator, _) => continue,
            _ => {}
        }
        is_in_list = matches!(tokens[at], Token::Move(_));
    }
    let candidate = |(content, span): (Content, Range<usize>)| {
        let is_in_line = |it: &&Token| !matches!(it, Token::LineEnd | Token::BlankLine);
        let starts_line = !(before(tokens, span.start).take_while(is_in_line)).any(is_word);
        let ends_line = !after(tokens, span.end).take_while(is_in_line).any(is_word);
        Candidate {
            is_marked: tags.is_some() || is_announced(tokens, span.start),
            starts_line,
            is_alone: starts_line && ends_line,
            content,
            span,
            tags,
        }
    };
    found.into_iter().map(candidate).collect()
}

/// Whether this place is right after the word "answer", or in a sentence that corrects what it said.
fn is_announced(tokens: &[Token], at: usize) -> bool {
    let leads_here = |it: &&Token| !matches!(it, Token::Move(_) | Token::MinusOne | Token::Stop);
    let words = || (before(tokens, at).take_while(leads_here)).filter(|it| is_word(it));
    words().next() == Some(&Token::Word(Word::Answer))
        || words().any(|it| *it == Token::Word(Word::Correction))
}

/// Whether the `-1` at this place is neither a direction nor under a condition.
fn is_claim(tokens: &[Token], at: usize) -> bool {
    use Token::{BlankLine, CloseTag, Colon, LineEnd, OpenTag, Stop};
    const CONDITION: &Token = &Token::Word(Word::Condition);
    const DIRECTION: &Token = &Token::Word(Word::Direction);
    let is_in_clause = |it: &&Token| !matches!(it, Stop | Colon | LineEnd | BlankLine);
    let is_word_or_tag = |it: &&Token| is_word(it) || matches!(it, OpenTag | CloseTag);
    // Both go outward from the number.
    let earlier = || (before(tokens, at).take_while(is_in_clause)).filter(is_word_or_tag);
    let later = || (after(tokens, at + 1).take_while(is_in_clause)).filter(is_word_or_tag);

    let is_direction = earlier().next() == Some(DIRECTION)
        || (later().take(2).take_while(|it| is_word(it))).any(|it| it == DIRECTION);
    let is_under_condition = earlier().chain(later().take(2)).any(|it| it == CONDITION);
    !is_direction && !is_under_condition
}

fn before(tokens: &[Token], at: usize) -> impl Iterator<Item = &Token> {
    tokens[..at].iter().rev().take(REACH)
}

fn after(tokens: &[Token], at: usize) -> impl Iterator<Item = &Token> {
    tokens[at..].iter().take(REACH)
}

fn is_word(token: &Token) -> bool {
    matches!(token, Token::Word(_))
}
