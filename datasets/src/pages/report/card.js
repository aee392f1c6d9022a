// A puzzle's board, which goes through its solution.

/** @import { Level } from "../web/hints.js" */
/** @import { Block, Board, Move } from "../web/rules.js" */
import { drawBoard } from "../web/board.js";
import { button, element } from "../web/dom.js";
import { play, toBoard } from "../web/rules.js";
import { counted } from "../web/text.js";

/**
 * @typedef {object} Puzzle
 * @property {Record<string, string>} figures By column name. Text, since counts outgrow numbers.
 * @property {string} remark Why the answer is -1, if it is.
 * @property {Move[]} solution The answer. Where that is -1, the shortest solution, if any.
 * @property {Level} level
 *
 * @typedef {{board: Board, move?: Move, vanishing?: Block[], title: string, note: string}} Frame
 */

/** @param {string} stars */
export const starsLabel = (stars) => "★".repeat(Number(stars)) || "unsolvable";

/** @param {string} stars */
export const starsBadge = (stars) => element("span", `rating stars-${stars}`, starsLabel(stars));

/**
 * @param {string} target
 * @param {string} label
 */
export function link(target, label) {
  const node = element("a", "", label);
  node.setAttribute("href", `#${target}`);
  return node;
}

/**
 * A box to tick the puzzle with this number.
 * @param {string} number
 */
export function tickBox(number) {
  const box = document.createElement("input");
  box.type = "checkbox";
  box.value = number;
  box.ariaLabel = `Tick #${number}`;
  return element("label", "tick", box);
}

/**
 * The starting board, and then each move of the solution with its waves.
 * @param {Puzzle} puzzle
 */
export function framesOf({ figures, remark, solution, level }) {
  let board = toBoard(level.columns);
  const size = `${counted(Number(figures.blocks), "block")}, ${counted(Number(figures.colors), "color")}`;
  /** @type {Frame[]} */
  const frames = [{ board, title: `Clear in ${counted(level.steps, "move")}`, note: remark || size }];
  for (const [index, move] of solution.entries()) {
    const [[x, y, g], name] = [move, `Move ${index + 1}`];
    const { waves, after } = play(board, move);
    frames.push(
      { board, move, title: `${name}: ${move.join(" ")}`, note: `drag (${x}, ${y}) ${g > 0 ? "right" : "left"}` },
      ...waves.map((wave, count) => ({
        ...wave,
        title: `${name}, wave ${count + 1}`,
        note: `${wave.vanishing.length} blocks vanish`,
      })),
    );
    board = after;
  }
  if (solution.length > 0) frames.push({ board, title: "Cleared", note: `in ${counted(solution.length, "move")}` });
  return frames;
}

/**
 * @param {Puzzle} puzzle
 * @param {() => void} onPlay
 */
export function drawCard(puzzle, onPlay) {
  const [{ figures }, frames] = [puzzle, framesOf(puzzle)];
  const stage = element("div", "");
  const [title, note] = [element("p", "title"), element("p", "faint")];
  const caption = element("div", "", title, note);
  const counter = element("span", "");
  const back = button("back", "←", () => show(shown - 1));
  const next = button("next", "→", () => show(shown + 1));
  back.ariaLabel = "Previous picture";
  next.ariaLabel = "Next picture";
  caption.ariaLive = "polite";

  const last = frames.length - 1;
  let shown = 0;
  /** @param {number} index */
  const show = (index) => {
    shown = Math.min(Math.max(index, 0), last);
    stage.replaceChildren(drawBoard(frames[shown]));
    title.textContent = frames[shown].title;
    note.textContent = frames[shown].note;
    counter.textContent = `${shown} / ${last}`;
    back.ariaDisabled = `${shown === 0}`;
    next.ariaDisabled = `${shown === last}`;
  };
  show(0);

  const bits = figures.stars === "0" ? "" : `${figures.player_bits} bits`;
  const source = element("p", "faint file", figures.file.split(/[/\\]/).at(-1) ?? "");
  source.title = figures.file;
  const toRow = link(`row-${figures.number}`, "To table");
  const card = element(
    "article",
    "card panel",
    element("div", "heading", element("h3", "", `#${figures.number}`), tickBox(figures.number)),
    element("p", "heading", starsBadge(figures.stars), element("span", "faint", bits)),
    element("code", "id", figures.id),
    source,
    stage,
    caption,
    element("div", "stepper", back, counter, next),
    element("div", "stepper", button("play", "Play", onPlay), toRow),
  );
  card.id = `puzzle-${figures.number}`;
  card.tabIndex = -1;
  card.addEventListener("keydown", (event) => {
    if (event.key === "Escape") return toRow.click();
    const target = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: last }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    show(target);
  });
  return card;
}
