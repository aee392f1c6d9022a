// The rules of the game. A check replays random games here and in the engine, and compares them.

/**
 * @typedef {{color: number}} Block It stays the same object while it moves.
 * @typedef {Block[][]} Board Five columns, each from the bottom up. A board is never changed.
 * @typedef {[x: number, y: number, g: number]} Move
 *
 * @typedef {object} Wave
 * @property {Board} board Once all has landed.
 * @property {Block[]} vanishing
 *
 * @typedef {object} Trace
 * @property {Wave[]} waves
 * @property {Board} after
 */

export const WIDTH = 5;
export const HEIGHT = 7;

/**
 * @param {number[][]} columns
 * @returns {Board}
 */
export const toBoard = (columns) => columns.map((column) => column.map((color) => ({ color })));

/** @param {Board} board */
export const isEmpty = (board) => board.every((column) => column.length === 0);

/**
 * @param {Board} board
 * @param {Move} move
 */
export const isLegal = (board, [x, y, g]) => Boolean(board[x]?.[y] && board[x + g]);

/**
 * Plays a legal move.
 * @param {Board} board
 * @param {Move} move
 * @returns {Trace}
 */
export function play(board, [x, y, g]) {
  let after = board.map((column) => [...column]);
  const [from, to] = [after[x], after[x + g]];
  if (y < to.length) [from[y], to[y]] = [to[y], from[y]];
  else to.push(...from.splice(y, 1));

  const waves = [];
  for (;;) {
    const vanishing = runs(after);
    if (vanishing.length === 0) return { waves, after };
    waves.push({ board: after, vanishing });
    after = after.map((column) => column.filter((block) => !vanishing.includes(block)));
  }
}

/**
 * The blocks that are in a line of three or more alike.
 * @param {Board} board
 */
function runs(board) {
  const triples = board.flatMap((column, x) =>
    column.flatMap((block, y) => [
      [block, column[y + 1], column[y + 2]],
      [block, board[x + 1]?.[y], board[x + 2]?.[y]],
    ]),
  );
  const alike = triples.filter((triple) => triple.every((it) => it?.color === triple[0].color));
  return [...new Set(alike.flat())];
}
