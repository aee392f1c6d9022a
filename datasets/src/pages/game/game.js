// The page around the level: the list, the rules and the language.

/** @import { Level } from "../web/hints.js" */
import { button, download, element, find, untilStorageIsReady } from "../web/dom.js";
import { drawRules } from "../web/how-to-play.js";
import { Player, isWin } from "../web/player.js";
import { CHINESE, ENGLISH } from "../web/text.js";
import { Progress } from "./progress.js";

/** @type {{key: string, language: "en" | "zh" | null, levels: Level[]}} */
const game = JSON.parse(find("#game").textContent ?? "");
const { levels } = game;
await untilStorageIsReady();
const progress = new Progress(game.key, levels.map((level) => level.id));
/** A level without stars would be known for an impossible one, so then none has any until it is won. */
const hidesStars = levels.some((level) => level.wins === "");

/** @type {Player | undefined} */
let player;

const language = () =>
  progress.saved.language ?? game.language ?? (navigator.language.startsWith("zh") ? "zh" : "en");
const words = () => (language() === "zh" ? CHINESE : ENGLISH);

/** @param {number} place */
const medalOf = (place) => progress.saved.standings[place]?.medal;

/** @param {number} place */
const starsOf = (place) => "★".repeat(hidesStars && !medalOf(place) ? 0 : levels[place].stars);

/** @param {number} place */
function openLevel(place) {
  progress.readClock(true);
  progress.saved.level = place;
  player?.stop();
  const own = (player = new Player(levels[place], words(), progress.standing.moves));
  own.onEvent = (event) => {
    progress.record(event, own.moves);
    find("#download").ariaDisabled = `${progress.attemptsText() === ""}`;
    if (event === "restart") drawLevels();
  };
  own.onWinShown = () => showWin(own.banner);
  progress.save();
  find("#player").replaceChildren(own.node);
  drawLevels();
  scrollTo(0, 0);
  own.focus();
}

/** @param {HTMLElement} banner */
function showWin(banner) {
  const { level } = progress.saved;
  const inTurn = levels.map((_, offset) => (level + 1 + offset) % levels.length);
  const next = inTurn.find((place) => !medalOf(place));
  const action =
    next === undefined
      ? button("primary", words().download, downloadAttempts)
      : button("primary next", words().next, () => openLevel(next));
  const medal = medalOf(level) ?? "helped";
  const note = next === undefined ? words().allDone : words().medals[medal];
  banner.prepend(element("span", `medal ${medal}`));
  banner.append(element("p", "faint", note), action);
  drawLevels();
  action.focus({ preventScroll: true });
}

function drawLevels() {
  const { level } = progress.saved;
  const items = levels.map((_, place) => {
    const [medal, stars] = [medalOf(place), starsOf(place)];
    const item = button(medal ?? "", `${place + 1}`, () => openLevel(place));
    item.append(element("small", "", stars));
    item.ariaLabel = [words().level(place + 1), stars, medal && words().medals[medal]].filter(Boolean).join(", ");
    item.ariaCurrent = place === level ? "true" : null;
    // The list is one stop for Tab, and the arrows move within it.
    item.tabIndex = place === level ? 0 : -1;
    return element("li", "", item);
  });
  const won = levels.filter((_, place) => medalOf(place)).length;
  find("#list").replaceChildren(...items);
  find("#list").scrollTop = items[level].offsetTop - find("#list").clientHeight / 2;
  find("#download").ariaDisabled = `${progress.attemptsText() === ""}`;
  find("#name").textContent = words().level(level + 1);
  find("#stars").textContent = starsOf(level);
  find("#done").textContent = words().done([won, levels.length]);
  find("progress").setAttribute("value", `${won / levels.length}`);
  find("#kept").textContent = progress.isKept ? words().kept : words().notKept;
}

function drawPage() {
  const text = words();
  document.documentElement.lang = language();
  const labels = {
    "#language": text.otherLanguage,
    "#to-levels": text.levels,
    "#brief": text.brief,
    "#how h2": text.howToPlay,
    "#controls": text.controls,
    "#levels h2": text.levels,
    "#download": text.download,
    "#reset": text.reset,
  };
  for (const [selector, label] of Object.entries(labels)) find(selector).textContent = label;
  find("#rules").replaceChildren(drawRules(text.rules));
  openLevel(progress.saved.level);
}

const isPlaying = () => !document.hidden && !isWin(player?.node.dataset.result);

function downloadAttempts() {
  progress.readClock(isPlaying());
  const text = progress.attemptsText();
  if (text !== "") download("mayan-attempts.jsonl", text);
}

find("#download").addEventListener("click", downloadAttempts);
find("#to-levels").addEventListener("click", () => {
  find("#levels").scrollIntoView();
  find("#list [aria-current]").focus();
});
find("#language").addEventListener("click", () => {
  progress.saved.language = language() === "zh" ? "en" : "zh";
  drawPage();
});
find("#reset").addEventListener("click", () => {
  if (!confirm(words().confirmReset)) return;
  progress.erase();
  drawPage();
});
find("#list").addEventListener("keydown", (event) => {
  const buttons = [...find("#list").querySelectorAll("button")];
  const across = buttons.filter((it) => it.offsetTop === buttons[0].offsetTop).length;
  const offset = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (offset === undefined) return;
  buttons[buttons.findIndex((it) => it === event.target) + offset]?.focus();
  event.preventDefault();
});
addEventListener("keydown", (event) => {
  if (!find("#levels").contains(document.activeElement)) player?.onKey(event);
});
addEventListener("visibilitychange", () => {
  progress.readClock(isPlaying());
  if (document.hidden) progress.save();
});
// The same game in another tab has saved its progress, and this one must not write over that.
addEventListener("storage", () => {
  const { level } = progress.saved;
  progress.load();
  progress.saved.level = level;
  drawLevels();
});
drawPage();
