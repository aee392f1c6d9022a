// Draws what the engine has worked out. No rule of the game is in here.

/**
 * @typedef {object} Frame
 * @property {string} board The columns, separated by commas: a hex digit a block, bottom up.
 * @property {[number, number][]} marked The cells that move or vanish.
 * @property {"left" | "right" | null} way Where the marked block is dragged, in a move.
 * @property {string} step The move as `x y g`, if this is one.
 * @property {string} title
 * @property {string} note
 *
 * @typedef {object} Puzzle
 * @property {Record<string, string>} figures By column name. Text, since counts outgrow numbers.
 * @property {string} remark Why the answer is -1, if it is.
 * @property {Frame[]} frames The starting board, then the solution.
 */

const WIDTH = 5;
const HEIGHT = 7;
/** A booklet of more puzzles than this has its answers without pictures. */
const MOST_ILLUSTRATED = 60;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * Strings become text nodes, so nothing from a user's files is ever markup.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/** @param {string} stars */
const drawStars = (stars) => "★".repeat(Number(stars));

/** @param {string} stars */
const starsBadge = (stars) => element("span", `rating stars-${stars}`, drawStars(stars) || "unsolvable");

/** @param {Frame} frame */
function drawBoard({ board, marked, way }) {
  const well = element("div", marked.length > 0 && !way ? "well wave" : "well");
  /** @type {(node: HTMLElement, x: number, y: number) => void} */
  const place = (node, x, y) => {
    node.style.gridArea = `${HEIGHT - y} / ${x + 1}`;
    well.append(node);
  };
  for (let x = 0; x < WIDTH; x++) place(element("span", "x", `${x}`), x, 0);
  for (let y = 0; y < HEIGHT; y++) place(element("span", "y", `${y}`), 0, y);

  const columns = board.split(",").map((column) => [...column].map((digit) => parseInt(digit, 16)));
  for (const [x, column] of columns.entries()) {
    for (const [y, color] of column.entries()) {
      const isMarked = marked.some((cell) => cell[0] === x && cell[1] === y);
      const mark = isMarked ? ` marked ${way ?? ""}` : "";
      place(element("b", `block color-${color}${mark}`, `${color}`), x, y);
    }
  }
  const picture = element("div", "board", well);
  picture.role = "img";
  picture.ariaLabel = `Columns, bottom up: ${columns.map((column) => column.join(" ") || "empty").join("; ")}`;
  return picture;
}

/**
 * A board that steps through its solution.
 * @param {Puzzle} puzzle
 */
function drawCard({ figures, remark, frames }) {
  const stage = element("div", "stage");
  const title = element("p", "title");
  const note = element("p", "faint");
  const caption = element("div", "", title, note);
  const counter = element("span", "");
  const back = element("button", "back", "←");
  const next = element("button", "next", "→");
  back.ariaLabel = "Step back";
  next.ariaLabel = "Step forward";
  caption.ariaLive = "polite";

  const last = frames.length - 1;
  let shown = 0;
  /** @param {number} index */
  const show = (index) => {
    shown = Math.min(Math.max(index, 0), last);
    stage.replaceChildren(drawBoard(frames[shown]));
    title.textContent = frames[shown].title;
    const remarked = shown === 0 && remark !== "";
    note.textContent = remarked ? remark : frames[shown].note;
    note.classList.toggle("remark", remarked);
    counter.textContent = `${shown} / ${last}`;
    // A button that is really disabled would drop the keyboard's focus.
    back.ariaDisabled = `${shown === 0}`;
    next.ariaDisabled = `${shown === last}`;
  };
  show(0);

  const bits = figures.stars === "0" ? "" : ` ${figures.player_bits}`;
  const badge = element("span", "", starsBadge(figures.stars), element("span", "faint", bits));
  const source = element("p", "faint", figures.file.split(/[/\\]/).at(-1) ?? "");
  source.title = `${figures.file}\n${figures.id}`;
  const card = element(
    "article",
    "card",
    element("div", "heading", element("h3", "", `#${figures.number}`), badge),
    source,
    stage,
    caption,
    element("div", "stepper", back, counter, next),
  );
  card.id = `puzzle-${figures.number}`;
  card.tabIndex = -1;
  back.addEventListener("click", () => show(shown - 1));
  next.addEventListener("click", () => show(shown + 1));
  card.addEventListener("keydown", (event) => {
    const target = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: last }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    show(target);
  });
  return card;
}

const headers = [...find("#figures thead").querySelectorAll("th")];

/** @param {Puzzle} puzzle */
function drawRow({ figures }) {
  const cells = headers.map(({ className, dataset: { name = "" } }) => {
    const value = figures[name];
    if (name === "stars") return element("td", className, starsBadge(value));
    if (name === "id") return element("td", className, element("code", "", value));
    if (name !== "number") return element("td", className, value || "–");
    const link = element("a", "", `#${value}`);
    link.setAttribute("href", `#puzzle-${value}`);
    return element("td", className, link);
  });
  return element("tr", "", ...cells);
}

/** @type {Puzzle[]} */
const puzzles = JSON.parse(find("#puzzles").textContent ?? "");
const entries = puzzles.map((puzzle) => ({ puzzle, row: drawRow(puzzle), card: drawCard(puzzle) }));
const starsChoice = /** @type {HTMLSelectElement} */ (find("#stars"));

const listed = () => entries.filter(({ puzzle }) => ["", puzzle.figures.stars].includes(starsChoice.value));

function layOut() {
  find("#figures tbody").replaceChildren(...listed().map(({ row }) => row));
  find("#cards").replaceChildren(...listed().map(({ card }) => card));
}

// It compares runs of digits as whole numbers, however long. A figure always has as many decimals.
const natural = new Intl.Collator("en", { numeric: true });

/**
 * Sorts by a column, or reverses the order if it is sorted by that one. Missing figures go last.
 * @param {HTMLElement} header
 */
function sortBy(header) {
  const name = header.dataset.name ?? "";
  const sign = header.ariaSort === "ascending" ? -1 : 1;
  for (const other of headers) other.ariaSort = null;
  header.ariaSort = sign > 0 ? "ascending" : "descending";
  /** @param {Puzzle} puzzle */
  const key = ({ figures }) => {
    if (figures.stars === "0" && ["stars", "tier"].includes(name)) return "";
    // A tier is a band of blind bits.
    return figures[name === "tier" ? "blind_bits" : name];
  };
  entries.sort((first, second) => {
    const [a, b] = [key(first.puzzle), key(second.puzzle)];
    return Number(!a) - Number(!b) || sign * natural.compare(a, b);
  });
  layOut();
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
function drawQuestion({ figures, frames: [start] }, index) {
  // The word "unsolvable" would give the answer away.
  const rating = drawStars(figures.stars) || "unrated";
  return element(
    "article",
    "",
    element("h3", "", `${index + 1}. ${start.title}`),
    element("p", "faint", `${rating} · ${figures.id}`),
    drawBoard(start),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 * @param {boolean} brief
 */
function drawAnswer({ remark, frames }, index, brief) {
  const moves = frames.filter((frame) => frame.way);
  const steps = moves.map((move) => element("li", "", brief ? "" : drawBoard(move), move.step));
  const aside = remark && `-1. ${remark}${moves.length > 0 ? ", but in fewer:" : "."}`;
  const heading = element("h3", "", `${index + 1}. `, element("span", "faint", aside));
  return element("article", "", heading, element("ol", "", ...steps));
}

for (const header of headers) header.addEventListener("click", () => sortBy(header));
for (const option of starsChoice.options) {
  option.disabled = option.value !== "" && !puzzles.some(({ figures }) => figures.stars === option.value);
}
starsChoice.addEventListener("change", layOut);
find("#print").addEventListener("click", () => print());
addEventListener("beforeprint", () => {
  const chosen = listed().map(({ puzzle }) => puzzle);
  find("#questions").replaceChildren(...chosen.map(drawQuestion));
  const brief = find("#answers").classList.toggle("brief", chosen.length > MOST_ILLUSTRATED);
  find("#answers").replaceChildren(...chosen.map((puzzle, index) => drawAnswer(puzzle, index, brief)));
});
sortBy(headers[0]);
