// Which puzzles are listed and ticked, and in what order. Everything on the page follows from that.

/** @import { Puzzle } from "./card.js" */
import { find, store, stored, untilStorageIsReady } from "../web/dom.js";
import { drawRules } from "../web/how-to-play.js";
import { Player } from "../web/player.js";
import { ENGLISH, counted } from "../web/text.js";
import { fillBooklet } from "./booklet.js";
import { drawCard, starsLabel } from "./card.js";
import { offer } from "./picks.js";
import { drawRow, headers, orderBy } from "./table.js";

/** @type {Puzzle[]} */
const puzzles = JSON.parse(find("#puzzles").textContent ?? "");
const entries = puzzles.map((puzzle) => ({
  puzzle,
  row: drawRow(puzzle),
  card: drawCard(puzzle, () => openGame(puzzle)),
}));

/** The figures to filter by, and how each names its values. @type {Record<string, (value: string) => string>} */
const FILTERS = { steps: String, stars: starsLabel };

/** @type {{filters: Record<string, string>, column: string, sign: number, ticked: string[]}} */
const view = { filters: {}, column: "number", sign: 1, ticked: [] };

/**
 * @param {Puzzle} puzzle
 * @param {Record<string, string>} filters
 */
const passes = ({ figures }, filters) =>
  Object.entries(filters).every(([name, value]) => !value || figures[name] === value);

const sorted = () => entries.toSorted((a, b) => orderBy(view.column, view.sign)(a.puzzle, b.puzzle));
const listed = () => sorted().filter(({ puzzle }) => passes(puzzle, view.filters));
const ticked = () => sorted().filter(({ puzzle }) => view.ticked.includes(puzzle.figures.number));

/** @param {Puzzle} puzzle */
function openGame({ figures, level }) {
  const [dialog, player] = [/** @type {HTMLDialogElement} */ (find("#game")), new Player(level, ENGLISH)];
  find("#game-title").textContent = `Puzzle #${figures.number}`;
  find("#player").replaceChildren(player.node);
  dialog.onkeydown = (event) => player.onKey(event);
  dialog.showModal();
  player.focus();
}

/** Each choice shows how many puzzles it would list, with the other filter as it is. */
function drawFilters() {
  for (const [name, label] of Object.entries(FILTERS)) {
    const values = new Set(puzzles.toSorted(orderBy(name, 1)).map(({ figures }) => figures[name]));
    const options = ["", ...values].map((value) => {
      const count = puzzles.filter((puzzle) => passes(puzzle, { ...view.filters, [name]: value })).length;
      const option = new Option(`${value ? label(value) : "all"} (${count})`, value);
      option.selected = value === (view.filters[name] ?? "");
      option.disabled = count === 0;
      return option;
    });
    find(`#${name}`).replaceChildren(...options);
  }
}

function drawList() {
  const shown = listed();
  for (const header of headers) {
    const direction = view.sign > 0 ? "ascending" : "descending";
    header.ariaSort = header.dataset.name === view.column ? direction : null;
  }
  find("#figures tbody").replaceChildren(...shown.map(({ row }) => row));
  find("#figures .scroll").scrollTop = 0;
  find("#cards").replaceChildren(...shown.map(({ card }) => card));
  find("#listed").textContent = `${shown.length} of ${counted(puzzles.length, "puzzle")} listed.`;
  drawFilters();
  tick(view.ticked);
}

/** @param {string[]} numbers */
function tick(numbers) {
  view.ticked = [...new Set(numbers)];
  for (const box of document.querySelectorAll("input")) box.checked = view.ticked.includes(box.value);
  find("#picks").hidden = view.ticked.length === 0;
  find("#picks strong").textContent = `${view.ticked.length} ticked`;
}

/** Makes the view outlive Back and a reload, as long as the file has the same puzzles. */
function keepView() {
  const key = `mayan-report-${puzzles.map(({ figures }) => figures.id).join("")}`;
  const kept = stored("sessionStorage", key);
  if (kept) {
    Object.assign(view, kept);
    drawList();
  }
  addEventListener("visibilitychange", () => store("sessionStorage", key, view));
}

for (const header of headers) {
  header.addEventListener("click", () => {
    view.sign = view.column === header.dataset.name ? -view.sign : 1;
    view.column = header.dataset.name ?? "";
    drawList();
  });
}
addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement) {
    view.filters[target.id] = target.value;
    drawList();
  } else if (target instanceof HTMLInputElement) {
    tick(target.checked ? [...view.ticked, target.value] : view.ticked.filter((it) => it !== target.value));
  }
});
find("#tick-all").addEventListener("click", () =>
  tick([...view.ticked, ...listed().map(({ puzzle }) => puzzle.figures.number)]),
);
find("#untick").addEventListener("click", () => {
  tick([]);
  find("#figures").focus({ preventScroll: true });
});
find("#take").addEventListener("click", () => offer(ticked().map(({ puzzle }) => puzzle)));
find("#print").addEventListener("click", () => print());
addEventListener("beforeprint", () => {
  const chosen = view.ticked.length > 0 ? ticked() : listed();
  fillBooklet(chosen.map(({ puzzle }) => puzzle));
  document.body.classList.toggle("part", chosen.length < puzzles.length);
});
addEventListener("popstate", () => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
});
// A browser puts old values back into the boxes after Back, and tells no listener.
addEventListener("pageshow", () => {
  drawFilters();
  tick(view.ticked);
});

find("#rules").append(drawRules(ENGLISH.rules));
find("#cover-rules").append(drawRules(ENGLISH.rules));
drawList();
untilStorageIsReady().then(keepView);
