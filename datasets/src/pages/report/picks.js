// Taking the ticked puzzles away.

/** @import { Puzzle } from "./card.js" */
import { download, find } from "../web/dom.js";
import { counted } from "../web/text.js";

/** What each file has for a puzzle. @type {Record<string, (puzzle: Puzzle) => string>} */
const FILES = {
  "ids.txt": ({ figures }) => `${figures.id}\n`,
  "chosen.in": ({ level }) => [level.steps, ...level.columns.map((it) => [...it, 0].join(" ")), ""].join("\n"),
};

/** @param {Puzzle[]} puzzles */
export function offer(puzzles) {
  for (const [name, textOf] of Object.entries(FILES)) {
    const part = `#export [data-file="${name}"]`;
    const [box, copy] = [/** @type {HTMLTextAreaElement} */ (find(`${part} textarea`)), find(`${part} .copy`)];
    box.value = puzzles.map(textOf).join("");
    find(`${part} .download`).onclick = () => download(name, box.value);
    copy.textContent = "Copy";
    copy.onclick = async () => {
      try {
        await navigator.clipboard.writeText(box.value);
        copy.textContent = "Copied";
      } catch {
        box.select();
        copy.textContent = "Selected: copy it by hand";
      }
    };
  }
  find("#export-title").textContent = counted(puzzles.length, "ticked puzzle");
  /** @type {HTMLDialogElement} */ (find("#export")).showModal();
}
