// Reading what the solver knows of a level. `level.rs` writes it.

/** @import { Board, Move } from "./rules.js" */
import { HEIGHT } from "./rules.js";

/**
 * @typedef {object} Level
 * @property {string} id
 * @property {number} steps
 * @property {number} stars
 * @property {number[][]} columns
 * @property {string} wins The positions that can be won, from the start on, parted by `;`. Each is
 *   all its winning moves, as `pair:place` with the place of the next position, or as `pair` if that
 *   is left out. It is empty if the answer is -1.
 */

/**
 * The two cells of a move, as one number. Both ways to write a swap have the same.
 * @param {Move} move
 */
const pairOf = ([x, y, g]) => Math.min(x, x + g) * HEIGHT + y;

/**
 * Whether a game that `moves` have led to `board`, and that isn't over, can still be won, and by
 * which move. Either is undefined where the page lacks it.
 * @param {Level} level
 * @param {Move[]} moves
 * @param {Board} board
 * @returns {{canWin?: boolean, move?: Move}}
 */
export function hintFor({ wins }, moves, board) {
  if (wins === "") return { canWin: false };
  const positions = wins.split(";");
  const winsAt = (/** @type {number} */ place) => positions[place].split(" ").map((win) => win.split(":").map(Number));
  /** @type {number | undefined} */
  let place = 0;
  for (const move of moves) {
    if (place === undefined) return {};
    /** @type {number[] | undefined} */
    const win = winsAt(place).find(([pair]) => pair === pairOf(move));
    if (!win) return { canWin: false };
    place = win.at(1);
  }
  if (place === undefined) return { canWin: true };
  const [[pair]] = winsAt(place);
  const [x, y] = [Math.floor(pair / HEIGHT), pair % HEIGHT];
  return { canWin: true, move: board[x][y] ? [x, y, 1] : [x + 1, y, -1] };
}
