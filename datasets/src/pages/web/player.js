// One level to play: the board, the moves left, and the buttons.

/** @import { Level } from "./hints.js" */
/** @import { Board, Move } from "./rules.js" */
/** @import { ENGLISH } from "./text.js" */
import { stagesOf } from "./animation.js";
import { BoardView, spelledOut } from "./board.js";
import { Controls } from "./controls.js";
import { button, element } from "./dom.js";
import { hintFor } from "./hints.js";
import { isEmpty, play, toBoard } from "./rules.js";

/**
 * @typedef {keyof typeof ENGLISH.results} Result How an attempt ends.
 * @typedef {Result | "move" | "undo" | "restart" | "hint"} PlayEvent
 */

/** @param {string | undefined} result */
export const isWin = (result) => result === "cleared" || result === "impossible";

export class Player {
  /** @type {Move[]} */
  moves = [];
  /** Is told of each event: of a restart before it, and of the others after. @type {(event: PlayEvent) => void} */
  onEvent = () => {};
  /** Is called once a win is on the screen. */
  onWinShown = () => {};
  #title = element("strong", "");
  /** What covers the board after a win, for the page to add to. */
  banner = element("div", "banner");

  #level;
  #text;
  /** The board before each move, and after the last. @type {Board[]} */
  #boards;
  /** @type {Result | undefined} */
  #claimResult;
  /** How much the hints have said of this position: nothing, whether it can be won, or a move. */
  #hintsGiven = 0;
  /** The timer of the next stage, while a move is being shown. @type {number | undefined} */
  #timer;
  #view = new BoardView();
  #controls;
  #buttons;
  #left = element("p", "moves-left");
  #status = element("p", "status");
  #spoken = element("p", "unseen");

  /**
   * @param {Level} level
   * @param {typeof ENGLISH} text
   * @param {Move[]} moves Those that have been made already.
   */
  constructor(level, text, moves = []) {
    this.#level = level;
    this.#text = text;
    this.#boards = [toBoard(level.columns)];
    for (const move of moves) this.#push(move);
    this.#controls = new Controls(this.#view, {
      board: () => this.#openBoard(),
      move: (move) => this.#move(move),
      announce: ([x, y]) => (this.#spoken.textContent = text.cell([x, y, this.#board[x][y].color])),
    });
    this.#buttons = {
      undo: button("undo", text.undo, () => this.#undo()),
      restart: button("restart", text.restart, () => this.#restart()),
      hint: button("hint", text.hint, () => this.#hint()),
      claim: button("claim", text.claim, () => this.#claim()),
    };
    this.#buttons.claim.title = text.claimMeaning;
    this.#status.ariaLive = this.#spoken.ariaLive = "polite";
    this.#view.well.role = "application";
    this.#view.well.tabIndex = 0;
    this.node = element(
      "div",
      "player",
      element("div", "goal", element("p", "", text.goal(level.steps)), this.#left),
      element("div", "stage", this.#view.node, this.banner),
      this.#status,
      element("div", "actions", ...Object.values(this.#buttons)),
      this.#spoken,
    );
    this.#draw();
  }

  focus() {
    this.#view.well.focus({ preventScroll: true });
    this.#view.node.scrollIntoView({ block: "nearest" });
  }

  /** Ends any animation, before the player is taken off the page. */
  stop() {
    clearTimeout(this.#timer);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const key = event.key.toLowerCase();
    const isUndo = key === "z" && !event.shiftKey;
    if (event.altKey || ((event.ctrlKey || event.metaKey) && !isUndo)) return;
    const { undo, restart, hint } = this.#buttons;
    const shortcut = isUndo ? undo : { u: undo, r: restart, h: hint }[key];
    // Space and Enter belong to whichever button has the focus.
    const isForButton = event.target instanceof HTMLButtonElement && [" ", "enter"].includes(key);
    if (shortcut) {
      shortcut.click();
      event.preventDefault();
    } else if (!isForButton && this.#controls.onKey(event)) {
      this.focus();
      event.preventDefault();
    }
  }

  get #board() {
    return this.#boards[this.moves.length];
  }

  /** @returns {Result | undefined} */
  get #result() {
    const isLast = this.moves.length === this.#level.steps;
    if (this.#claimResult === "impossible") return "impossible";
    if (isEmpty(this.#board)) return isLast ? "cleared" : "cleared-early";
    return isLast ? "blocks-left" : undefined;
  }

  #openBoard() {
    if (this.#timer !== undefined && !this.#result) this.#draw();
    return this.#result ? undefined : this.#board;
  }

  /** @param {Move} move */
  #push(move) {
    const trace = play(this.#board, move);
    this.#boards.push(trace.after);
    this.moves.push(move);
    return trace;
  }

  /** @param {Move} move */
  #move(move) {
    const before = this.#board;
    const stages = stagesOf(this.#view, before, this.#push(move));
    this.#changed(this.#result ?? "move");
    this.#view.point(before, []);
    this.#controls.release(this.#board);
    this.#drawPanel("");
    const advance = () => {
      const { value: duration } = stages.next();
      if (duration) this.#timer = window.setTimeout(advance, duration);
      else this.#draw();
    };
    advance();
  }

  #undo() {
    this.#rewind(this.moves.length - 1);
    this.#changed("undo");
    this.#draw();
  }

  #restart() {
    this.#changed("restart");
    this.#rewind(0);
    this.#draw();
  }

  /** @param {number} kept */
  #rewind(kept) {
    this.moves.length = kept;
    this.#boards.length = kept + 1;
  }

  /** @param {PlayEvent} event */
  #changed(event) {
    this.#claimResult = undefined;
    this.#hintsGiven = 0;
    this.onEvent(event);
  }

  #claim() {
    const result = this.#level.wins === "" ? "impossible" : "false-claim";
    if (result !== this.#claimResult) this.onEvent(result);
    this.#claimResult = result;
    this.#draw();
  }

  #hint() {
    this.#draw();
    const { canWin, move } = hintFor(this.#level, this.moves, this.#board);
    const given = Math.min(this.#hintsGiven + 1, canWin ? 2 : 1);
    if (given > this.#hintsGiven && canWin !== undefined) this.onEvent("hint");
    this.#hintsGiven = given;

    const text = this.#text;
    if (given === 2 && move) {
      this.#view.point(this.#board, [move]);
      this.#drawPanel(text.winningMove(move));
    } else if (given === 2 || canWin === undefined) {
      this.#drawPanel(text.noHint);
    } else {
      this.#drawPanel(canWin ? text.canWin : text.cannotWin);
    }
    if (canWin) this.#buttons.hint.textContent = text.showMove;
  }

  /** Ends any animation, and shows how things stand. */
  #draw() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const [board, result] = [this.#board, this.#claimResult ?? this.#result];
    this.#view.show(board);
    this.#view.mark("vanishing", []);
    this.#view.point(board, []);
    this.#view.well.ariaLabel = `${this.#text.board} ${spelledOut(board)}`;
    this.#controls.release(board);
    this.#drawPanel(result ? this.#text.results[result] : "");
    this.node.dataset.result = result ?? "";
    this.banner.hidden = !isWin(result);
    this.#title.textContent = this.#status.textContent;
    this.banner.replaceChildren(this.#title);
    if (isWin(result)) this.onWinShown();
  }

  /** @param {string} status */
  #drawPanel(status) {
    const [made, left] = [this.moves.length, this.#level.steps - this.moves.length];
    const isWon = isWin(this.#result);
    this.#left.textContent = this.#text.movesLeft(left);
    this.#left.style.setProperty("--left", `${left / this.#level.steps}`);
    this.#status.textContent = status;
    this.node.dataset.result = "";
    const { undo, restart, hint, claim } = this.#buttons;
    undo.ariaDisabled = `${made === 0 || isWon}`;
    restart.ariaDisabled = `${made === 0 && !isWon}`;
    hint.ariaDisabled = `${Boolean(this.#result)}`;
    claim.ariaDisabled = `${isWon}`;
    hint.textContent = this.#text.hint;
  }
}
