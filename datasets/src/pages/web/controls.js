// Choosing a move: by dragging, by two taps, or with the keyboard.

/** @import { BoardView } from "./board.js" */
/** @import { Board, Move } from "./rules.js" */
import { place } from "./board.js";
import { element } from "./dom.js";
import { HEIGHT, WIDTH, isLegal } from "./rules.js";

/** A drag of less than this share of a cell is a tap. */
const DRAG_THRESHOLD = 0.3;

/**
 * @typedef {[x: number, y: number]} Cell
 *
 * @typedef {object} Target What is controlled.
 * @property {() => Board | undefined} board Ends any animation, and gives the board if it takes moves.
 * @property {(move: Move) => void} move
 * @property {(cell: Cell) => void} announce
 */

export class Controls {
  /** @type {Cell} */
  #cursor = [0, 0];
  /** Whether the block at the cursor is picked up. */
  #isHeld = false;
  #frame = element("i", "cursor");
  #view;
  #target;

  /**
   * @param {BoardView} view
   * @param {Target} target
   */
  constructor(view, target) {
    this.#view = view;
    this.#target = target;
    this.#frame.hidden = true;
    view.well.append(this.#frame);
    view.well.addEventListener("pointerdown", (event) => this.#press(event));
  }

  /** Lets go of any block, and keeps the cursor on one. @param {Board} board */
  release(board) {
    this.#isHeld = false;
    const [x, y] = this.#cursor;
    const filled = [...board.keys()].filter((column) => board[column].length > 0);
    const [nearest] = filled.sort((a, b) => Math.abs(a - x) - Math.abs(b - x));
    if (nearest === undefined) this.#frame.hidden = true;
    else this.#cursor = [nearest, Math.min(y, board[nearest].length - 1)];
    place(this.#frame, ...this.#cursor);
  }

  /**
   * Handles a key, and returns whether it was one of the board's.
   * @param {KeyboardEvent} event
   */
  onKey({ key, shiftKey }) {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[key];
    const isPick = key === " " || key === "Enter" || (key === "Escape" && this.#isHeld);
    const board = (way || isPick) && this.#target.board();
    if (!board) return false;
    const [[x, y], [dx, dy]] = [this.#cursor, way ?? [0, 0]];
    this.#frame.hidden = false;
    if (isPick) {
      this.#select(board, [x, y], !this.#isHeld);
    } else if (dx !== 0 && (this.#isHeld || shiftKey)) {
      this.#move(board, [x, y, dx]);
    } else {
      let column = x + dx;
      while (board[column]?.length === 0) column += dx;
      if (!board[column]) column = x;
      this.#select(board, [column, Math.min(Math.max(y + dy, 0), board[column].length - 1)], false);
    }
    return true;
  }

  /**
   * @param {Board} board
   * @param {Cell} cell
   * @param {boolean} isHeld
   */
  #select(board, [x, y], isHeld) {
    /** @type {Move[]} */
    const moves = [-1, 1].map((g) => [x, y, g]);
    const open = moves.filter((move) => isHeld && isLegal(board, move));
    // A hint's arrow stays while the cursor is on its way there.
    if (isHeld || this.#isHeld) this.#view.point(board, open);
    this.#cursor = [x, y];
    this.#isHeld = isHeld;
    place(this.#frame, x, y);
    this.#target.announce([x, y]);
  }

  /**
   * @param {Board} board
   * @param {Move} move
   */
  #move(board, move) {
    if (!isLegal(board, move)) return;
    this.#cursor = [move[0] + move[2], move[1]];
    this.#target.move(move);
  }

  /** @param {PointerEvent} down */
  #press(down) {
    const board = down.isPrimary && down.button === 0 && this.#target.board();
    if (!board) return;
    const { well, blocks } = this.#view;
    const { left, bottom, width, height } = well.getBoundingClientRect();
    const x = Math.min(Math.floor(((down.clientX - left) / width) * WIDTH), WIDTH - 1);
    const y = Math.min(Math.floor(((bottom - down.clientY) / height) * HEIGHT), HEIGHT - 1);
    this.#frame.hidden = true;

    /** How far the block is dragged, in cells. @param {PointerEvent} event */
    const offset = ({ clientX }) => {
      const cells = Math.min(Math.max(((clientX - down.clientX) / width) * WIDTH, -1), 1);
      return isLegal(board, [x, y, Math.sign(cells)]) ? cells : 0;
    };
    /** The block follows the pointer, and its neighbor makes way. @param {number} cells */
    const follow = (cells) => {
      const [dragged, neighbor] = [board[x]?.[y], board[x + Math.sign(cells)]?.[y]];
      for (const [block, node] of blocks) {
        const shift = block === dragged ? cells : block === neighbor ? -cells : 0;
        node.style.setProperty("--drag", `${shift}`);
      }
      well.classList.toggle("dragging", cells !== 0);
      this.#view.mark("lifted", cells === 0 ? [] : [dragged]);
    };

    well.setPointerCapture(down.pointerId);
    well.onpointermove = (event) => event.isPrimary && follow(offset(event));
    well.onpointerup = well.onpointercancel = (event) => {
      if (!event.isPrimary) return;
      well.onpointermove = well.onpointerup = well.onpointercancel = null;
      follow(0);
      // A key may have changed the board during the drag.
      if (event.type === "pointercancel" || board !== this.#target.board()) return;
      const cells = offset(event);
      if (Math.abs(cells) >= DRAG_THRESHOLD) this.#move(board, [x, y, Math.sign(cells)]);
      else this.#tap(board, [x, y]);
    };
  }

  /**
   * @param {Board} board
   * @param {Cell} cell
   */
  #tap(board, [x, y]) {
    const [[fromX, fromY], isBlock] = [this.#cursor, Boolean(board[x]?.[y])];
    // A block that would drop may also be sent by a tap on where it lands.
    const isBeside = y === fromY || (!isBlock && !board[x]?.[fromY]);
    if (this.#isHeld && Math.abs(x - fromX) === 1 && isBeside) {
      this.#move(board, [fromX, fromY, x - fromX]);
    } else if (isBlock) {
      this.#select(board, [x, y], !(this.#isHeld && x === fromX && y === fromY));
    } else {
      this.#select(board, this.#cursor, false);
    }
  }
}
