// Showing a move: the block slides, all falls, and each wave vanishes.

/** @import { BoardView } from "./board.js" */
/** @import { Board, Trace } from "./rules.js" */

/** In milliseconds. `player.css` has the transitions that these wait for. */
const SLIDE = 140;
const FALL = 220;
const VANISH = 380;

/**
 * @param {Board} before
 * @param {Board} after
 */
const hasFalls = (before, after) =>
  after.some((column) => column.some((block, y) => before.some((old) => old.indexOf(block) > y)));

/**
 * Changes the picture a stage at a time, and yields how long each stage lasts. With reduced motion
 * nothing glides, and a wave is a still picture.
 * @param {BoardView} view
 * @param {Board} before
 * @param {Trace} trace
 */
export function* stagesOf(view, before, { waves, after }) {
  const glides = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  let shown = before;
  view.slide(waves[0]?.board ?? after);
  if (glides) yield SLIDE;
  for (const { board, vanishing } of [...waves, { board: after, vanishing: [] }]) {
    view.show(board);
    if (glides && hasFalls(shown, board)) yield FALL;
    view.mark("vanishing", vanishing);
    if (vanishing.length > 0) yield VANISH;
    shown = board;
  }
}
