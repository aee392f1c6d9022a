// The rules for people, each with a small picture.

import { drawBoard } from "./board.js";
import { element } from "./dom.js";
import { play, toBoard } from "./rules.js";

/** @param {string[]} rules */
export function drawRules(rules) {
  const drop = toBoard([[1], [1], [], [3, 1, 2], [2]]);
  const pictures = [
    drawBoard({ board: toBoard([[], [1, 3], [2, 1], [3], []]), move: [1, 0, 1] }),
    drawBoard({ board: drop, move: [3, 1, -1] }),
    drawBoard(play(drop, [3, 1, -1]).waves[0]),
    drawBoard({ board: toBoard([[], [], [], [], []]) }),
  ];
  for (const picture of pictures) picture.ariaHidden = "true";
  const items = rules.map((rule, index) => element("li", "", pictures[index], element("p", "", rule)));
  return element("ol", "rules", ...items);
}
