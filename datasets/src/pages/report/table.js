// The table of figures, and its order.

/** @import { Puzzle } from "./card.js" */
import { element, find } from "../web/dom.js";
import { link, starsBadge, tickBox } from "./card.js";

export const headers = [...find("#figures thead").querySelectorAll("th")];

/** The columns that mean as much for an unsolvable puzzle as for any other. */
const ALWAYS_KNOWN = ["number", "id", "steps", "kind", "blocks", "colors", "search_cost", "tempting_first_moves", "file"];

/**
 * @param {Puzzle} puzzle
 * @param {string} name
 */
const figureOf = ({ figures }, name) => (figures.stars !== "0" || ALWAYS_KNOWN.includes(name) ? figures[name] : "");

/** @param {Puzzle} puzzle */
export function drawRow(puzzle) {
  const { number, stars, id } = puzzle.figures;
  const toCard = link(`puzzle-${number}`, `#${number}`);
  toCard.id = `row-${number}`;
  /** @type {Record<string, HTMLElement | undefined>} */
  const special = {
    number: element("div", "number", tickBox(number), toCard),
    stars: starsBadge(stars),
    id: element("code", "id", id),
  };
  const cells = headers.map(({ className, dataset: { name = "" } }) =>
    element("td", className, special[name] ?? (figureOf(puzzle, name) || "–")),
  );
  return element("tr", "", ...cells);
}

// It compares runs of digits as whole numbers, however long. A figure always has as many decimals.
const natural = new Intl.Collator("en", { numeric: true });

/**
 * The order by a column. Puzzles that lack the figure go last either way.
 * @param {string} name
 * @param {number} sign
 * @returns {(first: Puzzle, second: Puzzle) => number}
 */
export const orderBy = (name, sign) => (first, second) => {
  // A tier is a band of blind bits.
  const [a, b] = [first, second].map((puzzle) => figureOf(puzzle, name === "tier" ? "blind_bits" : name));
  return Number(!a) - Number(!b) || sign * natural.compare(a, b);
};
