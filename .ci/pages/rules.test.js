// Holds the pages' rules to the engine's, which engine/examples/trace.rs speaks for.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { HEIGHT, WIDTH, isEmpty, isLegal, play, toBoard } from "./source/web/rules.js";

const LEGAL_MOVES = 100_000;
const MOVES_PER_GAME = 12;

let state = 2011;
/** A number below `limit`, from Park and Miller's generator. */
const below = (limit) => (state = (state * 48271) % 2147483647) % limit;

const columnsOf = (board) => board.map((column) => column.map((block) => block.color));

/** A board at rest, more often tall than low. Few colors make for crosses and long cascades. */
function randomBoard() {
  const [colors, floor] = [[2, 2, 3, 3, 4, 10][below(6)], below(HEIGHT + 1)];
  const columns = [];
  for (let x = 0; x < WIDTH; x++) {
    const [column, height] = [[], floor + below(HEIGHT + 1 - floor)];
    for (let tries = 0; column.length < height && tries < 40; tries++) {
      const [color, y] = [1 + below(colors), column.length];
      const pairs = [[column[y - 1], column[y - 2]], [columns[x - 1]?.[y], columns[x - 2]?.[y]]];
      if (!pairs.some((pair) => pair.every((it) => it === color))) column.push(color);
    }
    columns.push(column);
  }
  return toBoard(columns);
}

function describe({ waves, after }) {
  const cells = ({ board, vanishing }) =>
    board.flatMap((column, x) => column.flatMap((block, y) => (vanishing.includes(block) ? [[x, y]] : [])));
  return { waves: waves.map((wave) => [columnsOf(wave.board), cells(wave)]), after: columnsOf(after) };
}

test("100,000 seeded moves have the engine's waves, and it refuses the same others", () => {
  const [questions, answers] = [[], []];
  for (let legal = 0, board; legal < LEGAL_MOVES; ) {
    if (questions.length % MOVES_PER_GAME === 0 || isEmpty(board)) board = randomBoard();
    const move = [below(WIDTH), below(HEIGHT), 2 * below(2) - 1];
    const trace = isLegal(board, move) ? play(board, move) : null;
    questions.push(JSON.stringify([columnsOf(board), move]));
    answers.push(trace && describe(trace));
    legal += Number(trace !== null);
    board = trace?.after ?? board;
  }
  const printed = execFileSync(process.env.TRACE, { input: questions.join("\n"), maxBuffer: 1 << 28 });
  const lines = printed.toString().trim().split("\n");
  assert.equal(lines.length, answers.length);
  lines.forEach((line, index) => assert.deepEqual(answers[index], JSON.parse(line), questions[index]));
  assert.ok(answers.filter((answer) => answer?.waves.length >= 4).length > 100, "too few long cascades");
});
