use super::final_answer;
use crate::score::{Language, prompt};

const MOVES: &str = "2 1 1\n3 1 -1\n3 0 1\n";

/// In a reply, `@` stands for the moves on one line, and `%` for three others.
fn assert_all(replies: &[&str], steps: usize, expected: Option<&str>) {
    let found = replies.iter().map(|reply| {
        let reply = reply.replace('@', "2 1 1; 3 1 -1; 3 0 1");
        let reply = reply.replace('%', "0 0 1; 1 0 1; 4 2 -1");
        (final_answer(&reply, steps), reply)
    });
    let wrong: Vec<_> = found.filter(|it| it.0.as_deref() != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn moves_are_read_in_any_usual_spelling() {
    let replies = [
        MOVES,
        "2 1 1\r\n3 1 -1\r\n3 0 1\r\n",
        "2 1 1 3 1 -1 3 0 1",
        "2 1 1, 3 1 -1, 3 0 1.",
        "2,1,1 3,1,-1 3,0,1",
        "2 1 +1 -> 3 1 −1 → 3 0 +1",
        "(2, 1, 1), (3, 1, -1) and (3, 0, 1)",
        "[[2, 1, 1], [3, 1, -1], [3, 0, 1]]",
        "[[2.0, 1.0, 1.0], [3.0, 1.0, -1.0], [3.0, 0.0, 1.0]]",
        "[\n [\n  2,\n  1,\n  1\n ],\n [\n  3,\n  1,\n  -1\n ],\n [\n  3,\n  0,\n  1\n ]\n]",
        r#"["2 1 1", "3 1 -1", "3 0 1"]"#,
        r#"{"answer": "2 1 1\n3 1 -1\n3 0 1"}"#,
        r#"[{"x": 2, "y": 1, "g": 1}, {"x": 3, "y": 1, "g": -1}, {"x": 3, "y": 0, "g": 1}]"#,
        r#"[{"g": 1, "x": 2, "y": 1}, {"g": -1, "x": 3, "y": 1}, {"g": 1, "x": 3, "y": 0}]"#,
        "[((2, 1), 1), ((3, 1), -1), ((3, 0), 1)]",
        "2 1 R\n3 1 L\n3 0 R",
        "Column 2, row 1 to the right; column 3, row 1 left; column 3, row 0 right.",
        "x=2, y=1, g=1\nx=3, y=1, g=-1\nx=3, y=0, g=1",
        "(2, 1) right, (3, 1) left, (3, 0) right",
        "2 1 right\n3 1 left\n3 0 right",
        "（2，1，1）；（３，１，－１）；（3，0，1）。",
        "**2 1 1**\n\n**3 1 -1**\n\n**3 0 1**",
        "- `2 1 1`\n- `3 1 -1`\n- `3 0 1`",
        "| move | x | y | g |\n|---|---|---|---|\n| 1 | 2 | 1 | 1 |\n| 2 | 3 | 1 | -1 |\n| 3 | 3 | 0 | 1 |",
    ];
    assert_all(&replies, 3, Some(MOVES));
}

#[test]
fn moves_are_read_in_any_usual_wrapping() {
    let replies = [
        "<answer>@</answer>",
        "<ANSWER>\n2 1 1\n3 1 -1\n3 0 1\n</ANSWER>",
        "Here it is: <answer>@",
        "<answer>```\n@\n```</answer>",
        "<answer>3\n2 1 1\n3 1 -1\n3 0 1</answer>",
        "<answer>Play 2 1 1. Later, 3 1 -1.\n\nEnd on 3 0 1.</answer>",
        "```text\n2 1 1\n3 1 -1\n3 0 1\n```",
        "```\n2 1 1  # swap\n3 1 -1  # swap\n3 0 1  # clears 9 blocks\n```",
        r"$\boxed{@}$",
        r"\boxed{\text{@}}",
        r"\[\boxed{\left(2,1,1\right),\ (3,1,-1),\,(3,0,1)}\]",
        "\\boxed{\\begin{array}{ccc}\n2 & 1 & 1 \\\\\n3 & 1 & -1 \\\\\n3 & 0 & 1\n\\end{array}}",
        "It takes 3 moves: @. That clears all 12 blocks.",
        "With n = 3, 2 1 1, 3 1 -1, 3 0 1 will do.",
        "First, 2 1 1. Then 3 1 -1. Finally, 3 0 1.",
        "2 1 1 (a swap)\n\n3 1 -1 (another)\n\n3 0 1 (the end)",
        r"\boxed{2 1 1}, \boxed{3 1 -1}, \boxed{3 0 1}",
        "<answer>2 1 1</answer>\n<answer>3 1 -1</answer>\n<answer>3 0 1</answer>",
        "<solution>@</solution>",
        "I reject 0 0 1.\n2 1 1\n3 1 -1\n3 0 1",
        "答案是2 1 1，然后3 1 -1，最后3 0 1。",
    ];
    assert_all(&replies, 3, Some(MOVES));
}

#[test]
fn numbered_moves_are_one_list() {
    let replies = [
        "1. 2 1 1\n2. 3 1 -1\n3. 3 0 1",
        "1) 2 1 1 2) 3 1 -1 3) 3 0 1",
        "(1) (2,1,1) (2) (3,1,-1) (3) (3,0,1)",
        "Move 1: 2 1 1, Move 2: 3 1 -1, Move 3: 3 0 1",
        "**Step 1**\n2 1 1\n\nNow 0 0 1 would fail.\n\n**Step 2**\n3 1 -1\n\n**Step 3**\n3 0 1",
        "1. Drag (2, 1) to the right: 2 1 1\n2. Drag (3, 1) left: 3 1 -1\n3. Drag (3, 0) right: 3 0 1",
        "1. 2 1 1 swaps (2, 1) with (3, 1).\n\n2. 3 1 -1 clears 3.\n\n3. 3 0 1 wins.",
        "First move: 2 1 1\n\nSecond move: 3 1 -1\n\nThird move: 3 0 1",
        "第一步：2 1 1\n\n第二步：3 1 -1\n\n第三步：3 0 1",
        "第1步：2 1 1\n第2步：3 1 -1\n第3步：3 0 1",
    ];
    assert_all(&replies, 3, Some(MOVES));
}

#[test]
fn the_last_answer_counts() {
    let replies = [
        "<answer>%</answer> No. <answer>@</answer>",
        "<answer>-1</answer> Wait, the answer is @.",
        "<answer>%</answer>\nThat fails. This works:\n```\n@\n```",
        "<answer>% or @</answer>",
        "<think><answer>%</answer></think>@",
        "Perhaps %.</think>\nPlay @.",
        "[THINK]<answer>%</answer>[/THINK]I play @.",
        "The answer is %. No wait, it has to be @.",
        "答案是%，不对，应该是@。",
        "%\n@",
        "%\n\n2 1 1\n3 1 -1\n3 0 1",
        "1. %\n2. @",
        "I tried % in vain. So I play @.",
        r"There are \boxed{12} blocks, so I play @.",
    ];
    assert_all(&replies, 3, Some(MOVES));
    assert_all(&["@\n\nNo, it is:\n\n2 1 1"], 3, Some("2 1 1\n"));
    assert_all(&["<answer>@</answer> <answer>no idea</answer>"], 3, None);
}

#[test]
fn what_only_explains_an_answer_does_not_replace_it() {
    let replies = [
        "@\n\nThe key move is 3 0 1, since 0 0 1 fails.",
        "@\nHere -1 means left, and g = -1 is used once.",
        "@\nIf that failed, the answer would be -1.",
        "@\nSo the answer is not -1.",
        "@\nRows 0-1 vanish, and the block at y-1 falls.",
        "@\nThe third number is 1 or -1.",
        "@\n其中 -1 表示向左。",
        "@\nWe only answer -1 when all else fails.",
        "@\nAnything shorter is impossible.",
        "<answer>@, where -1 means left</answer>",
        "<answer>@</answer> If it failed, I would write <answer>-1</answer>.",
        "<answer>@</answer> That is my answer. 3 0 1 is the key.",
        "<answer>@</answer> In this answer, 3 0 1 is the key.",
        "<answer>@</answer><think>Or is it %?</think>",
        "<answer>@</answer><solution>Swap twice, and it all falls.</solution>",
        r"\boxed{@} leaves \boxed{0} blocks.",
        "@\n\nAfter one move:\n. . 3 4 1\n1 2 2 3 1\n\nColumn 2:\n2 3 4",
        "<answer>@</answer> Note that % fails.",
        "<answer>@</answer> I used the form <answer>x y g; x y g</answer>.",
        "It goes between <answer> and </answer>.\n@",
        "I'll use <answer> tags, and not %.\n\n@",
    ];
    assert_all(&replies, 3, Some(MOVES));
}

#[test]
fn a_claim_of_no_solution_is_read() {
    let replies = [
        "-1",
        "**-1**",
        "```\n-1\n```",
        r"\boxed{-1}",
        "<answer> −1 </answer>",
        "<answer>No solution</answer>",
        "I tried %, and blocks are left, so -1.",
        "I checked if any sequence works, and the answer is -1.",
        "@\n\nNo, that fails.\n\nFinal answer: -1",
        "If I play %, blocks stay, so the answer is -1.",
        "Some are always left <answer>-1</answer>",
        "Answer: no solution",
        "**Impossible**",
        "I tried %. There is no solution.",
        "此题无解。",
        "无解，答案是-1。",
    ];
    assert_all(&replies, 3, Some("-1\n"));
}

#[test]
fn moves_are_neither_mended_nor_dropped() {
    let four = "2 1 1\n3 1 -1\n3 0 1\n0 0 0\n";
    let replies = [
        four,
        "<answer>@; 0 0 0</answer>",
        "1. 2 1 1\n2. 3 1 -1\n3. 3 0 1\n4. 0 0 0",
        "2 1 1\n\n3 1 -1\n\n3 0 1\n\n0 0 0",
    ];
    assert_all(&replies, 3, Some(four));
    assert_all(&[MOVES, "<answer>@</answer>"], 1, Some(MOVES));
    assert_all(&["<answer>9 9 2</answer>"], 1, Some("9 9 2\n"));
}

#[test]
fn some_replies_have_no_answer() {
    let replies = [
        "I don't know.",
        "<think>The answer is @",
        "<think>@</think>",
        "<answer>@; 4 0</answer>",
        "<answer>2 1 1.5</answer>",
        "Write -1 if there is no way.",
        "Write -1 if the puzzle has no solution.",
        "The heights are 2 3 4.",
    ];
    assert_all(&replies, 3, None);
}

#[test]
fn a_prompt_that_is_only_repeated_has_no_answer() {
    for language in Language::ALL {
        for steps in 1..=3 {
            let puzzle = format!("{steps}  1 0  2 1 0  2 3 4 0  0  2 4 3 4 0");
            let text = prompt(&puzzle.parse().unwrap(), *language);
            assert_eq!(final_answer(&text, steps), None, "{text}");
        }
    }
}
