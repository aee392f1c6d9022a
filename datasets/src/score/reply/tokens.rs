//! From plain text to moves, and the words and signs around them.

use std::sync::LazyLock;

use regex::Regex;

use super::clean::regex;

/// `x y g`, whether or not that is on the board.
pub(super) type Triple = [i64; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Move(Triple),
    /// A `-1` that is no part of a move.
    MinusOne,
    /// The number of an item, as in `2.` and `step 2`.
    Numbering(i64),
    /// Any other numbers.
    Numbers,
    OpenTag,
    CloseTag,
    Fence,
    LineEnd,
    BlankLine,
    /// The end of a sentence.
    Stop,
    Colon,
    /// What may stand between the moves of a list: a comma, a bracket, an arrow, "then".
    Separator,
    Word(Word),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Answer,
    /// "If", and the like.
    Condition,
    /// "Wait", and the like.
    Correction,
    /// "Left", "direction", and the like.
    Direction,
    /// "Impossible", and the like.
    Impossible,
    Or,
    /// A part of the form in the prompt: x or y.
    Placeholder,
    Other,
}

static LEXEME: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r#"(?x)
          </?(final_answer|answer)> | ```[a-z]* | \n\s*\n | \n
        | [+-]?[0-9]+ ([\ ,]+ [+-]?[0-9]+)*
          ( \)? [\ ,"']* (to\ the\ |向|往)? (left|right|左|右) | [.):] )?
        | (first|second|third|fourth|fifth)\ (move|step)(?-u:\b) | 第[一二三四五]步
        | no\ solution | followed\ by | [a-z][a-z0-9_]*
        | 答案 | 然后 | 接着 | 最后 | 如果 | 否则 | 无解 | 方向 | 表示 | 不对 | 更正
        | \S"#,
    )
});

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let (mut tokens, mut previous) = (Vec::new(), "");
    for lexeme in LEXEME.find_iter(text).map(|found| found.as_str()) {
        let digits = lexeme.trim_start_matches(['+', '-']);
        if digits.starts_with(|c: char| c.is_ascii_digit()) {
            push_numbers(&mut tokens, lexeme, matches!(previous, "step" | "move"));
        } else {
            tokens.push(token(lexeme));
        }
        previous = lexeme;
    }
    tokens
}

fn token(lexeme: &str) -> Token {
    const ORDINALS: [[&str; 2]; 5] = [
        ["first ", "第一"],
        ["second ", "第二"],
        ["third ", "第三"],
        ["fourth ", "第四"],
        ["fifth ", "第五"],
    ];
    let is_this = |words: &[&str; 2]| words.iter().any(|word| lexeme.starts_with(word));
    if let Some((number, _)) = (1..).zip(ORDINALS).find(|(_, words)| is_this(words)) {
        return Token::Numbering(number);
    }
    Token::Word(match lexeme {
        "\n" => return Token::LineEnd,
        "." | "!" | "?" => return Token::Stop,
        ":" => return Token::Colon,
        "and" | "then" | "next" | "finally" | "followed by" | "is" | "step" | "move" | "moves"
        | "然后" | "接着" | "最后" | "再" | "和" | "是" | "为" => {
            return Token::Separator;
        }
        _ if lexeme.starts_with('\n') => return Token::BlankLine,
        _ if lexeme.starts_with("```") => return Token::Fence,
        _ if lexeme.starts_with("</") => return Token::CloseTag,
        _ if lexeme.starts_with('<') && lexeme.ends_with('>') => return Token::OpenTag,
        _ if !lexeme.starts_with(char::is_alphanumeric) => return Token::Separator,
        "answer" | "final_answer" | "答案" => Word::Answer,
        "if" | "unless" | "when" | "otherwise" | "如果" | "若" | "否则" => Word::Condition,
        "wait" | "actually" | "correction" | "instead" | "不对" | "更正" => Word::Correction,
        "g" | "direction" | "left" | "means" | "方向" | "左" | "表示" => Word::Direction,
        "impossible" | "unsolvable" | "no solution" | "无解" => Word::Impossible,
        "or" | "或" => Word::Or,
        "x" | "y" => Word::Placeholder,
        _ => Word::Other,
    })
}

/// Adds the tokens of numbers that stand together, with the direction or the sign that ends them.
fn push_numbers(tokens: &mut Vec<Token>, lexeme: &str, is_after_step: bool) {
    let digits_end = lexeme.trim_end_matches(|c: char| !c.is_ascii_digit()).len();
    let (text, ending) = lexeme.split_at(digits_end);
    let mut all = numbers(text);
    let is_after_word = matches!(tokens.last(), Some(Token::Word(_)));
    let is_closed = matches!(ending, "." | ")" | ":");
    match all[..] {
        [number @ (0..)] if is_after_step || is_closed && !is_after_word => {
            return tokens.push(Token::Numbering(number));
        }
        // As in `1) 2 1 1 2) 3 1 1`.
        [ref moves @ .., number @ (2..)]
            if is_closed && !moves.is_empty() && moves.len() % 3 == 0 =>
        {
            push_group(tokens, moves);
            return tokens.push(Token::Numbering(number));
        }
        _ => {}
    }

    let directions = [("right", 1), ("右", 1), ("left", -1), ("左", -1)];
    let direction = directions.iter().find(|(word, _)| ending.ends_with(word));
    match direction {
        Some(&(_, g)) if all.len() % 3 == 2 => all.push(g),
        Some(_) if all.len() == 1 => return tokens.push(Token::Word(Word::Direction)),
        _ => {}
    }
    if all.len().is_multiple_of(3) || !text.split(',').any(|part| numbers(part).len() > 1) {
        push_group(tokens, &all);
    } else {
        // As in `n = 3, 2 1 1, 3 1 1`.
        for part in text.split(',') {
            push_group(tokens, &numbers(part));
        }
    }
    tokens.push(match ending {
        "." => Token::Stop,
        ":" => Token::Colon,
        _ => Token::Separator,
    });
}

fn push_group(tokens: &mut Vec<Token>, numbers: &[i64]) {
    match (numbers, numbers.as_chunks()) {
        ([-1], _) => tokens.push(Token::MinusOne),
        (_, (moves, [])) => tokens.extend(moves.iter().copied().map(Token::Move)),
        // A row of a table.
        (&[number @ (1..), x, y, g @ (1 | -1)], _) => {
            tokens.extend([Token::Numbering(number), Token::Move([x, y, g])]);
        }
        _ => tokens.push(Token::Numbers),
    }
}

/// A number that is too large is as far off the board as any.
fn numbers(text: &str) -> Vec<i64> {
    let words = text.split([' ', ',']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().unwrap_or(i64::MAX)).collect()
}
