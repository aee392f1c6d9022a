// The printed booklet. Before its answers, nothing in it tells which puzzles have none.

/** @import { Puzzle } from "./card.js" */
import { drawBoard } from "../web/board.js";
import { element, find } from "../web/dom.js";
import { counted } from "../web/text.js";
import { framesOf, starsLabel } from "./card.js";
import { orderBy } from "./table.js";

/** A booklet of more puzzles than this has its answers without pictures. */
const MOST_ILLUSTRATED = 60;

/**
 * @param {Puzzle} puzzle
 * @param {boolean} isRated
 */
function drawQuestion(puzzle, isRated) {
  const [{ number, stars, id }, [start]] = [puzzle.figures, framesOf(puzzle)];
  return element(
    "article",
    "",
    element("h3", "", `#${number}. ${start.title}`),
    element("p", "faint", isRated ? `${starsLabel(stars)} · ${id}` : id),
    drawBoard(start),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {boolean} isBrief
 */
function drawAnswer(puzzle, isBrief) {
  const { figures, remark, solution } = puzzle;
  const moves = framesOf(puzzle).flatMap((frame) =>
    frame.move ? element("li", "", isBrief ? "" : drawBoard(frame), frame.move.join(" ")) : [],
  );
  const aside = remark && `-1. ${remark}${solution.length > 0 ? ", but in fewer:" : "."}`;
  const heading = element("h3", "", `#${figures.number}. `, element("span", "faint", aside));
  return element("article", "", heading, element("ol", "", ...moves));
}

/**
 * "3 moves" or "3 to 5 moves".
 * @param {number[]} values
 * @param {string} noun
 */
function span(values, noun) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return `${least < most ? `${least} to ` : ""}${counted(most, noun)}`;
}

/** @param {Puzzle[]} chosen */
export function fillBooklet(chosen) {
  // Stars, or a place in an order by difficulty, would single out a puzzle that has no answer.
  const isRated = chosen.every((puzzle) => !puzzle.remark);
  const puzzles = isRated ? chosen : chosen.toSorted(orderBy("number", 1));
  const facts = [
    counted(puzzles.length, "puzzle"),
    span(puzzles.map(({ level }) => level.steps), "move"),
    span(puzzles.map(({ level }) => level.stars), "star"),
  ];
  const isBrief = puzzles.length > MOST_ILLUSTRATED;
  find("#contents").textContent = facts.slice(0, puzzles.length === 0 ? 1 : isRated ? 3 : 2).join(" · ");
  find("#questions").replaceChildren(...puzzles.map((puzzle) => drawQuestion(puzzle, isRated)));
  find("#answers").replaceChildren(...puzzles.map((puzzle) => drawAnswer(puzzle, isBrief)));
  find("#answers").classList.toggle("brief", isBrief);
}
