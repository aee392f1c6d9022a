// What a player has done, kept in the browser.

/** @import { PlayEvent } from "../web/player.js" */
/** @import { Move } from "../web/rules.js" */
import { store, stored } from "../web/dom.js";
import { isWin } from "../web/player.js";

/**
 * @typedef {object} Effort What a level has taken, since it was opened or last won.
 * @property {number} seconds While it was on the screen.
 * @property {number} restarts
 * @property {number} undos
 * @property {number} hints
 *
 * @typedef {object} Standing
 * @property {Effort} effort
 * @property {Move[]} moves Those that are on the board.
 * @property {boolean} isUnderWay Whether they are an attempt that has no row yet.
 * @property {boolean} isHelped Whether a hint or a false claim has told the player anything since the last win.
 * @property {"helped" | "unaided"} [medal]
 *
 * @typedef {object} Saved
 * @property {number} level The place of the level that is open.
 * @property {"en" | "zh"} [language]
 * @property {Record<number, Standing>} standings By the place of the level.
 * @property {object[]} attempts Those that have ended, as rows to download.
 */

/** @returns {Standing} */
const unplayed = () => ({
  effort: { seconds: 0, restarts: 0, undos: 0, hints: 0 },
  moves: [],
  isUnderWay: false,
  isHelped: false,
});

export class Progress {
  /** Whether the browser lets it be stored. */
  isKept = true;
  /** @type {Saved} */
  saved = { level: 0, standings: {}, attempts: [] };
  #key;
  #ids;
  /** When the clock was last read, if it is running. @type {number | undefined} */
  #since;

  /**
   * @param {string} key
   * @param {string[]} ids
   */
  constructor(key, ids) {
    this.#key = `mayan-game-${key}`;
    this.#ids = ids;
    this.load();
  }

  /** Takes over what is stored, which another tab may have changed. */
  load() {
    this.saved = stored("localStorage", this.#key) ?? this.saved;
  }

  save() {
    this.isKept = store("localStorage", this.#key, this.saved);
  }

  erase() {
    this.saved = { ...this.saved, level: 0, standings: {}, attempts: [] };
    this.#since = undefined;
  }

  /** That of the level that is open. */
  get standing() {
    return (this.saved.standings[this.saved.level] ??= unplayed());
  }

  /**
   * Gives the open level the time so far.
   * @param {boolean} goesOn
   */
  readClock(goesOn) {
    const now = performance.now();
    this.standing.effort.seconds += (now - (this.#since ?? now)) / 1000;
    this.#since = goesOn ? now : undefined;
  }

  /**
   * @param {PlayEvent} event
   * @param {Move[]} moves
   */
  record(event, moves) {
    this.readClock(!isWin(event));
    const { standing, saved } = this;
    const add = (/** @type {string} */ result) => saved.attempts.push(this.#row(saved.level, result, moves));
    standing.moves = event === "restart" ? [] : [...moves];
    standing.isHelped ||= event === "hint" || event === "false-claim";
    if (event === "move" || event === "undo" || event === "hint") {
      if (event === "undo") standing.effort.undos++;
      if (event === "hint") standing.effort.hints++;
      standing.isUnderWay = true;
    } else if (event === "restart") {
      if (standing.isUnderWay) add("restarted");
      // To play a level again after a win is no restart.
      if (standing.effort.seconds > 0) standing.effort.restarts++;
      standing.isUnderWay = false;
    } else {
      add(event);
      standing.isUnderWay &&= event === "false-claim";
    }
    if (isWin(event)) {
      const medal = standing.isHelped ? (standing.medal ?? "helped") : "unaided";
      saved.standings[saved.level] = { ...unplayed(), medal };
    }
    this.save();
  }

  /** Every attempt, as JSONL. Those that are under way come last. */
  attemptsText() {
    const open = Object.entries(this.saved.standings)
      .filter(([, { isUnderWay }]) => isUnderWay)
      .map(([place, { moves }]) => this.#row(Number(place), "unfinished", moves));
    return [...this.saved.attempts, ...open].map((row) => `${JSON.stringify(row)}\n`).join("");
  }

  /**
   * @param {number} place
   * @param {string} result
   * @param {Move[]} moves
   */
  #row(place, result, moves) {
    const { seconds, ...counts } = this.saved.standings[place].effort;
    const isClaim = result === "impossible" || result === "false-claim";
    return {
      id: this.#ids[place],
      answer: isClaim ? "-1\n" : moves.map((move) => `${move.join(" ")}\n`).join(""),
      level: place + 1,
      result,
      moves: isClaim ? [] : [...moves],
      seconds: Math.round(10 * seconds) / 10,
      ...counts,
    };
  }
}
