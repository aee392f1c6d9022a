// Reading what the solver knows of a level. `level.rs` writes it.

/** @import { Board, Move } from "./rules.js" */
import { HEIGHT } from "./rules.js";

/**
 * @typedef {object} Level
 * @property {string} id
 * @property {number} steps
 * @property {number} stars
 * @property {number[][]} columns
 * @property {[pair: number, next?: number][][]} wins For each position that can be won, all its
 *   winning moves, each with the place of the position after it unless that is left out. The first
 *   is the start. There are none if the answer is -1.
 */

/**
 * The two cells of a move, as one number. Both ways to write a swap have the same.
 * @param {Move} move
 */
const pairOf = ([x, y, g]) => Math.min(x, x + g) * HEIGHT + y;

/**
 * Whether `board`, which `moves` have led to, can still be won, and by which move. Either is
 * undefined where the page lacks it.
 * @param {Level} level
 * @param {Move[]} moves
 * @param {Board} board
 * @returns {{canWin?: boolean, move?: Move}}
 */
export function hintFor({ wins }, moves, board) {
  if (wins.length === 0) return { canWin: false };
  /** @type {number | undefined} */
  let place = 0;
  for (const move of moves) {
    if (place === undefined) return {};
    /** @type {[number, number?] | undefined} */
    const win = wins[place].find(([pair]) => pair === pairOf(move));
    if (!win) return { canWin: false };
    place = win[1];
  }
  const [pair] = (place !== undefined && wins[place][0]) || [];
  if (pair === undefined) return { canWin: true };
  const [x, y] = [Math.floor(pair / HEIGHT), pair % HEIGHT];
  return { canWin: true, move: board[x][y] ? [x, y, 1] : [x + 1, y, -1] };
}
