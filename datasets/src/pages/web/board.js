// Drawing a board, still or in play.

/** @import { Block, Board, Move } from "./rules.js" */
import { element } from "./dom.js";
import { HEIGHT, WIDTH } from "./rules.js";

/**
 * Puts `node` at a cell. `board.css` turns that into a position.
 * @param {HTMLElement} node
 * @param {number} x
 * @param {number} y
 */
export function place(node, x, y) {
  node.style.setProperty("--x", `${x}`);
  node.style.setProperty("--y", `${y}`);
  return node;
}

/** A picture of a board. A block keeps its element, so that it is seen to move. */
export class BoardView {
  well = element(
    "div",
    "well",
    ...Array.from({ length: WIDTH }, (_, x) => place(element("span", "x", `${x}`), x, 0)),
    ...Array.from({ length: HEIGHT }, (_, y) => place(element("span", "y", `${y}`), 0, y)),
  );
  node = element("div", "board", this.well);
  /** @type {Map<Block, HTMLElement>} */
  blocks = new Map();

  /** @param {Board} board */
  show(board) {
    const all = board.flat();
    for (const [block, node] of this.blocks) {
      if (all.includes(block)) continue;
      node.remove();
      this.blocks.delete(block);
    }
    board.forEach((column, x) => column.forEach((block, y) => place(this.#nodeOf(block), x, y)));
  }

  /**
   * Moves the blocks to their columns in `board`, and leaves them in their rows.
   * @param {Board} board
   */
  slide(board) {
    for (const [x, column] of board.entries()) {
      for (const block of column) this.#nodeOf(block).style.setProperty("--x", `${x}`);
    }
  }

  /**
   * Gives a class to these blocks, and takes it from the others.
   * @param {string} className
   * @param {Block[]} blocks
   */
  mark(className, blocks) {
    for (const [block, node] of this.blocks) node.classList.toggle(className, blocks.includes(block));
  }

  /**
   * Draws an arrow for each of `moves`, and no other.
   * @param {Board} board
   * @param {Move[]} moves
   */
  point(board, moves) {
    const blocks = (/** @type {Move[]} */ some) => some.map(([x, y]) => board[x][y]);
    this.mark("marked", blocks(moves));
    this.mark("right", blocks(moves.filter((move) => move[2] > 0)));
    this.mark("left", blocks(moves.filter((move) => move[2] < 0)));
  }

  /** @param {Block} block */
  #nodeOf(block) {
    const node = this.blocks.get(block) ?? element("b", `block color-${block.color}`, `${block.color}`);
    if (!node.parentNode) this.well.append(node);
    this.blocks.set(block, node);
    return node;
  }
}

/**
 * The colors in each column, from the bottom up, for a screen reader.
 * @param {Board} board
 */
export const spelledOut = (board) =>
  board.map((column) => column.map((block) => block.color).join(" ") || "–").join("; ");

/**
 * A still picture, with a move that is about to be played or the blocks that are about to vanish.
 * @param {{board: Board, move?: Move, vanishing?: Block[]}} frame
 */
export function drawBoard({ board, move, vanishing }) {
  const view = new BoardView();
  view.show(board);
  if (move) view.point(board, [move]);
  if (vanishing) view.mark("marked", vanishing);
  view.well.classList.toggle("wave", Boolean(vanishing));
  view.node.role = "img";
  view.node.ariaLabel = `Columns, bottom up: ${spelledOut(board)}`;
  return view.node;
}
